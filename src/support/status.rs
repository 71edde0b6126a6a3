//! What a result comes to, in one word.

use crate::support::error::Error;
use crate::support::names::known_by_name;

/// What a result comes to. It prints and serialises as the `status` of the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Status {
    /// A search found at least one solution.
    Solved,
    /// The puzzle has no solution.
    Unsolvable,
    /// The puzzle has exactly one solution.
    Unique,
    /// The puzzle has more than one solution.
    Ambiguous,
    /// The answer solves the puzzle.
    Correct,
    /// The answer is not full, and can still be finished.
    Partial,
    /// The answer breaks a rule, or cannot be finished.
    Wrong,
    /// There are steps towards the solution.
    Explained,
    /// Every voice of a differential test said the same.
    Agreed,
    /// The input or the request was refused, or could not be read.
    Invalid,
    /// Time or attempts ran out.
    Undecided,
    /// The engines disagree, or the verifier rejected a solution.
    Mismatch,
}

impl Status {
    /// Of a puzzle that has this many solutions.
    pub(crate) fn of_solutions(solutions: usize) -> Self {
        match solutions {
            0 => Self::Unsolvable,
            1 => Self::Unique,
            _ => Self::Ambiguous,
        }
    }

    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Unique => "unique",
            Self::Ambiguous => "ambiguous",
            Self::Correct => "correct",
            Self::Partial => "partial",
            Self::Wrong => "wrong",
            Self::Explained => "explained",
            Self::Agreed => "agreed",
            Self::Invalid => "invalid",
            Self::Undecided => "undecided",
            Self::Mismatch => "mismatch",
        }
    }
}

known_by_name!(Status);

impl From<&Error> for Status {
    fn from(error: &Error) -> Self {
        match error {
            Error::Invalid(_) | Error::Parse(_) | Error::Doubtful(_) | Error::Refused(_) | Error::Io(_) => {
                Self::Invalid
            }
            Error::Undecided(_) => Self::Undecided,
            Error::Mismatch(_) => Self::Mismatch,
        }
    }
}
