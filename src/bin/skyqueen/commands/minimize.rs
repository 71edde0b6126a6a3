use skyqueen::report::Report;
use skyqueen::{Reasoning, Record, Solver};

use crate::args::{JobsArg, Puzzles, TimeoutArg, WriteArgs};
use crate::exit::{Exit, Fallible};
use crate::printer::Printer;
use crate::records;

/// Drop givens and clues until none can go without losing uniqueness, or make a puzzle of a solved grid
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen minimize '4:2/2/1/3/2/2/3/1/3/1/2/2/2/3/2/1' --to towers
  skyqueen minimize '[[1,2,3],[2,3,1],[3,1,2]]'")]
pub struct Minimize {
    #[command(flatten)]
    input: Puzzles,
    #[command(flatten)]
    timeout: TimeoutArg,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    write: WriteArgs,
}

impl Minimize {
    pub fn run(&self) -> Fallible {
        records::each_record(&self.input, self.jobs.start()?, &self.write.target()?, |record, printer| {
            self.minimize(record, printer)
        })
    }

    fn minimize(&self, record: &Record, printer: &mut Printer) -> Fallible {
        let solver = Solver::new().timeout(self.timeout.timeout);
        if let Some(puzzle) = solver.minimize(&record.puzzle)? {
            let mut minimal = record.clone();
            minimal.puzzle = puzzle;
            return printer.puzzle(&minimal);
        }
        let fault = if solver.solve(&record.puzzle)?.is_some() { Reasoning::Ambiguous } else { Reasoning::Unsolvable };
        let report = Report::explanation(record, fault);
        if printer.is_json() {
            return Ok(printer.report(&report));
        }
        // The output is meant to hold only puzzles.
        printer.out.diagnostic(format!("{report}\n"));
        Ok(Exit::Negative)
    }
}
