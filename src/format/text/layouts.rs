//! The ways in which people lay a frame out, tried from the most explicit to the least.

use itertools::Itertools;

use super::frame::{Frame, Placed, only_reading};
use super::line::{cell_lines, delimiter, words};
use super::positional;
use crate::format::{ReadOptions, tokens};
use crate::source::{Blame, Fault, Parsed};
use crate::{Rules, Skyscrapers};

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
        Err(fault) => fault,
    };
    let positional = || (by_position && delimiter.is_none()).then(|| positional::parse(text, options)).flatten();
    sheet().or_else(positional).unwrap_or(Err(fault))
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
fn delimited(text: &str, delimiter: char, options: &ReadOptions) -> Option<Parsed<Skyscrapers>> {
    let (mut cells, mut height, mut width) = (Vec::new(), 0, 0);
    for (row, line) in (0..).zip(cell_lines(text)) {
        for (column, word) in (0..).zip(line.split(delimiter)) {
            (height, width) = (row + 1, width.max(column + 1));
            if !tokens::unquoted(word).is_empty() {
                cells.push(Placed { row, column, word: word.trim() });
            }
        }
    }
    let frames_of = |across: isize| {
        let origins = (0..=height - across).cartesian_product(0..=(width - across).min(MOST_CELLS_ACROSS as isize));
        let frames = origins.filter_map(|origin| Frame::over(&cells, origin, across as usize - 2));
        frames.filter(|frame| frame.number_in_corner().is_none()).take(4).collect_vec()
    };
    let widths = 3..=width.min(Skyscrapers::MAX_SIZE as isize + 2);
    let full_width = if widths.contains(&width) { only_reading(frames_of(width), text, options) } else { None };
    // Too few rows for the width: either blank columns were saved too, or a row is missing. Only a frame with clues on
    // both the left and the right shows which.
    full_width.or_else(|| {
        let (left, right) = cells.iter().map(|cell| cell.column).minmax().into_option()?;
        let across = options.size.map_or(right - left + 1, |size| size as isize + 2);
        let is_square = options.size.is_some()
            || cells
                .iter()
                .map(|cell| cell.row)
                .minmax()
                .into_option()
                .is_some_and(|(top, bottom)| bottom - top + 1 == across);
        (is_square && widths.contains(&across)).then(|| only_reading(frames_of(across), text, options)).flatten()
    })
}
