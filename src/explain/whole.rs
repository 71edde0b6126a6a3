//! Explaining and grading a whole puzzle, once the engines have shown it to be a proper one.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::rating::Rating;
use super::reasoner::Until;
use super::step::Step;
use super::technique::{Grade, Technique};
use super::worksheet::Worksheet;
use super::{regions, skyscrapers};
use crate::puzzle::{Family, Marks, Puzzle, Solution};
use crate::search::{Deadline, Flow};
use crate::solve::Solver;
use crate::support::error::{Error, Result};
use crate::support::status::Status;

/// The way to a puzzle's solution.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Explained {
    /// `explained`, or without steps, `ambiguous` or `unsolvable`.
    pub status: Status,
    /// The grade of the hardest technique needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    /// The steps in order, without removals that no placement depends on.
    pub steps: Vec<Step>,
    /// The board that the steps start from.
    #[serde(skip)]
    pub start: Option<Worksheet>,
}

/// How hard a puzzle is.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Rated {
    /// `explained`, or without a grade, `ambiguous` or `unsolvable`.
    pub status: Status,
    /// The grade of the hardest technique needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    /// A number that orders puzzles of one kind and size by effort: from 1000 to 1999 for an easy one, and so on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// How often each technique is used, outside the chains of what-ifs. If the puzzle takes more than three of those
    /// or a long one, this counts all steps up to the first such.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub techniques: Option<BTreeMap<Technique, usize>>,
}

pub(crate) fn explain(solver: &Solver, puzzle: &Puzzle) -> Result<Explained> {
    ensure_explainable(puzzle)?;
    let solver = solver.for_one_task();
    let solutions = solver.first(2, puzzle)?;
    let [only] = &solutions[..] else {
        let status = Status::of_solutions(solutions.len());
        return Ok(Explained { status, grade: None, steps: Vec::new(), start: None });
    };
    let (steps, grade) = steps(puzzle, None, only, Until::Full, &solver.deadline())?;
    let start = Worksheet::new(puzzle.clone(), None);
    Ok(Explained { status: Status::Explained, grade: Some(grade), steps, start: Some(start) })
}

pub(crate) fn rate(solver: &Solver, puzzle: &Puzzle) -> Result<Rated> {
    ensure_explainable(puzzle)?;
    let solver = solver.for_one_task();
    let solutions = solver.first(2, puzzle)?;
    let [only] = &solutions[..] else {
        return Ok(Rated { status: Status::of_solutions(solutions.len()), grade: None, score: None, techniques: None });
    };
    let mut rating = rating(puzzle, only, &solver.deadline())?;
    // Finding every what-if of an unfair puzzle would change neither its grade nor its score.
    if rating.is_fair {
        let (needed, _) = steps(puzzle, None, only, Until::Full, &solver.deadline())?;
        rating.steps = needed.iter().map(|step| step.technique).collect();
    }
    let techniques = rating.steps.iter().copied().counts().into_iter().collect();
    Ok(Rated {
        status: Status::Explained,
        grade: Some(rating.grade),
        score: Some(rating.score()),
        techniques: Some(techniques),
    })
}

/// The steps from `start` towards its only solution, and the grade of the hardest.
pub(crate) fn steps(
    start: &Puzzle,
    marks: Option<&Marks>,
    only: &Solution,
    until: Until,
    deadline: &Deadline,
) -> Flow<(Vec<Step>, Grade)> {
    match (start.family(), only) {
        (Family::Skyscrapers(start), Solution::Skyscrapers(only)) => {
            skyscrapers::steps(start, marks, only, until, deadline)
        }
        (Family::Regions(start, regions), Solution::Queens(only)) => {
            regions::steps(start, regions, only, until, deadline)
        }
        _ => Err(Error::other_board().into()),
    }
}

fn ensure_explainable(puzzle: &Puzzle) -> Result<()> {
    let refusal = || Error::Refused("only Skyscrapers, and queens with regions, can be explained or graded".into());
    puzzle.can_be_explained().then_some(()).ok_or_else(refusal)
}

pub(crate) fn rating(puzzle: &Puzzle, only: &Solution, deadline: &Deadline) -> Flow<Rating> {
    match (puzzle.family(), only) {
        (Family::Skyscrapers(puzzle), Solution::Skyscrapers(only)) => skyscrapers::rate(puzzle, only, deadline),
        (Family::Regions(board, regions), Solution::Queens(only)) => regions::rate(board, regions, only, deadline),
        _ => Err(Error::other_board().into()),
    }
}
