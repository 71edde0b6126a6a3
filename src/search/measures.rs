//! How far a search has come, and what it cost.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::support::prose::counted;

/// A gauge that a long count or listing moves, for another thread to read. Clones share the gauge.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Gauge>);

#[derive(Debug, Default)]
struct Gauge {
    share: AtomicU64,
    found: AtomicU64,
    listener: Option<fn(&Progress)>,
}

impl Progress {
    /// The gauge is a fixed-point number, since floats cannot be added atomically. This is its 1.
    const WHOLE: f64 = (1u64 << 52) as f64;

    /// A gauge that calls `listener` whenever it moves, for a program that has no other thread to read it. That may be
    /// millions of times a second.
    pub fn heard_by(listener: fn(&Self)) -> Self {
        Self(Arc::new(Gauge { listener: Some(listener), ..Gauge::default() }))
    }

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
        self.0.listener.iter().for_each(|listener| listener(self));
    }

    pub(super) fn add(&self, share: f64) {
        self.0.share.fetch_add((share * Self::WHOLE) as u64, Relaxed);
        self.0.listener.iter().for_each(|listener| listener(self));
    }

    pub(super) fn reset(&self) {
        self.0.share.store(0, Relaxed);
    }
}

/// What a search cost. A field is 0 if the engine that it describes did not run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stats {
    /// Wall-clock time.
    #[serde(rename = "seconds", serialize_with = "as_seconds")]
    #[cfg_attr(feature = "typescript", ts(rename = "seconds", type = "number"))]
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
    /// Conflicts that varisat learnt from, if they were [counted](crate::Solver::count_conflicts).
    pub conflicts: u64,
    /// Clauses that a listing added to rule out the solutions that it had found.
    pub blocking_clauses: u64,
    #[serde(skip)]
    pub(crate) has_run_varisat: bool,
}

pub(crate) fn as_seconds<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(time.as_secs_f64())
}

/// It leaves out what does not apply.
impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_formula = self.has_run_varisat || self.variables > 0;
        let has_clues = self.candidate_lines + self.compact_lines > 0;
        let parts = [
            (self.nodes > 0, counted(self.nodes, "node")),
            (has_formula, counted(self.variables, "variable")),
            (has_formula, counted(self.clauses, "clause")),
            (
                has_clues,
                format!("{} as candidates, {} compact", counted(self.candidate_lines, "line"), self.compact_lines),
            ),
            (self.has_run_varisat, counted(self.conflicts, "conflict")),
            (self.has_run_varisat || self.blocking_clauses > 0, counted(self.blocking_clauses, "blocking clause")),
        ];
        write!(f, "{:.3?}", self.elapsed)?;
        parts.iter().filter(|(applies, _)| *applies).try_for_each(|(_, part)| write!(f, ", {part}"))
    }
}
