//! The likely reasons why a puzzle has no solution, which go beside a result.

use crate::format::Record;
use crate::puzzle::Puzzle;
use crate::support::note::{Code, Note, Remedy};
use crate::verify::clash;

/// For a search that found no solution.
pub(in crate::jobs) fn on_search(record: &Record) -> Vec<Note> {
    let clash = clash(&record.puzzle).map(|clash| Note::new(Code::Improper, clash.to_string()));
    clash.into_iter().chain(on_reading(record)).collect()
}

/// For a puzzle that was checked.
pub(in crate::jobs) fn on_puzzle(record: &Record) -> Vec<Note> {
    on_search(record).into_iter().chain(entries_as_givens(record)).collect()
}

/// For a puzzle that somebody is working on.
pub(in crate::jobs) fn on_work(record: &Record) -> Vec<Note> {
    on_reading(record).into_iter().chain(entries_as_givens(record)).collect()
}

fn on_reading(record: &Record) -> Option<Note> {
    let text = || format!("the text was taken for {}", record.puzzle.in_words());
    record.is_guess.then(|| Note::new(Code::Assumed, text()).settled_by([Remedy::ShowReading]))
}

/// A puzzle file cannot tell a player's entries from its givens, so one slip leaves it with no solution.
fn entries_as_givens(record: &Record) -> Option<Note> {
    let filled = match &record.puzzle {
        Puzzle::Skyscrapers(puzzle) => puzzle.givens().filled().next().map(|_| "numbers in the grid"),
        Puzzle::Queens(board) => board.placed().next().map(|_| "queens on the board"),
    }?;
    let text = format!(
        "the {filled} count as part of the puzzle; \
         if some are your own, the original and your work must be kept apart"
    );
    Some(Note::new(Code::Assumed, text).settled_by([Remedy::SeparateWork]))
}
