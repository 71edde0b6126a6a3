//! Hints, explanations and grades.

use serde::Deserialize;

use super::control::{Control, Search, search_setters};
use super::reasoning::{Reasoning, ensure_explainable, rate, steps};
use super::reply::{AnswerChecked, Explained, Hinted, NextSteps, Rated, Reply, Status, notes};
use crate::check::Verdict;
use crate::explain::{Until, Worksheet, suggestion};
use crate::format::Record;
use crate::puzzle::{Answer, Puzzle};
use crate::solve::Solver;
use crate::support::error::Result;
use crate::support::setters::setters;

/// Finds the steps to the next height or queen, from the record's [answer](Record::with_answer) or else its entries.
///
/// A mistake comes before any step. Where no step is forced, as on a plain queens board or in a puzzle with several
/// solutions, it suggests a move of some solution that keeps the player's entries.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Hint {
    /// Says only where to look, and with which technique.
    pub nudge: bool,
    /// How to search.
    #[serde(flatten)]
    pub search: Search,
}

setters!(Hint { nudge: bool });
search_setters!(Hint);

impl Hint {
    /// Does the job.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Reply<Hinted>> {
        let solver = self.search.solver(control)?.for_one_task();
        let puzzle = &record.puzzle;
        let work = record.work()?;
        let answer = work.one_answer(puzzle)?;
        let hinted = match puzzle.can_be_explained() {
            false => suggest(&solver, puzzle, &answer, Status::Explained)?,
            true => match solver.hint_with_marks(puzzle, Some(&answer), work.marks.as_ref())? {
                Reasoning::Ambiguous => suggest(&solver, puzzle, &answer, Status::Ambiguous)?,
                reasoning => Hinted::of(reasoning),
            },
        };
        let hinted = if self.nudge { hinted.into_nudge() } else { hinted };
        Ok(Reply { notes: work.notes, ..Reply::about(record, hinted) }.noting(record, notes::on_work))
    }
}

fn suggest(solver: &Solver, puzzle: &Puzzle, answer: &Answer, status: Status) -> Result<Hinted> {
    if let Puzzle::Queens(board) = puzzle {
        board.ensure_restrictable()?;
    }
    let start = Worksheet::with_answer(puzzle, answer, None)?;
    // The entries alone do not show one that contradicts a given, but the judgement does.
    let judgement = solver.judge(puzzle, answer)?;
    let (status, steps) = match judgement.verdict {
        Verdict::Wrong => return Ok(Hinted::Mistake(AnswerChecked::new(judgement))),
        Verdict::Unsolvable => return Ok(Hinted::of(Reasoning::Unsolvable)),
        Verdict::Correct if status == Status::Explained => (Status::Correct, None),
        _ => (status, solver.solve(start.board())?.and_then(|solution| suggestion(&start, &solution))),
    };
    Ok(Hinted::Steps(NextSteps { status, steps: Vec::from_iter(steps), doubtful: Vec::new(), start: Some(start) }))
}

/// Solves Skyscrapers, or queens with regions, step by step, as a person would.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Explain {
    /// How to search.
    #[serde(flatten)]
    pub search: Search,
}

search_setters!(Explain);

impl Explain {
    /// Does the job.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Reply<Explained>> {
        let reasoning = self.search.solver(control)?.explain(&record.puzzle)?;
        Ok(Reply::about(record, Explained::of(reasoning)).noting(record, notes::on_work))
    }
}

/// Grades and scores a puzzle, and counts the techniques that it takes.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rate {
    /// How to search.
    #[serde(flatten)]
    pub search: Search,
}

search_setters!(Rate);

impl Rate {
    /// Does the job.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Reply<Rated>> {
        let solver = self.search.solver(control)?.for_one_task();
        let puzzle = &record.puzzle;
        ensure_explainable(puzzle)?;
        let rated = match &solver.first(2, puzzle)?[..] {
            [] => Rated::of(Reasoning::Unsolvable),
            [only] => {
                let mut rating = rate(puzzle, only, &solver.deadline())?;
                // Finding every what-if of an unfair puzzle would change neither its grade nor its score.
                if rating.is_fair {
                    let (needed, _) = steps(puzzle, None, only, Until::Full, &solver.deadline())?;
                    rating.steps = needed.iter().map(|step| step.technique).collect();
                }
                Rated::new(&rating)
            }
            _ => Rated::of(Reasoning::Ambiguous),
        };
        Ok(Reply::about(record, rated).noting(record, notes::on_work))
    }
}
