//! Skyscrapers by backtracking. Each cell holds a bit set of *symbols*, and houses are filtered to a fixed point.

mod alphabet;
mod board;
mod exact;
mod houses;
mod relaxed;
mod singles;
mod sweep;
mod sweep_clues;
mod tables;
mod urgency;

use self::board::Candidates;
use self::houses::Houses;
use super::tree;
use super::vectors::Vectors;
use crate::puzzle::Skyscrapers;
use crate::random::Random;
use crate::search::{Emit, Flow, Run, Tracer};

pub(super) fn list(
    puzzle: &Skyscrapers,
    vectors: Vectors,
    seed: Option<u64>,
    run: &Run,
    tracer: Option<Tracer>,
    emit: Emit,
) -> Flow {
    let random = seed.map(|seed| Box::new(Random::new(seed, 0)));
    tree::list(Candidates::new(puzzle, &Houses::new(puzzle), vectors, random), run, tracer, emit)
}

pub(super) fn count(puzzle: &Skyscrapers, vectors: Vectors, run: &Run) -> Flow {
    tree::count(Candidates::new(puzzle, &Houses::new(puzzle), vectors, None), run)
}
