//! The cells on which a puzzle's solutions disagree.

use std::collections::BTreeSet;

use crate::explain::Worksheet;
use crate::puzzle::{Fact, Position, Puzzle, Solution};
use crate::solve::Solver;
use crate::support::error::Result;

impl Solver {
    /// The cells that differ between any two solutions, in reading order. The time limit is for the whole call.
    ///
    /// ```
    /// assert_eq!(skyqueen::Solver::new().unfixed(&"queens:4".parse()?)?.len(), 8);
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn unfixed(&self, puzzle: &Puzzle) -> Result<Vec<Position>> {
        if let Puzzle::Queens(board) = puzzle {
            board.ensure_restrictable()?;
        }
        let solver = self.for_one_task();
        let mut unfixed = BTreeSet::new();
        let Some(first) = solver.solve(puzzle)? else { return Ok(Vec::new()) };
        let candidates = Worksheet::new(puzzle.clone(), None).candidates();
        for at in Position::all(puzzle.size()) {
            let others: Vec<Fact> = match &first {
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
}
