//! Adding up the results of a count that was made in shards.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};

use itertools::Itertools;
use serde::Deserialize;

use super::reply::{Purpose, Reply, Searched};
use crate::backtrack::Shard;
use crate::puzzle::Kind;
use crate::search::Stats;
use crate::solve::{BY_CUBES, End, Method, Outcome};
use crate::support::error::{Error, Result};
use crate::support::id::inert;

/// No shard's result comes near this length.
const LONGEST_LINE: u64 = 1 << 20;

/// How many missing shards an error names.
const MOST_NAMED: usize = 20;

/// The results of the shards of one count, gathered in any order.
///
/// ```
/// use skyqueen::jobs::{Control, Count, Shards};
/// use skyqueen::{Queens, Record};
///
/// let record = Record::new(Queens::new(8)?);
/// let mut shards = Shards::new();
/// for shard in ["2/2", "1/2"] {
///     let count = Count::default().shard(Some(shard.parse()?));
///     shards.read("a result", count.run(&record, &Control::default())?.to_json().as_bytes())?;
/// }
/// assert_eq!(shards.sum()?.found.count, 92);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Shards {
    /// By the shard's index: its finished result if it has one, or else an attempt that was cut short.
    parts: BTreeMap<u64, ShardResult>,
}

/// The keys of a shard's result that matter here. Later releases may write others.
#[derive(Clone, Debug, Deserialize)]
struct ShardResult {
    kind: Kind,
    size: usize,
    shard: (u64, u64),
    partition: u64,
    fingerprint: Option<String>,
    engine: Option<String>,
    count: u64,
    complete: bool,
    /// The file and line that it came from.
    #[serde(skip)]
    place: String,
}

impl ShardResult {
    fn was_counted_by(&self, method: Method) -> bool {
        let engine = self.engine.as_deref();
        engine == Some(method.name()) || method == Method::Sat && engine == Some(Method::Both.name())
    }

    fn whole(&self) -> String {
        let name = self.fingerprint.as_ref().map(|name| format!(" {}", inert(name))).unwrap_or_default();
        format!("{}:{}{name} in {} shards (partition {})", self.kind, self.size, self.shard.1, self.partition)
    }

    fn fault(&self, cause: &str) -> Error {
        Error::Invalid(format!("shard {}/{} {cause}", self.shard.0, self.shard.1)).at(&self.place)
    }
}

impl Shards {
    /// No results yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in JSON results, one a line. `name` stands for the input in errors.
    ///
    /// Fails on a result of another count, and on a second finished result of one shard. An attempt that ran out of
    /// time gives way to a finished one, whichever comes first.
    pub fn read(&mut self, name: &str, input: impl Read) -> Result<()> {
        // PowerShell's `>` writes UTF-16.
        let mut input = BufReader::new(encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(input));
        for number in 1.. {
            let place = inert(&format!("{name}, line {number}"));
            let mut line = String::new();
            if input.by_ref().take(LONGEST_LINE).read_line(&mut line).map_err(|error| Error::Io(error).at(&place))? == 0
            {
                break;
            }
            if !line.trim().is_empty() {
                let part = serde_json::from_str(&line).map_err(|error| {
                    Error::Invalid(format!("this is not the result of counting a shard, in JSON: {error}")).at(&place)
                })?;
                self.add(ShardResult { place, ..part })?;
            }
        }
        Ok(())
    }

    fn add(&mut self, part: ShardResult) -> Result<()> {
        let shard = Shard::new(part.shard.0, part.shard.1).map_err(|error| error.at(&part.place))?;
        let fault = match (self.parts.values().next(), self.parts.get(&shard.index())) {
            _ if !(1..=BY_CUBES).contains(&part.partition) => {
                format!("is of partition {}, which this release does not know", part.partition)
            }
            _ if (part.partition > Shard::PARTITION || part.kind != Kind::Queens) && part.fingerprint.is_none() => {
                "has no fingerprint".into()
            }
            (Some(other), _) if other.whole() != part.whole() => {
                format!("is foreign: it is of {}, and {} is of {}", part.whole(), other.place, other.whole())
            }
            (_, Some(earlier)) if earlier.complete && part.complete => {
                format!("is repeated: it is also at {}", earlier.place)
            }
            (_, Some(earlier)) if earlier.complete => return Ok(()),
            _ => {
                self.parts.insert(shard.index(), part);
                return Ok(());
            }
        };
        Err(part.fault(&fault))
    }

    /// The sum. Fails, naming them, if any shards are missing or unfinished.
    pub fn sum(&self) -> Result<Reply<Searched>> {
        let Some(first) = self.parts.values().next() else {
            return Err(Error::Invalid("there are no shard results in the input".into()));
        };
        if let Some(unfinished) = self.parts.values().find(|part| !part.complete) {
            return Err(unfinished.fault("is unfinished; count it again"));
        }
        let shards = first.shard.1;
        let missing = first.shard.1 - self.parts.len() as u64;
        if missing > 0 {
            let absent = (1..=shards).filter(|index| !self.parts.contains_key(index));
            let names = absent.take(MOST_NAMED).map(|index| format!("{index}/{shards}")).join(", ");
            let unnamed = missing.saturating_sub(MOST_NAMED as u64);
            let others = if unnamed > 0 { format!(" and {unnamed} more") } else { String::new() };
            return Err(Error::Invalid(format!("missing from {}: shard {names}{others}", first.whole())));
        }
        let count = self.parts.values().try_fold(0u64, |total, part| total.checked_add(part.count));
        let count = count.ok_or_else(|| Error::Invalid("the counts add up to more than any board has".into()))?;
        let counted_all = |method: &Method| self.parts.values().all(|part| part.was_counted_by(*method));
        let outcome = Outcome {
            count,
            end: End::Complete,
            is_cancelled: false,
            method: [Method::Both, Method::Sat, Method::Textbook]
                .into_iter()
                .find(counted_all)
                .unwrap_or(Method::Backtrack),
            stats: Stats::default(),
        };
        let sum = Reply::alone(Searched::new(Purpose::Merge(shards), outcome, false));
        Ok(Reply { kind: Some(first.kind), size: Some(first.size), ..sum })
    }
}
