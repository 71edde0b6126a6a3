//! The choice of encodings, and the way from a puzzle of either kind to its formula.

use super::encoded::{Encoded, Purpose};
use super::skyscrapers::{self, Encoding};
use super::{queens, regions};
use crate::puzzle::{Family, Puzzle};
use crate::sat::cnf::AtMostOne;
use crate::search::{Flow, Pace};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sat {
    pub encoding: Encoding,
    pub at_most_one: AtMostOne,
    /// varisat gets the formula that is exported, and no short cut is taken before it.
    pub no_presolve: bool,
}

impl Sat {
    pub fn encode(self, puzzle: &Puzzle, purpose: Purpose, pace: Pace) -> Flow<Encoded> {
        match puzzle.family() {
            Family::Skyscrapers(puzzle) => skyscrapers::encode(puzzle, self.encoding, self.at_most_one, purpose, pace),
            Family::Queens(board) => queens::encode(board, self.at_most_one, purpose, pace),
            Family::Regions(board, regions) => regions::encode(board, regions, self.at_most_one, purpose, pace),
        }
    }
}
