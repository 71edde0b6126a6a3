//! The results of explaining, hinting and grading.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::body::{drawn, label};
use super::status::Status;
use super::steps;
use crate::explain::{Grade, Step, Technique, Worksheet};
use crate::format::Record;
use crate::jobs::reasoning::Explanation;
use crate::puzzle::{Answer, Position};
use crate::support::prose::counted;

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
        #[serde(skip)]
        start: Worksheet,
    },
    Hint {
        steps: Vec<Step>,
        doubtful: Vec<Position>,
        #[serde(skip)]
        start: Worksheet,
    },
    Grade {
        grade: Grade,
        score: Option<u32>,
        techniques: BTreeMap<Technique, usize>,
    },
    /// The puzzle has several solutions, or none.
    Improper {},
}

impl Reasoned {
    pub fn explanation(Explanation { grade, steps, start, .. }: Explanation) -> Self {
        Self { status: Status::Explained, detail: Detail::Explanation { grade, steps, start } }
    }

    pub fn hint(Explanation { steps, doubtful, start, .. }: Explanation) -> Self {
        let status = if steps.is_empty() { Status::Correct } else { Status::Explained };
        Self { status, detail: Detail::Hint { steps, doubtful, start } }
    }

    pub fn nudge(explanation: Explanation) -> Self {
        let steps = Vec::from_iter(explanation.steps.first().map(Step::nudge));
        Self::hint(Explanation { steps, ..explanation })
    }

    pub fn grade(explanation: Explanation) -> Self {
        let detail =
            Detail::Grade { grade: explanation.grade, score: explanation.score, techniques: explanation.techniques() };
        Self { status: Status::Explained, detail }
    }

    pub fn improper(status: Status) -> Self {
        Self { status, detail: Detail::Improper {} }
    }

    pub fn write(&self, record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.detail {
            Detail::Explanation { grade, steps, start } => {
                writeln!(f, "{}\n", drawn(record, &start.filled(), &[]))?;
                steps::write(record, start, steps, f)?;
                let solved = drawn(record, &steps.iter().fold(start.clone(), Worksheet::after).filled(), &[]);
                write!(f, "\n{solved}\n# solved in {}; grade: {grade}", counted(steps.len(), "step"))
            }
            Detail::Hint { steps, .. } if steps.is_empty() => {
                f.write_str("correct: the board is full, and solves the puzzle")
            }
            Detail::Hint { steps, doubtful, start } => {
                if !doubtful.is_empty() {
                    let cells = doubtful.iter().map(|at| at.short_name()).join(", ");
                    writeln!(f, "The pencil marks at {cells} leave out the true height, so this hint ignores them.\n")?;
                }
                let touched = steps.iter().flat_map(|step| step.placed.iter().chain(&step.removed));
                let touched = touched.map(|&(at, _)| at).collect_vec();
                // A nudge concludes nothing.
                let marked = if touched.is_empty() { &steps[0].focus } else { &touched };
                writeln!(f, "{}\n", drawn(record, &Answer::Skyscrapers(start.entries()), marked))?;
                steps::write(record, start, steps, f)
            }
            Detail::Grade { grade, score, techniques } => {
                let uses = techniques.iter().map(|(technique, times)| format!("{technique} {times}"));
                write!(f, "{}{grade} ({})", label(record), uses.format(", "))?;
                score.iter().try_for_each(|score| write!(f, "; score {score}"))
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
