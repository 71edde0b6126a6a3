//! Is this a proper puzzle?

use itertools::Itertools;
use serde::Serialize;

use super::conflict::{conflict, suspects};
use super::unfixed::unfixed;
use crate::backtrack::Crowd;
use crate::explain::{self, Grade};
use crate::puzzle::{Fact, Family, Position, Puzzle, Queens, Regions, Solution};
use crate::search::{Deadline, MILLISECOND};
use crate::solve::Solver;
use crate::support::error::Result;
use crate::support::status::Status;
use crate::verify::{Violation, clash};

/// Whether a puzzle has exactly one solution, with the evidence.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct PuzzleChecked {
    /// `unique`, `ambiguous` or `unsolvable`.
    pub status: Status,
    /// If it is unique and the check was thorough, its grade. Plain queens have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    /// If it is ambiguous, two of its solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<[Solution; 2]>,
    /// The cells in which those two differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differ: Option<Vec<Position>>,
    /// If the check was thorough, the cells in which any two differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfixed: Option<Vec<Position>>,
    /// If it is unsolvable, clues and givens, or placed queens, that contradict each other. There are none if the
    /// board alone allows no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<crate::puzzle::FactKeys>>"))]
    pub conflict: Option<Vec<Fact>>,
    /// Those of them without which, each alone, the puzzle has a solution. If it has one typo, that is among them,
    /// unless the puzzle is then too hard to solve in a moment.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<crate::puzzle::FactKeys>>"))]
    pub suspects: Option<Vec<Fact>>,
    /// False if the search was cut short before each part of the conflict was shown to be needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minimal: Option<bool>,
    /// On a queens board, lines or regions that are left too little room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crowding: Option<Violation>,
}

const NOT_EVEN_FRACTIONS: &str = "the free cells lie on too few diagonals: even if queens could be cut up and spread \
    over them, one in all for each row and column, some diagonal would hold more than one";

/// Once a puzzle is known to have no solution, running out of time only leaves its conflict larger.
pub(crate) fn puzzle(solver: &Solver, puzzle: &Puzzle, is_thorough: bool) -> Result<PuzzleChecked> {
    let solver = &solver.for_one_task();
    let solutions = solver.first(2, puzzle)?;
    let mut checked = PuzzleChecked {
        status: Status::of_solutions(solutions.len()),
        grade: None,
        solutions: None,
        differ: None,
        unfixed: None,
        conflict: None,
        suspects: None,
        minimal: None,
        crowding: None,
    };
    match &solutions[..] {
        [] => {
            let board = without_facts(puzzle);
            let facts = facts_of(puzzle);
            let conflict = conflict(solver, &board, enough_to_refute(puzzle, &board, &facts))?;
            checked.suspects = Some(suspects(solver, &board, &facts, &conflict.facts)?);
            checked.crowding = crowding(solver, puzzle, &board.with(conflict.facts.iter().copied()));
            checked.minimal = Some(conflict.is_minimal);
            checked.conflict = Some(conflict.facts);
        }
        [only] if is_thorough && puzzle.can_be_explained() => {
            checked.grade = Some(explain::rating(puzzle, only, &solver.deadline())?.grade);
        }
        [_] => {}
        [one, other, ..] => {
            checked.differ = Some(one.differences(other));
            checked.solutions = Some([one.clone(), other.clone()]);
            checked.unfixed = is_thorough.then(|| unfixed(solver, puzzle, one)).transpose()?;
        }
    }
    Ok(checked)
}

/// The size, the rules and the blocked cells are never blamed.
fn without_facts(puzzle: &Puzzle) -> Puzzle {
    match puzzle {
        Puzzle::Skyscrapers(puzzle) => puzzle.cleared().into(),
        Puzzle::Queens(board) => board.without_queens().into(),
    }
}

fn facts_of(puzzle: &Puzzle) -> Vec<Fact> {
    match puzzle {
        Puzzle::Skyscrapers(puzzle) => puzzle.facts(),
        Puzzle::Queens(board) => board.placed().map(Fact::Placed).collect(),
    }
}

/// Facts of an unsolvable puzzle that are enough to leave `board` without a solution.
fn enough_to_refute(puzzle: &Puzzle, board: &Puzzle, all: &[Fact]) -> Vec<Fact> {
    // A clash that can be seen is the best answer, and spares a search of a nearly empty board for each fact.
    let Some(seen) = clash(puzzle) else { return all.into() };
    let is_involved = |fact: &Fact| fact.position().is_some_and(|at| seen.cells.contains(&at));
    let involved = all.iter().copied().filter(is_involved).collect_vec();
    let is_enough = clash(&board.clone().with(involved.iter().copied())).is_some();
    if is_enough { involved } else { all.into() }
}

/// Why a queens board has too little room. `pared` is the puzzle with only the queens of its conflict.
fn crowding(solver: &Solver, puzzle: &Puzzle, pared: &Puzzle) -> Option<Violation> {
    match pared.family() {
        Family::Queens(board) => {
            if let Some(crowd) = Crowd::on(board, &solver.deadline()) {
                return Some(Violation::new(crowd.to_string(), crowd.cells));
            }
            let is_outweighed = clash(puzzle).is_none() && solver.weights(board, 100 * MILLISECOND).ok()?.is_some();
            is_outweighed.then(|| Violation::new(NOT_EVEN_FRACTIONS.into(), []))
        }
        Family::Regions(board, regions) => dead_end(board, regions, &solver.deadline()),
        Family::Skyscrapers(_) => None,
    }
}

/// The cells from which direct steps reach a dead end, if any do. The verdict stands without them.
fn dead_end(board: &Queens, regions: &Regions, deadline: &Deadline) -> Option<Violation> {
    /// More steps than this are only summed up.
    const MOST_TOLD: usize = 4;
    let steps = explain::regions::dead_end(board, regions, Grade::Hard, usize::MAX, "", deadline).ok()??;
    let mut told = steps.iter().map(|step| step.text.split(" (From").next().unwrap_or_default());
    let text = match steps.len() {
        ..=MOST_TOLD => told.format(" ").to_string(),
        count => format!("{count} forced steps lead to a dead end. {}", told.next_back()?),
    };
    Some(Violation::new(text, steps.iter().flat_map(|step| step.focus.iter().copied()).sorted().dedup()))
}
