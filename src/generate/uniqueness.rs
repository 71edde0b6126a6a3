//! Whether a puzzle that is being pared down still has only the one solution.

use crate::backtrack::Backtracker;
use crate::puzzle::{Grid, Puzzle, Skyscrapers, Solution};
use crate::sat::Sat;
use crate::search::{Deadline, Emit, Flow, Halt, Run};
use crate::solve::{Budgets, Engine, Solver, race};
use crate::support::error::{Error, Result};

/// Asks whether puzzles that `solution` solves have any other.
pub(super) struct Uniqueness<'a> {
    pub solution: &'a Grid,
    pub deadline: &'a Deadline,
}

impl Uniqueness<'_> {
    pub fn holds(&self, puzzle: &Skyscrapers) -> Flow<bool> {
        self.finds_no_other(puzzle, |puzzle, run, emit| {
            race(Sat::default(), Budgets::BACKTRACKER_FIRST, puzzle, run, emit).0
        })
    }

    /// False only if a second solution turns up at once.
    pub fn may_hold(&self, puzzle: &Skyscrapers) -> Flow<bool> {
        self.finds_no_other(puzzle, |puzzle, run, emit| Backtracker::default().glance(puzzle, run, emit))
    }

    fn finds_no_other(&self, puzzle: &Skyscrapers, search: impl FnOnce(&Puzzle, &Run, Emit) -> Flow) -> Flow<bool> {
        let mut stop_at_another = |found| match found {
            Solution::Skyscrapers(grid) if grid == *self.solution => Ok(()),
            _ => Err(Halt::Enough),
        };
        match search(&puzzle.clone().into(), &Run::new(Some(2), self.deadline), &mut stop_at_another) {
            Ok(()) | Err(Halt::OutOfWork) => Ok(true),
            Err(Halt::Enough) => Ok(false),
            Err(halt) => Err(halt),
        }
    }
}

/// Solves a finished puzzle afresh, through the verifier and with whatever cross-check `auto` can afford. A small one
/// that reasoning has solved has had one opinion already, and the backtracker's is the second.
pub(super) fn confirm(puzzle: &Puzzle, solution: &Solution, is_reasoned: bool, deadline: &Deadline) -> Result<()> {
    let engine = if is_reasoned && puzzle.size() <= 9 { Engine::Backtrack } else { Engine::Auto };
    match &Solver::new().engine(engine).until(deadline).first(2, puzzle)?[..] {
        [only] if only == solution => Ok(()),
        _ => Err(Error::Mismatch("a puzzle that was taken for unique is not".into())),
    }
}
