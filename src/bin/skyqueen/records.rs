//! What the commands that print something for each record have in common: errors that do not stop the batch, the
//! exit code, and the output file.

use std::ops::ControlFlow;
use std::path::PathBuf;

use skyqueen::{Error, Format, Record};

use crate::args::{JobsArg, OnePuzzle, PuzzleAndAnswer, Puzzles, ReportArgs};
use crate::batch::{self, JobOutput};
use crate::diagnostics;
use crate::engine_args::EngineArgs;
use crate::exit::{Exit, Fallible};
use crate::input::{Sourced, answered, or_standard_input};
use crate::printer::Printer;
use crate::target::Target;

/// Runs `work` on each record of a batch.
pub fn each_record(input: &Puzzles, threads: usize, target: &Target, work: impl PerRecord) -> Fallible {
    each(input.records(), &or_standard_input(&input.puzzles), threads, target, |record, printer| {
        on_record(record, printer, &work)
    })
}

/// The options of a command that searches each puzzle of a batch and prints a report on it.
#[derive(clap::Args)]
pub struct BatchReportArgs {
    #[command(flatten)]
    pub input: Puzzles,
    #[command(flatten)]
    pub engine: EngineArgs,
    #[command(flatten)]
    pub jobs: JobsArg,
    #[command(flatten)]
    pub report: ReportArgs,
}

impl BatchReportArgs {
    pub fn run(&self, work: impl PerRecord) -> Fallible {
        each_record(&self.input, self.jobs.start()?, &self.report.target()?, work)
    }
}

/// Runs `work` on a command's one record. `beside` is any other argument that it reads.
pub fn one_record(input: &OnePuzzle, beside: Option<&PathBuf>, target: &Target, work: impl PerRecord) -> Fallible {
    let inputs = Vec::from_iter([&input.puzzle].into_iter().chain(beside).cloned());
    each([(input.record(), None)].into_iter(), &inputs, 1, target, |record, printer| on_record(record, printer, &work))
}

/// Runs `work` on one record with the answer that is given beside it, or without one, on each record of a batch.
pub fn each_answered(input: &PuzzleAndAnswer, threads: usize, target: &Target, work: impl PerRecord) -> Fallible {
    let OnePuzzle { puzzle, read } = &input.puzzle;
    let Some(answer) = &input.answer else {
        return each_record(&Puzzles { puzzles: vec![puzzle.clone()], read: read.clone() }, threads, target, work);
    };
    one_record(&input.puzzle, Some(answer), target, |record: &Record, printer: &mut Printer| {
        input.puzzle.ensure_apart_from(answer)?;
        let record = answered(record, answer)?;
        Ok(work(&record, printer).unwrap_or_else(|error| printer.failure(Some(&record), error)))
    })
}

/// What a command does with each record.
pub trait PerRecord: Fn(&Record, &mut Printer) -> Fallible + Sync {}

impl<F: Fn(&Record, &mut Printer) -> Fallible + Sync> PerRecord for F {}

pub fn on_record(record: Fallible<Sourced>, printer: &mut Printer, work: &impl PerRecord) -> Exit {
    match record {
        Err(error) => printer.failure(None, error),
        Ok(sourced) => {
            let record = &printer.begin(sourced).record;
            work(record, printer).unwrap_or_else(|error| printer.failure(Some(record), error))
        }
    }
}

/// Runs `work` on each item. `inputs` are files that the output must not replace.
pub fn each<T>(
    items: impl Iterator<Item = (T, Option<f64>)> + Send,
    inputs: &[PathBuf],
    threads: usize,
    target: &Target,
    work: impl Fn(T, &mut Printer) -> Exit + Sync,
) -> Fallible {
    let mut output = target.open(inputs)?;
    let mut any_result = false;
    let mut gallery = target.book.gallery();
    let mut overflow = None;
    let in_colour =
        target.file.is_none() && anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    let job = |item, out: &mut JobOutput| {
        let mut printer =
            Printer { out, format: target.format, about: None, in_colour, has_failed: false, to_draw: None };
        (work(item, &mut printer), printer.has_failed, printer.to_draw)
    };
    batch::run(items, threads, &mut output, job, |(exit, has_failed, to_draw)| {
        exit.record();
        any_result |= !has_failed;
        overflow = to_draw.and_then(|(record, grade, solutions)| {
            gallery.add_graded(&record.puzzle, record.id.as_ref(), grade, solutions).err()
        });
        if overflow.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    overflow.map_or(Ok(()), Err)?;
    match target.format {
        _ if gallery.is_empty() => {}
        Format::Svg => gallery.write_svg(&mut output)?,
        _ => gallery.write_html(&mut output)?,
    }
    let highest = Exit::highest_recorded();
    match &target.file {
        Some(file) if !any_result => {
            diagnostics::print(&diagnostics::of_error(
                &Error::Invalid("not written, because no puzzle had a result".into()).at(file.display()),
            ));
        }
        _ => output.finish()?,
    }
    Ok(highest)
}
