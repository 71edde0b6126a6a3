//! A puzzle of either kind.

use super::grid::Grid;
use super::queens::Queens;
use super::regions::Regions;
use super::skyscrapers::Skyscrapers;
use super::solution::Answer;
use crate::support::error::{Error, Result};
use crate::support::names::known_by_name;

/// A puzzle of either kind.
///
/// It prints in the text format, parses from any format that a [`Reader`](crate::Reader) recognises, and serialises as
/// the command line's JSON. So do [`Skyscrapers`] and [`Queens`].
///
/// ```
/// use skyqueen::{Kind, Puzzle};
///
/// let puzzle: Puzzle = "queens:2".parse()?;
/// assert_eq!((puzzle.kind(), puzzle.size()), (Kind::Queens, 2));
/// assert_eq!(puzzle.to_string(), "queens size=2\n. .\n. .");
/// assert_eq!(serde_json::to_string(&puzzle)?, r#"{"kind":"queens","size":2}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// A Latin square with visibility clues.
    Skyscrapers(Skyscrapers),
    /// A chessboard to fill with queens that do not attack each other.
    Queens(Queens),
}

/// Which of the two puzzles something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Kind {
    /// See [`Skyscrapers`].
    Skyscrapers,
    /// See [`Queens`].
    Queens,
}

/// A puzzle by the rules that it is played under. [`Kind`] counts a board with regions as queens, though it shares
/// little but its pieces with one.
#[derive(Clone, Copy)]
pub(crate) enum Family<'a> {
    Skyscrapers(&'a Skyscrapers),
    Queens(&'a Queens),
    Regions(&'a Queens, &'a Regions),
}

impl Queens {
    pub(crate) fn family(&self) -> Family<'_> {
        self.regions().map_or(Family::Queens(self), |regions| Family::Regions(self, regions))
    }
}

impl Kind {
    /// The name used in JSON and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Skyscrapers => "skyscrapers",
            Self::Queens => "queens",
        }
    }

    pub(crate) fn expected_for(self, found: Self) -> Error {
        Error::Invalid(format!("expected a {self} puzzle, and this is a {found} one"))
    }
}

known_by_name!(Kind, [Kind::Skyscrapers, Kind::Queens]);

impl Puzzle {
    /// The width and height of the board.
    pub fn size(&self) -> usize {
        match self {
            Self::Skyscrapers(puzzle) => puzzle.size(),
            Self::Queens(board) => board.size(),
        }
    }

    pub(crate) fn family(&self) -> Family<'_> {
        match self {
            Self::Skyscrapers(puzzle) => Family::Skyscrapers(puzzle),
            Self::Queens(board) => board.family(),
        }
    }

    /// The answer of a player who has not begun.
    pub(crate) fn blank_answer(&self) -> Answer {
        match self {
            Self::Skyscrapers(puzzle) => Answer::Skyscrapers(Grid::empty(puzzle.size())),
            Self::Queens(_) => Answer::Queens(Vec::new()),
        }
    }

    pub(crate) fn has_regions(&self) -> bool {
        matches!(self.family(), Family::Regions(..))
    }

    /// Plain N-Queens, which has all the symmetries of a square.
    pub(crate) fn is_empty_board(&self) -> bool {
        matches!(self, Self::Queens(board) if board.is_empty())
    }

    /// People have no techniques for plain queens.
    pub(crate) fn can_be_explained(&self) -> bool {
        !matches!(self.family(), Family::Queens(_))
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
        match self.family() {
            Family::Skyscrapers(puzzle) => words.extend(puzzle.rules().words()),
            Family::Queens(_) => {}
            Family::Regions(..) => words.push("regions".into()),
        }
        words.join(" ")
    }

    /// The kind and size, for a sentence.
    pub(crate) fn in_words(&self) -> String {
        let kind = match self.family() {
            Family::Skyscrapers(_) => "Skyscrapers",
            Family::Queens(_) => "a queens board",
            Family::Regions(..) => "queens with regions",
        };
        format!("{kind} of size {0}×{0}", self.size())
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
