//! The likely reasons why a puzzle has no solution, which go beside a result.

use std::time::Duration;

use itertools::Itertools;

use super::envelope::label;
use crate::format::{Format, Record};
use crate::puzzle::Puzzle;
use crate::solve::{Engine, Solver};
use crate::support::note::{Code, Note, Remedy};
use crate::verify::clash;

/// Trying other orders is only a courtesy, so it must not hold up the answer.
const TIME_FOR_OTHER_ORDERS: Duration = Duration::from_secs(1);

pub(in crate::jobs) fn not_unique(record: &Record) -> Note {
    Note::new(Code::Improper, format!("{}not unique: there is a second solution", label(record)))
}

/// For a search that found no solution.
pub(in crate::jobs) fn on_search(record: &Record) -> Vec<Note> {
    let clash = clash(&record.puzzle).map(|clash| Note::new(Code::Improper, format!("{}{clash}", label(record))));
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

/// What the reader guessed, and any other order of the sides that has a solution.
fn on_reading(record: &Record) -> Vec<Note> {
    let guess = record.is_guess.then(|| {
        let text = format!("{}the text was taken for {}", label(record), record.puzzle.in_words());
        Note::new(Code::Assumed, text).settled_by([Remedy::ShowReading])
    });
    let solver = Solver::new().engine(Engine::Backtrack).timeout(TIME_FOR_OTHER_ORDERS).for_one_task();
    let is_solvable = |puzzle: &Puzzle| matches!(solver.solve(puzzle), Ok(Some(_)));
    let known = record.in_other_order().filter(|(_, puzzle)| is_solvable(puzzle)).map(|(order, _)| {
        let sides = if order == Format::Rush01 { "as top, bottom, left, right" } else { "clockwise" };
        let text = format!("these clues do have a solution when they are read {sides}");
        Note::new(Code::OtherReading, text).settled_by([order.as_remedy()])
    });
    let others = record.in_other_orders().into_iter().filter(|(_, puzzle)| record.is_guess && is_solvable(puzzle));
    let others = others.map(|(sides, _)| sides.iter().join(", ")).join("; or ");
    let others = (!others.is_empty()).then(|| {
        let text = format!("these clues do have a solution with their sides in the order {others}");
        Note::new(Code::OtherReading, text + "; to have that, name each side, as in `top: 3 . 1`")
    });
    [guess, known, others].into_iter().flatten().collect()
}

/// A puzzle file cannot tell a player's entries from its givens, so one slip leaves it with no solution.
fn entries_as_givens(record: &Record) -> Option<Note> {
    let filled = match &record.puzzle {
        Puzzle::Skyscrapers(puzzle) => puzzle.givens().filled().next().map(|_| "numbers in the grid"),
        Puzzle::Queens(board) => board.placed().next().map(|_| "queens on the board"),
    }?;
    let text = format!(
        "{}the {filled} count as part of the puzzle; \
         if some are your own, the original and your work must be kept apart",
        label(record)
    );
    Some(Note::new(Code::Assumed, text).settled_by([Remedy::SeparateWork]))
}
