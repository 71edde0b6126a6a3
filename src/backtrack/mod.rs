//! The native engine: recursive backtracking over bit sets.
//!
//! It deliberately shares no reasoning with the SAT engine or the verifier. Houses, attacks and visibility are all
//! worked out again here, so that the cross-check can fail.

mod queens;
mod skyscrapers;
mod tree;
mod vectors;

pub use queens::Shard;
pub(crate) use queens::construct;
use vectors::Vectors;

use crate::puzzle::Puzzle;
use crate::search::{Emit, Flow, Run, Search, Tracer};

#[derive(Clone, Copy, Default)]
pub(crate) struct Backtracker {
    vectors: Vectors,
    /// Makes a Skyscrapers listing try heights in a random order.
    seed: Option<u64>,
}

impl Backtracker {
    pub fn shuffled(seed: u64) -> Self {
        Self { seed: Some(seed), ..Self::default() }
    }

    /// Lists solutions exactly as [`Search::list`] does, and tells `tracer` of each move.
    pub fn trace(&self, puzzle: &Puzzle, run: &Run, tracer: Option<Tracer>, emit: Emit) -> Flow {
        match puzzle {
            Puzzle::Skyscrapers(puzzle) => skyscrapers::list(puzzle, self.vectors, self.seed, run, tracer, emit),
            Puzzle::Queens(board) => queens::list(board, self.vectors, run, tracer, emit),
        }
    }

    /// Counts one part of an empty queens board's solutions.
    pub fn count_shard(&self, size: usize, shard: Shard, run: &Run) -> Flow {
        queens::count_shard(size, shard, self.vectors, run)
    }
}

impl Search for Backtracker {
    fn list(&self, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow {
        self.trace(puzzle, run, None, emit)
    }

    fn count(&self, puzzle: &Puzzle, run: &Run) -> Option<Flow> {
        match puzzle {
            _ if run.wants_few() => None,
            Puzzle::Skyscrapers(puzzle) => Some(skyscrapers::count(puzzle, self.vectors, run)),
            Puzzle::Queens(board) => queens::count(board, self.vectors, run),
        }
    }
}

#[cfg(test)]
mod tests;
