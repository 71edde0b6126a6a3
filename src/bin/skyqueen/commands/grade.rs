use itertools::Itertools;
use skyqueen::Record;

use crate::args::Survey;
use crate::exit::{Exit, Fallible};
use crate::report::{self, Object};
use crate::session::Turn;
use crate::steps;

/// Grade Skyscrapers puzzles as easy, medium, hard or expert
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen grade '5:3//2/2//////3/2//2//2////4/2'")]
pub struct Grade {
    #[command(flatten)]
    survey: Survey,
}

impl Grade {
    pub fn run(&self) -> Fallible {
        self.survey.run(|record, turn| self.grade(record, turn))
    }

    fn grade(&self, record: &Record, turn: &mut Turn) -> Fallible {
        steps::if_explained(self.survey.engine.solver().explain(&record.puzzle)?, record, turn, |explanation, turn| {
            let (grade, uses) = (explanation.grade, explanation.techniques());
            turn.page.line(&if turn.is_json() {
                let uses =
                    uses.iter().fold(Object::new(), |object, (technique, times)| object.with(technique.name(), times));
                let object = Object::about(record).with("status", "explained").with("grade", grade.name());
                object.with_json("techniques", uses.finish()).finish()
            } else {
                let uses = uses.iter().map(|(technique, times)| format!("{technique} {times}")).join(", ");
                format!("{}{grade} ({uses})", report::label(record))
            });
            Ok(Exit::Done)
        })
    }
}
