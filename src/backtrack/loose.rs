//! Finding out whether a board has too many solutions to visit.

use crate::search::{Flow, Halt, Run};

/// A limit up to this many times `most` is reached sooner by going on than by starting again.
const WORTH_GOING_ON: u64 = 4;

/// Nothing tells beforehand how many solutions there are, so they are visited until they pass `most`. `None` if they
/// do, and then none has been tallied.
pub(super) fn count_if_few(most: u64, run: &Run, visit: impl FnOnce(&Run) -> Flow) -> Option<Flow> {
    if run.limit.is_some_and(|limit| limit <= WORTH_GOING_ON * most) {
        return Some(visit(run));
    }
    let mut visits = Run::new(Some(most), &run.deadline);
    visits.is_impatient = run.is_impatient;
    visits.progress = run.progress.clone();
    let end = visit(&visits);
    run.record(|stats| stats.nodes += visits.stats().nodes);
    if matches!(end, Err(Halt::Enough)) {
        run.reset_progress();
        return None;
    }
    Some(run.tally(visits.found()).and(end))
}
