use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use skyqueen::jobs::{Control, IndexEntry};
use skyqueen::{Error, Formula, Record};

use crate::args::{FileArg, JobsArg, Puzzles};
use crate::batch::{self, JobOutput};
use crate::engine_args::ExportArgs;
use crate::exit::{Exit, Fallible};
use crate::input::{self, Sourced};
use crate::output::Output;
use crate::staging::StagedFolder;
use crate::{diagnostics, extension, target};

/// Write a puzzle as DIMACS CNF, with one model for each solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen encode queens:8 | picosat --all | tail -1
  skyqueen encode '5:3//2/2//////3/2//2//2////4/2' --encoding compact -o puzzle.cnf
  skyqueen encode queens:4 queens:5 queens:6 --folder formulas")]
pub struct Encode {
    /// Take any number of puzzles, and write a formula for each and index.jsonl into this new or empty folder
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    folder: Option<PathBuf>,
    /// Tell a model counter which variables are the cells
    #[arg(long)]
    project: bool,
    /// Say in comments what every variable means, and the rule or clue of each group of clauses
    #[arg(long)]
    names: bool,
    /// Write iCNF with at least K cubes, for cube-and-conquer; each solution is in exactly one
    #[arg(long, value_name = "K")]
    cubes: Option<std::num::NonZeroU64>,
    /// Report the size of the formula
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    input: Puzzles,
    #[command(flatten)]
    formula: ExportArgs,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    file: FileArg,
}

impl Encode {
    pub fn run(&self) -> Fallible {
        self.folder.as_deref().map_or_else(|| self.encode_one(), |folder| self.encode_each(folder))
    }

    fn formula(&self, record: &Record) -> Fallible<Formula> {
        let job = self.formula.job().project(self.project).names(self.names).cubes(self.cubes);
        job.run(record, &Control::default())
    }

    fn encode_one(&self) -> Fallible {
        target::ensure_no_input(self.file.output.as_deref(), &input::or_standard_input(&self.input.puzzles))?;
        let sourced = match self.input.records().map(|(record, _)| record).at_most_one() {
            Ok(record) => {
                record.unwrap_or_else(|| Err(Error::Invalid("expected a puzzle, and there is none".into())))?
            }
            Err(several) => {
                several.take(2).try_for_each(|record| record.map(drop))?;
                return Err(Error::Invalid("expected one puzzle, and there are more; --folder takes a batch".into()));
            }
        };
        for note in sourced.record.notes() {
            diagnostics::print(&diagnostics::of_note_on(sourced.label().as_deref(), note));
        }
        extension::warn_if_misleading(self.file.output.as_deref(), "dimacs");
        let mut output = Output::open(self.file.output.as_deref())?;
        let formula = self.formula(&sourced.record)?;
        formula.write_dimacs(&mut output)?;
        output.finish()?;
        if self.stats {
            diagnostics::print(&format!("stats: {}\n", formula.stats()));
        }
        Ok(Exit::Done)
    }

    /// A bad record gets an error and no file, and the rest go on. A failure to write ends it all.
    fn encode_each(&self, path: &Path) -> Fallible {
        let folder = StagedFolder::create(path)?;
        let mut index = Output::open(Some(&folder.temporary.join("index.jsonl")))?;
        let write = |(number, sourced): (u64, Fallible<Sourced>), out: &mut JobOutput| -> Fallible {
            let encoded = sourced.and_then(|sourced| match self.formula(&sourced.record) {
                Ok(formula) => Ok((formula, sourced)),
                Err(error) => Err(sourced.record.id.iter().fold(error, Error::at)),
            });
            let (formula, sourced) = match encoded {
                Ok(encoded) => encoded,
                Err(error) => {
                    out.diagnostic(diagnostics::of_error(&error));
                    return Ok(Exit::from(&error));
                }
            };
            out.notes(&sourced, sourced.record.notes());
            let entry = IndexEntry::new(number, &sourced.record, &formula);
            formula.write_dimacs(folder.create_file(&entry.file)?)?;
            out.line(&entry.to_json());
            if self.stats {
                out.diagnostic(format!("stats: {}: {}\n", entry.file, formula.stats()));
            }
            Ok(Exit::Done)
        };
        let records = (1..).zip(self.input.records()).map(|(number, (record, done))| ((number, record), done));
        let mut has_formula = false;
        let mut written = Ok(());
        batch::run(records, self.jobs.start()?, &mut index, write, |exit| {
            has_formula |= matches!(exit, Ok(Exit::Done));
            written = exit.map(Exit::record);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        written?;
        if !has_formula {
            return Err(
                Error::Invalid("not written, because there is no formula to put in it".into()).at(path.display())
            );
        }
        index.finish()?;
        folder.finish()?;
        Ok(Exit::highest_recorded())
    }
}
