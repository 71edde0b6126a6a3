mod engines;
mod program;

use std::num::NonZeroUsize;
use std::time::Duration;

use skyqueen::report::Report;
use skyqueen::{Protocol, Puzzle};

use crate::args::{self, JobsArg, Puzzles, ReportArgs};
use crate::exit::Fallible;
use crate::external::SOLVER_HELP;
use crate::replay;

const USUAL_TIMEOUT: u64 = 10;

/// Compare every way of solving on random puzzles, or test a solver of your own
#[derive(clap::Args)]
#[command(mut_arg("size", |size| size.help("The size of a program's cases, or of a frame that does not show it")))]
#[command(mut_arg("kind", |kind| kind.help("The kind of a program's json cases, or of a grid of blanks")))]
#[command(after_help = "\
Examples:
  skyqueen difftest --cases 200 --seed 7
  skyqueen difftest --cases 20 --program 'skyqueen solve --to codewars' --protocol codewars
  skyqueen difftest --cases 20 --solver cadical
  skyqueen difftest queens:8")]
pub struct Difftest {
    /// Selects the random puzzles [default: chosen at random, and printed; 0 for a program]
    #[arg(long, conflicts_with = "puzzles")]
    seed: Option<u64>,
    /// How many random puzzles [default: 5000, or as many as the protocol has]
    #[arg(long, value_name = "K", conflicts_with = "puzzles")]
    cases: Option<u64>,
    /// The widest board; most are far smaller [default: 80, or the protocol's widest]
    #[arg(long, value_name = "N", conflicts_with = "puzzles")]
    max_size: Option<NonZeroUsize>,
    /// Test this puzzle solver. Each case is its last argument and its standard input too
    #[arg(long, value_name = "COMMAND", requires = "protocol", conflicts_with = "solver")]
    program: Option<String>,
    /// What that program reads and prints
    #[arg(long, requires = "program", value_parser = args::one_of(Protocol::ALL.iter().copied()))]
    protocol: Option<Protocol>,
    #[arg(long, value_name = "COMMAND", help = format!("Also ask this DIMACS solver. {SOLVER_HELP}"))]
    solver: Option<String>,
    /// The time allowed for each run of the program or the solver
    #[arg(long, value_name = "SECONDS", default_value = USUAL_TIMEOUT.to_string(), value_parser = args::seconds)]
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
        let target = self.report.target();
        let mut output = target.open()?;
        let summary = match self.program.as_ref().zip(self.protocol) {
            Some((command, protocol)) => self.test_program(command, protocol, &mut output)?,
            None => self.test_engines(&mut output)?,
        };
        output.finish_with(&Report::difftest(summary), target.format)
    }

    /// A command that runs this one case again.
    fn replay(&self, case: &Puzzle) -> String {
        let is_usual = self.timeout == Duration::from_secs(USUAL_TIMEOUT);
        let options = [
            ("--program", self.program.clone()),
            ("--protocol", self.protocol.map(|protocol| protocol.to_string())),
            ("--solver", self.solver.clone()),
            ("--timeout", (!is_usual).then(|| self.timeout.as_secs_f64().to_string())),
        ];
        let options: String =
            options.into_iter().filter_map(|(name, value)| Some(replay::option(name, &value?))).collect();
        replay::command(&format!("difftest{options}"), case)
    }
}
