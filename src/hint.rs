//! A hint: the player's mistake if there is one, and else the way to the next height or queen.

use serde::Serialize;

use crate::check::{self, AnswerChecked};
use crate::explain::{self, SHORT_CHAIN, Step, Until, Worksheet};
use crate::puzzle::{Answer, Family, Marks, Position, Puzzle, Solution};
use crate::solve::Solver;
use crate::support::error::Result;
use crate::support::status::Status;

/// The result of a hint.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Hinted {
    /// The player has made a mistake, which comes before any next step.
    Mistake(AnswerChecked),
    /// The player has made none.
    Steps(NextSteps),
}

/// The way to the next height or queen.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct NextSteps {
    /// `explained`; `correct` for a full board; `ambiguous`, where the step is only a suggestion; or `unsolvable`.
    pub status: Status,
    /// The steps in order.
    pub steps: Vec<Step>,
    /// The cells whose pencil marks leave out the true height. The steps ignore their marks.
    pub doubtful: Vec<Position>,
    /// The board that the steps start from.
    #[serde(skip)]
    pub start: Option<Worksheet>,
}

impl NextSteps {
    pub(crate) fn unsolvable() -> Self {
        Self { status: Status::Unsolvable, steps: Vec::new(), doubtful: Vec::new(), start: None }
    }

    /// Where to look for the first step, and where the move is that the steps lead to.
    pub fn nudge(&self) -> Option<Step> {
        let mut nudge = self.steps.first()?.nudge();
        if let [_, .., last] = &self.steps[..] {
            nudge.text += &format!(" The move is then in {}.", last.area.name);
        }
        Some(nudge)
    }
}

impl Hinted {
    pub(crate) fn into_nudge(mut self) -> Self {
        match &mut self {
            // The chain from a wrong entry may fill in right ones on its way.
            Self::Mistake(checked) => checked.reasons.clear(),
            Self::Steps(next) => next.steps = Vec::from_iter(next.nudge()),
        }
        self
    }
}

pub(crate) fn hint(solver: &Solver, puzzle: &Puzzle, answer: &Answer, marks: Option<&Marks>) -> Result<Hinted> {
    let solver = &solver.for_one_task();
    if let Family::Queens(board) = puzzle.family() {
        board.ensure_restrictable()?;
        return on_plain_queens(solver, puzzle, answer);
    }
    let start = Worksheet::with_answer(puzzle, answer, marks)?;
    let solutions = solver.first(2, puzzle)?;
    if solutions.is_empty() {
        return Ok(Hinted::Steps(NextSteps::unsolvable()));
    }
    let checked = check::answer(solver, puzzle, answer, None, SHORT_CHAIN)?;
    Ok(match &solutions[..] {
        _ if checked.status == Status::Wrong => Hinted::Mistake(checked),
        [only] => Hinted::Steps(forced(solver, start.board(), marks, only)?),
        _ => Hinted::Steps(suggested(solver, start.board(), Status::Ambiguous)?),
    })
}

/// No step is forced there, and nobody expects one solution.
fn on_plain_queens(solver: &Solver, puzzle: &Puzzle, answer: &Answer) -> Result<Hinted> {
    let start = Worksheet::with_answer(puzzle, answer, None)?;
    let checked = check::answer(solver, puzzle, answer, None, 1)?;
    Ok(match checked.status {
        Status::Wrong => Hinted::Mistake(checked),
        Status::Unsolvable => Hinted::Steps(NextSteps::unsolvable()),
        Status::Correct => Hinted::Steps(suggested(solver, start.board(), Status::Correct)?),
        _ => Hinted::Steps(suggested(solver, start.board(), Status::Explained)?),
    })
}

/// `board` has the player's entries, which are all right.
fn forced(solver: &Solver, board: &Puzzle, marks: Option<&Marks>, only: &Solution) -> Result<NextSteps> {
    let mut doubtful = Vec::new();
    let mut trusted = None;
    if let (Puzzle::Skyscrapers(board), Solution::Skyscrapers(only), Some(marks)) = (board, only, marks) {
        doubtful = marks.misleading(board.givens(), only);
        let unless_doubtful = |at| if doubtful.contains(&at) { 0 } else { marks.levels_at(at) };
        trusted = Some(Marks::from_levels(board.size(), unless_doubtful));
    }
    let (steps, _) = explain::steps(board, trusted.as_ref(), only, Until::Placement, &solver.deadline())?;
    let status = if steps.is_empty() { Status::Correct } else { Status::Explained };
    Ok(NextSteps { status, steps, doubtful, start: Some(Worksheet::new(board.clone(), trusted)) })
}

/// A move of some solution, unless the board is full.
fn suggested(solver: &Solver, board: &Puzzle, status: Status) -> Result<NextSteps> {
    let start = Worksheet::new(board.clone(), None);
    let step = solver.solve(board)?.and_then(|solution| explain::suggestion(&start, &solution));
    Ok(NextSteps { status, steps: Vec::from_iter(step), doubtful: Vec::new(), start: Some(start) })
}
