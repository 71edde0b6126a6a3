use std::io::BufRead;

use skyqueen::report::Report;
use skyqueen::{Answer, Attempt};

use crate::args::{PuzzleAndAnswer, ReportArgs};
use crate::engine_args::EngineArgs;
use crate::exit::Fallible;
use crate::records;

/// Show the steps to the next height or queen, from a puzzle or a screenshot
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen hint '5:3//2/2//////3/2//2//2////4/2' --nudge
  skyqueen hint '3:1/2/2/3/2/1/1/2/3/2/2/1' '[[3,0,0],[0,0,0],[0,0,3]]'")]
pub struct Hint {
    #[command(flatten)]
    input: PuzzleAndAnswer,
    /// Say only where to look, and with which technique
    #[arg(long)]
    nudge: bool,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    report: ReportArgs,
}

impl Hint {
    pub fn run(&self) -> Fallible {
        records::one_record(&self.input.puzzle, &self.report.target(), |record, printer| {
            let read = |input: &mut (dyn BufRead + Send)| {
                let Attempt { answer, marks, notes, .. } = record.read_answer(input)?;
                Ok(((Some(answer), marks), notes))
            };
            let own = || (record.entries.clone().map(Answer::Skyscrapers), None);
            let (answer, marks) = self.input.work(printer, read)?.unwrap_or_else(own);
            let marks = marks.as_ref().or(record.marks.as_ref());
            let reasoning = self.engine.solver().hint_with_marks(&record.puzzle, answer.as_ref(), marks)?;
            Ok(printer.report(&if self.nudge {
                Report::nudge(record, reasoning)
            } else {
                Report::hint(record, reasoning)
            }))
        })
    }
}
