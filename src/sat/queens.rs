//! N-Queens as a formula: exactly one queen in each row and column, and at most one on each diagonal.
//!
//! The columns' "at least one" is redundant, and makes solving several times faster.

use std::fmt;

use super::encoded::{Encoded, Purpose, too_many_clauses};
use super::groups::ClauseGroup;
use super::layout::Layout;
use super::symmetry;
use crate::puzzle::{Position, Queens};
use crate::sat::cnf::{AtMostOne, Lit, MAX_CLAUSES};
use crate::search::{Flow, Pace, Work};

/// The [`Work`] of finding out, twice, whether a cell of an open row is free.
const WORK_PER_CELL: Work = 10;

/// Rows, columns, rising and falling diagonals, in one numbering: the first 2N are the rows and columns.
pub(super) fn lines_through(at: Position, size: usize) -> [usize; 4] {
    [at.row, size + at.column, 2 * size + at.row + at.column, 5 * size + at.row - at.column]
}

/// The cells that are not blocked and share no line with a placed queen, row by row.
pub(super) fn free_cells(board: &Queens) -> impl Iterator<Item = Position> {
    let size = board.size();
    let mut taken = vec![false; 6 * size];
    for line in board.placed().flat_map(|at| lines_through(at, size)) {
        taken[line] = true;
    }
    let open_rows: Vec<usize> = (0..size).filter(|&row| !taken[row]).collect();
    let cells = open_rows.into_iter().flat_map(move |row| (0..size).map(move |column| Position::new(row, column)));
    cells.filter(move |&at| lines_through(at, size).iter().all(|&line| !taken[line]) && !board.is_blocked(at))
}

fn fits_the_limit(board: &Queens, at_most_one: AtMostOne) -> bool {
    let size = board.size();
    if size > Queens::MAX_RESTRICTED_SIZE {
        return false;
    }
    let mut lengths = vec![0; 6 * size];
    for line in free_cells(board).flat_map(|at| lines_through(at, size)) {
        lengths[line] += 1;
    }
    // The sum can pass 32 bits.
    lengths.iter().map(|&length| at_most_one.clauses(length)).fold(2 * size, usize::saturating_add) <= MAX_CLAUSES
}

pub(super) fn encode(board: &Queens, at_most_one: AtMostOne, purpose: Purpose, pace: Pace) -> Flow<Encoded> {
    let open_rows = board.size().saturating_sub(board.placed().count());
    pace.spend(WORK_PER_CELL * open_rows as Work * board.size() as Work)?;
    if !fits_the_limit(board, at_most_one) {
        return Err(too_many_clauses(match at_most_one {
            AtMostOne::Auto | AtMostOne::Product => "the `auto` engine solves larger boards without a formula",
            _ => "the `product` at-most-one encoding is smaller",
        })
        .into());
    }
    let size = board.size();
    let mut encoded = Encoded::new(Layout::Queens { size }, purpose);
    encoded.begin(no_queen_on_blocked_cells);
    let mut lines = vec![Vec::new(); 6 * size];
    for (at, placed) in board.placed().map(|at| (at, true)).chain(free_cells(board).map(|at| (at, false))) {
        let queen = encoded.admit(at.index(size), placed);
        if board.is_blocked(at) {
            encoded.cnf.add([!queen]);
        }
        for line in lines_through(at, size) {
            // A second placed queen makes the line contradictory, and further ones add nothing.
            if queen != Lit::TRUE || lines[line].len() < 2 {
                lines[line].push(queen);
            }
        }
    }
    for (line, queens) in lines.iter().enumerate() {
        encoded.report(pace)?;
        encoded.begin(|| rule_of(line, size));
        if line < 2 * size {
            encoded.cnf.exactly_one(queens, at_most_one, &QueenOf { line, size });
        } else {
            encoded.cnf.at_most_one(queens, at_most_one, &QueenOf { line, size });
        }
    }
    if matches!(purpose, Purpose::Export(style) if style.is_fundamental) {
        symmetry::keep_the_first(&mut encoded, size)?;
    }
    Ok(encoded)
}

pub(super) fn no_queen_on_blocked_cells() -> ClauseGroup {
    ClauseGroup::new("no queen stands on a blocked cell", [])
}

/// For a line that is numbered as by [`lines_through`].
fn rule_of(line: usize, size: usize) -> ClauseGroup {
    let column_in = |row: usize| match line / size {
        1 => Some(line - size),
        2 | 3 => (line - 2 * size).checked_sub(row),
        _ => (5 * size + row).checked_sub(line),
    };
    let cells: Vec<Position> = match line / size {
        0 => (0..size).map(|column| Position::new(line, column)).collect(),
        _ => (0..size)
            .filter_map(|row| Some(Position::new(row, column_in(row)?)))
            .filter(|at| at.column < size)
            .collect(),
    };
    let text = match (line / size, &cells[..]) {
        (0, _) => format!("row {} has exactly one queen", line + 1),
        (1, _) => format!("column {} has exactly one queen", line - size + 1),
        (_, [first, .., last]) => {
            format!("the diagonal from {} to {} has at most one queen", first.short_name(), last.short_name())
        }
        // A corner takes no clause.
        _ => String::new(),
    };
    ClauseGroup::new(text, cells)
}

/// A line, numbered as by [`lines_through`].
struct QueenOf {
    line: usize,
    size: usize,
}

impl fmt::Display for QueenOf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, size } = *self;
        match line / size {
            0 => write!(f, "the queen of row {}", line + 1),
            1 => write!(f, "the queen of column {}", line - size + 1),
            2 | 3 => write!(f, "a queen where row + column = {}", line - 2 * size + 2),
            _ => write!(f, "a queen where row - column = {}", line as isize - 5 * size as isize),
        }
    }
}
