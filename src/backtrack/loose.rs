//! Counting a board that may have too many solutions to visit.

use super::tree::{self, Board};
use crate::search::{Flow, Halt, Run};

/// Nothing tells beforehand how many solutions there are, so they are visited until they pass `worth_merging`. Then
/// `merge` counts them without visiting any, unless that takes too much memory.
pub(super) fn count(
    board: impl Board,
    worth_merging: u64,
    merge: impl FnOnce() -> Flow<Option<u64>>,
    run: &Run,
) -> Flow {
    if run.limit.is_none_or(|limit| limit > worth_merging) {
        let mut visits = Run::new(Some(worth_merging), &run.deadline);
        visits.is_impatient = run.is_impatient;
        let counted = match tree::count(board.clone(), &visits) {
            Err(Halt::Enough) => merge(),
            end => {
                run.record(|stats| stats.nodes += visits.stats().nodes);
                run.advance(f64::from(end.is_ok()));
                end.map(|()| Some(visits.found()))
            }
        };
        match counted {
            Ok(Some(solutions)) => return run.tally(solutions),
            Ok(None) => run.reset_progress(),
            Err(halt) => return run.tally(visits.found()).and(Err(halt)),
        }
    }
    tree::count(board, run)
}
