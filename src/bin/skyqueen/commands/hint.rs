use std::path::PathBuf;

use skyqueen::Record;

use crate::args::{EngineArgs, OnePuzzle, ReportArgs};
use crate::exit::{Exit, Fallible};
use crate::report::Object;
use crate::session::{self, Turn};
use crate::steps;

/// Show the steps to the next cell of a Skyscrapers puzzle
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen hint '5:3//2/2//////3/2//2//2////4/2'
  skyqueen hint '3:1/2/2/3/2/1/1/2/3/2/2/1' '[[3,0,0],[0,0,0],[0,0,3]]'")]
pub struct Hint {
    #[command(flatten)]
    input: OnePuzzle,
    /// The cells filled in so far [default: the puzzle's own entries, if any]
    #[arg(help_heading = None)]
    answer: Option<PathBuf>,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    report: ReportArgs,
}

impl Hint {
    pub fn run(&self) -> Fallible {
        session::one_record(&self.input, &self.report.target(), |record, turn| self.hint(record, turn))
    }

    fn hint(&self, record: &Record, turn: &mut Turn) -> Fallible {
        let answer = self.input.answer(self.answer.as_deref(), record)?;
        let reasoning = self.engine.solver().hint(&record.puzzle, answer.as_ref())?;
        steps::if_explained(reasoning, record, turn, |hint, turn| {
            if turn.is_json() {
                let object =
                    Object::about(record).with("status", if hint.steps.is_empty() { "correct" } else { "explained" });
                turn.page.line(&object.with_list("steps", hint.steps.iter().map(steps::json)).finish());
            } else if hint.steps.is_empty() {
                turn.page.line("correct: the board is full, and solves the puzzle");
            } else {
                let touched = hint.steps.iter().flat_map(|step| step.placed.iter().chain(&step.removed));
                let marked: Vec<_> = touched.map(|&(at, _)| at).collect();
                turn.page.line(&skyqueen::draw(record, &steps::board_of(record, answer.as_ref()), &marked)?);
                steps::print(&hint.steps, turn);
            }
            Ok(Exit::Done)
        })
    }
}
