use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Instant;

use skyqueen::{End, Error, Format, Outcome, Record, Solver};

use crate::args::{FormulaArgs, JobsArg, OnePuzzle, Target, TimeoutArg};
use crate::cleanup;
use crate::exit::{Exit, Failure, Fallible};
use crate::output::temporary_beside;
use crate::report::{Object, counted};
use crate::session::{self, Turn};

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
        session::one_record(&self.input, &target, |record, turn| self.prove(record, turn))
    }

    fn prove(&self, record: &Record, turn: &mut Turn) -> Fallible {
        let in_folder = |error| Failure::from(error).at(self.output.display());
        if fs::symlink_metadata(&self.output).is_ok()
            && !fs::read_dir(&self.output).is_ok_and(|mut files| files.next().is_none())
        {
            return Err(Failure::invalid("this exists and is not an empty folder; nothing is overwritten")
                .at(self.output.display()));
        }
        let (staging, _remove_if_unfinished) = cleanup::guarded(|| {
            let ((), staging) = temporary_beside(&self.output, |path| fs::create_dir(path))?;
            Ok((staging.clone(), move || drop(fs::remove_dir_all(staging))))
        })
        .map_err(in_folder)?;
        let outcome = self.write_certificate(record, &staging, Solver::new().progress(&turn.page.progress))?;
        // Renaming fails if the folder has been given any content since.
        fs::rename(&staging, &self.output).map_err(in_folder)?;

        let folder = self.output.display().to_string();
        turn.page.line(&match turn.is_json() {
            true => Object::about(record).outcome(&outcome, false).with("output", folder).finish(),
            false => format!("{folder}: a certificate of exactly {}", counted(outcome.count, "solution")),
        });
        Ok(Exit::Done)
    }

    fn write_certificate(&self, record: &Record, folder: &Path, solver: Solver) -> skyqueen::Result<Outcome> {
        let started = Instant::now();
        let mut formula = self.formula.formula(record)?;
        let [cnf, proof, solutions] =
            ["formula.cnf", "proof.drat", "solutions.json"].map(|name| File::create(folder.join(name)));
        let (cnf, proof, mut solutions) = (cnf?, proof?, BufWriter::new(solutions?));

        let puzzle = Format::Json.write_puzzle(record)?;
        write!(
            solutions,
            "{}",
            Object::about(record).with_json("puzzle", puzzle).with_json("solutions", "[").unfinished()
        )?;
        let (mut written, mut separator) = (Ok(()), "");
        let outcome = solver.timeout(self.timeout.timeout).for_each(&record.puzzle, |solution| {
            written = formula.exclude(solution).and_then(|()| {
                let json = Format::Json.write_solution(record, solution)?;
                Ok(write!(solutions, "{}{json}", std::mem::replace(&mut separator, ","))?)
            });
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        written?;
        if outcome.end != End::Complete {
            return Err(Error::Undecided(format!("out of time after {}", counted(outcome.count, "solution"))));
        }
        writeln!(solutions, "]{}", Object::continued().outcome(&outcome, false).finish())?;
        solutions.flush()?;

        formula.write_dimacs(cnf)?;
        match formula.refute(proof, self.timeout.timeout.map(|timeout| timeout.saturating_sub(started.elapsed())))? {
            true => Ok(outcome),
            false => Err(Error::Mismatch("the formula has a model that is not among the solutions listed".into())),
        }
    }
}
