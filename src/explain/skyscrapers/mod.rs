//! Reasoning about Skyscrapers. It finds [deductions](deduction), [prunes](prune) those that no placement
//! depends on, and only then puts them [into words](words), so that each sentence is true of the board that the
//! reader has.

mod argument;
mod arrangements;
mod board;
mod bounds;
mod cases;
mod deduction;
mod finders;
mod geometry;
mod line;
mod memo;
mod patterns;
mod player;
mod premises;
mod prune;
mod sight;
mod singles;
mod words;

use itertools::Itertools;

use self::board::{Board, Candidate};
use self::finders::Finders;
use self::geometry::Geometry;
use self::player::AtBoard;
use super::rating::Rating;
use super::reasoner::{self, Until};
use super::step::Step;
use super::technique::Grade;
use crate::puzzle::{Fact, Grid, Marks, Skyscrapers};
use crate::search::{Deadline, Flow};

/// The steps that fill the board, or just its next cell, and the grade of the hardest reasoning on the way.
/// `solution` is the puzzle's only one.
pub(crate) fn steps(
    puzzle: &Skyscrapers,
    marks: Option<&Marks>,
    solution: &Grid,
    until: Until,
    deadline: &Deadline,
) -> Flow<(Vec<Step>, Grade)> {
    let geometry = Geometry::new(puzzle);
    let start = Board::new(&geometry).with_marks(marks);
    let player = AtBoard { finders: Finders::for_telling(&start, deadline), board: start.clone() };
    let (path, grade) = reasoner::path(player, &false_in(solution, &geometry), until)?;
    Ok((words::narrate(start, &prune::needed(path, deadline)?, "", deadline)?, grade))
}

/// The steps to a contradiction, if techniques up to `hardest` get there in at most `longest`.
pub(super) fn dead_end(
    puzzle: &Skyscrapers,
    hardest: Grade,
    longest: usize,
    within: &str,
    deadline: &Deadline,
) -> Flow<Option<Vec<Step>>> {
    let geometry = Geometry::new(puzzle);
    let start = Board::new(&geometry);
    let player = AtBoard { finders: Finders::for_telling(&start, deadline).assuming(), board: start.clone() };
    let Some(path) = reasoner::to_dead_end(player, Some(hardest))? else { return Ok(None) };
    let chain = prune::to_contradiction(path, deadline)?;
    (chain.len() <= longest).then(|| words::narrate(start, &chain, within, deadline)).transpose()
}

/// A contradiction for each clue that can no longer be met, though its line is not full.
pub(crate) fn broken_clues(puzzle: &Skyscrapers) -> Vec<Step> {
    let geometry = Geometry::new(puzzle);
    let board = Board::new(&geometry);
    sight::broken_early(&board).map(|deduction| words::told(&board, &deduction)).collect()
}

/// What each cell has, or may have by its marks and by the heights in line with it.
pub(super) fn candidates(puzzle: &Skyscrapers, marks: Option<&Marks>) -> Marks {
    let geometry = Geometry::new(puzzle);
    let board = Board::new(&geometry).with_marks(marks);
    Marks::from_levels(puzzle.size(), |at| board.candidates[geometry.cell_at(at)])
}

/// `solution` is the puzzle's only one.
pub(crate) fn rate(puzzle: &Skyscrapers, solution: &Grid, deadline: &Deadline) -> Flow<Rating> {
    let geometry = Geometry::new(puzzle);
    let board = Board::new(&geometry);
    let rating = Rating::new(board.candidates.len());
    reasoner::rate(
        AtBoard { finders: Finders::for_telling(&board, deadline), board },
        &false_in(solution, &geometry),
        rating,
    )
}

fn false_in(solution: &Grid, geometry: &Geometry) -> impl Fn(&Candidate) -> bool {
    |candidate| solution[geometry.positions[candidate.cell]].level() != Some(candidate.level)
}

/// Whether techniques up to `hardest` finish the puzzle, which is then unique. This is quicker than grading it.
pub(crate) fn yields_to(puzzle: &Skyscrapers, hardest: Grade, deadline: &Deadline) -> Flow<bool> {
    let geometry = Geometry::new(puzzle);
    let board = Board::new(&geometry);
    let mut player = AtBoard { finders: Finders::for_trying(&board, deadline), board };
    reasoner::advance(&mut player, hardest).map(|()| player.board.is_full())
}

/// Those of the `spare` groups of givens with which techniques up to `hardest` finish the puzzle. Wherever they are
/// stuck, the next group that fills a cell is taken. `None` if all are not enough.
pub(crate) fn givens_needed<G: AsRef<[Fact]>>(
    puzzle: &Skyscrapers,
    spare: impl IntoIterator<Item = G>,
    hardest: Grade,
    deadline: &Deadline,
) -> Flow<Option<Vec<G>>> {
    let geometry = Geometry::new(puzzle);
    let board = Board::new(&geometry);
    let mut needed = Vec::new();
    let mut player = AtBoard { finders: Finders::for_trying(&board, deadline), board };
    let candidate = |fact: &Fact| match *fact {
        Fact::Given(at, given) => Some(Candidate { cell: geometry.cell_at(at), level: given.level()? }),
        _ => None,
    };
    reasoner::advance(&mut player, hardest)?;
    for group in spare {
        let new =
            group.as_ref().iter().filter_map(candidate).filter(|given| player.board.is_open(given.cell)).collect_vec();
        if !new.is_empty() {
            new.into_iter().for_each(|given| player.board.place(given));
            reasoner::advance(&mut player, hardest)?;
            needed.push(group);
        }
    }
    Ok(player.board.is_full().then_some(needed))
}

#[cfg(test)]
mod tests;
