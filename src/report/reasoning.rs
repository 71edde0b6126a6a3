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
use crate::puzzle::{Answer, Cell, Grid, Position, Puzzle, Regions};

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
        doubtful: Vec<Position>,
        #[serde(skip)]
        answer: Option<Answer>,
    },
    Grade {
        grade: Grade,
        techniques: BTreeMap<Technique, usize>,
    },
    /// The puzzle has several solutions, or none.
    Improper {},
}

impl Reasoned {
    pub fn explanation(Explanation { grade, steps, .. }: Explanation) -> Self {
        Self { status: Status::Explained, detail: Detail::Explanation { grade, steps } }
    }

    pub fn hint(Explanation { steps, doubtful, .. }: Explanation, answer: Option<&Answer>) -> Self {
        let status = if steps.is_empty() { Status::Correct } else { Status::Explained };
        Self { status, detail: Detail::Hint { steps, doubtful, answer: answer.cloned() } }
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
                write_steps(record, &board_with(record, []), &[], steps, f)?;
                let solved =
                    drawn(record, &board_with(record, steps.iter().flat_map(|step| &step.placed).copied()), &[]);
                write!(f, "\n{solved}\n# solved in {}; grade: {grade}", counted(steps.len(), "step"))
            }
            Detail::Hint { steps, .. } if steps.is_empty() => {
                f.write_str("correct: the board is full, and solves the puzzle")
            }
            Detail::Hint { steps, doubtful, answer } => {
                if !doubtful.is_empty() {
                    let cells = doubtful.iter().map(|at| at.short_name()).join(", ");
                    writeln!(f, "The pencil marks at {cells} leave out the true height, so this hint ignores them.\n")?;
                }
                let touched = steps.iter().flat_map(|step| step.placed.iter().chain(&step.removed));
                let marked = touched.map(|&(at, _)| at).collect_vec();
                let entries = match answer {
                    Some(Answer::Skyscrapers(grid)) => grid.filled().collect(),
                    Some(Answer::Queens(queens)) => queens.iter().map(|&at| (at, Cell::QUEEN)).collect(),
                    None => Vec::new(),
                };
                write_steps(record, &board_with(record, entries), &marked, steps, f)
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

/// What the puzzle states, and these cells. On a queens board, each that is no cross is a queen.
fn board_with(record: &Record, cells: impl IntoIterator<Item = (Position, Cell)>) -> Answer {
    match &record.puzzle {
        Puzzle::Skyscrapers(puzzle) => Answer::Skyscrapers(puzzle.givens().clone().with(cells)),
        Puzzle::Queens(board) => {
            let marks = cells.into_iter().chain(board.placed().map(|at| (at, Cell::QUEEN)));
            let marks = marks.map(|(at, cell)| (at, if cell == Cell::CROSS { cell } else { Cell::QUEEN }));
            Answer::of_entries(Grid::empty(board.size().min(Regions::MAX_SIZE)).with(marks))
        }
    }
}

fn write_steps(
    record: &Record,
    board: &Answer,
    marked: &[Position],
    steps: &[Step],
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let key = match record.puzzle {
        Puzzle::Skyscrapers(_) => "A height that is filled in is ruled out for the rest of its lines.",
        Puzzle::Queens(_) => {
            "A queen attacks her row, her column, her region and the cells that touch her.\n\
             A cell is free if it is neither attacked nor crossed out."
        }
    };
    write!(f, "{}\n\nr2c3 is row 2, column 3. {key}\n\n", drawn(record, board, marked))?;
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
