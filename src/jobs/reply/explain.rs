//! The results of hinting, explaining and grading, as text.

use std::iter::once;

use itertools::Itertools;

use super::envelope::{Finding, drawn, headed, label};
use super::steps;
use crate::explain::{Explained, Rated, Worksheet};
use crate::format::Record;
use crate::hint::{Hinted, NextSteps};
use crate::support::prose::counted;
use crate::support::status::Status;

/// Why a puzzle has no steps.
pub(super) fn improper(status: Status) -> String {
    match status {
        Status::Ambiguous => "this puzzle has more than one solution, so finishing it takes a guess".into(),
        _ => "this puzzle has no solution".into(),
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
