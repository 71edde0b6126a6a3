use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use itertools::Either;
use skyqueen::{Consensus, DiffTest, Error, Puzzle, ReadOptions};

use crate::args::{self, JobsArg, Puzzles, ReportArgs};
use crate::batch::{self, Page};
use crate::exit::{Exit, Failure, Fallible};
use crate::external::External;
use crate::output::{Output, print_diagnostics};
use crate::report::{self, Object, counted};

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
    /// Also ask this DIMACS solver. The formula's file is its last argument, or stands for {cnf}; {out} stands for a
    /// result file
    #[arg(long, value_name = "COMMAND")]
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

#[derive(Default)]
struct Summary {
    cases: u64,
    unsolvable: u64,
    unique: u64,
    ambiguous: u64,
    undecided: u64,
    mismatch: Option<Puzzle>,
    failure: Option<Failure>,
}

impl Difftest {
    pub fn run(&self) -> Fallible {
        if self.input.puzzles.is_empty() && self.input.read.options() != ReadOptions::default() {
            return Err(Failure::invalid("the input and rule options apply to given puzzles, not to random ones"));
        }
        let tester = match &self.solver {
            Some(command) => {
                let external = External::new(command, self.timeout)?;
                DiffTest::new().external(move |formula| external.solve(formula))
            }
            None => DiffTest::new(),
        };
        let seed = self.input.puzzles.is_empty().then(|| self.seed.unwrap_or_else(args::random_seed));
        let cases = match seed {
            Some(seed) => Either::Left(
                (0..self.cases)
                    .map(move |index| (Either::Left((seed, index)), Some((index + 1) as f64 / self.cases as f64))),
            ),
            None => Either::Right(self.input.records().map(|(record, done)| (Either::Right(record), done))),
        };
        let test = |case: Either<_, Fallible<skyqueen::Record>>, page: &mut Page| {
            let puzzle = match case {
                Either::Left((seed, index)) => DiffTest::case(seed, index, self.max_size.get())?,
                Either::Right(record) => record?.puzzle,
            };
            let verdict = tester.compare(&puzzle);
            if let Err(Error::Undecided(cause)) = &verdict {
                page.diagnostic(format!("no verdict: {cause}; to replay: {}\n", self.replay(&puzzle)));
            }
            Ok((puzzle, verdict))
        };
        let target = self.report.target();
        let (mut output, mut summary) = (Output::open(target.file.as_deref())?, Summary::default());
        batch::run(cases, self.jobs.start()?, &mut output, test, |result| summary.add(result))?;

        let mismatch = match (&summary.mismatch, summary.failure.take()) {
            (None, Some(failure)) => return Err(failure),
            (Some(puzzle), Some(failure)) => {
                let shrunk = tester.shrink(puzzle);
                // A solver that errs at random may not do so again.
                Some(match tester.compare(&shrunk) {
                    Err(error @ Error::Mismatch(_)) => (Failure::from(error), self.replay(&shrunk)),
                    _ => (failure, self.replay(puzzle)),
                })
            }
            (_, None) => None,
        };
        let text = if target.is_json() {
            summary.json(seed, mismatch.as_ref())
        } else {
            summary.text(seed, mismatch.as_ref())
        };
        output.put((text + "\n").as_bytes());
        output.finish()?;
        if summary.undecided == MOST_UNDECIDED {
            print_diagnostics(&format!("note: stopped after {MOST_UNDECIDED} cases without a verdict\n"));
        }
        Ok(match mismatch {
            Some(_) => Exit::Mismatch,
            None if summary.undecided > 0 => Exit::Undecided,
            None => Exit::Done,
        })
    }

    fn replay(&self, puzzle: &Puzzle) -> String {
        let solver = self.solver.as_ref().and_then(|command| shlex::try_quote(command).ok());
        report::replay(&solver.map_or("difftest".into(), |command| format!("difftest --solver {command}")), puzzle)
    }
}

impl Summary {
    fn add(&mut self, result: Fallible<(Puzzle, skyqueen::Result<Consensus>)>) -> ControlFlow<()> {
        self.cases += 1;
        match result {
            Ok((_, Ok(Consensus::Unsolvable))) => self.unsolvable += 1,
            Ok((_, Ok(Consensus::Unique))) => self.unique += 1,
            Ok((_, Ok(Consensus::Ambiguous))) => self.ambiguous += 1,
            Ok((_, Err(Error::Undecided(_)))) => self.undecided += 1,
            Ok((puzzle, Err(error))) => {
                self.mismatch = matches!(error, Error::Mismatch(_)).then_some(puzzle);
                self.failure = Some(error.into());
            }
            Err(failure) => self.failure = Some(failure),
        }
        if self.failure.is_some() || self.undecided == MOST_UNDECIDED {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn text(&self, seed: Option<u64>, mismatch: Option<&(Failure, String)>) -> String {
        let Self { unsolvable, unique, ambiguous, undecided, .. } = self;
        let seed = seed.map(|seed| format!(" from seed {seed}")).unwrap_or_default();
        let verdict = mismatch.map_or("no mismatch".into(), |(failure, replay)| {
            format!("mismatch: {}\nto replay: {replay}", failure.message)
        });
        let cases = counted(self.cases, "case");
        format!(
            "{cases}{seed}: {unsolvable} unsolvable, {unique} unique, {ambiguous} ambiguous, \
             {undecided} undecided\n{verdict}"
        )
    }

    fn json(&self, seed: Option<u64>, mismatch: Option<&(Failure, String)>) -> String {
        let object = Object::new().with("seed", seed).with("cases", self.cases).with("unsolvable", self.unsolvable);
        let object =
            object.with("unique", self.unique).with("ambiguous", self.ambiguous).with("undecided", self.undecided);
        match mismatch {
            Some((failure, replay)) => object.failure(failure).with("replay", replay).finish(),
            None => object.with("status", if self.undecided > 0 { "undecided" } else { "agreed" }).finish(),
        }
    }
}
