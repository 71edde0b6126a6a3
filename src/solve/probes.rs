//! Searches with a small allowance of work, for callers that can do without the answer.

use itertools::Itertools;

use super::Solver;
use super::engine::Engine;
use super::pass::ensure_solves;
use crate::backtrack::Backtracker;
use crate::puzzle::{Puzzle, Solution};
use crate::search::{Halt, MILLISECOND, Run, Work};
use crate::support::error::{Error, Result};

impl Solver {
    /// The solution, if a second's worth of the backtracker's work and the time limit are enough to show it unique.
    pub(crate) fn only_solution_soon(&self, puzzle: &Puzzle) -> Result<Option<Solution>> {
        if puzzle.is_empty_board() {
            return Ok(None);
        }
        let run = Run::new(Some(2), &self.deadline());
        let listing = Backtracker::default().listing(puzzle, &run);
        if listing.and_then(|mut listing| listing.resume(1000 * MILLISECOND, None, &mut |_| run.tally(1))).is_err() {
            return Ok(None);
        }
        match self.first(2, puzzle) {
            Err(Error::Undecided(_)) => Ok(None),
            solutions => Ok(solutions?.into_iter().exactly_one().ok()),
        }
    }

    /// Whether a moment's search shows that there is no solution.
    pub(crate) fn refutes_at_a_glance(&self, puzzle: &Puzzle) -> Result<bool> {
        let run = Run::new(Some(1), &self.deadline());
        let mut stop = |_| Err(Halt::Enough);
        let end = match self.engine_in_force() {
            Engine::Sat => self.sat.glance(puzzle, &run, &mut stop),
            Engine::Auto | Engine::Backtrack | Engine::Both | Engine::Textbook => {
                Backtracker::default().glance(puzzle, &run, &mut stop)
            }
        };
        match end {
            Ok(()) => Ok(true),
            Err(Halt::Enough | Halt::OutOfWork) => Ok(false),
            Err(halt) => Err(halt.into()),
        }
    }

    /// Whether the backtracker finds a solution within this much work. The verifier has seen any that it finds.
    pub(crate) fn solves_within(&self, work: Work, puzzle: &Puzzle) -> Result<bool> {
        let run = Run::new(Some(1), &self.deadline());
        let mut verify = |solution| ensure_solves(puzzle, &solution).map_err(Halt::from).and(Err(Halt::Enough));
        match Backtracker::default().listing(puzzle, &run).and_then(|mut all| all.resume(work, None, &mut verify)) {
            Err(Halt::Enough) => Ok(true),
            Ok(()) | Err(Halt::OutOfWork) => Ok(false),
            Err(halt) => Err(halt.into()),
        }
    }
}
