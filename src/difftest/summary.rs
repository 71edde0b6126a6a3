//! The result of a differential test.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::transcript::Transcript;
use crate::search::as_seconds;
use crate::support::error::{Error, Result};
use crate::support::id::inert;
use crate::support::prose::counted;
use crate::support::status::Status;

/// In text; a large puzzle would fill the screen.
const LONGEST_SLOWEST_CASE: usize = 200;

/// The result of a differential test. It displays as its summary, and its JSON also describes any failed case.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DiffSummary {
    /// The seed of any random cases.
    pub seed: Option<u64>,
    /// How many cases were tried.
    pub cases: u64,
    /// How many of them have no solution.
    pub unsolvable: u64,
    /// How many have one.
    pub unique: u64,
    /// How many have several.
    pub ambiguous: u64,
    /// How many had no verdict.
    pub undecided: u64,
    /// `agreed`, `undecided` or `mismatch`.
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    slowest: Option<Slowest>,
    #[serde(flatten)]
    failure: Option<FailedCase>,
}

#[derive(Clone, Debug, Serialize)]
struct Slowest {
    case: String,
    #[serde(rename = "seconds", serialize_with = "as_seconds")]
    elapsed: Duration,
}

#[derive(Clone, Debug, Default, Serialize)]
struct FailedCase {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    got: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<String>,
    replay: String,
}

impl DiffSummary {
    /// No cases yet, which is undecided. `seed` is that of the random ones.
    pub(crate) fn new(seed: Option<u64>) -> Self {
        let status = Status::Undecided;
        Self {
            seed,
            cases: 0,
            unsolvable: 0,
            unique: 0,
            ambiguous: 0,
            undecided: 0,
            status,
            slowest: None,
            failure: None,
        }
    }

    pub(crate) fn add(&mut self, verdict: &Result<Status>) {
        self.cases += 1;
        match verdict {
            Ok(Status::Unsolvable) => self.unsolvable += 1,
            Ok(Status::Unique) => self.unique += 1,
            Ok(_) => self.ambiguous += 1,
            Err(Error::Mismatch(cause)) => {
                self.status = Status::Mismatch;
                self.failure = Some(FailedCase { error: inert(cause), ..FailedCase::default() });
            }
            Err(_) => self.undecided += 1,
        }
        if self.status != Status::Mismatch {
            self.status = if self.undecided > 0 { Status::Undecided } else { Status::Agreed };
        }
    }

    /// Notes how long a program took on a case. The summary gives the slowest.
    pub(crate) fn add_time(&mut self, case: &str, elapsed: Duration) {
        if self.slowest.as_ref().is_none_or(|slowest| slowest.elapsed < elapsed) {
            self.slowest = Some(Slowest { case: case.into(), elapsed });
        }
    }

    /// Shows a case that has been counted as a mismatch or as undecided: why, the case as it was given, what a program
    /// made of it, and which command shows it again.
    pub(crate) fn describe_failure(&mut self, error: &Error, case: &str, run: Option<&Transcript>, replay: &str) {
        self.failure = Some(FailedCase {
            error: inert(&error.to_string()),
            case: Some(case.into()),
            got: run.map(Transcript::start_of_output),
            stderr: run.map(Transcript::end_of_errors).filter(|errors| !errors.is_empty()),
            replay: replay.into(),
        });
    }
}

impl fmt::Display for DiffSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { unsolvable, unique, ambiguous, undecided, .. } = self;
        write!(f, "{}", counted(self.cases, "case"))?;
        self.seed.iter().try_for_each(|seed| write!(f, " from seed {seed}"))?;
        writeln!(f, ": {unsolvable} unsolvable, {unique} unique, {ambiguous} ambiguous, {undecided} undecided")?;
        if let Some(Slowest { case, elapsed }) = &self.slowest {
            let rest = if case.len() > LONGEST_SLOWEST_CASE { "…" } else { "" };
            writeln!(f, "slowest: {elapsed:.1?}, on {:.LONGEST_SLOWEST_CASE$}{rest}", inert(case))?;
        }
        match &self.failure {
            Some(failure) => failure.write(self.status, f),
            None if self.cases == self.undecided => f.write_str("undecided: nothing was compared"),
            None if self.undecided > 0 => f.write_str("undecided: not every case was compared"),
            None => f.write_str("no mismatch"),
        }
    }
}

impl FailedCase {
    fn write(&self, status: Status, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{status}: {}", self.error)?;
        let Some(case) = &self.case else { return Ok(()) };
        writeln!(f, "\ncase: {}", inert(case))?;
        for (heading, text) in [("it printed", &self.got), ("its standard error ends", &self.stderr)] {
            if let Some(text) = text.as_ref().filter(|text| !text.trim().is_empty()) {
                writeln!(f, "{heading}:")?;
                text.lines().try_for_each(|line| writeln!(f, "  | {}", inert(line)))?;
            }
        }
        write!(f, "to replay: {}", self.replay)
    }
}
