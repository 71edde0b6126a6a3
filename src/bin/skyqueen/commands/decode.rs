use std::path::PathBuf;

use skyqueen::{End, Record};

use crate::args::{FormulaArgs, OnePuzzle, WriteArgs};
use crate::exit::Fallible;
use crate::listing::{self, Listing};
use crate::session::{self, Turn};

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
    /// What cadical, picosat or cryptominisat printed, or minisat's result file [default: standard input]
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
        session::one_record(&self.input, &self.write.target(), |record, turn| self.decode(record, turn))
    }

    fn decode(&self, record: &Record, turn: &mut Turn) -> Fallible {
        let formula = self.formula.formula(record)?;
        let mut listing = Listing::new(record, turn)?;
        let outcome = crate::input::read_with(&self.model, |model| {
            formula.decode(model, |solution| listing.print(turn, solution))
        });
        let outcome = listing.finish(turn, outcome, false)?;
        if outcome.end == End::Complete {
            turn.page
                .note("that there is no other model is the solver's word; `skyqueen prove` makes a checkable proof");
        }
        Ok(listing::exit_for(&outcome))
    }
}
