//! The results of solving and counting.

use std::fmt;

use serde::{Serialize, Serializer};

use super::status::Status;
use crate::backtrack::Shard;
use crate::search::Stats;
use crate::solve::{End, Method, Outcome};
use crate::support::id::inert;
use crate::support::prose::counted;

/// What the search was for, which decides the words.
#[derive(Clone, Debug)]
pub(super) enum Purpose {
    Listing,
    Count,
    Shard(Shard),
    /// The sum of this many shards.
    Merge(u64),
    /// A certificate in this folder.
    Certificate(String),
}

#[derive(Clone, Debug)]
pub(super) struct Searched {
    pub purpose: Purpose,
    pub outcome: Outcome,
    pub shows_stats: bool,
}

impl Searched {
    pub fn new(purpose: Purpose, outcome: Outcome) -> Self {
        Self { purpose, outcome, shows_stats: false }
    }

    pub fn status(&self) -> Status {
        match (self.outcome.end, self.outcome.count) {
            (End::TimedOut, _) => Status::Undecided,
            (End::Complete, 0) => Status::Unsolvable,
            (End::Complete | End::Stopped, _) => Status::Solved,
        }
    }

    pub fn write(&self, label: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Outcome { count, end, method, .. } = self.outcome;
        let (solutions, total) = (
            counted(count, "solution"),
            match end {
                End::Complete => count.to_string(),
                End::Stopped => format!("at least {count} (stopped at the limit)"),
                End::TimedOut => format!("at least {count} (out of time)"),
            },
        );
        match &self.purpose {
            Purpose::Count | Purpose::Merge(_) => write!(f, "{label}{total}"),
            Purpose::Shard(shard) => write!(f, "{label}{total} in shard {shard}"),
            Purpose::Certificate(folder) => write!(f, "{}: a certificate of exactly {solutions}", inert(folder)),
            Purpose::Listing => {
                let verdict = match (end, count) {
                    (End::Complete, 0) => "no solution".into(),
                    (End::Complete, 1) => "the only solution".into(),
                    (End::Complete, _) => format!("all {solutions}"),
                    (End::Stopped, _) => format!("{solutions}; there may be more"),
                    (End::TimedOut, _) => format!("undecided: the search was cut short after {solutions}"),
                };
                write!(f, "{label}{verdict} (engine: {method})")
            }
        }
    }
}

#[derive(Serialize)]
struct Keys<'a> {
    #[serde(flatten)]
    part: Option<ShardKeys>,
    engine: Method,
    status: Status,
    count: u64,
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Stats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ShardKeys {
    One { shard: [u64; 2], partition: u64 },
    All { shards: u64 },
}

impl Serialize for Searched {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let keys = Keys {
            part: match self.purpose {
                Purpose::Shard(shard) => {
                    Some(ShardKeys::One { shard: [shard.index(), shard.parts()], partition: Shard::PARTITION })
                }
                Purpose::Merge(shards) => Some(ShardKeys::All { shards }),
                Purpose::Listing | Purpose::Count | Purpose::Certificate(_) => None,
            },
            engine: self.outcome.method,
            status: self.status(),
            count: self.outcome.count,
            complete: self.outcome.end == End::Complete,
            stats: self.shows_stats.then_some(self.outcome.stats),
            output: if let Purpose::Certificate(folder) = &self.purpose { Some(folder) } else { None },
        };
        keys.serialize(serializer)
    }
}
