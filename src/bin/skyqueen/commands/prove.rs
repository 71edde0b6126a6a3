use std::path::PathBuf;

use skyqueen::report::{self, Report};
use skyqueen::{Format, Gallery, Record};

use crate::args::{JobsArg, OnePuzzle, Target, TimeoutArg};
use crate::engine_args::FormulaArgs;
use crate::exit::Fallible;
use crate::named::{self, NamedFile};
use crate::printer::Printer;
use crate::records;
use crate::staging::StagedFolder;

/// Write a checkable certificate of a puzzle's complete set of solutions
#[derive(clap::Args)]
#[command(after_help = "\
The folder gets formula.cnf (with a clause that rules out each solution), proof.drat and solutions.json.

Examples:
  skyqueen prove queens:8 --output certificate
  rate certificate/formula.cnf certificate/proof.drat")]
pub struct Prove {
    /// The folder to create, or an empty one; it appears whole or not at all
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: OnePuzzle,
    #[command(flatten)]
    formula: FormulaArgs,
    #[command(flatten)]
    timeout: TimeoutArg,
    #[command(flatten)]
    jobs: JobsArg,
}

impl Prove {
    pub fn run(&self) -> Fallible {
        self.jobs.start()?;
        let target =
            Target { format: if self.json { Format::Json } else { Format::Text }, file: None, gallery: Gallery::new() };
        records::one_record(&self.input, &target, |record, printer| self.prove(record, printer))
    }

    fn prove(&self, record: &Record, printer: &mut Printer) -> Fallible {
        let folder = StagedFolder::create(&self.output).map_err(named::at(&self.output))?;
        let solver = self.formula.solver().timeout(self.timeout.timeout).progress(&printer.out.progress);
        let create = |name: &str| NamedFile::create(&folder.temporary.join(name), &self.output.join(name));
        let outcome = report::certify(&solver, record, create)?;
        folder.finish().map_err(named::at(&self.output))?;
        Ok(printer.report(&Report::certificate(record, outcome, &self.output.to_string_lossy())).of_a_count())
    }
}
