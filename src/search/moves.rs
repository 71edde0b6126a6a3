//! The backtracker's moves, for those who want to watch.

use super::flow::Flow;
use crate::puzzle::{Cell, Position};

pub(crate) type Tracer<'a> = &'a mut dyn FnMut(Move) -> Flow;

/// One move of the backtracker. `depth` is the number of choices that are open around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move<'a> {
    /// Tries something on a cell, and works out what follows.
    Choose {
        /// How many choices are already open.
        depth: usize,
        /// The cell.
        at: Position,
        /// What is tried there; `None` for a queen.
        cell: Option<Cell>,
        /// How many options there were, this one included.
        options: usize,
    },
    /// The choices so far cannot be completed.
    DeadEnd {
        /// How many choices are open.
        depth: usize,
        /// Why not.
        reason: &'a str,
    },
    /// Takes the latest open choice back, and rules it out.
    Undo {
        /// How many choices stay open.
        depth: usize,
        /// The cell.
        at: Position,
        /// What was tried there; `None` for a queen.
        cell: Option<Cell>,
    },
    /// The board is full.
    Solved {
        /// How many choices are open.
        depth: usize,
    },
    /// Drops every choice and starts again, after a long stretch without a solution.
    Restart,
}

impl Move<'_> {
    /// Its depth, and what it does.
    pub(super) fn describe(self) -> (usize, String) {
        let name = |cell, at: Position| match cell {
            None => format!("a queen at {at}"),
            Some(Cell::Park) => format!("a park at {at}"),
            Some(height) => format!("{height} at {at}"),
        };
        match self {
            Self::Choose { depth, at, cell, options: 1 } => {
                (depth, format!("try {} (the only option left)", name(cell, at)))
            }
            Self::Choose { depth, at, cell, options } => {
                (depth, format!("try {} (1 of {options} options)", name(cell, at)))
            }
            Self::DeadEnd { depth, reason } => (depth, format!("dead end: {reason}")),
            Self::Undo { depth, at, cell } => (depth, format!("undo {}", name(cell, at))),
            Self::Solved { depth } => (depth, "solved".into()),
            Self::Restart => (0, "start again, with more patience".into()),
        }
    }
}
