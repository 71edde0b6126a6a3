//! Printing what there is to say about one record, in the format that was asked for.

use std::sync::Arc;

use skyqueen::jobs::{self, Book, Failure, Finding, Reply, Searched, Status};
use skyqueen::parts::{Grade, Note};
use skyqueen::{Error, Format, Record, Solution};

use crate::batch::JobOutput;
use crate::exit::{Exit, Fallible};
use crate::input::Sourced;
use crate::{diagnostics, replay};

pub struct Printer<'p, 's, 'a> {
    pub out: &'p mut JobOutput<'s, 'a>,
    pub format: Format,
    /// The record in hand, once its own notes have been shown.
    pub about: Option<Arc<Sourced>>,
    /// Whether the results go to a terminal that wants colour.
    pub in_colour: bool,
    /// Whether the record got an error in place of a result.
    pub has_failed: bool,
    /// A puzzle with its grade and solutions, for the picture or book that is written once all records are in.
    pub to_draw: Option<(Record, Option<Grade>, Vec<Solution>)>,
}

impl Printer<'_, '_, '_> {
    pub fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    pub fn is_picture(&self) -> bool {
        self.format.is_picture()
    }

    /// Parts a block of several lines of text from the one before it.
    pub fn start_block(&mut self) {
        if self.format == Format::Text && !self.out.is_first() {
            self.out.line("");
        }
    }

    pub fn reply(&mut self, record: &Record, reply: &Reply<impl Finding>) -> Exit {
        let text = if self.is_json() { reply.to_json() } else { reply.to_text(record) };
        if text.contains('\n') {
            self.start_block();
        }
        self.out.line(&text);
        self.notes(&reply.notes);
        reply.status().into()
    }

    /// The same for a command that needs a puzzle with exactly one solution.
    pub fn reasoned(&mut self, record: &Record, reply: &Reply<impl Finding>) -> Exit {
        self.point_to_check(reply.status());
        self.reply(record, reply)
    }

    pub fn point_to_check(&mut self, status: Status) {
        match status {
            _ if self.is_json() => {}
            Status::Ambiguous => self.out.once("note: `skyqueen check` shows two solutions\n".into()),
            Status::Unsolvable => self.out.once("note: `skyqueen check` shows why there is no solution\n".into()),
            _ => {}
        }
    }

    /// Takes up a record, and shows its notes.
    pub fn begin(&mut self, mut sourced: Sourced) -> Arc<Sourced> {
        sourced.record.in_colour = self.in_colour;
        self.out.notes(&sourced, sourced.record.notes());
        self.about.insert(Arc::new(sourced)).clone()
    }

    /// Those that are not the record's own.
    pub fn notes(&mut self, notes: &[Note]) {
        if let Some(about) = &self.about {
            self.out.notes(about, notes.iter().filter(|note| !about.record.notes().contains(note)));
        }
    }

    /// JSON has the statistics in the result itself.
    pub fn stats(&mut self, searched: &Searched) {
        if let Some(stats) = searched.stats.filter(|_| !self.is_json()) {
            self.out.diagnostic(format!("stats: {stats}\n"));
        }
    }

    /// Only a book has use for the grade, which is then worked out.
    pub fn grade(&mut self, record: &Record) -> Fallible<Option<Grade>> {
        let (grade, doubt) = if self.format == Format::Html { Book::grade(record)? } else { (None, None) };
        if let Some(doubt) = doubt {
            let name =
                record.id.as_ref().map_or(format!("puzzle {} of the input", self.out.number()), |id| id.to_string());
            self.out.diagnostic(format!("warning: {name}: {}\n", doubt.text));
        }
        Ok(grade)
    }

    pub fn puzzle(&mut self, record: &Record) -> Fallible {
        let grade = self.grade(record)?;
        self.graded_puzzle(record, grade, None)
    }

    /// Only a book shows the solution, at the back.
    pub fn graded_puzzle(&mut self, record: &Record, grade: Option<Grade>, solution: Option<Solution>) -> Fallible {
        if self.is_picture() {
            self.format.ensure_holds_solutions(&record.puzzle)?;
            self.to_draw =
                Some((record.clone(), grade, Vec::from_iter(solution.filter(|_| self.format == Format::Html))));
            return Ok(Exit::Done);
        }
        let (text, notes) = jobs::convert(record, self.format)?;
        self.notes(&notes);
        self.start_block();
        self.out.line(&text);
        Ok(Exit::Done)
    }

    /// `record` is `None` if it could not be read.
    pub fn failure(&mut self, record: Option<&Record>, error: Error) -> Exit {
        let is_json = self.is_json();
        self.failure_with(record, error, |reply| if is_json { reply.to_json() + "\n" } else { String::new() })
    }

    /// As `failure`, where `result` makes whatever goes among the results.
    pub fn failure_with(
        &mut self,
        record: Option<&Record>,
        error: Error,
        result: impl FnOnce(&Reply<Failure>) -> String,
    ) -> Exit {
        let error = record.into_iter().fold(error, replay::added_to);
        let id = record.and_then(|record| record.id.as_ref()).map(ToString::to_string);
        // A doubt about a picture is the file's.
        let file = self.about.as_ref().filter(|_| matches!(error, Error::Doubtful(_))).and_then(|about| about.label());
        let error = id.or(file).into_iter().fold(error, Error::at);
        let mut reply = Reply::failure(record, &error);
        reply.found.error = diagnostics::worded(&error.to_note());
        self.has_failed = true;
        self.out.write(&result(&reply));
        self.out.diagnostic(diagnostics::of_error(&error));
        reply.status().into()
    }
}
