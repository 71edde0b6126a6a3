use std::cell::RefCell;
use std::num::NonZeroU64;
use std::ops::ControlFlow;

use skyqueen::{Format, Record, Scene, Solver};

use crate::args::{JobsArg, Puzzles, WriteArgs};
use crate::engine_args::SearchArgs;
use crate::exit::{Exit, Fallible};
use crate::listing::SolutionPrinter;
use crate::printer::Printer;
use crate::{records, replay};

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
    /// Show each choice, dead end and undo of the backtracker; `--engine textbook` also gives the reasons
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
        let solver = self.engine.solver()?;
        records::each_record(&self.input, self.jobs.start()?, &self.write.target()?, |record, printer| {
            let exit = self.solve(&solver, record, printer);
            if printer.out.must_start_again() { self.solve(&solver, record, printer) } else { exit }
        })
    }

    fn solve(&self, solver: &Solver, record: &Record, printer: &mut Printer) -> Fallible {
        let limit = self.limit.map(u64::from).or((!self.all).then_some(1 + u64::from(self.unique)));
        let solver = solver.clone().limit(limit).fundamental(self.fundamental).progress(&printer.out.progress);
        let mut listing = SolutionPrinter::new(record, printer)?;
        let outcome = if self.trace {
            let printer = RefCell::new(&mut *printer);
            let watch = |scene: &Scene| print_scene(&mut printer.borrow_mut(), record, scene);
            solver.narrate(&record.puzzle, watch, |solution| listing.print(&mut printer.borrow_mut(), solution))
        } else {
            solver.for_each(&record.puzzle, |solution| listing.print(printer, solution))
        };
        let outcome = outcome.map_err(|error| {
            let command = if limit.is_some() { "solve" } else { "solve --all" };
            replay::added_to(error, &self.engine.for_replay(command, limit, self.fundamental), &record.puzzle)
        });
        let has_second = outcome.as_ref().is_ok_and(|outcome| outcome.count > 1);
        let exit = listing.finish(printer, outcome, self.stats);
        if !(self.unique && has_second) {
            return Ok(exit);
        }
        if !printer.is_json() {
            let label = record.id.as_ref().map(|id| format!("{id}: ")).unwrap_or_default();
            printer.out.diagnostic(format!("{label}not unique: there is a second solution\n"));
        }
        Ok(Exit::Negative)
    }
}

fn print_scene(printer: &mut Printer, record: &Record, scene: &Scene) -> ControlFlow<()> {
    let line = scene.to_text(record) + "\n";
    if printer.format == Format::Text {
        printer.out.write(&line)
    } else {
        printer.out.diagnostic(line)
    }
    printer.out.stream()
}
