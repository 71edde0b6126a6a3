use std::num::NonZeroU64;

use skyqueen::jobs;
use skyqueen::parts::Shard;

use crate::args::{JobsArg, Puzzles, ReportArgs};
use crate::engine_args::SearchArgs;
use crate::exit::Fallible;
use crate::{cleanup, records};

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
    /// Count part I of K; `merge` adds the parts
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
        let job = jobs::Count::default()
            .limit(self.limit.map(u64::from))
            .fundamental(self.fundamental)
            .shard(self.shard)
            .stats(self.stats)
            .search(self.engine.search());
        let outside = self.engine.outside()?;
        records::each_record(&self.input, self.jobs.start()?, &self.report.target()?, |record, printer| {
            let progress = printer.out.control.progress.clone();
            let id = record.id.clone();
            let _bound = cleanup::last_words(move || {
                let label = id.map(|id| format!("{id}: ")).unwrap_or_default();
                format!("{label}at least {} (interrupted)\n", progress.found())
            })?;
            let reply = job.run(record, &outside(&printer.out.control))?;
            let exit = printer.reply(record, &reply);
            printer.stats(&reply.found);
            Ok(exit.of_a_count())
        })
    }
}
