//! The native engine: recursive backtracking over bit sets.
//!
//! It deliberately shares no reasoning with the SAT engine or the verifier. Houses, attacks and visibility are all
//! worked out again here, so that the cross-check can fail.

mod loose;
mod queens;
mod regions;
mod skyscrapers;
mod tree;
mod vectors;

pub use queens::Shard;
pub(crate) use queens::{Crowd, construct, weights_for};
use regions::RegionBoard;
use vectors::Vectors;

use crate::puzzle::{Fact, Family, Puzzle, Skyscrapers};
use crate::search::{Emit, Flow, MILLISECOND, Resumable, Run, Searcher, Work};

/// A count does not restart, so past this size it may be long without a solution. If it has a limit, it lists them.
const NEVER_STALLS: usize = 12;

/// One cube that has every solution.
pub(crate) const WHOLE: &[Vec<Fact>] = &[Vec::new()];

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

    /// The listing that [`Searcher::list`] makes, before its first step.
    pub fn listing<'a>(&self, puzzle: &'a Puzzle, run: &'a Run) -> Flow<Box<dyn Resumable + 'a>> {
        run.deadline.check()?;
        match puzzle.family() {
            Family::Skyscrapers(puzzle) => Ok(skyscrapers::listing(puzzle, self.vectors, self.seed, run)),
            Family::Queens(board) => queens::listing(board, self.vectors, run),
            Family::Regions(board, regions) => Ok(tree::listing(RegionBoard::new(board, regions, run), run)),
        }
    }

    /// As [`Searcher::list`], but gives up with [`Halt::OutOfWork`](crate::search::Halt) after a few choices.
    pub fn glance(&self, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow {
        self.listing(puzzle, run)?.resume(MILLISECOND / 4, None, emit)
    }

    /// A measure of how many solutions there may be, which takes no search: the logarithm of the product of each
    /// cell's number of candidates.
    pub fn room_in(&self, puzzle: &Skyscrapers) -> f64 {
        skyscrapers::room_in(puzzle, self.vectors)
    }

    /// Tallies the solutions that lie in these cubes, of which no two share one. `None` if that is no faster than
    /// counting each cube as a puzzle of its own.
    pub fn count_cubes(&self, puzzle: &Puzzle, cubes: &[Vec<Fact>], run: &Run) -> Option<Flow> {
        match puzzle.family() {
            Family::Skyscrapers(puzzle) => Some(skyscrapers::count(puzzle, cubes, self.vectors, run)),
            Family::Regions(board, regions) => Some(regions::count(board, regions, cubes, run)),
            Family::Queens(_) => None,
        }
    }

    /// What a count only turns to when it meets very many solutions, for tests that have few. `None` if it does not
    /// apply. A plain queens board takes only the one cube that has no facts.
    pub fn count_unvisited(&self, puzzle: &Puzzle, cubes: &[Vec<Fact>], run: &Run) -> Option<Flow> {
        match puzzle.family() {
            Family::Skyscrapers(puzzle) => skyscrapers::count_by_layers(puzzle, cubes, self.vectors, run),
            Family::Regions(board, regions) => Some(
                regions::merging::count(board, regions, cubes, run).transpose()?.and_then(|count| run.tally(count)),
            ),
            Family::Queens(board) if cubes == WHOLE => queens::count_by_halves(board, self.vectors, run),
            Family::Queens(_) => None,
        }
    }

    /// Counts one part of an empty queens board's solutions.
    pub fn count_shard(&self, size: usize, shard: Shard, run: &Run) -> Flow {
        queens::count_shard(size, shard, self.vectors, run)
    }
}

impl Searcher for Backtracker {
    fn list(&self, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow {
        self.listing(puzzle, run)?.resume(Work::MAX, None, emit)
    }

    fn count(&self, puzzle: &Puzzle, run: &Run) -> Option<Flow> {
        match puzzle.family() {
            _ if run.wants_few() => None,
            Family::Skyscrapers(puzzle) if run.limit.is_some() && puzzle.size() > NEVER_STALLS => None,
            Family::Regions(..) if run.limit.is_some_and(|limit| limit <= regions::MOST_VISITED) => None,
            Family::Skyscrapers(_) | Family::Regions(..) => self.count_cubes(puzzle, WHOLE, run),
            Family::Queens(board) => queens::count(board, self.vectors, run),
        }
    }
}

#[cfg(test)]
mod tests;
