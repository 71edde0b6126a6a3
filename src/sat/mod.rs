//! The SAT engine: each puzzle as a formula, solved by varisat.
//!
//! It deliberately shares no reasoning with the backtracker or the verifier. Houses, attacks, visibility and
//! candidate rows are all worked out again here, so that the cross-check can fail.

mod encoded;
mod enumerate;
mod export;
mod queens;
mod skyscrapers;
mod varisat;

pub(crate) use self::varisat::{print_models, write_refutation};
pub(crate) use encoded::Encoded;
pub(crate) use export::Exported;
pub use skyscrapers::Encoding;

use crate::cnf::{AtMostOne, MAX_CLAUSES};
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::search::{Deadline, Emit, Flow, Run, Search};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sat {
    pub encoding: Encoding,
    pub at_most_one: AtMostOne,
}

impl Sat {
    pub fn encode(self, puzzle: &Puzzle, deadline: Deadline) -> Flow<Encoded> {
        match puzzle {
            Puzzle::Skyscrapers(puzzle) => skyscrapers::encode(puzzle, self, deadline),
            Puzzle::Queens(board) => queens::encode(board, self.at_most_one, deadline),
        }
    }
}

impl Search for Sat {
    fn list(&self, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow {
        enumerate::enumerate(*self, puzzle, run, emit)
    }
}

pub(crate) fn too_many_clauses(advice: &str) -> Error {
    Error::Refused(format!("the formula would pass the limit of {} million clauses; {advice}", MAX_CLAUSES / 1_000_000))
}
