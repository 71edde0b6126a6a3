//! The results of explaining, hinting and grading.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::body::{counted, drawn, label};
use super::status::Status;
use crate::explain::Explanation;
use crate::format::Record;
use crate::logic::{Grade, Step, Technique};
use crate::puzzle::{Answer, Cell, Position, Puzzle};

#[derive(Clone, Debug, Serialize)]
pub(super) struct Reasoned {
    pub status: Status,
    #[serde(flatten)]
    detail: Detail,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Detail {
    Explanation {
        grade: Grade,
        steps: Vec<Step>,
    },
    Hint {
        steps: Vec<Step>,
        #[serde(skip)]
        entries: Vec<(Position, Cell)>,
    },
    Grade {
        grade: Grade,
        techniques: BTreeMap<Technique, usize>,
    },
    /// The puzzle has several solutions, or none.
    Improper {},
}

impl Reasoned {
    pub fn explanation(Explanation { grade, steps }: Explanation) -> Self {
        Self { status: Status::Explained, detail: Detail::Explanation { grade, steps } }
    }

    pub fn hint(Explanation { steps, .. }: Explanation, answer: Option<&Answer>) -> Self {
        let entries = if let Some(Answer::Skyscrapers(grid)) = answer { grid.filled().collect() } else { Vec::new() };
        let status = if steps.is_empty() { Status::Correct } else { Status::Explained };
        Self { status, detail: Detail::Hint { steps, entries } }
    }

    pub fn grade(explanation: Explanation) -> Self {
        let detail = Detail::Grade { grade: explanation.grade, techniques: explanation.techniques() };
        Self { status: Status::Explained, detail }
    }

    pub fn improper(status: Status) -> Self {
        Self { status, detail: Detail::Improper {} }
    }

    pub fn write(&self, record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.detail {
            Detail::Explanation { grade, steps } => {
                let placed = steps.iter().flat_map(|step| &step.placed).copied().collect_vec();
                write_steps(&drawn(record, &givens_with(record, &[]), &[]), steps, f)?;
                let solved = drawn(record, &givens_with(record, &placed), &[]);
                write!(f, "\n{solved}\n# solved in {}; grade: {grade}", counted(steps.len(), "step"))
            }
            Detail::Hint { steps, .. } if steps.is_empty() => {
                f.write_str("correct: the board is full, and solves the puzzle")
            }
            Detail::Hint { steps, entries } => {
                let touched = steps.iter().flat_map(|step| step.placed.iter().chain(&step.removed));
                let marked = touched.map(|&(at, _)| at).collect_vec();
                write_steps(&drawn(record, &givens_with(record, entries), &marked), steps, f)
            }
            Detail::Grade { grade, techniques } => {
                let uses = techniques.iter().map(|(technique, times)| format!("{technique} {times}"));
                write!(f, "{}{grade} ({})", label(record), uses.format(", "))
            }
            Detail::Improper {} => {
                let advice = match self.status {
                    Status::Ambiguous => {
                        "it has more than one solution, so finishing it takes a guess; `check` shows two"
                    }
                    _ => "it has no solution; `check` shows why",
                };
                write!(f, "{}{}: {advice}", label(record), self.status)
            }
        }
    }
}

fn givens_with(record: &Record, cells: &[(Position, Cell)]) -> Answer {
    match &record.puzzle {
        Puzzle::Skyscrapers(puzzle) => Answer::Skyscrapers(puzzle.givens().clone().with(cells.iter().copied())),
        Puzzle::Queens(board) => Answer::Queens(board.placed().collect()),
    }
}

fn write_steps(board: &str, steps: &[Step], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let key = "r2c3 is row 2, column 3. A height that is filled in is ruled out for the rest of its lines.";
    write!(f, "{board}\n\n{key}\n\n")?;
    write_numbered(steps, "", f)
}

/// `within` is the number of the what-if that these steps are the chain of.
fn write_numbered(steps: &[Step], within: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (step, number) in steps.iter().zip(1..) {
        let (indent, number) = (4 * within.matches('.').count(), format!("{within}{number}."));
        writeln!(f, "{:indent$}{number} ({}) {}", "", step.technique, step.text)?;
        write_numbered(&step.chain, &number, f)?;
    }
    Ok(())
}
