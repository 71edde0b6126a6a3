//! What one run of somebody else's program did.

use std::fmt;
use std::time::Duration;

use itertools::Itertools;

use crate::support::error::{Error, Result};
use crate::support::id::inert;

/// How much of a program's output a report shows.
const MOST_LINES: usize = 40;
const MOST_BYTES: usize = 4000;

/// A stack trace ends with its cause, or starts with it and is about this short.
const LAST_LINES: usize = 8;

/// What a run of an outside program printed, and how it ended. The library starts no programs itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transcript {
    /// How it ended.
    pub ending: Ending,
    /// How long it ran.
    pub elapsed: Duration,
    /// Its standard output.
    pub output: Vec<u8>,
    /// Its standard error, or the end of that.
    pub errors: Vec<u8>,
}

/// How a run of a program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, with this exit code.
    Exited(i32),
    /// By the signal that is named.
    Crashed(String),
    /// It was stopped at this time limit.
    TimedOut(Duration),
    /// It was stopped for printing too much.
    Flooded,
}

impl Transcript {
    /// A run that took no time and wrote nothing to standard error.
    pub fn new(ending: Ending, output: impl Into<Vec<u8>>) -> Self {
        Self { ending, elapsed: Duration::ZERO, output: output.into(), errors: Vec::new() }
    }

    /// The output of a SAT solver that ended in good order. Any other ending is [`Error::Undecided`].
    pub fn into_sat_output(self) -> Result<Vec<u8>> {
        // By convention: no opinion, satisfiable, unsatisfiable, and clasp's "that was every model".
        if matches!(self.ending, Ending::Exited(0 | 10 | 20 | 30)) {
            return Ok(self.output);
        }
        Err(Error::Undecided(match self.end_of_errors().lines().map(str::trim).join(" | ") {
            last_words if last_words.is_empty() => self.ending.to_string(),
            last_words => format!("{}; its standard error ends: {}", self.ending, inert(&last_words)),
        }))
    }

    pub(crate) fn start_of_output(&self) -> String {
        let start = String::from_utf8_lossy(&self.output[..self.output.len().min(MOST_BYTES)]);
        let shown: String = start.split_inclusive('\n').take(MOST_LINES).collect();
        if shown.len() < start.len() || self.output.len() > MOST_BYTES { shown + "…" } else { shown }
    }

    pub(crate) fn end_of_errors(&self) -> String {
        let end = String::from_utf8_lossy(&self.errors[self.errors.len().saturating_sub(MOST_BYTES)..]);
        end.trim_end().lines().tail(LAST_LINES).join("\n")
    }
}

impl Ending {
    /// Windows has no signals, and reports a crash as an exit code.
    pub fn of_exit_code(code: i32) -> Self {
        match code.cast_unsigned() {
            exception @ 0xc000_0000..0xd000_0000 => Self::Crashed(format!("exception {exception:#x}")),
            _ => Self::Exited(code),
        }
    }
}

/// What follows "the program".
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(code) => write!(f, "crashed (exit code {code})"),
            Self::Crashed(signal) => write!(f, "crashed ({signal})"),
            Self::TimedOut(limit) => write!(f, "timed out after {limit:?}"),
            Self::Flooded => f.write_str("was stopped for printing without end"),
        }
    }
}
