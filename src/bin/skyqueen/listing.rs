//! Printing a puzzle's solutions as they come, and then how the search ended.

use std::ops::ControlFlow;

use skyqueen::report::{Listing, Report};
use skyqueen::{End, Error, Format, Gallery, Outcome, Record, Solution};

use crate::exit::{Exit, Fallible};
use crate::printer::Printer;

pub struct SolutionPrinter<'r> {
    record: &'r Record,
    /// `None` for a picture.
    listing: Option<Listing<'r>>,
    to_draw: Vec<Solution>,
    printed: u64,
    failure: Option<Error>,
}

impl<'r> SolutionPrinter<'r> {
    pub fn new(record: &'r Record, printer: &mut Printer) -> Fallible<Self> {
        printer.format.ensure_holds_solutions(&record.puzzle)?;
        let listing = (!printer.is_picture()).then(|| Listing::new(record, printer.format)).transpose()?;
        printer.start_block();
        Ok(Self { record, listing, to_draw: Vec::new(), printed: 0, failure: None })
    }

    pub fn print(&mut self, printer: &mut Printer, solution: &Solution) -> ControlFlow<()> {
        let Some(listing) = &mut self.listing else {
            self.to_draw.push(solution.clone());
            // The gallery refuses one too many, and says so.
            return if self.to_draw.len() <= Gallery::MAX_BOARDS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            };
        };
        if printer.format == Format::Rush01 && self.printed == 0 && !printer.out.is_first() {
            printer.out.line("");
        }
        if let Err(error) = listing.add(solution, printer.out.results()) {
            self.failure = Some(error);
            return ControlFlow::Break(());
        }
        self.printed += 1;
        // A lone solution is followed at once by the end of its line, and should not go out before it.
        let is_due = self.printed > 1 || printer.out.results().ends_with('\n');
        if is_due { printer.out.stream() } else { ControlFlow::Continue(()) }
    }

    pub fn finish(self, printer: &mut Printer, outcome: Fallible<Outcome>, shows_stats: bool) -> Exit {
        let closing = |report: &Report| self.listing.map(|listing| listing.finish(report)).unwrap_or_default();
        let graded = self.failure.map_or(outcome, Err).and_then(|outcome| match outcome.end {
            End::TimedOut => Ok((outcome, None)),
            _ => Ok((outcome, printer.grade(self.record)?)),
        });
        let (outcome, grade) = match graded {
            Ok(graded) => graded,
            Err(error) => return printer.failure_with(Some(self.record), error, closing),
        };
        let report = Report::listing(self.record, outcome).with_stats(shows_stats);
        let exit = Exit::from(report.status());
        printer.out.write(&closing(&report));
        printer.to_draw = printer.is_picture().then(|| (self.record.clone(), grade, self.to_draw));
        if exit != Exit::Done && !matches!(printer.format, Format::Text | Format::Json) {
            printer.out.diagnostic(format!("{report}\n"));
        }
        if shows_stats {
            printer.stats(&outcome);
        }
        printer.notes(&report);
        exit
    }
}
