//! Reasoning about queens with regions. As for Skyscrapers, it [finds](finders) deductions, [prunes](prune) those that
//! no queen depends on, and then puts the rest [into words](words).

mod board;
mod cells;
mod deduction;
mod finders;
mod player;
mod prune;
mod words;

use self::board::{Board, Geometry};
use self::player::AtBoard;
use super::rating::Rating;
use super::reasoner::{self, Until};
use super::step::Step;
use super::technique::Grade;
use crate::puzzle::{Family, Position, Queens, Regions};
use crate::search::{Deadline, Flow};

/// The steps that fill the board, or just place its next queen, and the grade of the hardest reasoning on the way.
/// `solution` is the puzzle's only one.
pub(crate) fn steps(
    puzzle: &Queens,
    regions: &Regions,
    solution: &[usize],
    until: Until,
    deadline: &Deadline,
) -> Flow<(Vec<Step>, Grade)> {
    let geometry = Geometry::new(regions);
    let board = Board::new(&geometry, puzzle);
    let (path, grade) = reasoner::path(AtBoard { board, deadline }, &false_in(solution), until)?;
    Ok((words::narrate(board, &prune::needed(&board, path), ""), grade))
}

/// The steps to a contradiction, if techniques up to `hardest` get there in at most `longest`.
pub(crate) fn dead_end(
    puzzle: &Queens,
    regions: &Regions,
    hardest: Grade,
    longest: usize,
    within: &str,
    deadline: &Deadline,
) -> Flow<Option<Vec<Step>>> {
    let geometry = Geometry::new(regions);
    let board = Board::new(&geometry, puzzle);
    let Some(path) = reasoner::to_dead_end(AtBoard { board, deadline }, Some(hardest))? else { return Ok(None) };
    let chain = prune::to_contradiction(&board, path);
    Ok((chain.len() <= longest).then(|| words::narrate(board, &chain, within)))
}

/// The cells that have a queen, are attacked, or are crossed out.
pub(super) fn not_free(puzzle: &Queens, regions: &Regions) -> Vec<Position> {
    let free = Board::new(&Geometry::new(regions), puzzle).free;
    Position::all(puzzle.size()).filter(|&at| !free.has(at)).collect()
}

/// `solution` is the puzzle's only one.
pub(crate) fn rate(puzzle: &Queens, regions: &Regions, solution: &[usize], deadline: &Deadline) -> Flow<Rating> {
    let geometry = Geometry::new(regions);
    let player = AtBoard { board: Board::new(&geometry, puzzle), deadline };
    reasoner::rate(player, &false_in(solution), Rating::new(solution.len()))
}

/// Whether techniques up to `hardest` finish the puzzle, which is then unique.
pub(crate) fn yields_to(puzzle: &Queens, hardest: Grade) -> bool {
    let Family::Regions(_, regions) = puzzle.family() else { return false };
    let geometry = Geometry::new(regions);
    let mut player = AtBoard { board: Board::new(&geometry, puzzle), deadline: &Deadline::default() };
    reasoner::advance(&mut player, hardest).is_ok() && player.board.is_full()
}

fn false_in(solution: &[usize]) -> impl Fn(&Position) -> bool {
    |at| solution[at.row] != at.column
}
