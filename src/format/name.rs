//! The formats, by name.

use crate::support::error::Error;
use crate::support::names::known_by_name;
use crate::support::note::Remedy;

/// A way to write puzzles or solutions as text. `docs/formats.md` describes each.
///
/// ```
/// use skyqueen::{Format, Puzzle, Record};
///
/// let puzzle: Puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
/// assert_eq!(Format::Rush01.write_puzzle(&Record::new(puzzle))?, "1 2 2 3 2 1 1 2 3 2 2 1");
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Format {
    /// The grid inside its frame of clues, or a queens board.
    Text,
    /// One object, an array of them, or one a line.
    Json,
    /// A game ID of Simon Tatham's Towers. Its save files are read too.
    Towers,
    /// A puzz.link address. `pzprv3` files are read too.
    PuzzLink,
    /// The clues in the order top, bottom, left, right.
    Rush01,
    /// The clues clockwise.
    Codewars,
    /// The janko.at collection as the puzzlekit data set spells it. Read only.
    PuzzleKit,
    /// A CSPLib queens instance. Read only.
    Essence,
    /// A queens solution as strings such as `".Q.."`. Written only.
    LeetCode,
    /// A picture. Written only.
    Svg,
    /// A book to print. Written only.
    Html,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::Json,
        Self::Towers,
        Self::PuzzLink,
        Self::Rush01,
        Self::Codewars,
        Self::PuzzleKit,
        Self::Essence,
        Self::LeetCode,
        Self::Svg,
        Self::Html,
    ];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Json => "json",
            Self::Towers => "towers",
            Self::PuzzLink => "puzzlink",
            Self::Rush01 => "rush01",
            Self::Codewars => "codewars",
            Self::PuzzleKit => "puzzlekit",
            Self::Essence => "essence",
            Self::LeetCode => "leetcode",
            Self::Svg => "svg",
            Self::Html => "html",
        }
    }

    /// Whether puzzles can be read from it.
    pub fn is_readable(self) -> bool {
        !matches!(self, Self::LeetCode | Self::Svg | Self::Html)
    }

    /// Whether anything can be written in it.
    pub fn is_writable(self) -> bool {
        !matches!(self, Self::PuzzleKit | Self::Essence)
    }

    /// Whether it is a picture or a book, which a [`Gallery`](crate::Gallery) makes of many puzzles at once.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Html)
    }

    pub(crate) fn as_remedy(self) -> Remedy {
        Remedy::Format(self.name())
    }

    pub(crate) fn cannot_hold(self, what: &str) -> Error {
        Error::Refused(format!("the {self} format cannot hold {what}"))
    }

    pub(crate) fn expected_for(self, found: Self) -> String {
        format!("expected the {self} format, and this looks like {found}")
    }

    pub(crate) fn read_only(self) -> Error {
        Error::Refused(format!("the {self} format is read, not written"))
    }
}

known_by_name!(Format, Format::ALL);
