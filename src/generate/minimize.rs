//! Dropping clues and givens for as long as the solution stays the only one.

use crate::backtrack::Backtracker;
use crate::error::{Error, Result};
use crate::puzzle::{Fact, Grid, Puzzle, Skyscrapers, Solution};
use crate::sat::Sat;
use crate::search::{Deadline, Flow, Halt, Run, Search};
use crate::solve::Solver;

/// After this many nodes the backtracker hands a puzzle to the SAT engine, whose worst cases are milder,
/// except with sums.
const PATIENCE: u64 = 20_000;

/// A quick look for a second solution, before something slower is asked.
const GLIMPSE: u64 = 100;

/// Tries to drop each fact once, in order. `will_do` gets the others that are left.
pub(super) fn drop_each(mut facts: Vec<Fact>, mut will_do: impl FnMut(&[Fact]) -> Flow<bool>) -> Flow<Vec<Fact>> {
    let mut index = 0;
    while index < facts.len() {
        let fact = facts.remove(index);
        if !will_do(&facts)? {
            facts.insert(index, fact);
            index += 1;
        }
    }
    Ok(facts)
}

/// Asks whether puzzles that `solution` solves have any other.
pub(super) struct Uniqueness<'a> {
    pub solution: &'a Grid,
    pub deadline: &'a Deadline,
}

impl Uniqueness<'_> {
    pub fn holds(&self, puzzle: &Skyscrapers) -> Flow<bool> {
        match self.search(&Backtracker::default(), puzzle, (!puzzle.rules().sums).then_some(PATIENCE)) {
            Err(Halt::OutOfNodes) => self.search(&Sat::default(), puzzle, None),
            answer => answer,
        }
    }

    /// False only if a second solution turns up at once.
    pub fn may_hold(&self, puzzle: &Skyscrapers) -> Flow<bool> {
        match self.search(&Backtracker::default(), puzzle, Some(GLIMPSE)) {
            Err(Halt::OutOfNodes) => Ok(true),
            answer => answer,
        }
    }

    /// Solves a finished puzzle afresh, through the verifier and with whatever cross-check `auto` can afford.
    pub fn confirm(&self, puzzle: &Skyscrapers) -> Result<()> {
        match &Solver::new().until(self.deadline).first(2, &puzzle.clone().into())?[..] {
            [Solution::Skyscrapers(only)] if only == self.solution => Ok(()),
            _ => Err(Error::Mismatch("a puzzle that was taken for unique is not".into())),
        }
    }

    fn search(&self, engine: &dyn Search, puzzle: &Skyscrapers, most_nodes: Option<u64>) -> Flow<bool> {
        let mut run = Run::new(Some(2), self.deadline);
        run.most_nodes = most_nodes;
        let mut stop_at_another = |found| match found {
            Solution::Skyscrapers(grid) if grid == *self.solution => Ok(()),
            _ => Err(Halt::Enough),
        };
        match engine.list(&puzzle.clone().into(), &run, &mut stop_at_another) {
            Err(Halt::Enough) => Ok(false),
            end => end.map(|()| true),
        }
    }
}

impl Solver {
    /// Drops givens and then clues, one at a time, until none can go without losing uniqueness.
    ///
    /// `None` if the Skyscrapers puzzle does not have exactly one solution. The time limit is for the whole call.
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Option<Puzzle>> {
        let (skyscrapers, solver) = (puzzle.skyscrapers("minimized")?, self.for_one_task());
        let [Solution::Skyscrapers(solution)] = &solver.first(2, puzzle)?[..] else { return Ok(None) };
        let uniqueness = Uniqueness { solution, deadline: &solver.deadline() };
        let with = |facts: &[Fact]| skyscrapers.cleared().with(facts.iter().copied());
        let mut facts = skyscrapers.facts();
        // In reading order, the givens that stay would bunch up at the bottom.
        crate::random::Random::new(0, 0).shuffle(&mut facts);
        facts.sort_by_key(|fact| matches!(fact, Fact::Clue { .. }));
        let minimal = with(&drop_each(facts, |rest| uniqueness.holds(&with(rest)))?);
        uniqueness.confirm(&minimal)?;
        Ok(Some(minimal.into()))
    }
}
