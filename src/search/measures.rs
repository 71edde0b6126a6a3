//! How far a search has come, and what it cost.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use serde::{Serialize, Serializer};

/// A gauge that a long count or listing moves, for another thread to read. Clones share the gauge.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Gauge>);

#[derive(Debug, Default)]
struct Gauge {
    share: AtomicU64,
    found: AtomicU64,
}

impl Progress {
    /// The gauge is a fixed-point number, since floats cannot be added atomically. This is its 1.
    const WHOLE: f64 = (1u64 << 52) as f64;

    /// An estimate, from 0 to 1, of how much of the running engine's search is done.
    pub fn fraction(&self) -> f64 {
        (self.0.share.load(Relaxed) as f64 / Self::WHOLE).min(1.0)
    }

    /// The most solutions that a search with this gauge has found so far.
    pub fn found(&self) -> u64 {
        self.0.found.load(Relaxed)
    }

    pub(super) fn reach(&self, found: u64) {
        self.0.found.fetch_max(found, Relaxed);
    }

    pub(super) fn add(&self, share: f64) {
        self.0.share.fetch_add((share * Self::WHOLE) as u64, Relaxed);
    }

    pub(super) fn reset(&self) {
        self.0.share.store(0, Relaxed);
    }
}

/// What a search cost. A field is 0 if the engine that it describes did not run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// Wall-clock time.
    #[serde(rename = "seconds", serialize_with = "as_seconds")]
    pub elapsed: Duration,
    /// Choices that the backtracker made.
    pub nodes: u64,
    /// Variables in the formula.
    pub variables: usize,
    /// Clauses in the formula.
    pub clauses: usize,
    /// Skyscrapers lines encoded with candidate rows.
    pub candidate_lines: usize,
    /// Skyscrapers lines in the compact encoding.
    pub compact_lines: usize,
}

pub(crate) fn as_seconds<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(time.as_secs_f64())
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { elapsed, nodes, variables, clauses, candidate_lines, compact_lines } = self;
        write!(f, "{elapsed:.3?}, {nodes} nodes, {variables} variables, {clauses} clauses, ")?;
        write!(f, "{candidate_lines} lines as candidates, {compact_lines} compact")
    }
}
