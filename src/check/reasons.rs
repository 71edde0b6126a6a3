//! Showing that wrong entries are wrong.

use crate::explain::{Step, Worksheet, refutation};
use crate::puzzle::{Fact, Puzzle};
use crate::search::{Deadline, Halt};
use crate::support::error::Result;
use crate::verify::verify_so_far;

/// A board with more mistakes than this is better begun again.
const MOST_TRIED: usize = 20;

/// A what-if of at most `longest` steps for each `wrong` entry that has one. `board` has only the right entries.
///
/// The verdict stands without them, so running out of time only ends the list.
pub(super) fn against(board: &Puzzle, wrong: &[Fact], longest: usize, deadline: &Deadline) -> Result<Vec<Step>> {
    let mut reasons = Vec::new();
    let breaks_no_rule =
        |&&entry: &&Fact| verify_so_far(board, &Worksheet::new(board.clone().with([entry]), None).filled()).is_empty();
    for &entry in wrong.iter().take(MOST_TRIED).filter(breaks_no_rule) {
        match deadline.check().and_then(|()| refutation(board, entry, longest, reasons.len() + 1, deadline)) {
            Ok(reason) => reasons.extend(reason),
            Err(Halt::OutOfTime) => break,
            Err(halt) => return Err(halt.into()),
        }
    }
    Ok(reasons)
}
