use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use itertools::Either;
use skyqueen::report::{DiffSummary, Report};
use skyqueen::{Consensus, DiffTest, Error, Puzzle, ReadOptions, Record};

use crate::args::{self, JobsArg, Puzzles, ReportArgs};
use crate::batch::{self, JobOutput};
use crate::exit::Fallible;
use crate::external::{External, SOLVER_HELP};
use crate::output::Output;
use crate::{diagnostics, replay};

/// A solver that fails this often is not going to say anything useful.
const MOST_UNDECIDED: u64 = 20;

/// Compare every way of solving on random puzzles, or on the ones given
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen difftest --cases 200 --seed 7
  skyqueen difftest --cases 20 --solver cadical
  skyqueen difftest queens:8")]
pub struct Difftest {
    /// Selects the random puzzles [default: chosen at random, and printed]
    #[arg(long, conflicts_with = "puzzles")]
    seed: Option<u64>,
    /// How many random puzzles
    #[arg(long, value_name = "K", default_value_t = 5000, conflicts_with = "puzzles")]
    cases: u64,
    /// The widest board; most are far smaller
    #[arg(long, value_name = "N", default_value = "80", conflicts_with = "puzzles")]
    max_size: NonZeroUsize,
    #[arg(long, value_name = "COMMAND", help = format!("Also ask this DIMACS solver. {SOLVER_HELP}"))]
    solver: Option<String>,
    /// The time allowed for each run of that solver
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = args::seconds)]
    timeout: Duration,
    #[command(flatten)]
    input: Puzzles,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    report: ReportArgs,
}

/// A random case is made by the job that tests it.
enum Case {
    Random { seed: u64, index: u64 },
    Given(Box<Fallible<Record>>),
}

impl Difftest {
    pub fn run(&self) -> Fallible {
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
        let target = self.report.target();
        let (mut output, mut summary) = (Output::open(target.file.as_deref())?, DiffSummary::new(seed));
        let (mut failure, mut mismatch) = (None, None);
        let test = |case, out: &mut JobOutput| self.test(&tester, case, out);
        batch::run(self.cases(seed), self.jobs.start()?, &mut output, test, |tested| {
            match tested {
                Err(error) => failure = Some(error),
                Ok((puzzle, verdict)) => {
                    summary.add(&verdict);
                    mismatch = if let Err(Error::Mismatch(cause)) = verdict { Some((puzzle, cause)) } else { None };
                }
            }
            let is_over = failure.is_some() || mismatch.is_some() || summary.undecided() == MOST_UNDECIDED;
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        failure.map_or(Ok(()), Err)?;

        if let Some((puzzle, cause)) = mismatch {
            let shrunk = tester.shrink(&puzzle);
            // A solver that errs at random may not do so again.
            match tester.compare(&shrunk) {
                Err(Error::Mismatch(cause)) => summary.describe_mismatch(&cause, &self.replay(&shrunk)),
                _ => summary.describe_mismatch(&cause, &self.replay(&puzzle)),
            }
        }
        if summary.undecided() == MOST_UNDECIDED {
            diagnostics::print(&format!("note: stopped after {MOST_UNDECIDED} cases without a verdict\n"));
        }
        output.finish_with(&Report::difftest(summary), target.format)
    }

    /// Each case, and how much of the run is done once it is.
    fn cases(&self, seed: Option<u64>) -> impl Iterator<Item = (Case, Option<f64>)> {
        let done = |index: u64| Some((index + 1) as f64 / self.cases as f64);
        match seed {
            Some(seed) => Either::Left((0..self.cases).map(move |index| (Case::Random { seed, index }, done(index)))),
            None => Either::Right(self.input.records().map(|(record, done)| (Case::Given(record.into()), done))),
        }
    }

    /// The inner error is a mismatch, or a voice without a verdict. The outer one ends the run.
    fn test(&self, tester: &DiffTest, case: Case, out: &mut JobOutput) -> Fallible<(Puzzle, Fallible<Consensus>)> {
        let puzzle = match case {
            Case::Random { seed, index } => DiffTest::case(seed, index, self.max_size.get())?,
            Case::Given(record) => (*record)?.puzzle,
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

    fn replay(&self, puzzle: &Puzzle) -> String {
        let solver = self.solver.as_ref().and_then(|command| shlex::try_quote(command).ok());
        replay::command(&solver.map_or("difftest".into(), |command| format!("difftest --solver {command}")), puzzle)
    }
}
