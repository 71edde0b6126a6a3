//! Printing a puzzle's solutions as they come, and then how the search ended.

use std::ops::ControlFlow;

use skyqueen::jobs::{Listing, Reply, Searched, Status};
use skyqueen::parts::Gallery;
use skyqueen::{Error, Format, Record, Solution};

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
        if self.printed > 1 || printer.out.results().ends_with('\n') {
            printer.out.stream();
        }
        ControlFlow::Continue(())
    }

    pub fn finish(self, printer: &mut Printer, reply: Fallible<Reply<Searched>>) -> Exit {
        let graded = self.failure.map_or(reply, Err).and_then(|reply| match reply.status() {
            Status::Undecided => Ok((reply, None)),
            _ => Ok((reply, printer.grade(self.record)?)),
        });
        let (reply, grade) = match graded {
            Ok(graded) => graded,
            Err(error) => {
                let closing = |failure: &_| self.listing.map(|listing| listing.abandon(failure)).unwrap_or_default();
                return printer.failure_with(Some(self.record), error, closing);
            }
        };
        let exit = Exit::from(reply.status());
        match self.listing {
            Some(listing) => printer.out.write(&listing.close(&reply)),
            None => printer.to_draw = Some((self.record.clone(), grade, self.to_draw)),
        }
        if exit != Exit::Done && !matches!(printer.format, Format::Text | Format::Json) {
            printer.out.diagnostic(reply.to_text(self.record) + "\n");
        }
        printer.stats(&reply.found);
        printer.notes(&reply.notes);
        if reply.found.is_not_unique { exit.max(Exit::Negative) } else { exit }
    }
}
