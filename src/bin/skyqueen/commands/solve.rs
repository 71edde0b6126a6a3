use std::num::NonZeroU64;
use std::ops::ControlFlow;

use skyqueen::Format;
use skyqueen::jobs::{self, Event};

use crate::args::{JobsArg, Puzzles, WriteArgs};
use crate::engine_args::SearchArgs;
use crate::exit::Fallible;
use crate::printer::Printer;
use crate::records;
use crate::solution_printer::SolutionPrinter;

/// Find one solution, or more
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen solve '5:3//2/2//////3/2//2//2////4/2' --unique
  skyqueen solve queens:4 --all --to leetcode
  skyqueen solve queens:4 --engine textbook --trace")]
pub struct Solve {
    /// List every solution
    #[arg(long)]
    all: bool,
    /// List at most K solutions
    #[arg(long, value_name = "K")]
    limit: Option<NonZeroU64>,
    /// Look for a second solution, and exit 1 if there is one
    #[arg(long, conflicts_with_all = ["all", "limit"])]
    unique: bool,
    /// Queens: one solution for each class under rotation and reflection
    #[arg(long)]
    fundamental: bool,
    /// Show each choice, dead end and undo of the backtracker; `--engine textbook` says more
    #[arg(long)]
    trace: bool,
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
    write: WriteArgs,
}

impl Solve {
    pub fn run(&self) -> Fallible {
        let job = jobs::Solve::default()
            .all(self.all)
            .limit(self.limit.map(u64::from))
            .unique(self.unique)
            .fundamental(self.fundamental)
            .trace(self.trace)
            .stats(self.stats)
            .search(self.engine.search());
        let outside = self.engine.outside()?;
        records::each_record(&self.input, self.jobs.start()?, &self.write.target()?, |record, printer| {
            let mut listing = SolutionPrinter::new(record, printer)?;
            let reply = job.stream(record, &outside(&printer.out.control), |event| match event {
                Event::Solution(solution) => listing.print(printer, solution),
                Event::Scene(scene) => print_scene(printer, scene.to_text(record) + "\n"),
                _ => ControlFlow::Continue(()),
            });
            Ok(listing.finish(printer, reply))
        })
    }
}

fn print_scene(printer: &mut Printer, lines: String) -> ControlFlow<()> {
    if printer.format == Format::Text {
        printer.out.write(&lines)
    } else {
        printer.out.diagnostic(lines)
    }
    printer.out.stream();
    ControlFlow::Continue(())
}
