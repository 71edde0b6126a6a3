//! A player's work on a puzzle, as it was read.

use crate::puzzle::{Answer, Marks};
use crate::support::note::{Code, Note};

pub(crate) struct Played {
    pub answer: Answer,
    pub marks: Option<Marks>,
    /// What was assumed, if the player may have meant something else, such as that each `X` is a queen.
    pub notes: Vec<Note>,
}

impl Played {
    pub fn new(answer: Answer, assumed: Option<&str>) -> Self {
        Self { answer, marks: None, notes: Vec::from_iter(assumed.map(|text| Note::new(Code::Assumed, text))) }
    }
}
