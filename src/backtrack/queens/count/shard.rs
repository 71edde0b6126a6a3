//! One part of a count that is spread over several runs.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use crate::support::error::{Error, Result};

/// One of several evenly sized parts of a count. The parts' counts add up to the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "(u64, u64)")]
pub struct Shard {
    index: u64,
    parts: u64,
}

impl Shard {
    /// The version of the rule that says which solutions of an empty queens board belong to which shard. Only counts
    /// made under the same version may be added.
    pub const PARTITION: u64 = 2;

    pub(super) const WHOLE: Self = Self { index: 1, parts: 1 };

    /// Part `index`, from 1, of `parts`.
    pub fn new(index: u64, parts: u64) -> Result<Self> {
        if (1..=parts).contains(&index) {
            return Ok(Self { index, parts });
        }
        Err(Error::Invalid(format!("there is no shard {index}/{parts}: in I/K, I runs from 1 to K")))
    }

    /// Its splits, out of so many, and their number. Neighbouring ones cost about the same, so they are dealt in turn.
    pub(super) fn deal(self, splits: u64) -> (impl Iterator<Item = u64>, u64) {
        let own = splits.saturating_sub(self.index - 1).div_ceil(self.parts);
        ((0..own).map(move |turn| self.index - 1 + turn * self.parts), own)
    }

    /// Which part this is, from 1.
    pub fn index(self) -> u64 {
        self.index
    }

    /// How many parts there are.
    pub fn parts(self) -> u64 {
        self.parts
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.parts)
    }
}

/// Reads `I/K`.
impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once('/').map(|(index, parts)| (index.parse(), parts.parse())) {
            Some((Ok(index), Ok(parts))) => Self::new(index, parts),
            _ => Err(Error::Invalid("a shard is written I/K, such as 3/16".into())),
        }
    }
}

impl TryFrom<(u64, u64)> for Shard {
    type Error = Error;

    fn try_from((index, parts): (u64, u64)) -> Result<Self> {
        Self::new(index, parts)
    }
}
