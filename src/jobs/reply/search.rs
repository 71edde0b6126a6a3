//! The result of solving or counting.

use std::fmt;

use serde::Serialize;

use super::envelope::Finding;
use crate::backtrack::Shard;
use crate::format::{Record, to_json};
use crate::puzzle::{Puzzle, Solution};
use crate::search::Stats;
use crate::solve::{BY_CUBES, End, Method, Outcome};
use crate::support::id::inert;
use crate::support::prose::counted;
use crate::support::status::Status;

/// What the search was for, which decides the words and some keys.
#[derive(Clone, Debug)]
pub(in crate::jobs) enum Purpose {
    Listing,
    Count,
    /// With the puzzle's fingerprint, unless it is an empty queens board.
    Shard(Shard, Option<String>),
    /// The sum of this many shards.
    Merge(u64),
    /// A certificate in this folder.
    Certificate(String),
}

impl Purpose {
    pub fn shard(shard: Shard, puzzle: &Puzzle) -> Self {
        // 64-bit FNV-1a, which unlike the standard library's hash is the same in every release.
        let hash = || {
            to_json(puzzle)
                .bytes()
                .fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
        };
        Self::Shard(shard, (!puzzle.is_empty_board()).then(|| format!("{:016x}", hash())))
    }
}

/// How a listing or a count ended. It displays as its summary.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Searched {
    /// The solutions, unless they were streamed or only counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<Solution>>,
    /// For a shard, its number and how many there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<(u64, u64)>,
    /// For a shard, the version of the split.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partition: Option<u64>,
    /// For a shard of any puzzle but an empty queens board, a name that only that puzzle has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<String>,
    /// For a sum of shards, how many there were.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shards: Option<u64>,
    /// What answered.
    pub engine: Method,
    /// `solved`, `unsolvable`, or `undecided` if the search was cut short.
    pub status: Status,
    /// How many solutions were found.
    pub count: u64,
    /// Whether there are no others.
    pub complete: bool,
    /// What the search cost, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
    /// For a certificate, its folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
    /// Whether a search for a [`unique`](crate::jobs::Solve::unique) solution found a second. A note says so too.
    #[serde(skip)]
    pub is_not_unique: bool,
    #[serde(skip)]
    purpose: Purpose,
    #[serde(skip)]
    is_cancelled: bool,
}

impl Searched {
    pub(in crate::jobs) fn new(purpose: Purpose, outcome: Outcome, shows_stats: bool) -> Self {
        let Outcome { count, end, is_cancelled, method, stats } = outcome;
        let (shard, fingerprint) = match &purpose {
            Purpose::Shard(shard, fingerprint) => (Some((shard.index(), shard.parts())), fingerprint.clone()),
            _ => (None, None),
        };
        Self {
            solutions: None,
            shard,
            partition: shard.and(Some(if fingerprint.is_some() { BY_CUBES } else { Shard::PARTITION })),
            fingerprint,
            shards: if let Purpose::Merge(shards) = purpose { Some(shards) } else { None },
            engine: method,
            status: match (end, count) {
                (End::TimedOut, _) => Status::Undecided,
                (End::Complete, 0) => Status::Unsolvable,
                (End::Complete | End::Stopped, _) => Status::Solved,
            },
            count,
            complete: end == End::Complete,
            stats: shows_stats.then_some(stats),
            output: if let Purpose::Certificate(folder) = &purpose { Some(folder.clone()) } else { None },
            is_not_unique: false,
            purpose,
            is_cancelled,
        }
    }
}

impl fmt::Display for Searched {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.count;
        let is_cut_short = self.status == Status::Undecided;
        let total = || match (self.complete, is_cut_short, self.is_cancelled) {
            (true, ..) => count.to_string(),
            (_, false, _) => format!("at least {count} (stopped at the limit)"),
            (_, true, false) => format!("at least {count} (out of time)"),
            (_, true, true) => format!("at least {count} (cancelled)"),
        };
        let solutions = counted(count, "solution");
        match &self.purpose {
            Purpose::Count | Purpose::Merge(_) => f.write_str(&total()),
            Purpose::Shard(shard, _) => write!(f, "{} in shard {shard}", total()),
            Purpose::Certificate(folder) => write!(f, "{}: a certificate of exactly {solutions}", inert(folder)),
            Purpose::Listing => {
                let verdict = match (self.complete, count) {
                    (true, 0) => "no solution".into(),
                    (true, 1) => "the only solution".into(),
                    (true, _) => format!("all {solutions}"),
                    _ if is_cut_short => format!("undecided: the search was cut short after {solutions}"),
                    _ => format!("{solutions}; there may be more"),
                };
                write!(f, "{verdict} (engine: {})", self.engine)
            }
        }
    }
}

impl Finding for Searched {
    fn status(&self) -> Status {
        self.status
    }

    fn summary(&self, _: &Record) -> String {
        self.to_string()
    }
}
