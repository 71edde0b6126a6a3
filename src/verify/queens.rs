//! The rules of N-Queens.

use super::regions;
use super::violation::Violation;
use crate::puzzle::{Family, Position, Queens};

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
struct Edges {
    size: usize,
    /// For each direction, and each cell of the top edge and then of the side: 1 more than the squares that the first
    /// queen to stop there had come.
    first_to_stop: Vec<u32>,
}

impl Edges {
    #[inline(always)]
    fn send(&mut self, queen: Position, direction: Direction, broken: &mut Vec<Violation>) {
        let squares = direction.room(queen, self.size);
        let stop = direction.moved(queen, squares as isize);
        let along_edge = if stop.row == 0 { stop.column } else { self.size + stop.row };
        match &mut self.first_to_stop[direction as usize * 2 * self.size + along_edge] {
            first @ 0 => *first = squares as u32 + 1,
            first => broken.push(attack(direction.moved(stop, 1 - *first as isize), queen, direction)),
        }
    }
}

pub(super) fn violations(board: &Queens, queens: impl Iterator<Item = Position>) -> Vec<Violation> {
    let size = board.size();
    let mut broken = Vec::new();
    let mut edges = Edges { size, first_to_stop: vec![0; 4 * 2 * size] };
    let mut earlier = Vec::new();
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
        if let Family::Regions(_, regions) = board.family() {
            broken.extend(earlier.iter().filter_map(|&other| regions::conflict(regions, other, at)));
            earlier.push(at);
            continue;
        }
        // Four calls rather than a loop, so that each is compiled for its direction.
        edges.send(at, Direction::Left, &mut broken);
        edges.send(at, Direction::Up, &mut broken);
        edges.send(at, Direction::UpLeft, &mut broken);
        edges.send(at, Direction::UpRight, &mut broken);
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
