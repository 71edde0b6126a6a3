//! N-Queens row by row: put a queen on a safe cell of this row, solve the rows below, and take her off again.

use std::fmt;

use itertools::Itertools;

use super::narrator::Narrator;
use crate::puzzle::{Answer, Position, Queens, Solution};
use crate::search::{Emit, Flow};

pub(super) fn solve(board: &Queens, narrator: &mut Narrator, emit: Emit) -> Flow {
    fill_next_row(board, &mut Vec::new(), narrator, emit)
}

/// `queens` has one queen for each row above this one.
fn fill_next_row(board: &Queens, queens: &mut Vec<Position>, narrator: &mut Narrator, emit: Emit) -> Flow {
    let row = queens.len();
    if row == board.size() {
        narrator.say(|| "solved".into())?;
        return emit(Solution::Queens(queens.iter().map(|queen| queen.column).collect()));
    }

    let cells = (0..board.size()).map(|column| Position::new(row, column));
    let safe: Vec<Position> = cells.filter(|&cell| objection(board, queens, cell).is_none()).collect();
    narrator.say(|| describe_row(board, queens, &safe))?;

    for cell in safe {
        queens.push(cell);
        narrator.choose(|| (format!("try a queen at {cell}"), Answer::Queens(queens.clone())))?;
        fill_next_row(board, queens, narrator, emit)?;
        queens.pop();
        narrator.undo(|| format!("undo the queen at {cell}"))?;
    }
    Ok(())
}

/// Why a queen cannot stand on a cell.
enum Objection {
    Blocked,
    RowIsTaken(Position),
    SameColumn(Position),
    SameDiagonal(Position),
    SameRegion(Position),
    Touches(Position),
}

fn objection(board: &Queens, queens: &[Position], cell: Position) -> Option<Objection> {
    if board.is_blocked(cell) {
        return Some(Objection::Blocked);
    }
    if let Some(placed) = board.placed().find(|placed| placed.row == cell.row && placed.column != cell.column) {
        return Some(Objection::RowIsTaken(placed));
    }
    for &queen in queens {
        if queen.column == cell.column {
            return Some(Objection::SameColumn(queen));
        }
        let down = cell.row - queen.row;
        let across = cell.column.abs_diff(queen.column);
        match board.region(cell) {
            None if down == across => return Some(Objection::SameDiagonal(queen)),
            Some(_) if (down, across) == (1, 1) => return Some(Objection::Touches(queen)),
            Some(region) if board.region(queen) == Some(region) => return Some(Objection::SameRegion(queen)),
            _ => {}
        }
    }
    None
}

// The rest is the wording of the trace.

fn describe_row(board: &Queens, queens: &[Position], safe: &[Position]) -> String {
    let row = queens.len();
    if !safe.is_empty() {
        let columns = safe.iter().map(|cell| cell.column + 1).join(", ");
        return format!("row {} is safe in column{} {columns}", row + 1, if safe.len() == 1 { "" } else { "s" });
    }
    let cells = (0..board.size()).map(|column| Position::new(row, column));
    let mut reasons =
        cells.filter_map(|cell| Some(format!("{} {}", cell.short_name(), objection(board, queens, cell)?)));
    format!("dead end: row {} has no safe cell\n{}", row + 1, reasons.join("\n"))
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shared, queen) = match self {
            Self::Blocked => return f.write_str("is blocked"),
            Self::RowIsTaken(queen) => ("row", queen),
            Self::SameColumn(queen) => ("column", queen),
            Self::SameDiagonal(queen) => ("diagonal", queen),
            Self::SameRegion(queen) => ("region", queen),
            Self::Touches(queen) => ("corner", queen),
        };
        write!(f, "shares a {shared} with the queen at {}", queen.short_name())
    }
}
