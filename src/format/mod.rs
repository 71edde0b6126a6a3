//! The formats that puzzles come in: a file for each, and a reader that recognises them.

mod answer;
mod clue_list;
mod essence;
mod json;
mod options;
mod puzzlekit;
mod puzzlink;
mod read;
mod record;
mod text;
mod tokens;
mod towers;
mod towers_save;
mod values;

pub(crate) use json::to_json;
pub use options::ReadOptions;
pub use read::Reader;
pub use record::Record;
pub use text::draw;

use crate::error::{Error, Result};
use crate::names::known_by_name;
use crate::puzzle::{Answer, Puzzle, Queens, Skyscrapers, Solution};
use crate::render::Gallery;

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
    /// A booklet to print. Written only.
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

    /// The puzzle as text, without a final line break. Fails, saying what would be lost, if the format cannot hold it.
    ///
    /// Only JSON keeps all of a record's `id`, `entries` and `meta`; text keeps the `id`.
    pub fn write_puzzle(self, record: &Record) -> Result<String> {
        match self {
            Self::Text => text::write(record),
            Self::Json => Ok(json::write(record)),
            Self::Towers => self.classic(&record.puzzle).map(towers::write),
            Self::PuzzLink => self.classic(&record.puzzle).map(puzzlink::write),
            Self::Rush01 | Self::Codewars => clue_list::write(self.classic(&record.puzzle)?, self),
            Self::Svg | Self::Html => self.picture(record, Vec::new()),
            Self::LeetCode => Err(self.cannot_hold("a puzzle, only the solutions of a queens board")),
            Self::PuzzleKit | Self::Essence => Err(self.read_only()),
        }
    }

    /// Fails if [`write_solution`](Self::write_solution) would fail for this puzzle's solutions.
    pub fn ensure_holds_solutions(self, puzzle: &Puzzle) -> Result<()> {
        match (self, puzzle) {
            (Self::Text | Self::Json, _) | (Self::Rush01 | Self::Codewars, Puzzle::Skyscrapers(_)) => Ok(()),
            (Self::Towers | Self::PuzzLink | Self::Rush01 | Self::Codewars, _) => self.classic(puzzle).map(drop),
            (Self::Svg | Self::Html, _) => crate::render::ensure_drawable(puzzle),
            (Self::LeetCode, Puzzle::Queens(board)) if board.size() <= Queens::MAX_RESTRICTED_SIZE => Ok(()),
            (Self::LeetCode, Puzzle::Queens(_)) => Err(self.cannot_hold("a board past the limit of 5000")),
            (Self::LeetCode, Puzzle::Skyscrapers(_)) => Err(self.cannot_hold("a Skyscrapers grid")),
            (Self::PuzzleKit | Self::Essence, _) => Err(self.read_only()),
        }
    }

    /// A solution of the record's puzzle as text, without a final line break.
    pub fn write_solution(self, record: &Record, solution: &Solution) -> Result<String> {
        self.ensure_holds_solutions(&record.puzzle)?;
        match (self, solution) {
            (Self::Json | Self::Codewars, _) => Ok(to_json(solution)),
            (Self::Svg | Self::Html, _) => self.picture(record, vec![solution.clone()]),
            (Self::Text, _) => draw(record, &Answer::from(solution.clone()), &[]),
            (Self::Rush01, Solution::Skyscrapers(grid)) => Ok(grid.to_string()),
            (Self::LeetCode, Solution::Queens(columns)) => {
                let row = |&queen| (0..columns.len()).map(|column| if column == queen { 'Q' } else { '.' }).collect();
                Ok(format!("[\"{}\"]", columns.iter().map(row).collect::<Vec<String>>().join("\",\"")))
            }
            (_, Solution::Skyscrapers(grid)) => {
                let mut filled = self.classic(&record.puzzle)?.clone();
                grid.filled().try_for_each(|(at, cell)| filled.set_given(at, cell))?;
                self.write_puzzle(&Record::new(filled))
            }
            (_, Solution::Queens(_)) => Err(self.cannot_hold("a queens board")),
        }
    }

    fn picture(self, record: &Record, solutions: Vec<Solution>) -> Result<String> {
        let mut gallery = Gallery::new();
        gallery.add(&record.puzzle, record.id.as_ref(), solutions)?;
        Ok(if self == Self::Svg { gallery.to_svg() } else { gallery.to_html() })
    }

    fn classic(self, puzzle: &Puzzle) -> Result<&Skyscrapers> {
        match puzzle {
            Puzzle::Queens(_) => Err(self.cannot_hold("a queens board")),
            Puzzle::Skyscrapers(puzzle) if puzzle.rules().words().is_empty() => Ok(puzzle),
            Puzzle::Skyscrapers(puzzle) => Err(self.cannot_hold(&format!("rules: `{}` would be lost", puzzle.rules()))),
        }
    }

    fn cannot_hold(self, what: &str) -> Error {
        Error::Refused(format!("the {self} format cannot hold {what}"))
    }

    fn read_only(self) -> Error {
        Error::Refused(format!("the {self} format is read, not written"))
    }
}

known_by_name!(Format, Format::ALL);
