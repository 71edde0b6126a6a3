use std::num::NonZeroU64;

use skyqueen::report::Report;
use skyqueen::{Record, Shard};

use crate::args::BatchReportArgs;
use crate::exit::Fallible;
use crate::printer::Printer;
use crate::replay;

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
    batch: BatchReportArgs,
}

impl Count {
    pub fn run(&self) -> Fallible {
        self.batch.run(|record, printer| self.count(record, printer))
    }

    fn count(&self, record: &Record, printer: &mut Printer) -> Fallible {
        let (engine, limit, puzzle) = (&self.batch.engine, self.limit.map(u64::from), &record.puzzle);
        let solver = engine.solver().limit(limit).fundamental(self.fundamental).progress(&printer.out.progress);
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
