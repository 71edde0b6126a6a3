use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use itertools::{Either, Itertools};
use skyqueen::jobs::{self, Examinee, Tally};
use skyqueen::parts::{Protocol, ReadOptions};
use skyqueen::{Error, Puzzle, Record};

use crate::args::{self, JobsArg, Puzzles, ReportArgs};
use crate::batch::{self, JobOutput};
use crate::engine_args::NumberingArg;
use crate::exit::Fallible;
use crate::external::{External, SOLVER_HELP};
use crate::input::Sourced;
use crate::process::Program;
use crate::replay;

/// Compare every way of solving on random puzzles, or test a solver of your own
#[derive(clap::Args)]
#[command(mut_arg("size", |size| size.help("The size of a program's cases, or of a frame that does not show it")))]
#[command(mut_arg("kind", |kind| kind.help("The kind of a program's json or dimacs cases, or of a grid of blanks")))]
#[command(after_help = "\
Examples:
  skyqueen difftest --cases 200 --seed 7
  skyqueen difftest --cases 20 --program 'skyqueen solve --to codewars' --protocol codewars
  skyqueen difftest --program 'sh -c \"skyqueen encode queens:$0\"' --protocol dimacs
  skyqueen difftest --cases 20 --solver cadical
  skyqueen difftest queens:8")]
pub struct Difftest {
    /// Selects the random puzzles [default: chosen at random, and printed; 0 for a program]
    #[arg(long, conflicts_with = "puzzles")]
    seed: Option<u64>,
    /// How many random puzzles [default: 5000, or as many as the protocol has]
    #[arg(long, value_name = "K", conflicts_with = "puzzles")]
    cases: Option<usize>,
    /// The widest board; most are far smaller [default: 80, or the protocol's widest]
    #[arg(long, value_name = "N", conflicts_with = "puzzles")]
    max_size: Option<NonZeroUsize>,
    /// Test this puzzle solver. Each case is its last argument and its standard input too
    #[arg(long, value_name = "COMMAND", requires = "protocol", conflicts_with = "solver")]
    program: Option<String>,
    /// What that program reads and prints
    #[arg(long, requires = "program", value_parser = args::one_of(Protocol::ALL.iter().copied()))]
    protocol: Option<Protocol>,
    /// Its output must have exactly the exercise's form, and for rush01, malformed input must get `Error`
    #[arg(long, requires = "program")]
    strict: bool,
    /// Give an encoder of Skyscrapers only cases without givens
    #[arg(long, requires = "program", conflicts_with = "puzzles")]
    no_givens: bool,
    #[command(flatten)]
    numbering: NumberingArg,
    #[arg(long, value_name = "COMMAND", help = format!("Also ask this DIMACS solver. {SOLVER_HELP}"))]
    solver: Option<String>,
    /// The time allowed for each run of the program or the solver
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = args::seconds)]
    timeout: Duration,
    #[command(flatten)]
    input: Puzzles,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    report: ReportArgs,
}

impl Difftest {
    pub fn run(&self) -> Fallible {
        let target = self.report.target()?;
        let examinee = self.examinee()?;
        let threads = self.jobs.start()?;
        let mut output = target.open(&self.input.puzzles)?;
        // A program meets the same cases each time, so that its author sees whether a change has helped.
        let is_random = self.input.puzzles.is_empty() && self.program.is_none();
        let seed = self.seed.or_else(|| is_random.then(args::random_seed));
        let replay = |case: &Puzzle| replay::command(&Record::new(case.clone()));
        let ask = |sourced: Fallible<Sourced>, out: &mut JobOutput| {
            let sourced = sourced?;
            let record = &sourced.record;
            out.notes(&sourced, record.notes());
            let trial = examinee.ask(&record.puzzle)?;
            if let Some(cause) = trial.undecided().filter(|_| self.program.is_none()) {
                out.diagnostic(format!("no verdict: {cause}; to replay: {}\n", replay(&record.puzzle)));
            }
            Ok(trial)
        };
        let mut tally = Tally::new(&examinee, seed);
        let mut fatal = Ok(());
        batch::run(self.cases(&examinee, seed)?, threads, &mut output, ask, |trial| match trial {
            Ok(trial) => tally.add(trial),
            Err(error) => {
                fatal = Fallible::Err(error);
                ControlFlow::Break(())
            }
        })?;
        fatal?;
        output.finish_with(&tally.finish(replay)?, target.format)
    }

    fn examinee(&self) -> Fallible<Examinee> {
        let time_limit = self.timeout;
        if (self.numbering.numbering.is_some() || self.no_givens) && self.protocol != Some(Protocol::Dimacs) {
            return Err(Error::Invalid("--numbering and --no-givens need --protocol dimacs".into()));
        }
        if let Some((command, protocol)) = self.program.as_ref().zip(self.protocol) {
            let program = Program::new(command, "--program")?;
            let examinee = Examinee::program(protocol, move |question| program.ask(question, time_limit));
            return Ok(examinee.strict(self.strict).numbering(self.numbering.numbering.clone().unwrap_or_default()));
        }
        Ok(match self.solver.as_deref().map(External::new).transpose()? {
            Some(solver) => Examinee::sat_solver(move |formula| solver.solve(formula, time_limit)),
            None => Examinee::engines(),
        })
    }

    /// Each case, and how much of the run is done once it is.
    fn cases(
        &self,
        examinee: &Examinee,
        seed: Option<u64>,
    ) -> Fallible<impl Iterator<Item = (Fallible<Sourced>, Option<f64>)>> {
        let mut read = self.input.read.options();
        let job = jobs::Difftest::default()
            .seed(seed.unwrap_or(0))
            .count(self.cases)
            .max_size(self.max_size.map(usize::from))
            .no_givens(self.no_givens)
            .size(read.size.take())
            .kind(read.kind.take());
        let cases = match (self.input.puzzles.is_empty(), &self.program) {
            (false, None) => return Ok(Either::Left(self.input.records())),
            (false, Some(_)) => Either::Left(
                examinee
                    .in_order(self.input.records().map(|(sourced, _)| Fallible::Ok(sourced?.record)).try_collect()?)?
                    .into_iter()
                    .map(Sourced::made)
                    .map(Ok),
            ),
            (true, _) if read == ReadOptions::default() => {
                Either::Right(job.cases(examinee)?.map(|case| case.map(Record::new).map(Sourced::made)))
            }
            (true, _) => {
                return Err(Error::Invalid(
                    "--from and the rule options apply to given puzzles, not to random ones".into(),
                ));
            }
        };
        let total = cases.len() as f64;
        Ok(Either::Right(cases.zip(1u64..).map(move |(case, done)| (case, Some(done as f64 / total)))))
    }
}
