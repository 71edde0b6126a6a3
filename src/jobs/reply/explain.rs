//! The results of hinting, explaining and grading.

use std::collections::BTreeMap;
use std::iter::once;

use itertools::Itertools;
use serde::Serialize;

use super::check::AnswerChecked;
use super::envelope::{Finding, drawn, headed, label};
use super::status::Status;
use super::steps;
use crate::explain::{Grade, Rating, Step, Technique, Worksheet};
use crate::format::Record;
use crate::jobs::reasoning::{Explanation, Reasoning};
use crate::puzzle::Position;
use crate::support::prose::counted;

/// Why a puzzle has no steps.
pub(super) fn improper(status: Status) -> String {
    match status {
        Status::Ambiguous => "this puzzle has more than one solution, so finishing it takes a guess".into(),
        _ => "this puzzle has no solution".into(),
    }
}

/// The status, and the explanation if there is one.
fn split(reasoning: Reasoning) -> (Status, Option<Explanation>) {
    match reasoning {
        Reasoning::Explained(explanation) => (Status::Explained, Some(explanation)),
        Reasoning::Mistaken(_) => (Status::Wrong, None),
        Reasoning::Ambiguous => (Status::Ambiguous, None),
        Reasoning::Unsolvable => (Status::Unsolvable, None),
    }
}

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
    pub(in crate::jobs) fn of(reasoning: Reasoning) -> Self {
        Self::Steps(match reasoning {
            Reasoning::Mistaken(judgement) => return Self::Mistake(AnswerChecked::new(judgement)),
            Reasoning::Explained(Explanation { steps, doubtful, start, .. }) => {
                let status = if steps.is_empty() { Status::Correct } else { Status::Explained };
                NextSteps { status, steps, doubtful, start: Some(start) }
            }
            improper => NextSteps { status: split(improper).0, steps: Vec::new(), doubtful: Vec::new(), start: None },
        })
    }

    pub(in crate::jobs) fn into_nudge(mut self) -> Self {
        match &mut self {
            // The chain from a wrong entry may fill in right ones on its way.
            Self::Mistake(checked) => checked.reasons.clear(),
            Self::Steps(next) => next.steps = Vec::from_iter(next.nudge()),
        }
        self
    }
}

impl Finding for Hinted {
    fn status(&self) -> Status {
        match self {
            Self::Mistake(checked) => checked.status,
            Self::Steps(next) => next.status,
        }
    }

    /// Empty where the steps say it all.
    fn summary(&self, record: &Record) -> String {
        let NextSteps { status, doubtful, .. } = match self {
            Self::Mistake(checked) => return checked.summary(record),
            Self::Steps(next) => next,
        };
        match status {
            Status::Correct => "the board is full, and solves the puzzle".into(),
            Status::Explained if doubtful.is_empty() => String::new(),
            Status::Explained => {
                let cells = doubtful.iter().map(|at| at.short_name()).join(", ");
                format!("The pencil marks at {cells} leave out the true height, so this hint ignores them.")
            }
            _ => improper(*status),
        }
    }

    fn text(&self, record: &Record) -> String {
        let opening = if self.status() == Status::Explained { self.summary(record) } else { headed(self, record) };
        let rest = match self {
            Self::Mistake(checked) => checked.drawings(record),
            Self::Steps(NextSteps { steps, start: Some(start), .. }) if !steps.is_empty() => {
                let touched = steps.iter().flat_map(|step| step.placed.iter().chain(&step.removed));
                let touched = touched.map(|&(at, _)| at).collect_vec();
                // A nudge concludes nothing.
                let marked = if touched.is_empty() { &steps[0].focus } else { &touched };
                vec![drawn(record, &start.to_answer(), marked), steps::in_order(record, start, steps)]
            }
            Self::Steps(_) => Vec::new(),
        };
        once(opening).chain(rest).filter(|paragraph| !paragraph.is_empty()).join("\n\n")
    }
}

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

impl Explained {
    pub(in crate::jobs) fn of(reasoning: Reasoning) -> Self {
        match split(reasoning) {
            (status, Some(Explanation { grade, steps, start, .. })) => {
                Self { status, grade: Some(grade), steps, start: Some(start) }
            }
            (status, None) => Self { status, grade: None, steps: Vec::new(), start: None },
        }
    }
}

impl Finding for Explained {
    fn status(&self) -> Status {
        self.status
    }

    fn summary(&self, _: &Record) -> String {
        let solved = |grade| format!("solved in {}; grade: {grade}", counted(self.steps.len(), "step"));
        self.grade.map_or_else(|| improper(self.status), solved)
    }

    fn text(&self, record: &Record) -> String {
        let Some(start) = &self.start else { return headed(self, record) };
        let end = self.steps.iter().fold(start.clone(), Worksheet::after);
        let [first, last] = [start, &end].map(|sheet| drawn(record, &sheet.filled(), &[]));
        format!("{first}\n\n{}\n\n{last}\n# {}", steps::in_order(record, start, &self.steps), self.summary(record))
    }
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

impl Rated {
    pub(in crate::jobs) fn new(rating: &Rating) -> Self {
        let techniques = Some(rating.steps.iter().copied().counts().into_iter().collect());
        Self { status: Status::Explained, grade: Some(rating.grade), score: Some(rating.score()), techniques }
    }

    pub(in crate::jobs) fn of(reasoning: Reasoning) -> Self {
        let (status, found) = split(reasoning);
        let found = found.as_ref();
        let grade = found.map(|found| found.grade);
        let score = found.and_then(|found| found.score);
        Self { status, grade, score, techniques: found.map(Explanation::techniques) }
    }
}

impl Finding for Rated {
    fn status(&self) -> Status {
        self.status
    }

    fn summary(&self, _: &Record) -> String {
        let Some(grade) = self.grade else { return improper(self.status) };
        let uses = self.techniques.iter().flatten().map(|(technique, times)| format!("{technique} {times}"));
        let score = self.score.map(|score| format!("; score {score}")).unwrap_or_default();
        format!("{grade} ({}){score}", uses.format(", "))
    }

    fn text(&self, record: &Record) -> String {
        if self.grade.is_some() { label(record) + &self.summary(record) } else { headed(self, record) }
    }
}
