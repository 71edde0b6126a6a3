//! The results of checking a puzzle, or an answer to it.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::body::drawn;
use super::status::Status;
use super::steps;
use crate::check::{Diagnosis, Examination, Judgement, Verdict};
use crate::explain::{Step, Worksheet};
use crate::format::Record;
use crate::puzzle::{Answer, Fact, Kind, Position, Solution};
use crate::support::prose::counted;
use crate::verify::Violation;

const NOT_MINIMAL: &str = "time ran out while this conflict was being narrowed down, so it may not be minimal";

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub(super) enum PuzzleChecked {
    Unique,
    Ambiguous {
        solutions: [Solution; 2],
        differ: Vec<Position>,
    },
    Unsolvable {
        conflict: Vec<Fact>,
        minimal: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        crowding: Option<Violation>,
    },
}

impl PuzzleChecked {
    pub fn new(Examination { diagnosis, is_minimal, crowding }: Examination) -> Self {
        match diagnosis {
            Diagnosis::Unique(_) => Self::Unique,
            Diagnosis::Ambiguous(one, other) => {
                Self::Ambiguous { differ: one.differences(&other), solutions: [one, other] }
            }
            Diagnosis::Unsolvable(conflict) => Self::Unsolvable { conflict, minimal: is_minimal, crowding },
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Unique => Status::Unique,
            Self::Ambiguous { .. } => Status::Ambiguous,
            Self::Unsolvable { .. } => Status::Unsolvable,
        }
    }

    pub fn write(&self, record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.status())?;
        match self {
            Self::Unique => f.write_str("this is a proper puzzle, with exactly one solution"),
            Self::Ambiguous { solutions, differ } => {
                f.write_str("here are two solutions, with brackets where they differ")?;
                solutions.iter().try_for_each(|one| write!(f, "\n\n{}", drawn(record, &one.clone().into(), differ)))
            }
            Self::Unsolvable { conflict, minimal, crowding } => {
                match conflict.len() {
                    0 if record.puzzle.has_regions() => f.write_str("these regions allow no solution"),
                    0 => f.write_str("even without clues, givens or placed queens, this board has no solution"),
                    1 => f.write_str("no solution has this"),
                    _ if *minimal => {
                        f.write_str("these contradict each other, and without any one of them the rest do not")
                    }
                    _ => f.write_str("these contradict each other"),
                }?;
                conflict.iter().try_for_each(|fact| write!(f, "\n  {fact}"))?;
                crowding.iter().try_for_each(|crowding| write!(f, "\nthe reason: {crowding}"))?;
                if *minimal { Ok(()) } else { write!(f, "\n{NOT_MINIMAL}") }
            }
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct AnswerChecked {
    pub status: Status,
    remaining: usize,
    violations: Vec<Violation>,
    wrong: Vec<Position>,
    conflicting: Vec<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minimal: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reasons: Vec<Step>,
    #[serde(skip)]
    board: Answer,
    #[serde(skip)]
    without_mistakes: Option<Worksheet>,
}

impl AnswerChecked {
    pub fn new(judgement: Judgement) -> Self {
        let Judgement {
            verdict,
            board,
            remaining,
            violations,
            wrong,
            conflicting,
            is_minimal,
            reasons,
            without_mistakes,
        } = judgement;
        let status = match verdict {
            Verdict::Correct => Status::Correct,
            Verdict::OnTrack => Status::Partial,
            Verdict::Wrong => Status::Wrong,
            Verdict::Unsolvable => Status::Unsolvable,
        };
        let minimal = (!conflicting.is_empty()).then_some(is_minimal);
        Self { status, remaining, violations, wrong, conflicting, minimal, reasons, board, without_mistakes }
    }

    fn summary(&self, kind: Kind) -> String {
        let to_come = counted(self.remaining, if kind == Kind::Queens { "queen" } else { "cell" });
        match self.status {
            Status::Correct => "this answer solves the puzzle".into(),
            Status::Partial => format!("no mistakes so far, and it can still be finished; {to_come} to go"),
            Status::Unsolvable => "the puzzle itself has no solution; check it without an answer to see why".into(),
            _ if self.remaining > 0 => "this answer cannot be finished".into(),
            _ => format!("this answer breaks the rules in {}", counted(self.violations.len(), "place")),
        }
    }

    pub fn write(&self, record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.status, self.summary(record.puzzle.kind()))?;
        self.violations.iter().try_for_each(|broken| write!(f, "\n  {broken}"))?;
        self.wrong.iter().try_for_each(|at| write!(f, "\n  the entry at {at} is wrong"))?;
        if !self.conflicting.is_empty() {
            write!(f, "\n  these entries cannot all be right: {}", self.conflicting.iter().join("; "))?;
        }
        if self.minimal == Some(false) {
            write!(f, "\n  {NOT_MINIMAL}")?;
        }
        match &[&self.wrong[..], &self.conflicting].concat()[..] {
            [] => Ok(()),
            marked => write!(f, "\n\n{}", drawn(record, &self.board, marked)),
        }?;
        match self.without_mistakes.as_ref().filter(|_| !self.reasons.is_empty()) {
            Some(start) => f.write_str("\n\n").and_then(|()| steps::write_apart(record, start, &self.reasons, f)),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct ListChecked {
    pub status: Status,
    listed: usize,
    violations: Vec<Violation>,
}

impl ListChecked {
    pub fn new(listed: usize, violations: Vec<Violation>) -> Self {
        Self { status: if violations.is_empty() { Status::Correct } else { Status::Wrong }, listed, violations }
    }

    pub fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.status)?;
        match (self.listed, self.violations.is_empty()) {
            (0, true) => write!(f, "the puzzle has no solution"),
            (0, false) => write!(f, "this answer says that there is no solution"),
            (listed, true) => write!(f, "the list has every solution once, {listed} in all"),
            (listed, false) => write!(f, "this list of {} does not have every solution once", counted(listed, "board")),
        }?;
        self.violations.iter().try_for_each(|fault| write!(f, "\n  {fault}"))
    }
}
