use skyqueen::report::Report;
use skyqueen::{Answer, Error, Record, Submission};

use crate::args::{JobsArg, PuzzleAndAnswer, ReportArgs};
use crate::engine_args::EngineArgs;
use crate::exit::Fallible;
use crate::printer::Printer;
use crate::{records, replay};

/// Judge an answer, full or partial, or a list of all solutions; or else whether the puzzle is a proper one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen check '5:3//2/2//////3/2//2//2////4/2'
  skyqueen check queens:4 '[1,3,0,2]'
  skyqueen solve queens:6 --all --to leetcode | skyqueen check queens:6 -")]
pub struct Check {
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
        self.jobs.start()?;
        records::one_record(&self.input.puzzle, &self.report.target(), |record, printer| self.check(record, printer))
    }

    fn check(&self, record: &Record, printer: &mut Printer) -> Fallible {
        let (solver, puzzle) = (self.engine.solver(), &record.puzzle);
        let entries = || record.entries.clone().map(Answer::Skyscrapers).map(Submission::One);
        let report = match self.input.work(printer, |input| record.read_submission(input))?.or_else(entries) {
            Some(Submission::All(boards)) => {
                solver.judge_all(puzzle, &boards).map(|faults| Report::judgement_of_all(record, boards.len(), faults))
            }
            Some(Submission::One(answer)) => {
                solver.judge(puzzle, &answer).map(|judgement| Report::judgement(record, judgement))
            }
            Some(_) => Err(Error::Refused("this kind of answer cannot be checked".into())),
            None => solver.examine(puzzle).map(|diagnosis| Report::diagnosis(record, diagnosis)),
        };
        let with_replay = |error| replay::added_to(error, &self.engine.for_replay("check"), puzzle);
        Ok(printer.report(&report.map_err(with_replay)?))
    }
}
