//! Dropping clues and givens for as long as the solution stays the only one.

use serde::Serialize;

use super::square::clues_of;
use super::uniqueness::{Uniqueness, confirm};
use crate::check::drop_each;
use crate::format::Record;
use crate::puzzle::{Fact, Grid, Skyscrapers, Solution};
use crate::solve::Solver;
use crate::support::error::{Error, Result};
use crate::support::note::Code;
use crate::support::random::Random;
use crate::support::status::Status;

/// A puzzle with less in it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Minimized {
    /// `unique` if nothing more can go; `undecided` if the job was cut short; or without a puzzle, `ambiguous` or
    /// `unsolvable`.
    pub status: Status,
    /// The puzzle, which has the same one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Record>,
    /// False if the job was cut short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// Why it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The kind of that fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
}

/// Drops givens and then clues, one at a time, until none can go without losing uniqueness.
pub(crate) fn minimize(solver: &Solver, record: &Record) -> Result<Minimized> {
    let puzzle = record.puzzle.skyscrapers("minimized")?;
    let solver = solver.for_one_task();
    let solutions = solver.first(2, &record.puzzle)?;
    let status = Status::of_solutions(solutions.len());
    let mut minimized = Minimized { status, puzzle: None, complete: None, error: None, code: None };
    let [only @ Solution::Skyscrapers(solution)] = &solutions[..] else { return Ok(minimized) };

    let uniqueness = Uniqueness { solution, deadline: &solver.deadline() };
    let with = |facts: &[Fact]| puzzle.cleared().with(facts.iter().copied());
    let mut facts = in_order_of_dropping(puzzle, solution);
    let dropped = drop_each(&mut facts, |rest| uniqueness.holds(&with(rest))).map_err(Error::from);
    let mut pared = record.clone();
    pared.puzzle = with(&facts).into();
    match dropped.and_then(|()| confirm(&pared.puzzle, only, false, uniqueness.deadline)) {
        Ok(()) => {}
        Err(Error::Undecided(cause)) => {
            minimized.status = Status::Undecided;
            minimized.complete = Some(false);
            minimized.error =
                Some(format!("{cause}; this puzzle still has one solution, but more might be dropped from it"));
            minimized.code = Some(Code::Undecided);
        }
        Err(error) => return Err(error),
    }
    minimized.puzzle = Some(pared);
    Ok(minimized)
}

/// A solved grid with no clues first gets all of its own.
fn in_order_of_dropping(puzzle: &Skyscrapers, solution: &Grid) -> Vec<Fact> {
    let mut facts = puzzle.facts();
    if facts.iter().copied().eq(solution.facts()) {
        facts.extend(clues_of(solution, puzzle.rules().sums));
    }
    // In reading order, the givens that stay would bunch up at the bottom.
    Random::new(0, 0).shuffle(&mut facts);
    facts.sort_by_key(|fact| matches!(fact, Fact::Clue { .. }));
    facts
}
