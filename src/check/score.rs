//! A number for an answer, without reasons.

use itertools::Itertools;

use super::played::Merged;
use crate::puzzle::{Answer, Cell, Pieces, Position, Puzzle, Solution};
use crate::verify::verify_so_far;

pub(crate) fn solves(puzzle: &Puzzle, answer: &Answer) -> bool {
    Merged::new(puzzle, answer)
        .is_ok_and(|merged| merged.remaining == 0 && verify_so_far(puzzle, &merged.board).is_empty())
}

/// The share of the cells or rows that the puzzle leaves open, in which the answer is as the solution.
pub(crate) fn agreement(puzzle: &Puzzle, answer: &Answer, solution: &Solution) -> f64 {
    let agrees = match (puzzle, answer, solution) {
        (Puzzle::Skyscrapers(puzzle), Answer::Skyscrapers(grid), Solution::Skyscrapers(only)) => {
            let open = Position::all(puzzle.size()).filter(|&at| puzzle.givens()[at] == Cell::Unknown);
            open.map(|at| grid[at] == only[at]).collect_vec()
        }
        (Puzzle::Queens(board), _, Solution::Queens(only)) => {
            let queens = Pieces::in_answer(answer, board.size()).unwrap_or_default().queens;
            let in_row = queens.into_iter().unique().into_group_map_by(|at| at.row);
            let open = Position::of_queens(only).filter(|&at| !board.is_placed(at));
            open.map(|at| in_row.get(&at.row).is_some_and(|queens| queens[..] == [at])).collect_vec()
        }
        _ => Vec::new(),
    };
    agrees.iter().filter(|&&agrees| agrees).count() as f64 / agrees.len().max(1) as f64
}
