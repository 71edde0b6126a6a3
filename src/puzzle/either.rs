//! A puzzle of either kind.

use super::queens::Queens;
use super::skyscrapers::Skyscrapers;
use crate::error::{Error, Result};

/// A puzzle of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// A Latin square with visibility clues.
    Skyscrapers(Skyscrapers),
    /// A chessboard to fill with queens that do not attack each other.
    Queens(Queens),
}

/// Which of the two puzzles something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// See [`Skyscrapers`].
    Skyscrapers,
    /// See [`Queens`].
    Queens,
}

impl Kind {
    /// The name used in JSON and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Skyscrapers => "skyscrapers",
            Self::Queens => "queens",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Skyscrapers, Self::Queens].into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }
}

impl Puzzle {
    /// The width and height of the board.
    pub fn size(&self) -> usize {
        match self {
            Self::Skyscrapers(puzzle) => puzzle.size(),
            Self::Queens(board) => board.size(),
        }
    }

    /// `done` says what was asked for, as in "graded".
    pub(crate) fn skyscrapers(&self, done: &str) -> Result<&Skyscrapers> {
        match self {
            Self::Skyscrapers(puzzle) => Ok(puzzle),
            Self::Queens(_) => Err(Error::Refused(format!("only a Skyscrapers puzzle can be {done}"))),
        }
    }

    /// The kind, size and rules, as the text format's header states them.
    pub(crate) fn describe(&self) -> String {
        let mut words = vec![self.kind().name().into(), format!("size={}", self.size())];
        if let Self::Skyscrapers(puzzle) = self {
            words.extend(puzzle.rules().words());
        }
        words.join(" ")
    }

    /// Which of the two puzzles this is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Skyscrapers(_) => Kind::Skyscrapers,
            Self::Queens(_) => Kind::Queens,
        }
    }
}

impl From<Skyscrapers> for Puzzle {
    fn from(puzzle: Skyscrapers) -> Self {
        Self::Skyscrapers(puzzle)
    }
}

impl From<Queens> for Puzzle {
    fn from(board: Queens) -> Self {
        Self::Queens(board)
    }
}
