//! The result of minimizing.

use serde::Serialize;

use super::envelope::{Failure, Finding, Reply, headed};
use super::explain::improper;
use crate::format::Record;
use crate::support::error::Error;
use crate::support::status::Status;

/// A puzzle with less in it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Minimized {
    /// `unique` if nothing more can go; `undecided` if the job was cut short; or without a puzzle, `ambiguous` or
    /// `unsolvable`.
    pub status: Status,
    /// The puzzle, which has the same one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Record>,
    /// False if the job was cut short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// Why it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The kind of that fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<crate::support::note::Code>,
}

impl Minimized {
    pub(in crate::jobs) fn new(puzzle: Record, cut_short: Option<Error>) -> Self {
        let minimal = Self { puzzle: Some(puzzle), ..Self::improper(Status::Unique) };
        let Some(cause) = cut_short else { return minimal };
        let Failure { status, complete, error, code, .. } = Reply::failure(None, &cause).found;
        let error = Some(format!("{error}; this puzzle still has one solution, but more might be dropped from it"));
        Self { status, complete, error, code: Some(code), ..minimal }
    }

    pub(in crate::jobs) fn improper(status: Status) -> Self {
        Self { status, puzzle: None, complete: None, error: None, code: None }
    }
}

impl Finding for Minimized {
    fn status(&self) -> Status {
        self.status
    }

    fn summary(&self, _: &Record) -> String {
        match (&self.error, self.status) {
            (Some(error), _) => error.clone(),
            (None, Status::Unique) => "no clue or given can go without losing uniqueness".into(),
            (None, status) => improper(status),
        }
    }

    fn text(&self, record: &Record) -> String {
        headed(self, record)
    }
}
