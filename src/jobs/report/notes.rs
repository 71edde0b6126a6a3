//! Remarks that go with a result, beside it rather than in it.

use std::time::Duration;

use super::body::label;
use crate::format::Record;
use crate::puzzle::Puzzle;
use crate::solve::{Engine, Solver};
use crate::verify::clash;

/// Trying the other order is only a courtesy, so it must not hold up the answer.
const TIME_FOR_OTHER_ORDER: Duration = Duration::from_secs(1);

/// Plain reasons why a puzzle may have no solution.
pub(super) fn on_unsolvable(record: &Record) -> Vec<String> {
    let clash = clash(&record.puzzle).map(|clash| format!("{}{clash}", label(record)));
    let solver = Solver::new().engine(Engine::Backtrack).timeout(TIME_FOR_OTHER_ORDER);
    let other_order = record.in_other_order().filter(|(_, puzzle)| matches!(solver.solve(puzzle), Ok(Some(_))));
    let other_order = other_order.map(|(order, _)| {
        format!("these clues do have a solution in {order} order; if that is meant, use --from {order}")
    });
    clash.into_iter().chain(other_order).collect()
}

/// A puzzle file cannot tell a player's entries from its givens, so one slip leaves it with no solution.
pub(super) fn on_entries_as_givens(record: &Record) -> Option<String> {
    let filled = match &record.puzzle {
        Puzzle::Skyscrapers(puzzle) => puzzle.givens().filled().next().map(|_| "numbers in the grid"),
        Puzzle::Queens(board) => board.placed().next().map(|_| "queens on the board"),
    }?;
    Some(format!(
        "{}the {filled} count as part of the puzzle; if some are your own, give the original and your work \
         separately, as in `skyqueen check PUZZLE WORK` or `skyqueen hint PUZZLE WORK`",
        label(record)
    ))
}
