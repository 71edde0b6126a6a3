//! Skyscrapers by backtracking. Each cell holds a bit set of *symbols*, and houses are filtered to a fixed point.

mod alphabet;
mod board;
mod exact;
mod houses;
mod merging;
mod open_house;
mod relaxed;
mod singles;
mod sweep;
mod sweep_boxes;
mod sweep_clues;
mod tables;
mod urgency;

use self::board::Candidates;
use super::vectors::Vectors;
use super::{loose, tree};
use crate::puzzle::Skyscrapers;
use crate::search::{Flow, Resumable, Run};
use crate::support::random::Random;

/// Visiting this many solutions takes about as long as a count by merging.
const WORTH_MERGING: u64 = 500_000;

pub(super) fn listing<'a>(
    puzzle: &Skyscrapers,
    vectors: Vectors,
    seed: Option<u64>,
    run: &'a Run,
) -> Box<dyn Resumable + 'a> {
    let random = seed.map(|seed| Box::new(Random::new(seed, 0)));
    tree::listing(Candidates::new(puzzle, vectors, random), run)
}

pub(super) fn count(puzzle: &Skyscrapers, vectors: Vectors, run: &Run) -> Flow {
    let board = Candidates::new(puzzle, vectors, None).for_counting();
    if !can_merge(puzzle) {
        return tree::count(board, run);
    }
    // With more houses, a visit takes far longer.
    let has_more_houses = puzzle.rules().diagonals || puzzle.rules().boxes.is_some();
    loose::count(
        board.clone(),
        if has_more_houses { WORTH_MERGING / 10 } else { WORTH_MERGING },
        || board.count_by_merging(run),
        run,
    )
}

/// The count by merging alone, however few the solutions are. `None` if it cannot take the puzzle.
pub(super) fn count_by_merging(puzzle: &Skyscrapers, vectors: Vectors, run: &Run) -> Flow<Option<u64>> {
    if can_merge(puzzle) { Candidates::new(puzzle, vectors, None).count_by_merging(run) } else { Ok(None) }
}

fn can_merge(puzzle: &Skyscrapers) -> bool {
    puzzle.size() <= merging::LARGEST
}
