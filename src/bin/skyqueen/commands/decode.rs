use std::path::PathBuf;

use skyqueen::{End, Record};

use crate::args::{OnePuzzle, WriteArgs};
use crate::engine_args::FormulaArgs;
use crate::exit::Fallible;
use crate::input::{self, Opened};
use crate::listing::SolutionPrinter;
use crate::printer::Printer;
use crate::records;

/// Turn a SAT solver's output back into verified boards
#[derive(clap::Args)]
#[command(after_help = "\
Give the same puzzle and formula options as to `encode`.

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
    formula: FormulaArgs,
    #[command(flatten)]
    write: WriteArgs,
}

impl Decode {
    pub fn run(&self) -> Fallible {
        self.input.ensure_apart_from(&self.model)?;
        records::one_record(&self.input, &self.write.target()?, |record, printer| self.decode(record, printer))
    }

    fn decode(&self, record: &Record, printer: &mut Printer) -> Fallible {
        let formula = self.formula.formula(record)?;
        let mut listing = SolutionPrinter::new(record, printer)?;
        let outcome = input::open(&self.model, |_| false).and_then(|Opened { name, reader, .. }| {
            formula.decode(reader, |solution| listing.print(printer, solution)).map_err(|error| error.at(name))
        });
        let is_complete = outcome.as_ref().is_ok_and(|outcome| outcome.end == End::Complete);
        let exit = listing.finish(printer, outcome, false);
        if is_complete {
            printer
                .out
                .note("that there is no other model is the solver's word; `skyqueen prove` makes a checkable proof");
        }
        Ok(exit)
    }
}
