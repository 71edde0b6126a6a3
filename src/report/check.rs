//! The results of checking a puzzle, or an answer to it.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::body::{counted, drawn};
use super::status::Status;
use crate::check::{Diagnosis, Judgement, Verdict};
use crate::format::Record;
use crate::puzzle::{Answer, Fact, Position, Solution};
use crate::verify::Violation;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub(super) enum PuzzleChecked {
    Unique,
    Ambiguous { solutions: [Solution; 2], differ: Vec<Position> },
    Unsolvable { conflict: Vec<Fact> },
}

impl PuzzleChecked {
    pub fn new(diagnosis: Diagnosis) -> Self {
        match diagnosis {
            Diagnosis::Unique(_) => Self::Unique,
            Diagnosis::Ambiguous(one, other) => {
                Self::Ambiguous { differ: one.differences(&other), solutions: [one, other] }
            }
            Diagnosis::Unsolvable(conflict) => Self::Unsolvable { conflict },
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
            Self::Unsolvable { conflict } => {
                f.write_str(match conflict.len() {
                    0 => "even without clues, givens or placed queens, this board has no solution",
                    1 => "no solution has this",
                    _ => "these contradict each other, and without any one of them the rest do not",
                })?;
                conflict.iter().try_for_each(|fact| write!(f, "\n  {fact}"))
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
    #[serde(skip)]
    board: Answer,
}

impl AnswerChecked {
    pub fn new(Judgement { verdict, board, remaining, violations, wrong, conflicting }: Judgement) -> Self {
        let status = match verdict {
            Verdict::Correct => Status::Correct,
            Verdict::OnTrack => Status::Partial,
            Verdict::Wrong => Status::Wrong,
            Verdict::Unsolvable => Status::Unsolvable,
        };
        Self { status, remaining, violations, wrong, conflicting, board }
    }

    fn summary(&self) -> String {
        let to_come = counted(self.remaining, if matches!(self.board, Answer::Queens(_)) { "queen" } else { "cell" });
        match self.status {
            Status::Correct => "this answer solves the puzzle".into(),
            Status::Partial => format!("no mistakes so far, and it can still be finished; {to_come} to go"),
            Status::Unsolvable => "the puzzle itself has no solution; check it without an answer to see why".into(),
            _ if self.remaining > 0 => "this answer cannot be finished".into(),
            _ => format!("this answer breaks the rules in {}", counted(self.violations.len(), "place")),
        }
    }

    pub fn write(&self, record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.status, self.summary())?;
        self.violations.iter().try_for_each(|broken| write!(f, "\n  {broken}"))?;
        self.wrong.iter().try_for_each(|at| write!(f, "\n  the entry at {at} is wrong"))?;
        if !self.conflicting.is_empty() {
            write!(f, "\n  these entries cannot all be right: {}", self.conflicting.iter().join("; "))?;
        }
        match &[&self.wrong[..], &self.conflicting].concat()[..] {
            [] => Ok(()),
            marked => write!(f, "\n\n{}", drawn(record, &self.board, marked)),
        }
    }
}
