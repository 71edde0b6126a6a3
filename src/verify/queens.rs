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

    /// How many squares a queen can move this way before the edge stops her.
    fn room(self, Position { row, column }: Position, size: usize) -> usize {
        match self {
            Self::Left => column,
            Self::Up => row,
            Self::UpLeft => row.min(column),
            Self::UpRight => row.min(size - 1 - column),
        }
    }

    /// A negative number of squares moves her back.
    fn moved(self, at: Position, squares: isize) -> Position {
        let (down, right) = match self {
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
        };
        Position::new(at.row.wrapping_add_signed(down * squares), at.column.wrapping_add_signed(right * squares))
    }

    fn line_name(self) -> &'static str {
        match self {
            Self::Left => "row",
            Self::Up => "column",
            Self::UpLeft | Self::UpRight => "diagonal",
        }
    }
}

/// Each queen is moved each way as far as she can go, and two that stop on the same cell attack each other. Comparing
/// every pair would be plainer still, but a board may have ten million.
pub(super) fn violations(board: &Queens, queens: impl Iterator<Item = Position>) -> Vec<Violation> {
    let size = board.size();
    let mut broken = Vec::new();
    // For each direction, and each cell of the top edge and then of the side: 1 more than the squares that
    // the first queen to stop there had come.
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
        for direction in Direction::ALL {
            let squares = direction.room(at, size);
            let stop = direction.moved(at, squares as isize);
            let along_edge = if stop.row == 0 { stop.column } else { size + stop.row };
            match &mut first_to_stop[direction as usize * 2 * size + along_edge] {
                first @ 0 => *first = squares as u32 + 1,
                first => broken.push(attack(direction.moved(stop, 1 - *first as isize), at, direction)),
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
