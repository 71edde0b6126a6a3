//! The rules of N-Queens.

use super::violation::Violation;
use crate::puzzle::{Position, Queens};

/// A board full of queens breaks rules by the million, and nobody reads that far.
const MOST_REPORTED: usize = 1_000;

pub(super) fn violations(board: &Queens, queens: impl Iterator<Item = Position>) -> Vec<Violation> {
    let size = board.size();
    let mut broken = Vec::new();
    // For each row, column and diagonal, 1 more than the index in `seen` of the first queen on it.
    let mut holders = vec![0u32; 6 * size];
    let mut seen = Vec::with_capacity(size);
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
        let lines = [
            ("row", at.row),
            ("column", size + at.column),
            ("diagonal", 2 * size + at.row + at.column),
            ("diagonal", 5 * size + at.row - at.column),
        ];
        for (line, slot) in lines {
            match holders[slot] {
                0 => holders[slot] = seen.len() as u32,
                holder => {
                    let other = seen[holder as usize - 1];
                    let text = format!("the queens at {other} and at {at} attack each other along a {line}");
                    broken.push(Violation::new(text, [other, at]));
                }
            }
        }
    }
    broken
}

pub(super) fn missing(board: &Queens, columns: &[usize]) -> impl Iterator<Item = Violation> {
    let absent = board.placed().filter(|at| columns[at.row] != at.column).take(MOST_REPORTED);
    absent.map(|at| Violation::new(format!("the queen placed at {at} is missing"), [at]))
}
