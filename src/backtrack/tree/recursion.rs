//! The recursion itself: choose, go deeper, undo.

use super::board::{Board, Choice};
use crate::search::Flow;

/// Hears of each move of the search, and ends it by returning `Err`. `depth` is the number of open choices.
pub(super) trait Observer<B> {
    fn dead_end(&mut self, depth: usize) -> Flow;

    fn solved(&mut self, board: &B, depth: usize) -> Flow;

    /// True if the observer has dealt with every solution of this settled board, so that the search can leave it.
    fn takes_over(&mut self, _board: &mut B) -> Flow<bool> {
        Ok(false)
    }

    fn choosing(&mut self, board: &B, choice: Choice, depth: usize) -> Flow;

    fn undone(&mut self, _choice: Choice, _depth: usize) -> Flow {
        Ok(())
    }
}

/// Visits every solution once. Each has the choice in hand or lacks it: those that have it are found one level down,
/// and the others by the next turn of the loop. An `Err` leaves the open choices on the board.
pub(super) fn search<B: Board>(board: &mut B, depth: usize, observer: &mut impl Observer<B>) -> Flow {
    loop {
        if !board.settle() {
            return observer.dead_end(depth);
        }
        let Some(choice) = board.choose() else {
            return observer.solved(board, depth);
        };
        if observer.takes_over(board)? {
            return Ok(());
        }
        observer.choosing(board, choice, depth)?;
        board.take(choice);
        with_room_on_the_stack(|| search(board, depth + 1, observer))?;
        board.undo();
        observer.undone(choice, depth)?;
        board.rule_out(choice);
    }
}

/// The widest boards recurse thousands deep, which the caller's stack may not have room for.
fn with_room_on_the_stack<T>(call: impl FnOnce() -> T) -> T {
    /// Enough for the filters, and for the caller's visitor below the deepest choice.
    const LEAST_FREE: usize = 512 << 10;
    /// Large, so that a new stretch of stack is seldom needed.
    const GROWTH: usize = 4 << 20;
    stacker::maybe_grow(LEAST_FREE, GROWTH, call)
}
