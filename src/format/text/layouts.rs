//! The ways in which people lay a frame out, tried from the most explicit to the least.

use itertools::Itertools;

use super::frame::{Frame, Placed, only_reading};
use super::line::{cell_lines, delimiter, grid_lines, words};
use super::positional;
use crate::format::options::ReadOptions;
use crate::format::tokens::{self, Mark};
use crate::puzzle::{Rules, Skyscrapers};
use crate::source::{Blame, Fault, Parsed};

/// Room for a frame of the largest size, with blank rows or columns round it.
const MOST_CELLS_ACROSS: usize = 4 * Skyscrapers::MAX_SIZE;

pub(super) fn parse(text: &str, options: &ReadOptions, by_position: bool) -> Parsed<Skyscrapers> {
    let is_too_long =
        |line: &&str| line.len() > 20 * MOST_CELLS_ACROSS || words(line).nth(Skyscrapers::MAX_SIZE + 2).is_some();
    if let Some(line) = cell_lines(text).find(is_too_long).or(cell_lines(text).nth(MOST_CELLS_ACROSS)) {
        return Err(Fault::new(
            line,
            format!("this frame is over the limit of {} for the size", Skyscrapers::MAX_SIZE),
        ));
    }
    let delimiter = delimiter(text);
    // Rows of one length are a spreadsheet's, and their empty cells count.
    let is_sheet =
        delimiter.is_some_and(|delimiter| cell_lines(text).map(|line| line.matches(delimiter).count()).all_equal());
    let sheet = || delimiter.and_then(|delimiter| delimited(text, delimiter, options));
    if let Some(reading) = is_sheet.then(sheet).flatten() {
        return reading;
    }
    let fault = match written_out(text, options) {
        Ok(frame) => return frame.puzzle(text, options),
        // One cell of two words hides the delimiter.
        Err(fault) => delimiter
            .or_else(|| [';', ','].into_iter().find(|&delimiter| cell_lines(text).all(|line| line.contains(delimiter))))
            .and_then(|delimiter| sheet_fault(text, delimiter))
            .unwrap_or(fault),
    };
    let positional = || (by_position && delimiter.is_none()).then(|| positional::parse(text, options)).flatten();
    let trimmed = || delimiter.filter(|_| !is_sheet).and_then(|delimiter| trimmed_sheet(text, delimiter, options));
    sheet().or_else(trimmed).or_else(positional).unwrap_or(Err(fault))
}

/// Every cell is written, if only as a blank, except perhaps the corners.
fn written_out<'a>(text: &'a str, options: &ReadOptions) -> Parsed<Frame<'a>> {
    let rows: Vec<(&str, Vec<&str>)> =
        cell_lines(text).map(|line| (line, words(line).collect_vec())).filter(|(_, words)| !words.is_empty()).collect();
    let usual_width =
        rows.iter().map(|(_, words)| words.len()).counts().into_iter().max_by_key(|&(width, rows)| (rows, width));
    let width = if rows.len() == 3 { 3 } else { usual_width.map_or(0, |(width, _)| width) };
    let size = options.size.unwrap_or(width.saturating_sub(2).max(1));
    options.skyscrapers(size, Rules::default()).blame(text.trim_start())?;
    let mut cells = Vec::new();
    for (row, (line, words)) in rows.iter().enumerate() {
        let lacks_corners = (row == 0 || row + 1 == rows.len()) && words.len() == size;
        if words.len() != size + 2 && !lacks_corners {
            let cause =
                format!("a frame of size {size} has {} cells in each row, and this row has {}", size + 2, words.len());
            return Err(Fault::new(line.trim_start(), cause));
        }
        let columns = isize::from(lacks_corners)..;
        cells.extend(columns.zip(words).map(|(column, word)| Placed { row: row as isize, column, word }));
    }
    Frame::over(&cells, (0, 0), size).filter(|_| rows.len() == size + 2).ok_or_else(|| {
        let cause =
            format!("a frame of size {size} has {} rows, clues included, and this one has {}", size + 2, rows.len());
        Fault::after(text.trim_end(), cause)
    })
}

/// A spreadsheet's rows. The width fixes the size, and surplus blank rows are dropped from the outside.
/// If a narrower frame fits as well, neither is chosen.
fn delimited(text: &str, delimiter: char, options: &ReadOptions) -> Option<Parsed<Skyscrapers>> {
    let cells = sheet_cells(cell_lines(text), delimiter);
    let height = cell_lines(text).count() as isize;
    let width = cell_lines(text).map(|line| line.split(delimiter).count()).max()? as isize;
    let frames_of = |across: isize| {
        let origins = (0..=height - across).cartesian_product(0..=(width - across).min(MOST_CELLS_ACROSS as isize));
        let frames = origins.filter_map(|origin| Frame::over(&cells, origin, across as usize - 2));
        frames.filter(|frame| frame.number_in_corner().is_none()).take(4).collect_vec()
    };
    let widths = 3..=width.min(Skyscrapers::MAX_SIZE as isize + 2);
    let frames_within_limit = |across| if widths.contains(&across) { frames_of(across) } else { Vec::new() };
    // Blank columns may have been saved too. Only a frame with clues on all four sides shows that, or `--size`.
    let narrower = options
        .size
        .map(|size| size.min(MOST_CELLS_ACROSS) as isize + 2)
        .or(filled_square(&cells).map(|(_, across)| across));
    let frames = narrower.into_iter().chain([width]).dedup().flat_map(frames_within_limit);
    only_reading(frames.collect(), text, options)
}

/// A sheet whose rows lost their trailing separators, so that an empty row is a blank line. Its width says nothing, so
/// it needs a clue on every side.
fn trimmed_sheet(text: &str, delimiter: char, options: &ReadOptions) -> Option<Parsed<Skyscrapers>> {
    let cells = sheet_cells(grid_lines(text), delimiter);
    let (origin, across) = filled_square(&cells)?;
    let size = usize::try_from(across - 2).ok().filter(|size| (1..=Skyscrapers::MAX_SIZE).contains(size))?;
    only_reading(vec![Frame::over(&cells, origin, size)?], text, options)
}

fn sheet_cells<'a>(lines: impl Iterator<Item = &'a str>, delimiter: char) -> Vec<Placed<'a>> {
    let cells = (0..).zip(lines).flat_map(|(row, line)| {
        (0..).zip(line.split(delimiter)).map(move |(column, word)| Placed { row, column, word: word.trim() })
    });
    cells.filter(|cell| !tokens::unquoted(cell.word).is_empty()).collect()
}

/// The top left corner and the width of the rectangle round the cells, if it is a square.
fn filled_square(cells: &[Placed]) -> Option<((isize, isize), isize)> {
    let (top, bottom) = cells.iter().map(|cell| cell.row).minmax().into_option()?;
    let (left, right) = cells.iter().map(|cell| cell.column).minmax().into_option()?;
    (bottom - top == right - left).then_some(((top, left), right - left + 1))
}

/// Why no frame fits a spreadsheet that has empty cells, which a count of the written ones would not explain.
fn sheet_fault(text: &str, delimiter: char) -> Option<Fault> {
    let cells = || cell_lines(text).flat_map(|line| line.split(delimiter));
    cells().find(|cell| tokens::unquoted(cell).is_empty())?;
    if let Some(word) = cells().map(str::trim).find(|word| Mark::of(word).is_none()) {
        return Some(Fault::new(word, format!("expected a number or a blank, and found `{}`", tokens::shorten(word))));
    }
    let width_of = |line: &str| line.split(delimiter).count();
    let (rows, width) = (cell_lines(text).count(), cell_lines(text).map(width_of).max()?);
    if let Some(short) = cell_lines(text).find(|line| width_of(line) < width) {
        let cause = format!("this row has fewer cells than the widest, {width}; write `.` for each empty one");
        return Some(Fault::after(short, cause));
    }
    let cause = format!(
        "a frame is a square with blank corners, and none fits these {rows} rows of {width} cells; \
         if blank columns were saved too, give the size with --size"
    );
    Some(Fault::new(cell_lines(text).next()?, cause))
}
