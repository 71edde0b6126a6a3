use skyqueen::Record;

use crate::args::Survey;
use crate::exit::{Exit, Fallible};
use crate::report::{self, Object};
use crate::session::Turn;
use crate::steps;

/// Solve Skyscrapers step by step, as a person would
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen explain '5:3//2/2//////3/2//2//2////4/2'")]
pub struct Explain {
    #[command(flatten)]
    survey: Survey,
}

impl Explain {
    pub fn run(&self) -> Fallible {
        self.survey.run(|record, turn| self.explain(record, turn))
    }

    fn explain(&self, record: &Record, turn: &mut Turn) -> Fallible {
        let reasoning = self.survey.engine.solver().explain(&record.puzzle)?;
        turn.start_block();
        steps::if_explained(reasoning, record, turn, |explanation, turn| {
            if turn.is_json() {
                let object = Object::about(record).with("status", "explained").with("grade", explanation.grade.name());
                turn.page.line(&object.with_list("steps", explanation.steps.iter().map(steps::json)).finish());
                return Ok(Exit::Done);
            }
            let mut board = steps::board_of(record, None);
            turn.page.line(&skyqueen::draw(record, &board, &[])?);
            steps::print(&explanation.steps, turn);
            steps::play(&explanation.steps, &mut board);
            turn.page.line(&skyqueen::draw(record, &board, &[])?);
            turn.page.line(&format!(
                "# solved in {}; grade: {}",
                report::counted(explanation.steps.len(), "step"),
                explanation.grade
            ));
            Ok(Exit::Done)
        })
    }
}
