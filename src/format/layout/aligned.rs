//! Frames in which every cell of the grid is written, and a missing clue is just a space.

use std::ops::Range;

use itertools::Itertools;

use super::frame::{Found, Frame, Placed};
use crate::format::offer::Fit;
use crate::format::options::ReadOptions;
use crate::format::sheet::Sheet;
use crate::format::sheet::line::{is_bar, screen_width};
use crate::format::tokens::Mark;

pub(super) fn frames<'a>(sheet: &Sheet<'a>, options: &ReadOptions) -> Vec<Found<'a>> {
    if sheet.delimiter.is_some() || sheet.is_list() {
        return Vec::new();
    }
    let mut words = Vec::new();
    for (number, row) in (0..).zip(sheet.rows().filter(|row| row.cells().next().is_some())) {
        words.extend(
            row.cells().map(|word| (number, row.column_of(word)..row.column_of(word) + screen_width(word), word)),
        );
    }
    let columns = columns_of(words.iter().map(|(_, span, _)| span.clone()));
    let column_at = |start: isize| columns.partition_point(|column| column.end <= start) as isize;
    let cells =
        words.iter().map(|(row, span, word)| Placed { row: *row, column: column_at(span.start), word }).collect_vec();
    if cells.is_empty() || !cells.iter().map(|cell| (cell.row, cell.column)).all_unique() {
        return Vec::new();
    }
    // A bar shows whether the first column is outside the grid.
    let first_bar =
        sheet.rows().filter_map(|row| row.text.find(is_bar).map(|bar| screen_width(&row.text[..bar]))).min();
    let lefts = [0, -1].into_iter().filter(|&left| first_bar.is_none_or(|bar| (columns[0].start < bar) == (left == 0)));
    // Any two columns of clues would pass for a full grid of size 2.
    let smallest = if sheet.has_blank_marks() || options.size.is_some() { 2 } else { 3 };
    let sizes = columns.len().saturating_sub(2).max(smallest)..=columns.len();
    let frames = itertools::iproduct!(sizes, [0, -1], lefts)
        .filter_map(|(size, top, left)| Frame::over(&cells, (top, left), size));
    // A square with no clue round it is a frame of a smaller size, unless the size is known.
    let is_framed = |frame: &Frame| options.size.is_some() || frame.clues().any(|clue| !clue.is_empty());
    frames
        .filter(|frame| is_consistent(frame) && is_framed(frame))
        .filter_map(|frame| frame.found(Fit::Aligned))
        .collect()
}

/// Cells whose screen columns overlap are in one column.
fn columns_of(spans: impl Iterator<Item = Range<isize>>) -> Vec<Range<isize>> {
    let join = |left: Range<isize>, right: Range<isize>| match right.start < left.end {
        true => Ok(left.start..left.end.max(right.end)),
        false => Err((left, right)),
    };
    spans.sorted_by_key(|span| span.start).coalesce(join).collect()
}

/// A frame that writes some missing clues as blanks must write them all. A row that is a cell short would otherwise
/// pass for one without a clue. Brackets mark a clue.
fn is_consistent(frame: &Frame) -> bool {
    frame.inside().all(|word| !word.is_empty() && !word.starts_with(['(', '[']))
        && !frame.clues().any(|word| !word.is_empty() && Mark::of(word) == Some(Mark::Blank))
}
