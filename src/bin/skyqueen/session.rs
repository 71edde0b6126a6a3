//! What the commands that print something for each record have in common: errors that do not stop the batch, the
//! exit code, and the output file.

use std::ops::ControlFlow;
use std::path::PathBuf;

use skyqueen::{Format, Record};

use crate::args::{OnePuzzle, Puzzles, Target};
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

    pub fn print_puzzle(&mut self, record: &Record) -> Fallible {
        let text = self.format.write_puzzle(record)?;
        if record.entries.is_some() && !self.is_json() {
            self.page.note("the player's entries are left out; only json keeps them");
        }
        self.start_block();
        self.page.line(&text);
        Ok(Exit::Done)
    }

    /// `about` holds what is known of the record.
    fn fail(&mut self, about: Object, failure: &Failure) -> Exit {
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

/// Runs `work` on a command's one record.
pub fn one_record(input: &OnePuzzle, target: &Target, work: impl Work) -> Fallible {
    let inputs = std::slice::from_ref(&input.puzzle);
    each([(input.record(), None)].into_iter(), inputs, 1, target, |record, turn| on_record(record, turn, &work))
}

pub trait Work: Fn(&Record, &mut Turn) -> Fallible + Sync {}

impl<F: Fn(&Record, &mut Turn) -> Fallible + Sync> Work for F {}

pub fn on_record(record: Fallible<Record>, turn: &mut Turn, work: &impl Work) -> Exit {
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
    let (mut highest, mut any_valid) = (Exit::Done, false);
    let take_turn = |item, page: &mut Page| work(item, &mut Turn { page, format: target.format, json_is_open: false });
    batch::run(items, threads, &mut output, take_turn, |exit| {
        (highest, any_valid) = (highest.max(exit), any_valid || exit != Exit::Invalid);
        ControlFlow::Continue(())
    })?;
    match &target.file {
        Some(file) if highest >= Exit::Invalid && (!any_valid || output.replaces_any(inputs)) => {
            print_diagnostics(
                &Failure::invalid("not written, because of the errors above").at(file.display()).for_terminal(),
            );
        }
        _ => output.finish()?,
    }
    Ok(highest)
}
