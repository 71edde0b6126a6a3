use std::path::PathBuf;

use skyqueen::Reader;

use crate::args::{OnePuzzle, WriteArgs};
use crate::engine_args::{ExportArgs, NumberingArg};
use crate::exit::Fallible;
use crate::input::{self, Opened};
use crate::records;
use crate::solution_printer::SolutionPrinter;

/// Turn a SAT solver's output back into verified boards
#[derive(clap::Args)]
#[command(after_help = "\
The formula may be yours, or ours with more clauses. Of the formula options, only --fundamental matters here.

Examples:
  skyqueen encode queens:8 | cadical | skyqueen decode queens:8
  skyqueen encode queens:6 | picosat --all | skyqueen decode queens:6 --json")]
pub struct Decode {
    #[command(flatten)]
    input: OnePuzzle,
    /// What the solver printed, minisat's result file, or a list of literals [default: standard input]
    #[arg(default_value = "-", hide_default_value = true, help_heading = None)]
    model: PathBuf,
    #[command(flatten)]
    numbering: NumberingArg,
    #[command(flatten)]
    formula: ExportArgs,
    #[command(flatten)]
    write: WriteArgs,
}

impl Decode {
    pub fn run(&self) -> Fallible {
        let job = self.formula.job().numbering(self.numbering.numbering.clone().unwrap_or_default());
        self.input.ensure_apart_from(&self.model)?;
        records::one_record(&self.input, Some(&self.model), &self.write.target()?, |record, printer| {
            let mut listing = SolutionPrinter::new(record, printer)?;
            let control = printer.out.control.clone();
            let reply = input::open(&self.model, Reader::recognises).and_then(|Opened { name, reader, .. }| {
                job.decode(record, &control, (&name, reader), |solution| listing.print(printer, solution))
            });
            Ok(listing.finish(printer, reply))
        })
    }
}
