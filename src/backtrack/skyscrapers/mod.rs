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
use super::tree;
use super::vectors::Vectors;
use crate::puzzle::Skyscrapers;
use crate::random::Random;
use crate::search::{Flow, Listing, Run};

pub(super) fn listing<'a>(
    puzzle: &Skyscrapers,
    vectors: Vectors,
    seed: Option<u64>,
    run: &'a Run,
) -> Box<dyn Listing + 'a> {
    let random = seed.map(|seed| Box::new(Random::new(seed, 0)));
    tree::listing(Candidates::new(puzzle, vectors, random), run)
}

pub(super) fn count(puzzle: &Skyscrapers, vectors: Vectors, run: &Run) -> Flow {
    tree::count(Candidates::new(puzzle, vectors, None), run)
}
