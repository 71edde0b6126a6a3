use std::path::PathBuf;

use itertools::Itertools;
use skyqueen::{Answer, Diagnosis, Fact, Format, Position, Record, Solution};

use crate::args::{EngineArgs, JobsArg, OnePuzzle, ReportArgs};
use crate::exit::{Exit, Fallible};
use crate::report::{self, Object};
use crate::session::{self, Turn};
use crate::{judgement, listing};

/// Judge an answer, full or partial; or else whether the puzzle is a proper one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen check '5:3//2/2//////3/2//2//2////4/2'
  skyqueen check queens:4 '[1,3,0,2]'")]
pub struct Check {
    #[command(flatten)]
    input: OnePuzzle,
    /// Plain rows, a frame, a nested array or what `solve` printed [default: the puzzle's own entries, if any]
    #[arg(help_heading = None)]
    answer: Option<PathBuf>,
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
        session::one_record(&self.input, &self.report.target(), |record, turn| {
            let solver = self.engine.solver();
            let replay = |error| listing::with_replay(error, &format!("check {}", self.engine.for_replay()), record);
            match self.input.answer(self.answer.as_deref(), record)? {
                Some(answer) => judgement::print(record, &solver.judge(&record.puzzle, &answer).map_err(replay)?, turn),
                None => print_diagnosis(record, &solver.diagnose(&record.puzzle).map_err(replay)?, turn),
            }
        })
    }
}

fn print_diagnosis(record: &Record, diagnosis: &Diagnosis, turn: &mut Turn) -> Fallible {
    let object = Object::about(record);
    match (diagnosis, turn.is_json()) {
        (Diagnosis::Unique(_), true) => turn.page.line(&object.with("status", "unique").finish()),
        (Diagnosis::Unique(_), false) => turn.page.line("unique: this is a proper puzzle, with exactly one solution"),
        (Diagnosis::Ambiguous(first, second), true) => {
            let solutions = [Format::Json.write_solution(record, first)?, Format::Json.write_solution(record, second)?];
            let object = object.with("status", "ambiguous").with_list("solutions", solutions);
            turn.page.line(&object.with("differ", report::pairs(&differences(first, second))).finish());
        }
        (Diagnosis::Ambiguous(first, second), false) => {
            turn.page.line("ambiguous: here are two solutions, with brackets where they differ");
            for solution in [first, second] {
                turn.page.line("");
                turn.page.line(&skyqueen::draw(record, &solution.clone().into(), &differences(first, second))?);
            }
        }
        (Diagnosis::Unsolvable(facts), true) => {
            turn.page
                .line(&object.with("status", "unsolvable").with_list("conflict", facts.iter().map(fact_json)).finish());
        }
        (Diagnosis::Unsolvable(facts), false) => {
            turn.page.line(match facts.len() {
                0 => "unsolvable: even without clues, givens or placed queens, this board has no solution",
                1 => "unsolvable: no solution has this",
                _ => "unsolvable: these contradict each other, and without any one of them the rest do not",
            });
            facts.iter().for_each(|fact| turn.page.line(&format!("  {fact}")));
        }
    }
    if matches!(diagnosis, Diagnosis::Unsolvable(_)) {
        listing::explain_unsolvable(record, turn);
    }
    Ok(Exit::done_if(matches!(diagnosis, Diagnosis::Unique(_))))
}

fn differences(first: &Solution, second: &Solution) -> Vec<Position> {
    match (Answer::from(first.clone()), Answer::from(second.clone())) {
        (Answer::Skyscrapers(first), Answer::Skyscrapers(second)) => {
            first.filled().filter(|&(at, cell)| second[at] != cell).map(|(at, _)| at).collect()
        }
        (Answer::Queens(first), Answer::Queens(second)) => first
            .into_iter()
            .zip(second)
            .filter(|(one, other)| one != other)
            .flat_map(<[Position; 2]>::from)
            .sorted()
            .collect(),
        _ => Vec::new(),
    }
}

fn fact_json(fact: &Fact) -> String {
    let at = |name, at: Position| Object::new().with("type", name).with("row", at.row).with("column", at.column);
    let object = match *fact {
        Fact::Clue { side, index, value } => {
            Object::new().with("type", "clue").with("side", side.name()).with("index", index).with("value", value)
        }
        Fact::Given(cell, value) => at("given", cell).with("value", value.number()),
        Fact::Placed(cell) => at("placed", cell),
        _ => Object::new(),
    };
    object.with("text", fact.to_string()).finish()
}
