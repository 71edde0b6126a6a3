//! The results of checking a puzzle, or an answer to it.

use std::iter::once;

use itertools::Itertools;
use serde::Serialize;

use super::envelope::{Finding, drawn, headed};
use super::status::Status;
use super::steps;
use crate::check::{Diagnosis, Examination, Judgement, Verdict};
use crate::explain::{Grade, Step, Worksheet};
use crate::format::Record;
use crate::puzzle::{Answer, Fact, Kind, Position, Solution};
use crate::support::prose::counted;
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

/// Whether a puzzle has exactly one solution, with the evidence.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct PuzzleChecked {
    /// `unique`, `ambiguous` or `unsolvable`.
    pub status: Status,
    /// If it is unique and the check was thorough, its grade. Plain queens have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    /// If it is ambiguous, two of its solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<[Solution; 2]>,
    /// The cells in which those two differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differ: Option<Vec<Position>>,
    /// If the check was thorough, the cells in which any two differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfixed: Option<Vec<Position>>,
    /// If it is unsolvable, clues and givens, or placed queens, that contradict each other. There are none if the
    /// board alone allows no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<crate::puzzle::FactKeys>>"))]
    pub conflict: Option<Vec<Fact>>,
    /// False if the search was cut short before each of those was shown to be needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minimal: Option<bool>,
    /// On a queens board, lines or regions that are left too little room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crowding: Option<Violation>,
}

impl PuzzleChecked {
    pub(in crate::jobs) fn new(Examination { diagnosis, is_minimal, crowding }: Examination) -> Self {
        let (status, solutions, conflict) = match diagnosis {
            Diagnosis::Unique(_) => (Status::Unique, None, None),
            Diagnosis::Ambiguous(one, other) => (Status::Ambiguous, Some([one, other]), None),
            Diagnosis::Unsolvable(conflict) => (Status::Unsolvable, None, Some(conflict)),
        };
        let differ = solutions.as_ref().map(|[one, other]| one.differences(other));
        let minimal = conflict.as_ref().and(Some(is_minimal));
        Self { status, grade: None, solutions, differ, unfixed: None, conflict, minimal, crowding }
    }

    fn summary(&self, record: &Record) -> String {
        let verdict = match (self.status, self.conflict.as_deref().unwrap_or_default()) {
            (Status::Unique, _) => "this is a proper puzzle, with exactly one solution",
            (Status::Ambiguous, _) => "this puzzle has more than one solution",
            (_, []) if record.puzzle.has_regions() => "these regions allow no solution",
            (_, []) => "even without clues, givens or placed queens, this board has no solution",
            (_, [_]) => "no solution has this",
            _ => "these contradict each other, so at least one must change; that may not be the only fault",
        };
        let names = |cells: &[Position]| cells.iter().map(|at| at.short_name()).join(", ");
        once(verdict.into())
            .chain(self.grade.map(|grade| format!("its grade is {grade}")))
            .chain(self.unfixed.iter().map(|cells| format!("these cells are not yet fixed: {}", names(cells))))
            .chain(self.conflict.iter().flatten().map(Fact::to_string))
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
    #[serde(skip)]
    board: Answer,
}

impl AnswerChecked {
    pub(in crate::jobs) fn new(judgement: Judgement) -> Self {
        let status = match judgement.verdict {
            Verdict::Correct => Status::Correct,
            Verdict::OnTrack => Status::Partial,
            Verdict::Wrong => Status::Wrong,
            Verdict::Unsolvable => Status::Unsolvable,
        };
        let minimal = (!judgement.conflicting.is_empty()).then_some(judgement.is_minimal);
        let Judgement { board, remaining, violations, wrong, conflicting, reasons, without_mistakes, .. } = judgement;
        let doubtful = Vec::new();
        Self { status, remaining, violations, wrong, conflicting, minimal, doubtful, reasons, without_mistakes, board }
    }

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

/// The judgement of a claim about all the solutions.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct ListChecked {
    /// `correct` or `wrong`.
    pub status: Status,
    /// How many boards it lists.
    pub listed: usize,
    /// Boards that are wrong or repeated, and a solution that is missing.
    pub violations: Vec<Violation>,
}

impl ListChecked {
    pub(in crate::jobs) fn new(listed: usize, violations: Vec<Violation>) -> Self {
        Self { status: if violations.is_empty() { Status::Correct } else { Status::Wrong }, listed, violations }
    }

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
