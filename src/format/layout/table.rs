//! Frames whose cells are marked off, so that an empty one shows: a spreadsheet, a Markdown table, a ruled grid.

use itertools::Itertools;

use super::frame::{Found, Frame, MOST_CELLS_ACROSS, Placed};
use crate::format::offer::Fit;
use crate::format::options::ReadOptions;
use crate::format::sheet::line::{is_bar, words};
use crate::format::sheet::{Row, Sheet};
use crate::format::tokens::{self, Mark};
use crate::support::note::Remedy;
use crate::support::source::Fault;

pub(super) fn frames<'a>(sheet: &Sheet<'a>, options: &ReadOptions) -> Vec<Found<'a>> {
    let mut found = Vec::from_iter(ruled_grid(sheet, options));
    if let Some(mut rows) = sheet.fields() {
        let is_even = rows.iter().map(Vec::len).all_equal();
        // What lies outside a table's outer bars is no column, unless the table would be too narrow without it.
        let is_boxed = rows.iter().all(|row| row[0].is_empty() && row[row.len() - 1].is_empty());
        if sheet.delimiter.is_none() && is_boxed && rows[0].len() != rows.len() {
            rows = rows.iter().map(|row| row[1..row.len() - 1].to_vec()).collect();
        }
        let fit = if is_even { Fit::Whole } else { Fit::Aligned };
        found.extend(within_table(&rows, sheet.delimiter.is_some(), options).filter_map(|frame| frame.found(fit)));
        if found.is_empty() && !is_even {
            found.extend(trimmed_table(sheet).and_then(|frame| frame.found(fit)));
        }
    }
    found.extend(complaint(sheet));
    found
}

fn placed<'a>(rows: impl Iterator<Item = impl Iterator<Item = &'a str>>) -> Vec<Placed<'a>> {
    let cells = (0..)
        .zip(rows)
        .flat_map(|(row, cells)| (0..).zip(cells).map(move |(column, word)| Placed { row, column, word }));
    cells.filter_map(|cell| Some(Placed { word: words(cell.word).next()?, ..cell })).collect()
}

/// The table's width fixes the size, and surplus blank rows are dropped from the outside.
fn within_table<'a>(
    rows: &[Vec<&'a str>],
    is_spreadsheet: bool,
    options: &ReadOptions,
) -> impl Iterator<Item = Frame<'a>> {
    /// Two are enough to show a doubt, and a few more allow for those with a number in a corner.
    const MOST_OF_A_SIZE: usize = 4;
    let cells = placed(rows.iter().map(|row| row.iter().copied()));
    let height = rows.len() as isize;
    let width = rows.iter().map(Vec::len).max().unwrap_or(0).min(MOST_CELLS_ACROSS) as isize;
    // A spreadsheet may save blank columns too. Only a frame with clues on all four sides shows that, or `--size`.
    let asked = options.size.map(|size| size.min(MOST_CELLS_ACROSS) as isize + 2);
    let widths = asked
        .or(filled_square(&cells).filter(|_| is_spreadsheet).map(|(_, across)| across))
        .into_iter()
        .chain([width])
        .dedup();
    widths.filter(|&across| across > 2).flat_map(move |across| {
        let origins = (0..=height - across).cartesian_product(0..=width - across);
        let frames = origins.filter_map(|origin| Frame::over(&cells, origin, across as usize - 2));
        frames.filter(|frame| frame.number_in_corner().is_none()).take(MOST_OF_A_SIZE).collect_vec()
    })
}

/// A spreadsheet whose rows lost their trailing delimiters, so that an empty row is a blank line. Its width says
/// nothing, so it needs a clue on every side.
fn trimmed_table<'a>(sheet: &Sheet<'a>) -> Option<Frame<'a>> {
    let delimiter = sheet.delimiter?;
    let cells = placed(sheet.lines.iter().map(|row| row.text.split(delimiter)));
    let (origin, across) = filled_square(&cells)?;
    Frame::over(&cells, origin, usize::try_from(across - 2).ok()?)
}

/// The top left corner and the width of the rectangle round the cells, if it is a square.
fn filled_square(cells: &[Placed]) -> Option<((isize, isize), isize)> {
    let (top, bottom) = cells.iter().map(|cell| cell.row).minmax().into_option()?;
    let (left, right) = cells.iter().map(|cell| cell.column).minmax().into_option()?;
    (bottom - top == right - left).then_some(((top, left), right - left + 1))
}

/// A grid with a bar between each two cells, and its clues outside the bars.
fn ruled_grid<'a>(sheet: &Sheet<'a>, options: &ReadOptions) -> Option<Found<'a>> {
    let bars = |row: Row| row.text.match_indices(is_bar).map(|(_, bar)| row.column_of(bar)).collect_vec();
    let rows = sheet.rows().collect_vec();
    let first = rows.iter().position(|row| row.text.contains(is_bar)).filter(|&first| first <= 1)?;
    let columns = bars(rows[first]);
    let size = columns.len() - 1;
    if size < 2 || !(first + size..=first + size + 1).contains(&rows.len()) {
        return None;
    }
    let mut cells = Vec::new();
    for (row, line) in (1 - first as isize..).zip(rows) {
        let is_in_grid = (1..=size as isize).contains(&row);
        let own_bars = bars(line);
        if own_bars.len() != if is_in_grid { size + 1 } else { 0 } {
            return None;
        }
        let is_counted = !is_in_grid && line.cells().count() == size;
        for (index, word) in line.cells().enumerate() {
            let bars_before =
                if is_in_grid { &own_bars } else { &columns }.partition_point(|&bar| bar < line.column_of(word));
            // A clue that stands right over a bar belongs to neither column.
            if !is_in_grid && !is_counted && columns.contains(&line.column_of(word)) {
                return None;
            }
            cells.push(Placed { row, column: if is_counted { index + 1 } else { bars_before } as isize, word });
        }
    }
    if !cells.iter().map(|cell| (cell.row, cell.column)).all_unique() {
        return None;
    }
    let frame = Frame::over(&cells, (0, 0), size)?;
    // With nothing outside the bars it is likelier a table with the clues in its outer cells, if it can be one at all.
    let repeats = |line: fn(&Placed) -> isize| !cells.iter().map(|cell| (line(cell), cell.word)).all_unique();
    let could_be_givens =
        sheet.rulings >= size && sheet.has_empty_fields() && !repeats(|at| at.row) && !repeats(|at| at.column);
    let is_meant = frame.clues().any(|clue| !clue.is_empty()) || options.size == Some(size) || could_be_givens;
    let is_beside_the_grid = |row: Row| !row.text.contains(is_bar) && row.column_of(row.start()) < columns[0];
    is_meant.then(|| frame.found(if sheet.rows().any(is_beside_the_grid) { Fit::Aligned } else { Fit::Whole }))?
}

/// Why no frame fits a spreadsheet that has empty cells, which a count of the written ones would not explain.
fn complaint<'a>(sheet: &Sheet<'a>) -> Option<Found<'a>> {
    /// Nothing else has empty cells, so this comes closer than any layout that only counts.
    const CLOSE: Fit = Fit::Miss(100);
    let lines = || sheet.rows().map(|row| row.text);
    // One cell of two words hides the delimiter.
    let hidden = || [';', ','].into_iter().find(|&delimiter| lines().all(|line| line.contains(delimiter)));
    let delimiter = sheet.delimiter.or_else(hidden).filter(|_| !sheet.is_list() && lines().count() > 2)?;
    let cells = || lines().flat_map(|line| line.split(delimiter));
    cells().find(|cell| tokens::unquoted(cell).is_empty())?;
    let width_of = |line: &str| line.split(delimiter).count();
    let rows = lines().count();
    let width = lines().map(width_of).max()?;
    let fault = if let Some(word) = cells().map(str::trim).find(|word| Mark::of(word).is_none()) {
        Fault::new(word, format!("expected a number or a blank, and found `{}`", tokens::shorten(word)))
    } else if let Some(short) = lines().find(|line| width_of(line) < width) {
        Fault::after(short, format!("this row has fewer cells than the widest, {width}; write `.` for each empty one"))
    } else {
        let cause = format!(
            "a frame is a square with blank corners, and none fits these {rows} rows of {width} cells; \
             blank columns may have been saved too"
        );
        Fault::doubt(lines().next()?, cause, [Remedy::Size(None)])
    };
    Some(Found(CLOSE, Err(fault)))
}
