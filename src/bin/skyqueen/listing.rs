//! Printing a puzzle's solutions as they come, and then how the search ended.

use std::ops::ControlFlow;

use skyqueen::{End, Engine, Format, Gallery, Outcome, Record, Solution, Solver};

use crate::exit::{Exit, Failure, Fallible};
use crate::report::{self, Object, counted};
use crate::session::Turn;

pub struct Listing<'r> {
    record: &'r Record,
    printed: u64,
    failure: Option<Failure>,
}

impl<'r> Listing<'r> {
    pub fn new(record: &'r Record, turn: &mut Turn) -> Fallible<Self> {
        turn.format.ensure_holds_solutions(&record.puzzle)?;
        turn.start_block();
        turn.exhibit = turn.is_picture().then(|| (record.clone(), Vec::new()));
        Ok(Self { record, printed: 0, failure: None })
    }

    pub fn print(&mut self, turn: &mut Turn, solution: &Solution) -> ControlFlow<()> {
        if let Some((_, solutions)) = &mut turn.exhibit {
            solutions.push(solution.clone());
            // The gallery refuses this many, and says so.
            return if solutions.len() < Gallery::MAX_BOARDS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            };
        }
        let text = match turn.format.write_solution(self.record, solution) {
            Ok(text) => text,
            Err(error) => {
                self.failure = Some(error.into());
                return ControlFlow::Break(());
            }
        };
        match (turn.format, self.printed) {
            (Format::Json | Format::LeetCode, 0) => self.open_list(turn),
            (Format::Json | Format::LeetCode, _) => turn.page.write(","),
            (Format::Rush01, 0) if !turn.page.is_first() => turn.page.line(""),
            (Format::Text | Format::Rush01, 1..) => turn.page.line(""),
            _ => {}
        }
        if is_one_list(turn.format) {
            turn.page.write(&text)
        } else {
            turn.page.line(&text)
        }
        self.printed += 1;
        // A lone solution is followed at once by the end of its line, and should not go out before it.
        if self.printed > 1 || !is_one_list(turn.format) {
            turn.page.stream();
        }
        ControlFlow::Continue(())
    }

    fn open_list(&self, turn: &mut Turn) {
        if turn.is_json() {
            turn.page.write(&Object::about(self.record).with_json("solutions", "").unfinished());
            turn.json_is_open = true;
        }
        turn.page.write("[");
    }

    pub fn finish(mut self, turn: &mut Turn, outcome: Fallible<Outcome>, show_stats: bool) -> Fallible<Outcome> {
        let outcome = self.failure.take().map_or(outcome, Err);
        if is_one_list(turn.format) && (self.printed > 0 || outcome.is_ok()) {
            if self.printed == 0 {
                self.open_list(turn);
            }
            if turn.is_json() { turn.page.write("]") } else { turn.page.line("]") }
        }
        let outcome = outcome.inspect_err(|_| turn.exhibit = None)?;
        let verdict =
            format!("{}{} (engine: {})", report::label(self.record), verdict(&outcome), outcome.method.name());
        match turn.format {
            Format::Json => turn.page.line(&Object::continued().outcome(&outcome, show_stats).finish()),
            Format::Text => turn.page.line(&format!("# {verdict}")),
            _ if exit_for(&outcome) != Exit::Done => turn.page.diagnostic(verdict + "\n"),
            _ => {}
        }
        remark_on(self.record, turn, &outcome, show_stats);
        Ok(outcome)
    }
}

fn is_one_list(format: Format) -> bool {
    matches!(format, Format::Json | Format::LeetCode)
}

fn verdict(outcome: &Outcome) -> String {
    match (outcome.end, outcome.count) {
        (End::Complete, 0) => "no solution".into(),
        (End::Complete, 1) => "the only solution".into(),
        (End::Complete, count) => format!("all {count} solutions"),
        (End::Stopped, count) => format!("{}; there may be more", counted(count, "solution")),
        (End::TimedOut, count) => format!("undecided: the search was cut short after {}", counted(count, "solution")),
    }
}

pub fn exit_for(outcome: &Outcome) -> Exit {
    if outcome.end == End::TimedOut { Exit::Undecided } else { Exit::done_if(outcome.count > 0) }
}

/// The notes that go with a result: its cost if that was asked for, and any plain reason for having no solution.
pub fn remark_on(record: &Record, turn: &mut Turn, outcome: &Outcome, show_stats: bool) {
    if show_stats && !turn.is_json() {
        turn.page.diagnostic(report::stats_line(&outcome.stats));
    }
    if exit_for(outcome) == Exit::Negative {
        explain_unsolvable(record, turn);
    }
}

pub fn explain_unsolvable(record: &Record, turn: &mut Turn) {
    let label = report::label(record);
    if let Some(clash) = skyqueen::clash(&record.puzzle) {
        turn.page.diagnostic(format!("note: {label}{clash}\n"));
    }
    // This is only a courtesy, so it must not hold up the answer.
    let solver = Solver::new().engine(Engine::Backtrack).timeout(std::time::Duration::from_secs(1));
    if let Some((order, puzzle)) = record.in_other_order()
        && matches!(solver.solve(&puzzle), Ok(Some(_)))
    {
        turn.page.diagnostic(format!(
            "note: these clues do have a solution in {order} order; if that is meant, use --from {order}\n"
        ));
    }
}

/// Adds the command that shows a mismatch again.
pub fn with_replay(error: skyqueen::Error, arguments: &str, record: &Record) -> Failure {
    let mut failure = Failure::from(error);
    if failure.exit == Exit::Mismatch {
        failure.message += &format!("; to replay: {}", report::replay(arguments, &record.puzzle));
    }
    failure
}
