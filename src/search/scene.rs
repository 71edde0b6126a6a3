//! A step of a search, told for a reader.

use super::flow::Flow;
use super::moves::Move;
use crate::puzzle::Answer;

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
}

impl From<Move> for Scene {
    fn from(step: Move) -> Self {
        let (depth, text) = step.describe();
        Self { depth, text, board: None }
    }
}
