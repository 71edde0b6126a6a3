//! Skyscrapers by backtracking. Each cell holds a bit set of *symbols*, and houses are filtered to a fixed point.
//!
//! ```text
//! bit             0     1  2  3 …
//! classic         1     2  3  4 …
//! with parks      park  1  2  3 …
//! ```

mod board;
mod exact;
mod houses;
mod relaxed;
mod singles;
mod sweep;
mod tables;

use self::board::Candidates;
use self::houses::Houses;
use super::Backtracker;
use super::tree::{self, Tracer};
use super::vectors::Vectors;
use crate::puzzle::Skyscrapers;
use crate::random::Random;
use crate::search::{Emit, Flow, Run};

/// The symbols that a cell may still hold.
type Symbols = u32;

/// The cells of one house, in order; only the first `size` count.
type Line = [Symbols; Skyscrapers::MAX_SIZE];

pub(super) fn list(puzzle: &Skyscrapers, engine: Backtracker, run: &Run, tracer: Option<Tracer>, emit: Emit) -> Flow {
    let random = engine.seed.map(|seed| Box::new(Random::new(seed, 0)));
    tree::list(Candidates::new(puzzle, &Houses::new(puzzle), engine.vectors, random), run, tracer, emit)
}

pub(super) fn count(puzzle: &Skyscrapers, vectors: Vectors, run: &Run) -> Flow {
    tree::count(Candidates::new(puzzle, &Houses::new(puzzle), vectors, None), run)
}
