//! Judging a puzzle, or a player's work on it.

use serde::Deserialize;

use super::control::{Control, Search, search_setters};
use super::reply::{AnswerChecked, Checked, ListChecked, PuzzleChecked, Reply, Status, notes};
use super::work::Work;
use crate::check::{Judgement, clashes};
use crate::explain::{SHORT_CHAIN, Worksheet};
use crate::format::{Record, Submission};
use crate::puzzle::{Answer, Cell, Marks, Position, Puzzle, Solution};
use crate::solve::{Engine, Solver};
use crate::support::error::Result;
use crate::support::setters::setters;
use crate::verify::{Violation, verify};

/// Judges the record's [answer](Record::with_answer), or else its entries. Without either, it judges whether the puzzle
/// has exactly one solution.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Check {
    /// Says more, which takes longer: a puzzle's grade or all its cells that are not yet fixed, and for a wrong entry
    /// a reason of several steps, which may give cells away.
    pub thorough: bool,
    /// How to search.
    #[serde(flatten)]
    pub search: Search,
}

setters!(Check { thorough: bool });
search_setters!(Check);

impl Check {
    /// Does the job.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Reply<Checked>> {
        let solver = self.search.solver(control)?.for_one_task();
        let puzzle = &record.puzzle;
        let Work { submission, marks, notes } = record.work()?;
        let checked = match submission {
            Some(Submission::All(boards)) => {
                Checked::List(ListChecked::new(boards.len(), solver.judge_all(puzzle, &boards)?))
            }
            Some(Submission::One(answer)) => {
                let longest = if self.thorough { SHORT_CHAIN } else { 1 };
                let judgement = solver.judge_with_reasons(puzzle, &answer, longest)?;
                let doubtful = marks.map_or(Ok(Vec::new()), |marks| doubted(&solver, puzzle, &judgement, &marks))?;
                let mut checked = AnswerChecked::new(judgement);
                checked.doubtful = doubtful;
                Checked::Answer(checked)
            }
            None => Checked::Puzzle(self.examine(puzzle, solver)?),
        };
        let on_unsolvable = if let Checked::Puzzle(_) = checked { notes::on_puzzle } else { notes::on_work };
        Ok(Reply { notes, ..Reply::about(record, checked) }.noting(record, on_unsolvable))
    }

    fn examine(&self, puzzle: &Puzzle, solver: Solver) -> Result<PuzzleChecked> {
        let mut checked = PuzzleChecked::new(solver.examine(puzzle)?);
        match checked.status {
            Status::Unique if self.thorough && puzzle.can_be_explained() => checked.grade = solver.grade(puzzle)?,
            Status::Ambiguous if self.thorough => {
                // It takes a search for each candidate, and the verdict itself has been cross-checked.
                let solver = if self.search.engine == Engine::Auto { solver.engine(Engine::Backtrack) } else { solver };
                checked.unfixed = Some(solver.unfixed(puzzle)?);
            }
            _ => {}
        }
        Ok(checked)
    }
}

fn doubted(solver: &Solver, puzzle: &Puzzle, judgement: &Judgement, marks: &Marks) -> Result<Vec<Position>> {
    marks.ensure_fit(puzzle)?;
    let (Answer::Skyscrapers(board), 1..) = (&judgement.board, judgement.remaining) else { return Ok(Vec::new()) };
    Ok(match solver.only_solution_soon(puzzle)? {
        Some(Solution::Skyscrapers(only)) => marks.misleading(board, &only),
        _ => Vec::new(),
    })
}

/// All that can be said of a player's board without a search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Look {
    /// The rules that it breaks, and the clues that its unfinished lines can no longer meet.
    pub clashes: Vec<Violation>,
    /// Whether it is full, but perhaps for its parks, and breaks none.
    pub is_solved: bool,
    /// The puzzle with the player's work on it.
    pub sheet: Worksheet,
}

/// Looks at the record's answer, or else its entries. This is quick enough to follow each move of a player.
pub fn look(record: &Record) -> Result<Look> {
    let puzzle = &record.puzzle;
    let work = record.work()?;
    let answer = work.one_answer(puzzle)?;
    let sheet = Worksheet::of(puzzle, &answer, work.marks.as_ref())?;
    let clashes = clashes(puzzle, &answer)?;
    Ok(Look { is_solved: sheet.is_full() && clashes.is_empty() || lacks_only_parks(puzzle, &sheet), clashes, sheet })
}

/// A park is an empty cell, so a player may well leave it empty.
fn lacks_only_parks(puzzle: &Puzzle, sheet: &Worksheet) -> bool {
    let mut grid = sheet.entries();
    for at in Position::all(grid.size()) {
        if grid[at] == Cell::Unknown {
            grid[at] = Cell::Park;
        }
    }
    matches!(puzzle, Puzzle::Skyscrapers(board) if board.rules().parks > 0)
        && verify(puzzle, &Solution::Skyscrapers(grid)).is_empty()
}
