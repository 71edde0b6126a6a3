//! Skyscrapers by backtracking. Each cell holds a bit set of *symbols*, and houses are filtered to a fixed point.

mod aided;
mod alphabet;
mod board;
mod exact;
mod houses;
mod layer_list;
mod layers;
mod open_house;
mod relaxed;
mod repair;
mod sights;
mod singles;
mod skyline;
mod sweep;
mod sweep_boxes;
mod sweep_clues;
mod tables;
mod urgency;

use self::aided::Aided;
use self::board::Candidates;
use super::vectors::Vectors;
use super::{loose, tree};
use crate::puzzle::{Fact, Skyscrapers};
use crate::search::{Flow, Resumable, Run};
use crate::support::random::Random;

/// Past this many solutions, a count by layers is the faster.
const MOST_VISITED: u64 = 20_000;

/// Up to this size, a search that drags is seldom on a board with many solutions, where a repair could help.
const WIDEST_UNAIDED: usize = 16;

pub(super) fn listing<'a>(
    puzzle: &Skyscrapers,
    vectors: Vectors,
    seed: Option<u64>,
    run: &'a Run,
) -> Box<dyn Resumable + 'a> {
    let random = seed.map(|seed| Box::new(Random::new(seed, 0)));
    let board = Candidates::new(puzzle, vectors, random);
    // One change seldom brings a sum closer without breaking others.
    if !puzzle.rules().sums && (puzzle.size() > WIDEST_UNAIDED || run.is_impatient) {
        Box::new(Aided::new(board, vectors, run))
    } else {
        tree::listing(board, run)
    }
}

/// Counts the solutions that lie in these cubes, of which no two share one.
pub(super) fn count(puzzle: &Skyscrapers, cubes: &[Vec<Fact>], vectors: Vectors, run: &Run) -> Flow {
    let board =
        |cube: &Vec<Fact>| Candidates::new(&puzzle.clone().with(cube.iter().copied()), vectors, None).for_counting();
    let visit = |run: &Run| tree::count_each(cubes.iter().map(board), run);
    if !layers::can_count(puzzle) {
        return visit(run);
    }
    let by_layers = || Candidates::new(puzzle, vectors, None).count_by_layers(cubes, run);
    loose::count_if_few(MOST_VISITED, run, visit).unwrap_or_else(by_layers)
}

/// The count by layers alone, however few the solutions are. `None` if it cannot take the puzzle.
pub(super) fn count_by_layers(puzzle: &Skyscrapers, cubes: &[Vec<Fact>], vectors: Vectors, run: &Run) -> Option<Flow> {
    layers::can_count(puzzle).then(|| Candidates::new(puzzle, vectors, None).count_by_layers(cubes, run))
}

pub(super) fn room_in(puzzle: &Skyscrapers, vectors: Vectors) -> f64 {
    Candidates::new(puzzle, vectors, None).room()
}
