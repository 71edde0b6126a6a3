//! Where a board with regions ends. Its rows are words as often as cells, so it is looked for before anything else.

use super::kind::LineKind;
use super::lines::{InputLine, line_at};
use crate::format::layout::regions::{is_heading, is_one_list, is_row, rows_on};
use crate::format::sheet::lists::Statement;
use crate::intake::input::Input;
use crate::puzzle::Regions;
use crate::support::error::Result;

/// Enough for a list with a line for each cell.
const MOST_LINES_OF_CODE: usize = 2 * Regions::MAX_SIZE * Regions::MAX_SIZE;

/// Enough for two of the largest boards, with borders or blank lines between the rows.
const MOST_LINES_OF_ROWS: usize = 5 * Regions::MAX_SIZE;

/// Where such a board may end that starts on this line: after as many lines as could be its rows, or with the line.
pub(in crate::intake) fn ends(input: &mut Input, first: &InputLine) -> Result<Vec<usize>> {
    let last = if is_code(first) { end_of_code(input, first.start) } else { end_of_rows(input, first) }?;
    let alone = (last != first.end && could_be_a_whole_board(first)).then_some(first.end);
    Ok([last].into_iter().chain(alone).collect())
}

/// Whether a line has a square number of cells, and enough of them.
pub(in crate::intake) fn could_be_a_whole_board(line: &InputLine) -> bool {
    let is_square = |cells: usize| cells >= 16 && cells.isqrt().pow(2) == cells;
    matches!(&rows_on(&line.text)[..], [row] if is_square(row.len()))
}

pub(in crate::intake) fn is_code(line: &InputLine) -> bool {
    let has_brackets = line.text.contains(['[', '{', '(']) && !is_one_list(&line.text);
    line.kind != LineKind::Header && (has_brackets || line.text.starts_with("import "))
}

/// A clone's level is a source file: imports, an object with the lists in it, and an export.
fn end_of_code(input: &mut Input, start: usize) -> Result<usize> {
    let mut statement = Statement::default();
    let mut end = start;
    let mut is_import = false;
    for _ in 0..MOST_LINES_OF_CODE {
        let Some(line) = line_at(input, end)?.filter(|line| line.kind != LineKind::Json) else { break };
        if !statement.is_open() && !matches!(line.kind, LineKind::Blank | LineKind::Comment) {
            is_import = line.text.starts_with("import ");
        }
        statement.add(&line.text);
        end = line.end;
        if !statement.is_open() && !is_import {
            break;
        }
    }
    if !input.text(start, end).trim_end().ends_with("};") {
        return Ok(end);
    }
    let next = input.skip_spaces(end)?;
    Ok(line_at(input, next)?.filter(|line| line.text.starts_with("export default")).map_or(end, |line| line.end))
}

fn end_of_rows(input: &mut Input, first: &InputLine) -> Result<usize> {
    let mut offset = if first.kind == LineKind::Header { first.end } else { first.start };
    // Where each row ends, with any borders under it.
    let mut ends = Vec::new();
    let mut width = 0;
    let mut before_gap = None;
    for _ in 0..MOST_LINES_OF_ROWS {
        let Some(line) = line_at(input, offset)?.filter(|_| ends.len() <= 2 * width) else { break };
        let rows = rows_on(&line.text);
        match line.kind {
            LineKind::Json | LineKind::Header | LineKind::Opens(_) => break,
            LineKind::Blank if ends.len() >= width.max(1) => break,
            LineKind::Blank => before_gap = before_gap.or(ends.last().copied()),
            LineKind::Comment => {}
            _ if ends.is_empty() && first.kind != LineKind::Header && is_heading(&line.text) => {}
            _ if ends.is_empty() && is_code(&line) => return end_of_code(input, line.start),
            _ => match &rows[..] {
                [] => ends.last_mut().into_iter().for_each(|end| *end = line.end),
                [row] if is_row(row) && (ends.len() != width || row.len() == width || ends.is_empty()) => {
                    width = if ends.len() < 2 { width.max(row.len()) } else { width };
                    ends.push(line.end);
                }
                [_, _, ..] if ends.is_empty() => return Ok(line.end),
                _ => break,
            },
        }
        offset = line.end;
    }
    // Boards may follow each other with nothing between.
    let last = if ends.len() >= 2 * width { ends.get(width.wrapping_sub(1)) } else { ends.last() };
    // A blank line is inside the board only if the rows then come out right.
    Ok(before_gap.filter(|_| ends.len() != width).or(last.copied()).unwrap_or(first.end))
}
