//! A player's work on a record's puzzle, whether it came as an answer or as entries.

use std::io::BufRead;

use crate::check::entries_of;
use crate::explain::Worksheet;
use crate::format::{Attempt, Record, Submission, not_exactly_one};
use crate::puzzle::{Answer, Family, Grid, Marks, Pieces, Puzzle};
use crate::support::error::Result;
use crate::support::note::{Code, Note};

/// What a record has of a player's.
#[derive(Debug)]
pub(super) struct Work {
    pub submission: Option<Submission>,
    pub marks: Option<Marks>,
    /// What was assumed in reading it.
    pub notes: Vec<Note>,
}

impl Work {
    /// An empty answer if there is none. Fails for a claim about all the solutions.
    pub fn one_answer(&self, puzzle: &Puzzle) -> Result<Answer> {
        match (&self.submission, puzzle) {
            (Some(Submission::One(answer)), _) => Ok(answer.clone()),
            (Some(Submission::All(_)), _) => Err(not_exactly_one()),
            (None, _) => Ok(puzzle.blank_answer()),
        }
    }
}

impl Record {
    /// The record with an answer read as its entries and pencil marks. Fails on a board wider than 32.
    pub fn with_entries(mut self, input: impl BufRead + Send) -> Result<Self> {
        let Attempt { answer, marks, notes, .. } = self.read_answer(input)?;
        Worksheet::of(&self.puzzle, &answer, None)?;
        let own = Worksheet::new(self.puzzle.cleared().with(entries_of(&self.puzzle, &answer)?), None);
        self.entries = Some(own.entries()).filter(|entries| !entries.is_empty());
        self.marks = marks;
        // An answer would take the place of the entries.
        self.answer = None;
        Ok(self.noting(notes.iter().map(|text| Note::new(Code::Assumed, text))))
    }

    /// The answer, or else the entries.
    pub(super) fn work(&self) -> Result<Work> {
        let Some(written) = self.written_work() else {
            let submission = self.entries.as_ref().map(|entries| Submission::One(self.as_answer(entries)));
            return Ok(Work { submission, marks: self.marks.clone(), notes: Vec::new() });
        };
        let ((submission, marks, assumed), on_picture) = written?;
        let notes =
            on_picture.iter().cloned().chain(assumed.iter().map(|text| Note::new(Code::Assumed, text))).collect();
        Ok(Work { submission: Some(submission), marks: marks.or_else(|| self.marks.clone()), notes })
    }

    /// On a plain queens board, a cross is only the player's reminder.
    fn as_answer(&self, entries: &Grid) -> Answer {
        match (self.puzzle.family(), Pieces::in_grid(entries)) {
            (Family::Queens(_), Some(pieces)) => Answer::Queens(pieces.queens),
            _ => Answer::Skyscrapers(entries.clone()),
        }
    }
}
