use crate::args::{FileArg, OnePuzzle};
use crate::diagnostics;
use crate::engine_args::FormulaArgs;
use crate::exit::{Exit, Fallible};
use crate::output::Output;

/// Write a puzzle as DIMACS CNF, with one model for each solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen encode queens:8 | picosat --all | tail -1
  skyqueen encode '5:3//2/2//////3/2//2//2////4/2' --encoding compact -o puzzle.cnf")]
pub struct Encode {
    /// Report the size of the formula
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    input: OnePuzzle,
    #[command(flatten)]
    formula: FormulaArgs,
    #[command(flatten)]
    file: FileArg,
}

impl Encode {
    pub fn run(&self) -> Fallible {
        let record = self.input.record()?;
        record.notes.iter().for_each(|note| diagnostics::print(&format!("note: {note}\n")));
        let mut output = Output::open(self.file.output.as_deref())?;
        let formula = self.formula.formula(&record)?;
        formula.write_dimacs(&mut output)?;
        output.finish()?;
        if self.stats {
            diagnostics::print(&format!("stats: {}\n", formula.stats()));
        }
        Ok(Exit::Done)
    }
}
