//! Holding a formula against the list of the puzzle's solutions.

use std::ops::ControlFlow;

use super::theirs::{Flaw, Flaws, Theirs};
use crate::puzzle::{Puzzle, Solution};
use crate::sat::Varisat;
use crate::sat::cnf::Lit;
use crate::search::{Flow, Pace};
use crate::solve::{CellValues, End, Solver};
use crate::support::error::Result;

/// So many solutions or models are tried in a moment.
pub(super) const FEW: u64 = 1000;

/// Each takes memory, and slows the solver down.
const MOST_BLOCKED: u64 = 50_000;

/// Each takes some tens of microseconds.
const MOST_TRIED: u64 = 1_000_000;

/// Settles what it can of the flaws that are unknown, and returns how many solutions it tried.
pub(super) fn settle(solver: &Solver, puzzle: &Puzzle, theirs: &Theirs, flaws: &mut Flaws) -> Result<u64> {
    let deadline = solver.deadline();
    let mut varisat = Varisat::load(&theirs.cnf, Pace::unwatched(&deadline))?;
    let most = if flaws.admits.is_unknown() { MOST_BLOCKED } else { MOST_TRIED };
    let mut tried = 0;
    let mut flow = Ok(());
    let outcome = solver.clone().limit(most).for_each(puzzle, |solution| {
        flow = try_solution(solution, theirs, &mut varisat, flaws);
        tried += 1;
        // A formula that is known to be wrong is not worth a long wait.
        let is_enough = flow.is_err() || tried > FEW && flaws.is_any_found();
        if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    flow?;
    if outcome.end == End::TimedOut {
        return Err(solver.why_cut_short());
    }
    if outcome.end == End::Complete && flaws.loses.is_unknown() {
        flaws.loses = Flaw::Absent;
    }
    if flaws.admits.is_unknown() {
        flaws.admits = other_model(puzzle, theirs, &mut varisat)?;
    }
    Ok(tried)
}

/// Asks whether the formula has a model for it, and then blocks it.
fn try_solution(solution: &Solution, theirs: &Theirs, varisat: &mut Varisat, flaws: &mut Flaws) -> Flow {
    let values = theirs.values_in(solution);
    if flaws.loses.is_unknown() {
        varisat.assume(literals(&values));
        if varisat.solve(0)?.is_none() {
            flaws.loses = Flaw::Found(solution.clone());
        }
    }
    if flaws.admits.is_unknown() {
        block(&values, varisat);
    }
    Ok(())
}

/// A model that is no solution. Any solutions that are not blocked yet are passed over, up to a few.
fn other_model(puzzle: &Puzzle, theirs: &Theirs, varisat: &mut Varisat) -> Flow<Flaw<Vec<usize>>> {
    varisat.assume([].into_iter());
    for _ in 0..FEW {
        let Some(choices) = varisat.solve(theirs.layout.choices())? else { return Ok(Flaw::Absent) };
        match CellValues::new(puzzle, choices.iter().copied()).judge(puzzle) {
            Ok(solution) => block(&theirs.values_in(&solution), varisat),
            Err(_) => return Ok(Flaw::Found(choices)),
        }
    }
    Ok(Flaw::Unknown)
}

/// The false variables count too, or a solution with one more queen would be blocked unseen.
fn block(values: &[bool], varisat: &mut Varisat) {
    varisat.add(literals(values).map(|literal| !literal));
}

/// The true ones come first, since they decide most of the others.
fn literals(values: &[bool]) -> impl Iterator<Item = Lit> {
    let with = move |wanted: bool| {
        (0..values.len())
            .filter(move |&choice| values[choice] == wanted)
            .map(move |choice| Lit::positive(choice).signed(wanted))
    };
    with(true).chain(with(false))
}
