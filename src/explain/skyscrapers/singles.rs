//! A cell with one candidate or none, and a level with just enough places or too few.

use super::board::{Board, Candidate};
use super::deduction::{Deduction, Reason};
use super::geometry::{Group, Levels};
use crate::support::bits;

pub(super) fn contradiction<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    if let Some(&cell) = group.cells.iter().find(|&&cell| board.candidates[cell] == 0) {
        return Some(Reason::NoCandidate(cell).contradicts());
    }
    let mut lacking =
        board.geometry.all_levels & !group.cells.iter().fold(0, |all, &cell| all | board.candidates[cell]);
    lacking |=
        Levels::from(board.geometry.rules.parks > 1 && board.places(group, 0).count() < board.geometry.rules.parks);
    bits::ones(lacking).next_back().map(|level| Reason::NoPlace { group, level }.contradicts())
}

pub(super) fn naked<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    let cell = *group.cells.iter().find(|&&cell| board.is_open(cell) && board.candidates[cell].is_power_of_two())?;
    Some(Reason::NakedSingle.places(Candidate { cell, level: board.candidates[cell].ilog2() as usize }))
}

pub(super) fn hidden<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    let open = group.cells.iter().copied().filter(|&cell| board.is_open(cell));
    let (once, twice) = open
        .clone()
        .map(|cell| board.candidates[cell])
        .fold((0, 0), |(once, twice), levels| (once | levels, twice | once & levels));
    let parks_are_forced = once & 1 == 1 && board.places(group, 0).count() == board.geometry.rules.parks;
    let level = bits::ones(once & !twice & !1 | Levels::from(parks_are_forced)).next_back()?;
    let cell = open.into_iter().find(|&cell| board.allows(cell, level))?;
    Some(Reason::HiddenSingle(group).places(Candidate { cell, level }))
}
