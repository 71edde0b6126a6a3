//! An answer as one layout reads it.

use crate::puzzle::Answer;

pub(super) struct Reading {
    pub answer: Answer,
    /// What was assumed, if the player may have meant something else.
    pub note: Option<&'static str>,
}

impl From<Answer> for Reading {
    fn from(answer: Answer) -> Self {
        Self { answer, note: None }
    }
}
