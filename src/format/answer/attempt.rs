//! An answer as it was read, with what came beside it.

use crate::puzzle::{Answer, Marks};

/// A player's work on a puzzle, as [`Record::read_answer`](crate::Record::read_answer) found it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// What is filled in.
    pub answer: Answer,
    /// The pencil marks, if there are any.
    pub marks: Option<Marks>,
    /// What was assumed, if the player may have meant something else, such as that each `X` is a queen.
    pub notes: Vec<String>,
}

impl Attempt {
    pub(super) fn new(answer: Answer, note: Option<&str>) -> Self {
        Self { answer, marks: None, notes: Vec::from_iter(note.map(String::from)) }
    }
}
