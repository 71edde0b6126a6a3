//! What the two engines have in common: the request, the clock, and the tally. No reasoning about puzzles is here.

mod deadline;
mod flow;
mod measures;
mod moves;
mod run;
mod scene;
mod seats;
mod threads;
mod work;

pub use deadline::Cancel;
pub(crate) use deadline::{Deadline, Stoppage};
pub(crate) use flow::{Flow, Halt};
pub(crate) use measures::as_seconds;
pub use measures::{Progress, Stats};
pub(crate) use moves::{Move, Tracer};
pub(crate) use run::{Emit, FEW, Resumable, Run, Searcher};
pub(crate) use scene::Audience;
pub use scene::Scene;
pub use threads::with_threads;
pub(crate) use threads::{most_threads, share_out};
pub(crate) use work::{MILLISECOND, Pace, Work};
