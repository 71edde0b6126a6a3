//! The cells on which a puzzle's solutions disagree.

use std::collections::BTreeSet;

use crate::explain::Worksheet;
use crate::puzzle::{Fact, Position, Puzzle, Solution};
use crate::solve::Solver;
use crate::support::error::Result;

/// The cells that differ between any two solutions, in reading order. `first` is one of the solutions.
pub(super) fn unfixed(solver: &Solver, puzzle: &Puzzle, first: &Solution) -> Result<Vec<Position>> {
    if let Puzzle::Queens(board) = puzzle {
        board.ensure_restrictable()?;
    }
    // It takes a search for each candidate, and the verdict itself has been cross-checked.
    let solver = solver.clone().without_race();
    let mut unfixed = BTreeSet::new();
    let candidates = Worksheet::new(puzzle.clone(), None).candidates();
    for at in Position::all(puzzle.size()) {
        let others: Vec<Fact> = match first {
            Solution::Skyscrapers(grid) => {
                let cells = candidates.iter().flat_map(|candidates| candidates.at(at));
                cells.filter(|&cell| cell != grid[at]).map(|cell| Fact::Given(at, cell)).collect()
            }
            Solution::Queens(columns) => Vec::from_iter((columns[at.row] != at.column).then_some(Fact::Placed(at))),
        };
        for other in others {
            if !unfixed.contains(&at)
                && let Some(solution) = solver.solve(&puzzle.clone().with([other]))?
            {
                unfixed.extend(first.differences(&solution));
            }
        }
    }
    Ok(unfixed.into_iter().collect())
}
