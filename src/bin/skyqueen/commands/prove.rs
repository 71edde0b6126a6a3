use std::fs::{self, File};
use std::path::PathBuf;

use skyqueen::report::{self, Report};
use skyqueen::{Error, Format, Record};

use crate::args::{FormulaArgs, JobsArg, OnePuzzle, Target, TimeoutArg};
use crate::exit::Fallible;
use crate::output::temporary_beside;
use crate::printer::Printer;
use crate::{cleanup, records};

/// Write a checkable certificate of a puzzle's complete set of solutions
#[derive(clap::Args)]
#[command(after_help = "\
The folder gets formula.cnf (with a clause that rules out each solution), proof.drat and solutions.json.

Examples:
  skyqueen prove queens:8 --output certificate
  rate certificate/formula.cnf certificate/proof.drat")]
pub struct Prove {
    /// The folder to create; it appears whole or not at all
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
        let target = Target { format: if self.json { Format::Json } else { Format::Text }, file: None };
        records::one_record(&self.input, &target, |record, printer| self.prove(record, printer))
    }

    fn prove(&self, record: &Record, printer: &mut Printer) -> Fallible {
        let in_folder = |error| Error::from(error).at(self.output.display());
        if fs::symlink_metadata(&self.output).is_ok()
            && !fs::read_dir(&self.output).is_ok_and(|mut files| files.next().is_none())
        {
            return Err(Error::Invalid("this exists and is not an empty folder; nothing is overwritten".into())
                .at(self.output.display()));
        }
        let (staging, _remove_if_unfinished) = cleanup::guarded(|| {
            let ((), staging) = temporary_beside(&self.output, |path| fs::create_dir(path))?;
            Ok((staging.clone(), move || drop(fs::remove_dir_all(staging))))
        })
        .map_err(in_folder)?;
        let solver = self.formula.solver().timeout(self.timeout.timeout).progress(&printer.out.progress);
        let outcome = report::certify(&solver, record, |name| File::create(staging.join(name)))?;
        // Renaming fails if the folder has been given any content since.
        fs::rename(&staging, &self.output).map_err(in_folder)?;
        Ok(printer.report(&Report::certificate(record, outcome, &self.output.to_string_lossy())))
    }
}
