//! The likely reasons why a puzzle has no solution, which go beside a result.

use std::time::Duration;

use super::envelope::label;
use crate::format::Record;
use crate::puzzle::Puzzle;
use crate::solve::{Engine, Solver};
use crate::support::note::{Code, Note, Remedy};
use crate::verify::clash;

/// Trying the other order is only a courtesy, so it must not hold up the answer.
const TIME_FOR_OTHER_ORDER: Duration = Duration::from_secs(1);

/// For a search that found no solution.
pub(in crate::jobs) fn on_search(record: &Record) -> Vec<Note> {
    let clash = clash(&record.puzzle).map(|clash| Note::new(Code::Improper, format!("{}{clash}", label(record))));
    clash.into_iter().chain(other_order(record)).collect()
}

/// For a puzzle that was checked.
pub(in crate::jobs) fn on_puzzle(record: &Record) -> Vec<Note> {
    on_search(record).into_iter().chain(entries_as_givens(record)).collect()
}

/// For a puzzle that somebody is working on.
pub(in crate::jobs) fn on_work(record: &Record) -> Vec<Note> {
    other_order(record).into_iter().chain(entries_as_givens(record)).collect()
}

fn other_order(record: &Record) -> Option<Note> {
    let solver = Solver::new().engine(Engine::Backtrack).timeout(TIME_FOR_OTHER_ORDER);
    let (order, _) = record.in_other_order().filter(|(_, puzzle)| matches!(solver.solve(puzzle), Ok(Some(_))))?;
    let note = Note::new(Code::OtherReading, format!("these clues do have a solution in {order} order"));
    Some(note.settled_by([order.as_remedy()]))
}

/// A puzzle file cannot tell a player's entries from its givens, so one slip leaves it with no solution.
fn entries_as_givens(record: &Record) -> Option<Note> {
    let filled = match &record.puzzle {
        Puzzle::Skyscrapers(puzzle) => puzzle.givens().filled().next().map(|_| "numbers in the grid"),
        Puzzle::Queens(board) => board.placed().next().map(|_| "queens on the board"),
    }?;
    let text = format!(
        "{}the {filled} count as part of the puzzle; if some are your own, the original and your work must be kept apart",
        label(record)
    );
    Some(Note::new(Code::Assumed, text).settled_by([Remedy::SeparateWork]))
}
