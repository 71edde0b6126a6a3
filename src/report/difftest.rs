//! The result of a differential test.

use std::fmt;

use serde::Serialize;

use super::body::counted;
use super::status::Status;
use crate::difftest::Consensus;
use crate::error::{Error, Result};
use crate::id::inert;

/// The tally of a differential test so far. [`Report::difftest`](super::Report::difftest) shows it.
#[derive(Clone, Debug, Serialize)]
pub struct DiffSummary {
    seed: Option<u64>,
    cases: u64,
    unsolvable: u64,
    unique: u64,
    ambiguous: u64,
    undecided: u64,
    pub(super) status: Status,
    #[serde(flatten)]
    mismatch: Option<Mismatch>,
}

#[derive(Clone, Debug, Serialize)]
struct Mismatch {
    error: String,
    replay: String,
}

impl DiffSummary {
    /// No cases yet. `seed` is that of the random ones.
    pub fn new(seed: Option<u64>) -> Self {
        let status = Status::Agreed;
        Self { seed, cases: 0, unsolvable: 0, unique: 0, ambiguous: 0, undecided: 0, status, mismatch: None }
    }

    /// Counts a case by what [`DiffTest::compare`](crate::DiffTest::compare) said of it.
    pub fn add(&mut self, verdict: &Result<Consensus>) {
        self.cases += 1;
        match verdict {
            Ok(Consensus::Unsolvable) => self.unsolvable += 1,
            Ok(Consensus::Unique) => self.unique += 1,
            Ok(Consensus::Ambiguous) => self.ambiguous += 1,
            Err(Error::Mismatch(cause)) => self.describe_mismatch(cause, ""),
            Err(_) => self.undecided += 1,
        }
        if self.status == Status::Agreed && self.undecided > 0 {
            self.status = Status::Undecided;
        }
    }

    /// How many cases have had no verdict.
    pub fn undecided(&self) -> u64 {
        self.undecided
    }

    /// Says what the mismatch is, as for a shrunken case, and which command shows it again.
    pub fn describe_mismatch(&mut self, cause: &str, replay: &str) {
        self.status = Status::Mismatch;
        self.mismatch = Some(Mismatch { error: inert(cause), replay: replay.into() });
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { unsolvable, unique, ambiguous, undecided, .. } = self;
        write!(f, "{}", counted(self.cases, "case"))?;
        self.seed.iter().try_for_each(|seed| write!(f, " from seed {seed}"))?;
        writeln!(f, ": {unsolvable} unsolvable, {unique} unique, {ambiguous} ambiguous, {undecided} undecided")?;
        match &self.mismatch {
            Some(Mismatch { error, replay }) => write!(f, "mismatch: {error}\nto replay: {replay}"),
            None => f.write_str("no mismatch"),
        }
    }
}
