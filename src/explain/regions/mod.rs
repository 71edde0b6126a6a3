//! Reasoning about queens with regions. As for Skyscrapers, it [finds](finders) deductions, [prunes](prune) those that
//! no queen depends on, and then puts the rest [into words](words).

mod board;
mod cells;
mod deduction;
mod finders;
mod prune;
mod reasoner;
mod words;

use self::board::{Board, Geometry};
use super::rating::Rating;
use super::step::Step;
use super::technique::Grade;
use crate::puzzle::{Family, Position, Queens, Regions};
use crate::search::{Deadline, Flow};

/// The steps that fill the board, or just place its next queen, and the grade of the hardest reasoning on the way.
///
/// `solution` is the puzzle's only one. It spares the search for a contradiction where there is none, and plays no
/// part in any reason.
pub(crate) fn steps(
    puzzle: &Queens,
    regions: &Regions,
    solution: &[usize],
    whole: bool,
    deadline: &Deadline,
) -> Flow<(Vec<Step>, Grade)> {
    let geometry = Geometry::new(regions);
    let start = Board::new(&geometry, puzzle);
    let path = reasoner::path(start, Position::of_queens(solution).collect(), whole, deadline)?;
    let grade = path.iter().map(|(_, deduction)| deduction.technique().grade()).max().unwrap_or(Grade::Easy);
    Ok((words::narrate(start, &prune::needed(&start, path), ""), grade))
}

/// The steps to a contradiction, if techniques up to `hardest` get there in at most `longest`.
pub(super) fn dead_end(
    puzzle: &Queens,
    regions: &Regions,
    hardest: Grade,
    longest: usize,
    within: &str,
) -> Option<Vec<Step>> {
    let geometry = Geometry::new(regions);
    let start = Board::new(&geometry, puzzle);
    let chain = prune::to_contradiction(&start, reasoner::to_dead_end(start, hardest, usize::MAX)?);
    (chain.len() <= longest).then(|| words::narrate(start, &chain, within))
}

/// The cells that have a queen, are attacked, or are crossed out.
pub(super) fn not_free(puzzle: &Queens, regions: &Regions) -> Vec<Position> {
    let free = Board::new(&Geometry::new(regions), puzzle).free;
    Position::all(puzzle.size()).filter(|&at| !free.has(at)).collect()
}

/// `solution` is the puzzle's only one.
pub(crate) fn rate(puzzle: &Queens, regions: &Regions, solution: &[usize], deadline: &Deadline) -> Flow<Rating> {
    let geometry = Geometry::new(regions);
    reasoner::rate(Board::new(&geometry, puzzle), Position::of_queens(solution).collect(), deadline)
}

/// Whether techniques up to `hardest` finish the puzzle, which is then unique.
pub(crate) fn yields_to(puzzle: &Queens, hardest: Grade) -> bool {
    let Family::Regions(_, regions) = puzzle.family() else { return false };
    let geometry = Geometry::new(regions);
    let mut board = Board::new(&geometry, puzzle);
    while !board.is_full()
        && let Some(deduction) = finders::next(&board, hardest).filter(|deduction| !deduction.is_contradiction())
    {
        deduction.apply_to(&mut board);
    }
    board.is_full()
}
