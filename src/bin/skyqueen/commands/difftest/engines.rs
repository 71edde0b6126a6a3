//! Our own ways of solving against each other, and against any SAT solver.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use itertools::Either;
use skyqueen::report::DiffSummary;
use skyqueen::{Consensus, DiffTest, Error, Protocol, Puzzle, ReadOptions, Record};

use super::Difftest;
use crate::batch::{self, JobOutput};
use crate::exit::Fallible;
use crate::external::External;
use crate::output::Output;
use crate::{args, diagnostics};

/// A solver that fails this often is not going to say anything useful.
const MOST_UNDECIDED: u64 = 20;

/// A random case is made by the job that tests it.
enum Case {
    Random { seed: u64, index: u64 },
    Given(Box<Fallible<Record>>),
}

impl Difftest {
    pub(super) fn test_engines(&self, output: &mut Output) -> Fallible<DiffSummary> {
        if self.input.puzzles.is_empty() && self.input.read.options() != ReadOptions::default() {
            return Err(Error::Invalid("the input and rule options apply to given puzzles, not to random ones".into()));
        }
        let tester = match &self.solver {
            Some(command) => {
                let (external, time_limit) = (External::new(command)?, self.timeout);
                DiffTest::new().external(move |formula| external.solve(formula, time_limit))
            }
            None => DiffTest::new(),
        };
        let seed = self.input.puzzles.is_empty().then(|| self.seed.unwrap_or_else(args::random_seed));
        let (mut summary, mut fatal, mut failures) = (DiffSummary::new(seed), None, Vec::new());
        let test = |case, out: &mut JobOutput| self.test(&tester, case, out);
        batch::run(self.cases(seed), self.jobs.start()?, output, test, |tested| {
            match tested {
                Err(error) => fatal = Some(error),
                Ok((puzzle, verdict)) => {
                    summary.add(&verdict);
                    failures.extend(verdict.err().map(|error| (puzzle, error)));
                }
            }
            let is_mismatch = matches!(failures.last(), Some((_, Error::Mismatch(_))));
            let is_over = fatal.is_some() || is_mismatch || summary.undecided() == MOST_UNDECIDED;
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        fatal.map_or(Ok(()), Err)?;

        let rank = |(puzzle, error): &(Puzzle, Error)| (!matches!(error, Error::Mismatch(_)), puzzle.size());
        if let Some((mut puzzle, mut error)) = failures.into_iter().min_by_key(rank) {
            let shrunk = matches!(error, Error::Mismatch(_)).then(|| tester.shrink(&puzzle));
            // A solver that errs at random may not do so again.
            if let Some(shrunk) = shrunk
                && let Err(again @ Error::Mismatch(_)) = tester.compare(&shrunk)
            {
                (puzzle, error) = (shrunk, again);
            }
            summary.describe_failure(&error, &Protocol::Json.question(&puzzle)?, None, &self.replay(&puzzle));
        }
        if summary.undecided() == MOST_UNDECIDED {
            diagnostics::print(&format!("note: stopped after {MOST_UNDECIDED} cases without a verdict\n"));
        }
        Ok(summary)
    }

    /// Each case, and how much of the run is done once it is.
    fn cases(&self, seed: Option<u64>) -> impl Iterator<Item = (Case, Option<f64>)> {
        let count = self.cases.unwrap_or(DiffTest::USUAL_CASES as u64);
        let done = move |index: u64| Some((index + 1) as f64 / count as f64);
        match seed {
            Some(seed) => Either::Left((0..count).map(move |index| (Case::Random { seed, index }, done(index)))),
            None => Either::Right(self.input.records().map(|(record, done)| (Case::Given(record.into()), done))),
        }
    }

    /// The inner error is a mismatch, or a voice without a verdict. The outer one ends the run.
    fn test(&self, tester: &DiffTest, case: Case, out: &mut JobOutput) -> Fallible<(Puzzle, Fallible<Consensus>)> {
        let max_size = self.max_size.map_or(DiffTest::USUAL_MAX_SIZE, NonZeroUsize::get);
        let puzzle = match case {
            Case::Random { seed, index } => DiffTest::case(seed, index, max_size)?,
            Case::Given(record) => {
                let Record { puzzle, notes, .. } = (*record)?;
                notes.iter().for_each(|note| out.note(note));
                puzzle
            }
        };
        let verdict = match tester.compare(&puzzle) {
            Err(error) if !matches!(error, Error::Mismatch(_) | Error::Undecided(_)) => return Err(error),
            verdict => verdict,
        };
        if let Err(Error::Undecided(cause)) = &verdict {
            out.diagnostic(format!("no verdict: {cause}; to replay: {}\n", self.replay(&puzzle)));
        }
        Ok((puzzle, verdict))
    }
}
