use std::path::PathBuf;

use skyqueen::jobs;

use crate::args::{JobsArg, PuzzleAndAnswer, ReportArgs};
use crate::engine_args::{EngineArgs, NumberingArg};
use crate::exit::Fallible;
use crate::input::{self, Opened};
use crate::records;

/// Judge an answer, full or partial, a list of all solutions, or a formula; or else whether the puzzle is a proper one
#[derive(clap::Args)]
#[command(mut_arg("numbering", |numbering| numbering.requires("formula")))]
#[command(after_help = "\
Examples:
  skyqueen check '5:3//2/2//////3/2//2//2////4/2'
  skyqueen check queens:4 '[1,3,0,2]'
  skyqueen solve queens:6 --all --to leetcode | skyqueen check queens:6 -
  skyqueen encode queens:8 --at-most-one ladder | skyqueen check queens:8 --formula -")]
pub struct Check {
    /// Also give a puzzle's grade or its unfixed cells, and longer reasons, which may give cells away
    #[arg(long)]
    thorough: bool,
    /// Of several boards in the answer, take the last
    #[arg(long)]
    last: bool,
    /// Judge this DIMACS file: whether its models, on the cell variables, are exactly the solutions
    #[arg(long, value_name = "FILE", conflicts_with_all = ["answer", "thorough", "last"])]
    formula: Option<PathBuf>,
    #[command(flatten)]
    numbering: NumberingArg,
    #[command(flatten)]
    input: PuzzleAndAnswer,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    report: ReportArgs,
}

impl Check {
    pub fn run(&self) -> Fallible {
        self.formula.as_ref().map_or_else(|| self.check_puzzles(), |formula| self.check_formula(formula))
    }

    fn check_formula(&self, formula: &PathBuf) -> Fallible {
        let numbering = self.numbering.numbering.clone().unwrap_or_default();
        let job = jobs::CheckFormula::default().numbering(numbering).search(self.engine.search());
        self.input.puzzle.ensure_apart_from(formula)?;
        self.jobs.start()?;
        records::one_record(&self.input.puzzle, Some(formula), &self.report.target()?, |record, printer| {
            let Opened { name, reader, .. } = input::open(formula, |text| text.contains('\n'))?;
            let reply = job.run(record, &printer.out.control, (&name, reader))?;
            Ok(printer.reply(record, &reply))
        })
    }

    fn check_puzzles(&self) -> Fallible {
        let job = jobs::Check::default().thorough(self.thorough).last(self.last).search(self.engine.search());
        records::each_answered(&self.input, self.jobs.start()?, &self.report.target()?, |record, printer| {
            let reply = job.run(record, &printer.out.control)?;
            Ok(printer.reply(record, &reply))
        })
    }
}
