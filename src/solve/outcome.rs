//! How a search ended.

use crate::search::Stats;
use crate::support::names::known_by_name;

/// What a listing or a count found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How many solutions were found. It is the exact number only if `end` is [`End::Complete`].
    pub count: u64,
    /// Why the search ended.
    pub end: End,
    /// Whether an [`End::TimedOut`] came from being cancelled.
    pub(crate) is_cancelled: bool,
    /// What ran.
    pub method: Method,
    /// What it cost.
    pub stats: Stats,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// There are no other solutions.
    Complete,
    /// It had the solutions that were asked for. There may be others.
    Stopped,
    /// Time ran out, or the call was cancelled. The count is a lower bound.
    TimedOut,
}

/// What produced an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The SAT engine.
    Sat,
    /// The native backtracker.
    Backtrack,
    /// The two engines, which agreed.
    Both,
    /// The closed form for an empty queens board.
    Construction,
    /// The plain backtrackers of the two articles.
    Textbook,
}

impl Method {
    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sat => "sat",
            Self::Backtrack => "backtrack",
            Self::Both => "both",
            Self::Construction => "construction",
            Self::Textbook => "textbook",
        }
    }
}

known_by_name!(Method);
