//! Frames that are told by counting their cells, wherever those stand.

use itertools::Itertools;

use super::frame::{Found, Frame, Placed};
use crate::format::offer::Fit;
use crate::format::options::ReadOptions;
use crate::format::sheet::{Row, Sheet};
use crate::format::tokens::Mark;
use crate::support::source::Fault;

type Rows<'a> = [(Row<'a>, Vec<&'a str>)];

pub(super) fn frames<'a>(sheet: &Sheet<'a>, options: &ReadOptions) -> Vec<Found<'a>> {
    let rows = sheet.rows().map(|row| (row, row.cells().collect_vec())).filter(|row| !row.1.is_empty()).collect_vec();
    // The empty cells of a table count, and this layout does not see them. Nor does it see spaces that stand for
    // blanks, and a few numbers among those can make a tiny frame by chance.
    let columns = |row: usize| rows[row].1.iter().map(|cell| rows[row].0.column_of(cell)).collect_vec();
    let is_tiny = rows.len() < 4 || rows.len() == 4 && columns(1) != columns(2);
    let may_be_chance = is_tiny && options.size.is_none() && !sheet.has_blank_marks() && !sheet.is_list();
    let fit = if sheet.has_empty_fields() || may_be_chance { Fit::Aligned } else { Fit::Whole };
    [written_out(&rows, fit, sheet, options), hollow(&rows)].into_iter().flatten().collect()
}

/// Every cell is written, if only as a blank, except perhaps the corners.
fn written_out<'a>(rows: &Rows<'a>, fit: Fit, sheet: &Sheet<'a>, options: &ReadOptions) -> Option<Found<'a>> {
    let widths = rows.iter().map(|(_, cells)| cells.len()).counts();
    let usual_width =
        if rows.len() == 3 { 3 } else { widths.into_iter().max_by_key(|&(width, rows)| (rows, width))?.0 };
    let size = options.size.or(usual_width.checked_sub(2)).filter(|size| (1..usize::MAX - 2).contains(size))?;
    let lacks_corners = |row: usize| (row == 0 || row + 1 == rows.len()) && rows[row].1.len() == size;
    let misfits = (0..rows.len()).filter(|&row| rows[row].1.len() != size + 2 && !lacks_corners(row)).collect_vec();
    // Any few numbers are nearly a frame of size 1 or 2.
    let is_sound = |row: &usize| !misfits.contains(row) && rows[*row].1.iter().all(|cell| Mark::of(cell).is_some());
    let miss = Fit::miss((0..rows.len()).filter(is_sound).count(), rows.len().max(size + 2).max(5));
    if let Some((row, cells)) = misfits.first().map(|&row| &rows[row]) {
        let cause =
            format!("a frame of size {size} has {} cells in each row, and this row has {}", size + 2, cells.len());
        return Some(Found(miss, Err(Fault::new(row.start(), cause))));
    }
    if rows.len() != size + 2 {
        let cause =
            format!("a frame of size {size} has {} rows, clues included, and this one has {}", size + 2, rows.len());
        return Some(Found(miss, Err(Fault::after(sheet.text.trim_end(), cause))));
    }
    let placed = |(row, (_, cells)): (usize, &(Row, Vec<&'a str>))| {
        let columns = isize::from(lacks_corners(row))..;
        columns.zip(cells.clone()).map(move |(column, word)| Placed { row: row as isize, column, word })
    };
    let frame = Frame::over(&rows.iter().enumerate().flat_map(placed).collect_vec(), (0, 0), size)?;
    Some(match frame.number_in_corner() {
        None => Found(fit, Ok(frame)),
        Some(corner) => {
            let cause = "a corner of the frame must be blank; a grid needs a border of clues or blanks all round it";
            Found(miss, Err(Fault::new(corner, cause)))
        }
    })
}

/// Every clue is written and nothing else: a row for the top, a pair for each row of the grid, and the bottom.
fn hollow<'a>(rows: &Rows<'a>) -> Option<Found<'a>> {
    let [(_, top), pairs @ .., (_, bottom)] = rows else { return None };
    let size = pairs.len();
    if size < 3 || top.len() != size || bottom.len() != size || pairs.iter().any(|(_, pair)| pair.len() != 2) {
        return None;
    }
    let last = size as isize + 1;
    let mut cells = Vec::new();
    for (step, (index, (_, pair))) in (1..).zip(pairs.iter().enumerate()) {
        let clues = [(0, step, top[index]), (last, step, bottom[index]), (step, 0, pair[0]), (step, last, pair[1])];
        cells.extend(clues.map(|(row, column, word)| Placed { row, column, word }));
    }
    Frame::over(&cells, (0, 0), size)?.found(Fit::Aligned)
}
