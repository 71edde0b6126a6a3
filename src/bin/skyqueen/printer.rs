//! Printing what there is to say about one record, in the format that was asked for.

use skyqueen::report::Report;
use skyqueen::{Error, Format, Grade, Outcome, Record, Solution};

use crate::batch::JobOutput;
use crate::exit::{Exit, Fallible};
use crate::{book, diagnostics};

pub struct Printer<'p, 's, 'a> {
    pub out: &'p mut JobOutput<'s, 'a>,
    pub format: Format,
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
        matches!(self.format, Format::Svg | Format::Html)
    }

    /// Parts a block of several lines of text from the one before it.
    pub fn start_block(&mut self) {
        if self.format == Format::Text && !self.out.is_first() {
            self.out.line("");
        }
    }

    pub fn report(&mut self, report: &Report) -> Exit {
        self.out.line(&if self.is_json() { report.to_json() } else { report.to_string() });
        self.notes(report);
        report.status().into()
    }

    pub fn notes(&mut self, report: &Report) {
        report.notes().iter().for_each(|note| self.out.diagnostic(format!("note: {note}\n")));
    }

    /// JSON has the statistics in the result itself.
    pub fn stats(&mut self, outcome: &Outcome) {
        if !self.is_json() {
            self.out.diagnostic(format!("stats: {}\n", outcome.stats));
        }
    }

    /// Only a book has use for the grade, which is then worked out.
    pub fn grade(&mut self, record: &Record) -> Fallible<Option<Grade>> {
        let is_wanted = self.format == Format::Html && self.format.ensure_holds_solutions(&record.puzzle).is_ok();
        if is_wanted { book::grade(record, self.out) } else { Ok(None) }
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
        let text = self.format.write_puzzle(record)?;
        for (name, is_there) in [("entries", record.entries.is_some()), ("pencil marks", record.marks.is_some())] {
            if is_there && !self.is_json() {
                self.out.note(&format!("the player's {name} are left out; only json keeps them"));
            }
        }
        self.start_block();
        self.out.line(&text);
        Ok(Exit::Done)
    }

    /// `record` is `None` if it could not be read.
    pub fn failure(&mut self, record: Option<&Record>, error: Error) -> Exit {
        let is_json = self.is_json();
        self.failure_with(record, error, |report| if is_json { report.to_json() + "\n" } else { String::new() })
    }

    /// As `failure`, where `result` makes whatever goes among the results.
    pub fn failure_with(
        &mut self,
        record: Option<&Record>,
        error: Error,
        result: impl FnOnce(&Report) -> String,
    ) -> Exit {
        let error = record.iter().flat_map(|record| &record.id).fold(error, Error::at);
        self.has_failed = true;
        self.out.write(&result(&Report::failure(record, &error)));
        self.out.diagnostic(diagnostics::of_error(&error));
        Exit::from(&error)
    }
}
