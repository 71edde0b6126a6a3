use std::num::NonZeroU64;

use skyqueen::report::Report;
use skyqueen::{Record, Shard, Solver};

use crate::args::{JobsArg, Puzzles, ReportArgs};
use crate::engine_args::SearchArgs;
use crate::exit::Fallible;
use crate::printer::Printer;
use crate::{records, replay};

/// Count the solutions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen count queens:14
  skyqueen count queens:8 --fundamental --engine both
  skyqueen count queens:16 --shard 3/16 --json")]
pub struct Count {
    /// Stop at K solutions
    #[arg(long, value_name = "K")]
    limit: Option<NonZeroU64>,
    /// Queens: count the classes under rotation and reflection
    #[arg(long)]
    fundamental: bool,
    /// Count part I of K of an empty queens board; `merge` adds the parts
    #[arg(long, value_name = "I/K", conflicts_with_all = ["limit", "fundamental"])]
    shard: Option<Shard>,
    /// Report the time and the size of the search
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    input: Puzzles,
    #[command(flatten)]
    engine: SearchArgs,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    report: ReportArgs,
}

impl Count {
    pub fn run(&self) -> Fallible {
        let (solver, jobs) = (self.engine.solver()?, self.jobs.start()?);
        records::each_record(&self.input, jobs, &self.report.target(), |record, printer| {
            self.count(&solver, record, printer)
        })
    }

    fn count(&self, solver: &Solver, record: &Record, printer: &mut Printer) -> Fallible {
        let (engine, limit, puzzle) = (&self.engine, self.limit.map(u64::from), &record.puzzle);
        let solver = solver.clone().limit(limit).fundamental(self.fundamental).progress(&printer.out.progress);
        let outcome = self
            .shard
            .map_or_else(|| solver.count(puzzle), |shard| solver.count_shard(puzzle, shard))
            .map_err(|error| replay::added_to(error, &engine.for_replay("count", limit, self.fundamental), puzzle))?;
        let report = match self.shard {
            Some(shard) => Report::shard(record, shard, outcome),
            None => Report::count(record, outcome),
        };
        let exit = printer.report(&report.with_stats(self.stats));
        if self.stats {
            printer.stats(&outcome);
        }
        Ok(exit.of_a_count())
    }
}
