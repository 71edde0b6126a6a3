//! What the search asks of a puzzle.

use crate::puzzle::{Cell, Position, Solution};
use crate::search::{Flow, Run, Work};

/// Something to try on a cell.
#[derive(Clone, Copy, Debug)]
pub(in crate::backtrack) struct Choice {
    pub at: Position,
    /// `None` is a queen.
    pub cell: Option<Cell>,
    /// How many options the cell or line has, this one included.
    pub options: usize,
}

/// A position in the search, which can be stepped forwards and back.
pub(in crate::backtrack) trait Board: Clone + Send {
    /// Works out what follows from the changes since the last call. False at a dead end.
    fn settle(&mut self) -> bool;

    /// Why `settle` has just failed, for a trace.
    fn obstacle(&self) -> String {
        "with the queens that are forced, the open rows and columns have too few free cells".into()
    }

    /// The most constrained thing to try on a settled board, or `None` if it is full.
    fn choose(&mut self) -> Option<Choice>;

    /// Remembers the position, then makes the choice.
    fn take(&mut self, choice: Choice);

    /// Returns to the position that the latest open `take` remembered.
    fn undo(&mut self);

    /// Forbids a choice that has been tried and undone.
    fn rule_out(&mut self, choice: Choice);

    /// What stands on a full board.
    fn solution(&self) -> Solution;

    /// How many choices a search may make before its progress is first reviewed.
    fn patience(&self) -> u64;

    /// Hears that the search starts again, while its choices are still open.
    fn give_up(&mut self) {}

    /// What all the settling so far has cost. Undoing does not take it back.
    fn work(&self) -> Work;

    /// Tallies all solutions of a settled board, if it is narrow enough for a faster method than branching.
    fn count_rest(&mut self, _run: &Run) -> Option<Flow> {
        None
    }
}
