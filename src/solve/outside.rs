//! Somebody else's SAT solver in varisat's place.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use super::formula::Formula;
use crate::puzzle::Puzzle;
use crate::sat::{Sat, Style};
use crate::search::{Emit, Flow, Halt, Run, Searcher};
use crate::support::error::{Error, Result};

type Solve = dyn Fn(&Formula, Option<Duration>) -> Result<Vec<u8>> + Send + Sync;

/// The caller's way to run a solver. It is wrapped so that a `Solver` stays unwind safe.
pub(crate) struct Runner(AssertUnwindSafe<Box<Solve>>);

impl Runner {
    pub fn new(solve: Box<Solve>) -> Arc<Self> {
        Arc::new(Self(AssertUnwindSafe(solve)))
    }
}

impl fmt::Debug for Runner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Runner").finish_non_exhaustive()
    }
}

/// The SAT engine: its encodings, and varisat unless there is a runner.
pub(super) struct SatEngine<'a> {
    pub sat: Sat,
    pub runner: Option<&'a Runner>,
}

impl Searcher for SatEngine<'_> {
    fn list(&self, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow {
        let Some(Runner(solve)) = self.runner else { return self.sat.list(puzzle, run, emit) };
        let mut formula = Formula::encode(puzzle, self.sat, Style::default(), &run.deadline, None)
            .map_err(|error| blame(error, run))?;
        run.record(|stats| *stats = formula.stats());
        // The solver starts afresh each time, on the formula with a blocking clause for each solution so far.
        loop {
            run.deadline.check()?;
            let output = solve(&formula, run.deadline.time_left()).map_err(|error| blame(error.at(NAME), run))?;
            let mut found = Vec::new();
            let end = formula.read_models(&output[..], &mut |solution| {
                found.push(solution);
                Ok(())
            });
            let is_complete = match end {
                Ok(()) => true,
                Err(Halt::Enough) => false,
                Err(Halt::Failed(error)) => return Err(blame(of_output(*error).at(NAME), run)),
                Err(_) if found.is_empty() => return Err(blame(Error::Undecided("gave up".into()).at(NAME), run)),
                Err(_) => false,
            };
            found.iter().cloned().try_for_each(&mut *emit)?;
            if is_complete {
                return Ok(());
            }
            found.iter().try_for_each(|solution| formula.exclude(solution))?;
            run.record(|stats| stats.blocking_clauses += found.len() as u64);
        }
    }
}

const NAME: &str = "the external solver";

/// What a fault in a solver's output comes to: unreadable output is no verdict, and a false model is a wrong one.
pub(crate) fn of_output(error: Error) -> Error {
    match error {
        Error::Parse(fault) => Error::Undecided(format!("its output cannot be read: {fault}")),
        Error::Invalid(cause) => Error::Mismatch(cause),
        other => other,
    }
}

/// Once time is up, that is why there is no answer, and the solutions so far still count.
fn blame(error: Error, run: &Run) -> Halt {
    match (&error, run.deadline.check()) {
        (Error::Undecided(_), Err(halt)) => halt,
        _ => error.into(),
    }
}
