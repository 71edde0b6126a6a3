//! What the commands that print something for each record have in common: errors that do not stop the batch, the
//! exit code, and the output file.

use std::ops::ControlFlow;
use std::path::PathBuf;

use skyqueen::{Format, Gallery, Record, Solution};

use crate::args::{OnePuzzle, Puzzles, Survey, Target};
use crate::batch::{self, Page};
use crate::exit::{Exit, Failure, Fallible};
use crate::output::{Output, print_diagnostics};
use crate::report::Object;

/// One record's turn.
pub struct Turn<'p, 's, 'a> {
    pub page: &'p mut Page<'s, 'a>,
    pub format: Format,
    /// Whether the record's JSON line has been started, and so must be continued if something then fails.
    pub json_is_open: bool,
    /// Whether the records after this one are to be dropped.
    pub ends_batch: bool,
    /// For a picture or a booklet, which is written once all records are in.
    pub exhibit: Option<(Record, Vec<Solution>)>,
}

impl Turn<'_, '_, '_> {
    pub fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    /// Parts a block of several lines of text from the one before it.
    pub fn start_block(&mut self) {
        if self.format == Format::Text && !self.page.is_first() {
            self.page.line("");
        }
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.format, Format::Svg | Format::Html)
    }

    /// Only a booklet shows the solution, at the back.
    pub fn print_puzzle(&mut self, record: &Record, solution: Option<Solution>) -> Fallible {
        if self.is_picture() {
            self.format.ensure_holds_solutions(&record.puzzle)?;
            self.exhibit = Some((record.clone(), Vec::from_iter(solution.filter(|_| self.format == Format::Html))));
            return Ok(Exit::Done);
        }
        let text = self.format.write_puzzle(record)?;
        if record.entries.is_some() && !self.is_json() {
            self.page.note("the player's entries are left out; only json keeps them");
        }
        self.start_block();
        self.page.line(&text);
        Ok(Exit::Done)
    }

    /// `about` holds what is known of the record.
    pub fn fail(&mut self, about: Object, failure: &Failure) -> Exit {
        if self.is_json() {
            let object = if self.json_is_open { Object::continued() } else { about };
            self.page.line(&object.failure(failure).finish());
        }
        self.page.diagnostic(failure.for_terminal());
        failure.exit
    }
}

/// Runs `work` on each record of a batch.
pub fn each_record(input: &Puzzles, threads: usize, target: &Target, work: impl Work) -> Fallible {
    each(input.records(), &input.puzzles, threads, target, |record, turn| on_record(record, turn, &work))
}

impl Survey {
    pub fn run(&self, work: impl Work) -> Fallible {
        each_record(&self.input, self.jobs.start()?, &self.report.target(), work)
    }
}

/// Runs `work` on a command's one record.
pub fn one_record(input: &OnePuzzle, target: &Target, work: impl Work) -> Fallible {
    let inputs = std::slice::from_ref(&input.puzzle);
    each([(input.record(), None)].into_iter(), inputs, 1, target, |record, turn| on_record(record, turn, &work))
}

pub trait Work: Fn(&Record, &mut Turn) -> Fallible + Sync {}

impl<F: Fn(&Record, &mut Turn) -> Fallible + Sync> Work for F {}

fn on_record(record: Fallible<Record>, turn: &mut Turn, work: &impl Work) -> Exit {
    match record {
        Err(failure) => turn.fail(Object::new().id(failure.id.as_ref()), &failure),
        Ok(record) => {
            record.notes.iter().for_each(|note| turn.page.note(note));
            work(&record, turn).unwrap_or_else(|failure| {
                let failure = record.id.iter().fold(failure, Failure::at);
                turn.fail(Object::about(&record), &failure)
            })
        }
    }
}

/// Runs `work` on each item. `inputs` are files that must not be replaced by an output with records missing.
pub fn each<T>(
    items: impl Iterator<Item = (T, Option<f64>)> + Send,
    inputs: &[PathBuf],
    threads: usize,
    target: &Target,
    work: impl Fn(T, &mut Turn) -> Exit + Sync,
) -> Fallible {
    let mut output = Output::open(target.file.as_deref())?;
    let (mut highest, mut any_valid, mut gallery, mut overflow) = (Exit::Done, false, Gallery::new(), None);
    let take_turn = |item, page: &mut Page| {
        let mut turn = Turn { page, format: target.format, json_is_open: false, ends_batch: false, exhibit: None };
        (work(item, &mut turn), turn.ends_batch, turn.exhibit)
    };
    batch::run(items, threads, &mut output, take_turn, |(exit, ends_batch, exhibit)| {
        (highest, any_valid) = (highest.max(exit), any_valid || exit != Exit::Invalid && !ends_batch);
        overflow =
            exhibit.and_then(|(record, solutions)| gallery.add(&record.puzzle, record.id.as_ref(), solutions).err());
        if ends_batch || overflow.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    overflow.map_or(Ok(()), Err)?;
    if !gallery.is_empty() {
        let text = if target.format == Format::Svg { gallery.to_svg() } else { gallery.to_html() };
        output.put((text + "\n").as_bytes());
    }
    match &target.file {
        Some(file) if !any_valid || highest != Exit::Done && output.replaces_any(inputs) => {
            print_diagnostics(
                &Failure::invalid("not written, because of the errors above").at(file.display()).for_terminal(),
            );
        }
        _ => output.finish()?,
    }
    Ok(highest)
}
