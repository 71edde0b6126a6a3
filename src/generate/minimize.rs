//! Dropping clues and givens for as long as the solution stays the only one.

use super::square::clues_of;
use crate::backtrack::Backtracker;
use crate::check::drop_each;
use crate::puzzle::{Fact, Grid, Puzzle, Skyscrapers, Solution};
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

impl Solver {
    /// Drops givens and then clues, one at a time, until none can go without losing uniqueness. A solved grid
    /// with no clues first gets all of its own.
    ///
    /// `None` if the Skyscrapers puzzle does not have exactly one solution. The time limit is for the whole call.
    #[doc(hidden)]
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Option<Puzzle>> {
        self.pare(puzzle)?.map(|(pared, cut_short)| cut_short.map_or(Ok(pared), Err)).transpose()
    }

    /// The same, but if it is cut short, the puzzle as far as it has come and the reason.
    pub(crate) fn pare(&self, puzzle: &Puzzle) -> Result<Option<(Puzzle, Option<Error>)>> {
        let skyscrapers = puzzle.skyscrapers("minimized")?;
        let solver = self.for_one_task();
        let [Solution::Skyscrapers(solution)] = &solver.first(2, puzzle)?[..] else { return Ok(None) };
        let uniqueness = Uniqueness { solution, deadline: &solver.deadline() };
        let with = |facts: &[Fact]| skyscrapers.cleared().with(facts.iter().copied());
        let mut facts = skyscrapers.facts();
        if facts.iter().copied().eq(solution.facts()) {
            facts.extend(clues_of(solution, skyscrapers.rules().sums));
        }
        // In reading order, the givens that stay would bunch up at the bottom.
        crate::support::random::Random::new(0, 0).shuffle(&mut facts);
        facts.sort_by_key(|fact| matches!(fact, Fact::Clue { .. }));
        let dropped = drop_each(&mut facts, |rest| uniqueness.holds(&with(rest))).map_err(Error::from);
        let pared = with(&facts).into();
        let solution = Solution::Skyscrapers(solution.clone());
        match dropped.and_then(|()| confirm(&pared, &solution, false, uniqueness.deadline)) {
            Ok(()) => Ok(Some((pared, None))),
            Err(cut_short @ Error::Undecided(_)) => Ok(Some((pared, Some(cut_short)))),
            Err(error) => Err(error),
        }
    }
}
