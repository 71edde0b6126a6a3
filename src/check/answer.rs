//! Is this answer right, or can it still become so?

use serde::Serialize;

use super::conflict::conflict;
use super::played::Merged;
use super::reasons;
use crate::explain::{Step, Worksheet};
use crate::puzzle::{Answer, Cell, Fact, Marks, Position, Puzzle, Solution};
use crate::solve::Solver;
use crate::support::error::Result;
use crate::support::status::Status;
use crate::verify::{Violation, verify_so_far};

/// The judgement of an answer. It never shows what belongs in a cell.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct AnswerChecked {
    /// `correct`, `partial` if it can still be finished, `wrong`, or `unsolvable` whatever the player does.
    pub status: Status,
    /// How many cells, or queens, are still to come.
    pub remaining: usize,
    /// The rules that it breaks as it stands.
    pub violations: Vec<Violation>,
    /// The entries that are in no solution. For a full answer, only where the puzzle is soon shown to have exactly one.
    pub wrong: Vec<Position>,
    /// If each entry is in some solution but the answer cannot be finished: entries that cannot all be right.
    pub conflicting: Vec<Position>,
    /// False if the search was cut short before each of those was shown to play a part.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minimal: Option<bool>,
    /// The empty cells whose pencil marks leave out the true height, where the puzzle has exactly one solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub doubtful: Vec<Position>,
    /// A what-if for each wrong entry that breaks no rule yet, where there is a short one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub reasons: Vec<Step>,
    /// The board that each of the reasons starts from.
    #[serde(skip)]
    pub without_mistakes: Option<Worksheet>,
    /// The answer, together with the puzzle's givens or placed queens.
    #[serde(skip)]
    pub(crate) board: Answer,
}

/// Judges an answer, full or partial. `longest` is the most steps that the reason for a wrong entry may have.
pub(crate) fn answer(
    solver: &Solver,
    puzzle: &Puzzle,
    answer: &Answer,
    marks: Option<&Marks>,
    longest: usize,
) -> Result<AnswerChecked> {
    let solver = &solver.for_one_task();
    let Merged { board, entries, remaining } = Merged::new(puzzle, answer)?;
    let violations = verify_so_far(puzzle, &board);
    let mut checked = AnswerChecked {
        status: Status::Wrong,
        remaining,
        violations,
        wrong: Vec::new(),
        conflicting: Vec::new(),
        minimal: None,
        doubtful: Vec::new(),
        reasons: Vec::new(),
        without_mistakes: None,
        board,
    };
    match (remaining, checked.violations.is_empty()) {
        (0, true) => checked.status = Status::Correct,
        (0, false) => checked.wrong = wrong_in_full_board(solver, puzzle, &entries)?,
        (_, true) if finish(solver, puzzle, &entries)?.is_some() => checked.status = Status::Partial,
        _ => find_mistakes(solver, puzzle, entries, longest, &mut checked)?,
    }
    if let Some(marks) = marks {
        checked.doubtful = doubted(solver, puzzle, &checked, marks)?;
    }
    Ok(checked)
}

/// A solution that keeps these entries.
fn finish(solver: &Solver, puzzle: &Puzzle, entries: &[Fact]) -> Result<Option<Solution>> {
    let contradicts_given = |fact: &Fact| match (fact, puzzle) {
        (&Fact::Given(at, _), Puzzle::Skyscrapers(puzzle)) => puzzle.givens()[at] != Cell::Unknown,
        _ => false,
    };
    if entries.iter().any(contradicts_given) {
        return Ok(None);
    }
    solver.solve(&puzzle.clone().with(entries.iter().copied()))
}

/// The verdict needs no search, so the wrong cells must not make it wait.
fn wrong_in_full_board(solver: &Solver, puzzle: &Puzzle, entries: &[Fact]) -> Result<Vec<Position>> {
    let Some(only) = solver.only_solution_soon(puzzle)? else { return Ok(Vec::new()) };
    Ok(entries.iter().filter(|&&entry| !has(&only, entry)).filter_map(|entry| entry.position()).collect())
}

/// For entries that cannot be finished.
fn find_mistakes(
    solver: &Solver,
    puzzle: &Puzzle,
    entries: Vec<Fact>,
    longest: usize,
    checked: &mut AnswerChecked,
) -> Result<()> {
    let mut solutions = solver.first(2, puzzle)?;
    if solutions.is_empty() {
        checked.status = Status::Unsolvable;
        return Ok(());
    }
    let is_unique = solutions.len() == 1;
    for &entry in &entries {
        if !solutions.iter().any(|solution| has(solution, entry)) {
            let witness = if is_unique { None } else { finish(solver, puzzle, &[entry])? };
            match witness {
                Some(witness) => solutions.push(witness),
                None => checked.wrong.extend(entry.position()),
            }
        }
    }
    if is_unique && puzzle.can_be_explained() {
        let (right, wrong): (Vec<_>, Vec<_>) = entries.iter().partition(|&&entry| has(&solutions[0], entry));
        let board = puzzle.clone().with(right);
        checked.reasons = reasons::against(&board, &wrong, longest, &solver.deadline())?;
        checked.without_mistakes = Some(Worksheet::new(board, None));
    }
    if checked.wrong.is_empty() && checked.violations.is_empty() {
        let conflict = conflict(solver, puzzle, entries)?;
        checked.conflicting = conflict.facts.into_iter().filter_map(Fact::position).collect();
        checked.minimal = (!checked.conflicting.is_empty()).then_some(conflict.is_minimal);
    }
    Ok(())
}

/// The empty cells whose pencil marks leave out the true height.
fn doubted(solver: &Solver, puzzle: &Puzzle, checked: &AnswerChecked, marks: &Marks) -> Result<Vec<Position>> {
    marks.ensure_fit(puzzle)?;
    let (Answer::Skyscrapers(board), 1..) = (&checked.board, checked.remaining) else { return Ok(Vec::new()) };
    Ok(match solver.only_solution_soon(puzzle)? {
        Some(Solution::Skyscrapers(only)) => marks.misleading(board, &only),
        _ => Vec::new(),
    })
}

fn has(solution: &Solution, entry: Fact) -> bool {
    match (solution, entry) {
        (Solution::Skyscrapers(grid), Fact::Given(at, cell)) => grid[at] == cell,
        (Solution::Queens(columns), Fact::Placed(at)) => columns[at.row] == at.column,
        (Solution::Queens(columns), Fact::Blocked(at)) => columns[at.row] != at.column,
        _ => false,
    }
}
