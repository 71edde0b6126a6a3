//! What every result has in common.

use serde::Serialize;

use crate::format::{Record, draw, to_json};
use crate::puzzle::{Answer, Kind, Position};
use crate::support::error::Error;
use crate::support::id::Id;
use crate::support::note::{Code, Note, Remedy};
use crate::support::status::Status;

/// The result of one job. It serialises as one object, with the keys of what was found beside these. Later releases
/// may add keys.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[must_use]
pub struct Reply<T> {
    /// The record's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    /// The puzzle's kind, if the reply is about one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    /// Its size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<usize>,
    /// What the job found.
    #[serde(flatten)]
    pub found: T,
    /// What the reader assumed or left out, and then any remarks on the result.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

/// What a [`Reply`] can hold. Use it through the reply's own methods.
pub trait Finding: Serialize {
    #[doc(hidden)]
    fn status(&self) -> Status;

    #[doc(hidden)]
    fn summary(&self, record: &Record) -> String;

    #[doc(hidden)]
    fn text(&self, record: &Record) -> String {
        label(record) + &self.summary(record)
    }
}

impl<T> Reply<T> {
    pub(in crate::jobs) fn alone(found: T) -> Self {
        Self { id: None, kind: None, size: None, found, notes: Vec::new() }
    }

    pub(in crate::jobs) fn with_notes(mut self, notes: impl IntoIterator<Item = Note>) -> Self {
        self.notes.extend(notes);
        self
    }

    pub(in crate::jobs) fn about(record: &Record, found: T) -> Self {
        let Record { id, puzzle, .. } = record;
        Self {
            id: id.clone(),
            kind: Some(puzzle.kind()),
            size: Some(puzzle.size()),
            found,
            notes: record.notes().to_vec(),
        }
    }
}

impl<T: Finding> Reply<T> {
    /// What it comes to.
    pub fn status(&self) -> Status {
        self.found.status()
    }

    /// What it says in a sentence or a few, a line for each, without any drawing or steps. `record` is the one that
    /// the job was run on. The wording may change between releases.
    pub fn summary(&self, record: &Record) -> String {
        self.found.summary(record)
    }

    /// All of it as text, with drawings and steps, and without a final line break.
    pub fn to_text(&self, record: &Record) -> String {
        self.found.text(record)
    }

    /// One line of JSON, in which every character that is not safe to show is escaped.
    pub fn to_json(&self) -> String {
        to_json(self)
    }

    /// Adds the likely reasons, if the puzzle has no solution.
    pub(in crate::jobs) fn noting(mut self, record: &Record, reasons: fn(&Record) -> Vec<Note>) -> Self {
        if self.status() == Status::Unsolvable {
            self.notes.extend(reasons(record));
        }
        self
    }
}

/// A job that gave no answer, as data.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Failure {
    /// `invalid`, `undecided` or `mismatch`.
    pub status: Status,
    /// False if it is undecided, as in a search that was cut short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// The sentence.
    pub error: String,
    /// The kind of fault.
    pub code: Code,
    /// What would settle it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remedies: Vec<Remedy>,
}

impl Reply<Failure> {
    /// A job that failed, or without a record, a record that could not be read.
    pub fn failure(record: Option<&Record>, error: &Error) -> Self {
        let status = Status::from(error);
        let Note { code, text, remedies } = error.to_note();
        let complete = (status == Status::Undecided).then_some(false);
        let failure = Failure { status, complete, error: text, code, remedies };
        match (record, error) {
            (Some(record), _) => Self::about(record, failure),
            (None, Error::Parse(fault)) => Self { id: fault.id.as_deref().cloned(), ..Self::alone(failure) },
            (None, _) => Self::alone(failure),
        }
    }
}

impl Finding for Failure {
    fn status(&self) -> Status {
        self.status
    }

    fn summary(&self, _: &Record) -> String {
        self.error.clone()
    }
}

/// What a line of text starts with, so that the lines of a batch can be told apart.
pub(super) fn label(record: &Record) -> String {
    record.id.as_ref().map(|id| format!("{id}: ")).unwrap_or_default()
}

/// The label, the status, and the summary with its details set in.
pub(super) fn headed(finding: &impl Finding, record: &Record) -> String {
    format!("{}{}: {}", label(record), finding.status(), finding.summary(record).replace('\n', "\n  "))
}

/// The drawing, or why there is none if a caller has paired a result with the wrong record.
pub(super) fn drawn(record: &Record, board: &Answer, marked: &[Position]) -> String {
    draw(record, board, marked).unwrap_or_else(|error| error.to_string())
}
