//! A queens board: `Q` for a queen, `x` for a blocked cell, spaced or not.

use super::line::{cell_lines, row_cells, words};
use crate::format::notation::header::LARGEST_DRAWN;
use crate::format::options::ReadOptions;
use crate::format::tokens::{self, Mark};
use crate::puzzle::{Position, Queens};
use crate::source::{Blame, Fault, Parsed};

pub(in crate::format) fn is_queen(mark: char) -> bool {
    matches!(mark, 'Q' | 'q' | '♛' | '♕')
}

pub(super) fn is_blocked(mark: char) -> bool {
    matches!(mark, 'x' | 'X' | '×')
}

pub(in crate::format) fn is_mark(mark: char) -> bool {
    is_queen(mark) || is_blocked(mark) || matches!(mark, '.' | '_' | '-' | '·' | '0' | '[' | ']')
}

/// What follows `columns:`, the form in which a large board's solution is printed.
pub(super) fn column_list(line: &str) -> Option<&str> {
    tokens::strip_prefix_ignoring_case(line.trim_start(), "columns:")
}

/// The queens of a `columns:` line, if the text has one.
pub(in crate::format) fn parse_columns(text: &str, size: usize) -> Option<Parsed<Vec<Position>>> {
    let mut lists = cell_lines(text).filter_map(column_list);
    let list = lists.next()?;
    if let Some(second) = lists.next() {
        return Some(Err(Fault::new(second, "expected one list of columns, and this is a second")));
    }
    let queen = |(row, word)| match tokens::number(word, "a column")? {
        column if (1..=size).contains(&column) => Ok(Position::new(row, column - 1)),
        _ => Err(Fault::new(word, format!("the columns run from 1 to {size}"))),
    };
    Some(match words(list).count() {
        count if count == size => words(list).enumerate().map(queen).collect(),
        count => Err(Fault::new(list, format!("expected {size} columns, and found {count}"))),
    })
}

pub(super) fn parse(text: &str, options: &ReadOptions) -> Parsed<Queens> {
    let rows = cell_lines(text).count();
    let size = options.size.unwrap_or(rows);
    let mut board = options.queens(size).blame(text.trim_start())?;
    if let Some(queens) = parse_columns(text, size).filter(|_| rows == 1) {
        queens?.into_iter().try_for_each(|at| board.place(at)).blame(text.trim_start())?;
        return Ok(board);
    }
    if rows != size && !(rows == 0 && size > LARGEST_DRAWN) {
        return Err(Fault::after(text.trim_end(), format!("expected a board of {size} rows, and found {rows}")));
    }
    for (row, line) in cell_lines(text).enumerate() {
        let cells = row_cells(line, size);
        if cells.len() != size {
            let found = if cells.len() > size { "more".into() } else { cells.len().to_string() };
            let cause = format!("a board of {size} rows needs {size} cells in each, and this row has {found}");
            return Err(Fault::new(line.trim_start(), cause));
        }
        for (column, word) in cells.into_iter().enumerate() {
            let (at, mark) = (Position::new(row, column), tokens::unquoted(word).trim_matches(['[', ']']));
            match mark.parse::<char>() {
                Ok(mark) if is_queen(mark) => board.place(at).blame(word)?,
                Ok(mark) if is_blocked(mark) => board.block(at).blame(word)?,
                _ if mark == "." || Mark::of(word) == Some(Mark::Blank) => {}
                _ => {
                    return Err(Fault::new(
                        word,
                        format!("expected Q, x or `.`, and found `{}`", tokens::shorten(word)),
                    ));
                }
            }
        }
    }
    Ok(board)
}
