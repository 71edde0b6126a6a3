//! Reasoning about Skyscrapers. It finds [deductions](deduction), [prunes](prune) those that no placement
//! depends on, and only then puts them [into words](words), so that each sentence is true of the board that the
//! reader has.

mod arrangements;
mod board;
mod deduction;
mod geometry;
mod memo;
mod patterns;
mod prune;
mod reasoner;
mod sight;
mod singles;
mod words;

use self::board::Board;
use self::geometry::Geometry;
use self::reasoner::{Reasoner, Until};
use super::step::Step;
use super::technique::Grade;
use crate::puzzle::{Grid, Skyscrapers};
use crate::search::{Deadline, Flow};

/// The steps that fill the board, or just its next cell, and the grade of the hardest reasoning on the way.
///
/// `solution` is the puzzle's only one. It spares the search for a contradiction where there is none, and plays no
/// part in any reason.
pub(crate) fn steps(
    puzzle: &Skyscrapers,
    solution: &Grid,
    whole: bool,
    deadline: &Deadline,
) -> Flow<(Vec<Step>, Grade)> {
    let geometry = Geometry::new(puzzle);
    let start = Board::new(&geometry);
    let path =
        Reasoner::new(deadline).path(start.clone(), solution, if whole { Until::Full } else { Until::Placement })?;
    let grade = path.iter().map(|(_, deduction)| deduction.technique().grade()).max().unwrap_or(Grade::Easy);
    Ok((words::narrate(start, &prune::needed(path, deadline)?, deadline)?, grade))
}

/// The puzzle's grade if it can be finished without a what-if by techniques up to `hardest`. It is then unique.
pub(crate) fn grade_up_to(puzzle: &Skyscrapers, hardest: Grade, deadline: &Deadline) -> Flow<Option<Grade>> {
    Reasoner::new(deadline).grade_up_to(Board::new(&Geometry::new(puzzle)), hardest)
}

#[cfg(test)]
mod tests;
