use std::num::NonZeroU64;

use skyqueen::{End, Record, Shard};

use crate::args::Survey;
use crate::exit::{Exit, Fallible};
use crate::listing;
use crate::report::{self, Object};
use crate::session::Turn;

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
    survey: Survey,
}

impl Count {
    pub fn run(&self) -> Fallible {
        self.survey.run(|record, turn| self.count(record, turn))
    }

    fn count(&self, record: &Record, turn: &mut Turn) -> Fallible {
        let solver = self.survey.engine.solver().limit(self.limit.map(u64::from)).fundamental(self.fundamental);
        let solver = solver.progress(&turn.page.progress);
        let outcome = match self.shard {
            Some(shard) => solver.count_shard(&record.puzzle, shard),
            None => solver.count(&record.puzzle),
        };
        let outcome = outcome.map_err(|error| {
            let limit = self.limit.map(|limit| format!(" --limit {limit}")).unwrap_or_default();
            let symmetry = if self.fundamental { " --fundamental" } else { "" };
            listing::with_replay(error, &format!("count {}{limit}{symmetry}", self.survey.engine.for_replay()), record)
        })?;

        if turn.is_json() {
            let mut object = Object::about(record);
            if let Some(shard) = self.shard {
                object = object.with("shard", [shard.index(), shard.parts()]).with("partition", Shard::PARTITION);
            }
            turn.page.line(&object.outcome(&outcome, self.stats).finish());
        } else {
            let count = match outcome.end {
                End::Complete => outcome.count.to_string(),
                End::Stopped => format!("at least {} (stopped at the limit)", outcome.count),
                End::TimedOut => format!("at least {} (out of time)", outcome.count),
            };
            let part = self.shard.map(|shard| format!(" in shard {shard}")).unwrap_or_default();
            turn.page.line(&format!("{}{count}{part}", report::label(record)));
        }
        listing::remark_on(record, turn, &outcome, self.stats);
        Ok(if outcome.end == End::TimedOut { Exit::Undecided } else { Exit::Done })
    }
}
