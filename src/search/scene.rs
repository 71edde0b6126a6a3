//! A step of a search, told for a reader.

use super::flow::Flow;
use super::moves::Move;
use crate::puzzle::{Answer, Fact};

pub(crate) type Audience<'a> = &'a mut dyn FnMut(&Scene) -> Flow;

/// One step of a backtracker, as [`Solver::narrate`](crate::Solver::narrate) tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// How many choices are open around it.
    pub depth: usize,
    /// What happens. Any lines after the first list its details.
    pub text: String,
    /// The board after a choice of the textbook engine.
    pub board: Option<Answer>,
    /// Whether it only says that the board is full. The solution follows.
    pub is_solved: bool,
    /// A choice of the native engine.
    pub(crate) choice: Option<Fact>,
}

impl Scene {
    pub(crate) fn of(step: Move) -> Self {
        let (depth, text) = step.describe();
        let choice = match step {
            Move::Choose { at, cell, .. } => Some(cell.map_or(Fact::Placed(at), |cell| Fact::Given(at, cell))),
            _ => None,
        };
        Self { depth, text, board: None, is_solved: matches!(step, Move::Solved { .. }), choice }
    }
}
