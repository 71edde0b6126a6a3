//! The pieces that most results are made of.

use serde::Serialize;

use super::status::Status;
use crate::format::{Record, draw};
use crate::puzzle::{Answer, Kind, Position};
use crate::support::error::Error;
use crate::support::id::{Id, inert};

/// The keys that say which puzzle a result is about, as far as that is known.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Subject {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<usize>,
}

impl Subject {
    pub fn of(record: &Record) -> Self {
        Self { id: record.id.clone(), kind: Some(record.puzzle.kind()), size: Some(record.puzzle.size()) }
    }
}

/// A call that gave no answer.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Failed {
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    pub error: String,
}

impl Failed {
    pub fn new(error: &Error) -> Self {
        let status = Status::from(error);
        Self { status, complete: (status == Status::Undecided).then_some(false), error: inert(&error.to_string()) }
    }
}

/// What a line of text starts with, so that the lines of a batch can be told apart.
pub(super) fn label(record: &Record) -> String {
    record.id.as_ref().map(|id| format!("{id}: ")).unwrap_or_default()
}

/// The drawing, or why there is none if a caller has paired a result with the wrong record.
pub(super) fn drawn(record: &Record, board: &Answer, marked: &[Position]) -> String {
    draw(record, board, marked).unwrap_or_else(|error| error.to_string())
}
