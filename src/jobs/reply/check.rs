//! The results of checking, as text.

use std::iter::once;

use itertools::Itertools;
use serde::Serialize;

use super::envelope::{Finding, drawn, headed};
use super::steps;
use crate::check::{AnswerChecked, FormulaChecked, ListChecked, PuzzleChecked};
use crate::format::Record;
use crate::puzzle::{Fact, Kind, Position};
use crate::support::prose::counted;
use crate::support::status::Status;
use crate::verify::Violation;

const NOT_MINIMAL: &str =
    "the search was cut short while this conflict was being narrowed down, so it may not be minimal";

/// The result of a check, by what was judged.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Checked {
    /// The puzzle itself.
    Puzzle(PuzzleChecked),
    /// One answer, full or partial.
    Answer(AnswerChecked),
    /// A list of all the solutions, or the word that there is none.
    List(ListChecked),
}

impl Finding for Checked {
    fn status(&self) -> Status {
        match self {
            Self::Puzzle(checked) => checked.status,
            Self::Answer(checked) => checked.status,
            Self::List(checked) => checked.status,
        }
    }

    fn summary(&self, record: &Record) -> String {
        match self {
            Self::Puzzle(checked) => checked.summary(record),
            Self::Answer(checked) => checked.summary(record),
            Self::List(checked) => checked.summary(),
        }
    }

    fn text(&self, record: &Record) -> String {
        let drawings = match self {
            Self::Puzzle(checked) => checked.drawings(record),
            Self::Answer(checked) => checked.drawings(record),
            Self::List(_) => Vec::new(),
        };
        once(headed(self, record)).chain(drawings).join("\n\n")
    }
}

impl PuzzleChecked {
    fn summary(&self, record: &Record) -> String {
        let conflict = self.conflict.as_deref().unwrap_or_default();
        let suspects = self.suspects.as_deref().unwrap_or_default();
        let others = conflict.iter().filter(|fact| !suspects.contains(fact)).collect_vec();
        let verdict = match (self.status, conflict) {
            (Status::Unique, _) => "this is a proper puzzle, with exactly one solution",
            (Status::Ambiguous, _) => "this puzzle has more than one solution",
            (_, []) if record.puzzle.has_regions() => "these regions allow no solution",
            (_, []) => "even without clues, givens or placed queens, this board has no solution",
            (_, [_]) => "no solution has this",
            _ if others.is_empty() => "these contradict each other; without any one of them there is a solution",
            _ if suspects.len() == 1 => "check this first, since without it there is a solution",
            _ if suspects.len() > 1 => "check these first, since without any one of them there is a solution",
            _ => "these contradict each other, so at least one must change; that may not be the only fault",
        };
        let names = |cells: &[Position]| cells.iter().map(|at| at.short_name()).join(", ");
        once(verdict.into())
            .chain(self.grade.map(|grade| format!("its grade is {grade}")))
            .chain(self.unfixed.iter().map(|cells| format!("these cells are not yet fixed: {}", names(cells))))
            .chain(suspects.iter().map(Fact::to_string))
            .chain((!suspects.is_empty() && !others.is_empty()).then(|| "the rest of the contradiction is:".into()))
            .chain(others.iter().map(|fact| fact.to_string()))
            .chain(self.crowding.iter().map(|crowding| format!("the reason: {crowding}")))
            .chain((self.minimal == Some(false)).then(|| NOT_MINIMAL.into()))
            .join("\n")
    }

    fn drawings(&self, record: &Record) -> Vec<String> {
        let Some((solutions, differ)) = self.solutions.as_ref().zip(self.differ.as_ref()) else { return Vec::new() };
        let boards = solutions.iter().map(|one| drawn(record, &one.clone().into(), differ));
        once("here are two solutions, with brackets where they differ".into()).chain(boards).collect()
    }
}

impl AnswerChecked {
    pub(super) fn summary(&self, record: &Record) -> String {
        let to_come = counted(self.remaining, if record.puzzle.kind() == Kind::Queens { "queen" } else { "cell" });
        let verdict = match self.status {
            Status::Correct => "this answer solves the puzzle".into(),
            Status::Partial if !self.doubtful.is_empty() => "no entry is wrong so far".into(),
            Status::Partial => format!("no mistakes so far, and it can still be finished; {to_come} to go"),
            Status::Unsolvable => "the puzzle itself has no solution; check it without an answer to see why".into(),
            _ if self.remaining > 0 => "this answer cannot be finished".into(),
            _ => format!("this answer breaks the rules in {}", counted(self.violations.len(), "place")),
        };
        let conflict = || format!("these entries cannot all be right: {}", self.conflicting.iter().join("; "));
        once(verdict)
            .chain(self.violations.iter().map(Violation::to_string))
            .chain(self.wrong.iter().map(|at| format!("the entry at {at} is wrong")))
            .chain((!self.conflicting.is_empty()).then(conflict))
            .chain(self.doubtful.iter().map(|at| format!("the pencil marks at {at} leave out the true height")))
            .chain((self.minimal == Some(false)).then(|| NOT_MINIMAL.into()))
            .join("\n")
    }

    pub(super) fn drawings(&self, record: &Record) -> Vec<String> {
        let marked = [&self.wrong[..], &self.conflicting, &self.doubtful].concat();
        let board = (!marked.is_empty()).then(|| drawn(record, &self.board, &marked));
        let start = self.without_mistakes.as_ref().filter(|_| !self.reasons.is_empty());
        board.into_iter().chain(start.map(|start| steps::apart(record, start, &self.reasons))).collect()
    }
}

impl ListChecked {
    fn summary(&self) -> String {
        let verdict = match (self.listed, self.violations.is_empty()) {
            (0, true) => "the puzzle has no solution".into(),
            (0, false) => "this answer says that there is no solution".into(),
            (listed, true) => format!("the list has every solution once, {listed} in all"),
            (listed, false) => format!("this list of {} does not have every solution once", counted(listed, "board")),
        };
        once(verdict).chain(self.violations.iter().map(Violation::to_string)).join("\n")
    }
}

impl Finding for FormulaChecked {
    fn status(&self) -> Status {
        self.status
    }

    fn summary(&self, _: &Record) -> String {
        self.in_words()
    }

    fn text(&self, record: &Record) -> String {
        let marked = self.violations.iter().flat_map(|broken| broken.cells.iter().copied()).collect_vec();
        let admitted =
            self.admits.iter().map(|board| format!("# admitted\n{}", drawn(record, &board.to_answer(), &marked)));
        let lost =
            self.loses.iter().map(|solution| format!("# lost\n{}", drawn(record, &solution.clone().into(), &[])));
        once(headed(self, record)).chain(admitted).chain(lost).join("\n\n")
    }
}
