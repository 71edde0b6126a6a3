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
use super::tree;
use super::vectors::Vectors;
use crate::puzzle::Skyscrapers;
use crate::search::{Flow, Halt, Listing, Run};
use crate::support::random::Random;

/// Visiting this many solutions takes about as long as a count by merging.
const WORTH_MERGING: u64 = 500_000;

pub(super) fn listing<'a>(
    puzzle: &Skyscrapers,
    vectors: Vectors,
    seed: Option<u64>,
    run: &'a Run,
) -> Box<dyn Listing + 'a> {
    let random = seed.map(|seed| Box::new(Random::new(seed, 0)));
    tree::listing(Candidates::new(puzzle, vectors, random), run)
}

/// Nothing tells beforehand how many solutions there are, so they are visited until they turn out to be too many.
pub(super) fn count(puzzle: &Skyscrapers, vectors: Vectors, run: &Run) -> Flow {
    let board = Candidates::new(puzzle, vectors, None).for_counting();
    if can_merge(puzzle) && run.limit.is_none_or(|limit| limit > WORTH_MERGING) {
        let mut visits = Run::new(Some(WORTH_MERGING), &run.deadline);
        visits.is_impatient = run.is_impatient;
        let counted = match tree::count(board.clone(), &visits) {
            Err(Halt::Enough) => board.count_by_merging(run),
            end => {
                run.record(|stats| stats.nodes += visits.stats().nodes);
                run.advance(f64::from(end.is_ok()));
                end.map(|()| Some(visits.found()))
            }
        };
        match counted {
            Ok(Some(solutions)) => return run.tally(solutions),
            Ok(None) => run.reset_progress(),
            Err(halt) => return run.tally(visits.found()).and(Err(halt)),
        }
    }
    tree::count(board, run)
}

/// The count by merging alone, however few the solutions are. `None` if it cannot take the puzzle.
pub(super) fn count_by_merging(puzzle: &Skyscrapers, vectors: Vectors, run: &Run) -> Flow<Option<u64>> {
    if can_merge(puzzle) { Candidates::new(puzzle, vectors, None).count_by_merging(run) } else { Ok(None) }
}

fn can_merge(puzzle: &Skyscrapers) -> bool {
    puzzle.size() <= merging::LARGEST && !puzzle.rules().diagonals && puzzle.rules().boxes.is_none()
}
