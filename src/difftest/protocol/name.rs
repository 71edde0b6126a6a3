//! The protocols, and how each states a case.

use crate::format::{Format, Record};
use crate::puzzle::Puzzle;
use crate::support::error::{Error, Result};
use crate::support::names::known_by_name;

/// How a program that solves puzzles is asked, and how it answers. `docs/trust.md` describes each.
///
/// ```
/// use skyqueen::{Ending, Error, Protocol, Transcript};
///
/// let case = &"queens:8".parse()?;
/// assert_eq!(Protocol::Count.question(case)?, "8");
/// let verdict = Protocol::Count.judge(case, &Transcript::new(Ending::Exited(0), "91"));
/// assert!(matches!(verdict, Err(Error::Mismatch(_))));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protocol {
    /// 42's exercise: all 4N clues in, and rows or `Error` out.
    Rush01,
    /// The Codewars katas: a clockwise list of clues in, and a nested array out.
    Codewars,
    /// LeetCode 51: N in, and every queens board out.
    LeetCode,
    /// LeetCode 52: N in, and the number of queens solutions out.
    Count,
    /// A puzzle in JSON in, and a line as from `solve --json` out.
    Json,
    /// The exercise `0-nqueens.py` of ALX and Holberton: N in, and a line of pairs for each solution out.
    Pairs,
    /// An encoder: N for an empty queens board or any other puzzle in JSON in, and its formula in DIMACS out.
    Dimacs,
}

impl Protocol {
    /// Every protocol.
    pub const ALL: &[Self] =
        &[Self::Rush01, Self::Codewars, Self::LeetCode, Self::Count, Self::Json, Self::Pairs, Self::Dimacs];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rush01 => "rush01",
            Self::Codewars => "codewars",
            Self::LeetCode => "leetcode",
            Self::Count => "count",
            Self::Json => "json",
            Self::Pairs => "pairs",
            Self::Dimacs => "dimacs",
        }
    }

    /// The one line that the program is given. Fails if the protocol has no way to state this puzzle.
    pub fn question(self, puzzle: &Puzzle) -> Result<String> {
        // One size more, and the boards pass the 64 MiB that a text may have, or our own count takes too long.
        let largest = if self == Self::Count { 18 } else { 13 };
        let format = match (self, puzzle) {
            (Self::Rush01, _) => Format::Rush01,
            (Self::Codewars, _) => Format::Codewars,
            (Self::Dimacs, _) if puzzle.is_empty_board() => return Ok(puzzle.size().to_string()),
            (Self::Json | Self::Dimacs, _) => Format::Json,
            (Self::LeetCode | Self::Count | Self::Pairs, _) if puzzle.size() > largest => {
                return Err(Error::Refused(format!("the {self} protocol goes up to size {largest}")));
            }
            (Self::LeetCode | Self::Count | Self::Pairs, Puzzle::Queens(board)) if board.is_empty() => {
                return Ok(board.size().to_string());
            }
            (Self::LeetCode | Self::Count | Self::Pairs, _) => {
                return Err(Error::Refused(format!("the {self} protocol takes only empty queens boards")));
            }
        };
        format.puzzle_as_text(&Record::new(puzzle.clone()))
    }
}

known_by_name!(Protocol, Protocol::ALL);
