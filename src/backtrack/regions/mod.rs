//! Queens with regions.

mod board;
pub(super) mod merging;

pub(super) use board::RegionBoard;

use super::{loose, tree};
use crate::puzzle::{Fact, Queens, Regions};
use crate::search::{Flow, Run};

/// Visiting this many solutions takes about as long as a count by merging.
pub(super) const MOST_VISITED: u64 = 100_000;

/// Counts the solutions that lie in these cubes, of which no two share one.
pub(super) fn count(board: &Queens, regions: &Regions, cubes: &[Vec<Fact>], run: &Run) -> Flow {
    let visit = |run: &Run| {
        let part = |cube: &Vec<Fact>| RegionBoard::new(&board.clone().with(cube.iter().copied()), regions, run);
        tree::count_each(cubes.iter().map(part), run)
    };
    loose::count_if_few(MOST_VISITED, run, visit).unwrap_or_else(|| match merging::count(board, regions, cubes, run) {
        Ok(Some(solutions)) => run.tally(solutions),
        Ok(None) => {
            run.reset_progress();
            visit(run)
        }
        Err(halt) => run.tally(MOST_VISITED).and(Err(halt)),
    })
}
