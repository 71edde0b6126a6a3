//! The rules of N-Queens.

use super::violation::Violation;
use crate::puzzle::{Position, Queens};

/// A board full of queens breaks rules by the million, and nobody reads that far.
const MOST_REPORTED: usize = 1_000;

/// A way in which a queen moves. She attacks along it in both senses.
#[derive(Clone, Copy)]
enum Direction {
    Left,
    Up,
    UpLeft,
    UpRight,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Left, Self::Up, Self::UpLeft, Self::UpRight];

    /// Where a queen stops if she moves this way as far as she can. Two queens that stop on the same cell attack each
    /// other. Comparing every pair would be plainer still, but a board may have ten million.
    fn last_cell(self, Position { row, column }: Position, size: usize) -> Position {
        match self {
            Self::Left => Position::new(row, 0),
            Self::Up => Position::new(0, column),
            Self::UpLeft => {
                let moves = row.min(column);
                Position::new(row - moves, column - moves)
            }
            Self::UpRight => {
                let moves = row.min(size - 1 - column);
                Position::new(row - moves, column + moves)
            }
        }
    }

    fn line_name(self) -> &'static str {
        match self {
            Self::Left => "row",
            Self::Up => "column",
            Self::UpLeft | Self::UpRight => "diagonal",
        }
    }
}

pub(super) fn violations(board: &Queens, queens: impl Iterator<Item = Position>) -> Vec<Violation> {
    let size = board.size();
    let mut broken = Vec::new();
    let mut seen = Vec::with_capacity(size);
    // For each direction, and each cell of the top edge and then of the side: which of `seen`, from 1, stopped there.
    let mut first_to_stop = vec![0u32; Direction::ALL.len() * 2 * size];
    for at in queens {
        if broken.len() >= MOST_REPORTED {
            break;
        }
        if at.row >= size || at.column >= size {
            broken.push(Violation::new(format!("the queen at {at} is off the board"), []));
            continue;
        }
        if board.is_blocked(at) {
            broken.push(Violation::new(format!("the queen at {at} stands on a blocked cell"), [at]));
        }
        seen.push(at);
        for direction in Direction::ALL {
            let edge = direction.last_cell(at, size);
            let edge = if edge.row == 0 { edge.column } else { size + edge.row };
            match &mut first_to_stop[direction as usize * 2 * size + edge] {
                first @ 0 => *first = seen.len() as u32,
                first => broken.push(attack(seen[*first as usize - 1], at, direction)),
            }
        }
    }
    broken
}

#[cold]
fn attack(one: Position, other: Position, direction: Direction) -> Violation {
    let line = direction.line_name();
    Violation::new(format!("the queens at {one} and at {other} attack each other along a {line}"), [one, other])
}

pub(super) fn missing(board: &Queens, columns: &[usize]) -> impl Iterator<Item = Violation> {
    let absent = board.placed().filter(|at| columns[at.row] != at.column).take(MOST_REPORTED);
    absent.map(|at| Violation::new(format!("the queen placed at {at} is missing"), [at]))
}
