use std::cell::RefCell;
use std::num::NonZeroU64;
use std::ops::ControlFlow;

use skyqueen::{Cell, Format, Move, Position, Record};

use crate::args::{EngineArgs, JobsArg, Puzzles, WriteArgs};
use crate::exit::{Exit, Fallible};
use crate::listing::{self, Listing};
use crate::report;
use crate::session::{self, Turn};

/// Find one solution, or more
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen solve '5:3//2/2//////3/2//2//2////4/2' --unique
  skyqueen solve queens:4 --all --to leetcode
  skyqueen solve queens:4 --engine backtrack --trace")]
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
    /// Show each choice, dead end and undo of the backtracker
    #[arg(long)]
    trace: bool,
    /// Report the time and the size of the search
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    input: Puzzles,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    write: WriteArgs,
}

impl Solve {
    pub fn run(&self) -> Fallible {
        session::each_record(&self.input, self.jobs.start()?, &self.write.target(), |record, turn| {
            self.solve(record, turn)
        })
    }

    fn solve(&self, record: &Record, turn: &mut Turn) -> Fallible {
        let limit = self.limit.map(u64::from).or((!self.all).then_some(1 + u64::from(self.unique)));
        let solver = self.engine.solver().limit(limit).fundamental(self.fundamental).progress(&turn.page.progress);
        let mut listing = Listing::new(record, turn)?;
        let outcome = if self.trace {
            let turn = RefCell::new(&mut *turn);
            let watch = |step| print_move(&mut turn.borrow_mut(), step);
            solver.trace(&record.puzzle, watch, |solution| listing.print(&mut turn.borrow_mut(), solution))
        } else {
            solver.for_each(&record.puzzle, |solution| listing.print(turn, solution))
        };
        let outcome = outcome.map_err(|error| {
            let wanted = limit.map_or("--all".into(), |limit| format!("--limit {limit}"));
            let symmetry = if self.fundamental { " --fundamental" } else { "" };
            listing::with_replay(error, &format!("solve {} {wanted}{symmetry}", self.engine.for_replay()), record)
        });
        let outcome = listing.finish(turn, outcome, self.stats)?;
        if self.unique && outcome.count > 1 {
            if !turn.is_json() {
                turn.page.diagnostic(format!("{}not unique: there is a second solution\n", report::label(record)));
            }
            return Ok(Exit::Negative);
        }
        Ok(listing::exit_for(&outcome))
    }
}

fn print_move(turn: &mut Turn, step: Move) -> ControlFlow<()> {
    let name = |cell, at: Position| match cell {
        None => format!("a queen at {at}"),
        Some(Cell::Park) => format!("a park at {at}"),
        Some(height) => format!("{height} at {at}"),
    };
    let (depth, text) = match step {
        Move::Choose { depth, at, cell, options: 1 } => {
            (depth, format!("try {} (the only option left)", name(cell, at)))
        }
        Move::Choose { depth, at, cell, options } => {
            (depth, format!("try {} (1 of {options} options)", name(cell, at)))
        }
        Move::DeadEnd { depth } => (depth, "dead end".into()),
        Move::Undo { depth, at, cell } => (depth, format!("undo {}", name(cell, at))),
        Move::Solved { depth } => (depth, "solved".into()),
        Move::Restart => (0, "start again, with more patience".into()),
        _ => return ControlFlow::Continue(()),
    };
    // As comments, the moves leave the text around them readable as an answer.
    let line = format!("# {:1$}{text}\n", "", 2 * depth);
    if turn.format == Format::Text {
        turn.page.write(&line)
    } else {
        turn.page.diagnostic(line)
    }
    turn.page.stream();
    ControlFlow::Continue(())
}
