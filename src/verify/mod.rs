//! Is this board a solution, and if not, why?
//!
//! The verifier reads the rules as plainly as it can and deliberately shares no reasoning with either engine: a
//! mistake would have to be made twice to get through.

mod queens;
mod regions;
mod skyscrapers;
mod violation;
mod weights;

pub(crate) use skyscrapers::{clue_shown, heights_seen};
pub use violation::Violation;
pub(crate) use weights::fault_in_weights;

use crate::puzzle::Pieces;
use crate::puzzle::{Answer, Position, Puzzle, Solution};

/// The rules that `solution` breaks; none if it solves the puzzle.
pub fn verify(puzzle: &Puzzle, solution: &Solution) -> Vec<Violation> {
    match (puzzle, solution) {
        (Puzzle::Skyscrapers(puzzle), Solution::Skyscrapers(grid)) if grid.size() == puzzle.size() => {
            let mut broken = skyscrapers::violations(puzzle, grid);
            broken.extend(skyscrapers::gaps(grid));
            broken
        }
        (Puzzle::Queens(board), Solution::Queens(columns)) if columns.len() == board.size() => {
            let mut broken = queens::violations(board, Position::of_queens(columns));
            broken.extend(queens::missing(board, columns));
            broken
        }
        (Puzzle::Skyscrapers(_) | Puzzle::Queens(_), _) => Violation::other_board(puzzle),
    }
}

/// The rules that an answer already breaks, whatever is put in its empty cells.
pub(crate) fn verify_so_far(puzzle: &Puzzle, answer: &Answer) -> Vec<Violation> {
    match (puzzle, answer) {
        (Puzzle::Skyscrapers(puzzle), Answer::Skyscrapers(grid)) if grid.size() == puzzle.size() => {
            skyscrapers::violations(puzzle, grid)
        }
        (Puzzle::Queens(board), Answer::Queens(queens)) => queens::violations(board, queens.iter().copied()),
        (Puzzle::Queens(board), _) if puzzle.has_regions() => match Pieces::in_answer(answer, board.size()) {
            Ok(pieces) => queens::violations(board, pieces.queens.into_iter()),
            Err(_) => Violation::other_board(puzzle),
        },
        (Puzzle::Skyscrapers(_) | Puzzle::Queens(_), _) => Violation::other_board(puzzle),
    }
}

/// The first rule that the puzzle's own givens or placed queens break, if they break one on sight.
pub(crate) fn clash(puzzle: &Puzzle) -> Option<Violation> {
    let broken = match puzzle {
        Puzzle::Skyscrapers(puzzle) => skyscrapers::violations(puzzle, puzzle.givens()),
        Puzzle::Queens(board) => queens::violations(board, board.placed()),
    };
    broken.into_iter().next()
}
