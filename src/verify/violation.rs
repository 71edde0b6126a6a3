//! A broken rule.

use std::fmt;

use serde::Serialize;

use crate::puzzle::{Position, Puzzle, Side};

/// A broken rule. It displays as a sentence in a player's terms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Violation {
    /// The sentence.
    pub text: String,
    /// The cells involved.
    pub cells: Vec<Position>,
    /// The clue that is broken, if it is one, as its side and its place along that side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<(Side, usize)>,
}

impl Violation {
    pub(crate) fn new(text: String, cells: impl IntoIterator<Item = Position>) -> Self {
        Self { text, cells: cells.into_iter().collect(), clue: None }
    }

    pub(super) fn other_board(puzzle: &Puzzle) -> Vec<Self> {
        let size = puzzle.size();
        let kind = puzzle.kind().name();
        vec![Self::new(format!("this is not a {size}×{size} {kind} board"), [])]
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
