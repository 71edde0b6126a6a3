//! An answer that is a copy of the puzzle, in any format, with cells filled in.

use crate::format::ReadOptions;
use crate::format::Record;
use crate::format::answer::Played;
use crate::format::offer::{Fit, Layout, Offer};
use crate::format::sheet::Sheet;
use crate::intake::decide::premises;
use crate::intake::reader::Reader;
use crate::puzzle::{Answer, Fact, Family, Grid, Pieces, Puzzle, Rules, Skyscrapers};
use crate::support::error::{Error, Result};
use crate::support::source::Blame;

pub(super) fn options_for(puzzle: &Puzzle) -> ReadOptions {
    let rules = if let Puzzle::Skyscrapers(puzzle) = puzzle { puzzle.rules() } else { Rules::default() };
    ReadOptions { kind: Some(puzzle.kind()), size: Some(puzzle.size()), rules, ..ReadOptions::default() }
}

pub(super) fn not_exactly_one() -> Error {
    Error::Invalid("expected exactly one answer".into())
}

/// A copy in a notation.
pub(super) fn read(text: &str, puzzle: &Puzzle) -> Result<Played> {
    match Reader::new(text.as_bytes(), options_for(puzzle)).only() {
        Err(Error::Invalid(_)) => Err(not_exactly_one()),
        copy => filled_in(copy?, puzzle),
    }
}

/// A copy in one of the layouts. Where position alone says which cells are clues, they must be all of the puzzle's.
pub(super) fn offers(sheet: &Sheet, puzzle: &Skyscrapers) -> Vec<Offer<Played>> {
    let puzzle = Puzzle::from(puzzle.clone());
    let as_answer = |Offer { layout, fit, reading, .. }: Offer<Record>| {
        // A bare list of clues is an empty answer only if it can be nothing else.
        let fit = if layout == Layout::Clues { fit.min(Fit::Trimmed) } else { fit };
        match reading {
            Ok(copy) if fit < Fit::Whole && clues(&copy.puzzle) != clues(&puzzle) => None,
            Ok(copy) => Some(layout.offer(fit, filled_in(copy, &puzzle).blame(sheet.start()))),
            Err(fault) => (layout != Layout::Clues && !(Fit::Trimmed..Fit::Whole).contains(&fit))
                .then(|| layout.offer(fit, Err(fault))),
        }
    };
    premises::offers(sheet, &options_for(&puzzle)).into_iter().filter_map(as_answer).collect()
}

fn clues(puzzle: &Puzzle) -> Vec<Fact> {
    puzzle.facts().into_iter().filter(|fact| matches!(fact, Fact::Clue { .. })).collect()
}

fn filled_in(copy: Record, puzzle: &Puzzle) -> Result<Played> {
    let entered = || copy.entries.as_ref().and_then(Pieces::in_grid).unwrap_or_default();
    let answer = match (copy.puzzle.family(), puzzle.family()) {
        (Family::Regions(board, one), Family::Regions(_, other)) if one.has_the_shapes_of(other) => {
            entered().and(Pieces::on(board)).into_answer(board.size())
        }
        (Family::Regions(..), _) => {
            return Err(Error::Invalid("the answer is for another puzzle: it has other regions".into()));
        }
        (Family::Queens(board), _) => Answer::Queens(board.placed().chain(entered().queens).collect()),
        (Family::Skyscrapers(filled), _) => {
            let stated = clues(puzzle);
            if let Some(foreign) = clues(&copy.puzzle).iter().find(|clue| !stated.contains(clue)) {
                return Err(Error::Invalid(format!("the answer is for another puzzle: it has {foreign}")));
            }
            let entries = copy.entries.unwrap_or_else(|| Grid::empty(filled.size()));
            Answer::Skyscrapers(entries.with(filled.givens().filled()))
        }
    };
    Ok(Played { marks: copy.marks, ..Played::new(answer, None) })
}
