//! What `auto` runs. The rule looks at the puzzle and the job alone; `docs/performance.md` has the measurements.

use super::outcome::Method;
use crate::puzzle::Puzzle;
use crate::search::are_few;

/// Up to here a second opinion on a Skyscrapers puzzle adds little to the SAT engine's time.
const CROSS_CHECKED_SKYSCRAPERS: usize = 12;

/// Past this size, sum clues take the SAT engine tens of times as long as the backtracker.
const SAT_WITH_SUMS: usize = 7;

/// Past this size the backtracker may fail to find solutions that the SAT engine finds, even in a long listing.
const NATIVE_SKYSCRAPERS: usize = 16;

/// The most queens to place for which both engines are quick, on an empty board and on a restricted one.
const CROSS_CHECKED_EMPTY: usize = 64;
const CROSS_CHECKED_RESTRICTED: usize = 16;

pub(super) fn method(puzzle: &Puzzle, limit: Option<u64>) -> Method {
    let size = puzzle.size();
    match puzzle {
        Puzzle::Skyscrapers(_) if size > NATIVE_SKYSCRAPERS => Method::Sat,
        _ if !are_few(limit) => Method::Backtrack,
        Puzzle::Skyscrapers(puzzle) if puzzle.rules().sums && size > SAT_WITH_SUMS => Method::Backtrack,
        Puzzle::Skyscrapers(_) if size <= CROSS_CHECKED_SKYSCRAPERS => Method::Both,
        Puzzle::Skyscrapers(_) => Method::Sat,
        Puzzle::Queens(board) if board.is_empty() => match limit {
            _ if size <= CROSS_CHECKED_EMPTY => Method::Both,
            Some(1) => Method::Construction,
            _ => Method::Backtrack,
        },
        Puzzle::Queens(board) if size.saturating_sub(board.placed().count()) <= CROSS_CHECKED_RESTRICTED => {
            Method::Both
        }
        Puzzle::Queens(_) => Method::Backtrack,
    }
}
