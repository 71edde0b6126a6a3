//! Where the ink of the digits in a grid does not settle whether they are givens or entries.

use itertools::Itertools;

use super::digit::{Digit, Place};
use super::perspective::{Point, distance};
use crate::puzzle::Position;

/// Tints that are further apart than this are of two inks.
pub(super) const OTHER_TINT: f32 = 0.2;

/// A digit in the grid.
pub(super) struct Inked {
    pub at: Position,
    pub digit: Digit,
    pub tint: Point,
}

impl Inked {
    fn is_given(&self) -> bool {
        matches!(self.digit.place, Place::Given(_))
    }

    fn is_red(&self) -> bool {
        let [redder, bluer] = self.tint;
        redder > 2.0 * OTHER_TINT && bluer.abs() < redder / 2.0
    }

    fn repeats(&self, other: &Self) -> bool {
        let shares_one_line = (self.at.row == other.at.row) != (self.at.column == other.at.column);
        shares_one_line && self.digit.value == other.digit.value
    }
}

fn colourfulness(tint: Point) -> f32 {
    distance(tint, [0.0; 2])
}

/// Sets of cells that may each be givens where they were taken for entries, and the reverse. The likeliest are first.
pub(super) fn unsure(cells: &[Inked], clue_tint: Point) -> Vec<Vec<Position>> {
    let entries = cells.iter().filter(|cell| !cell.is_given()).collect_vec();
    // Some games draw a digit red if another repeats it, even a given.
    let is_flagged = |cell: &&Inked| cell.is_red() && entries.iter().any(|other| other.is_red() && other.repeats(cell));
    let (flagged, unflagged): (Vec<&Inked>, Vec<&Inked>) = entries.iter().copied().partition(is_flagged);
    let mut unsure = flagged.iter().map(|cell| vec![cell.at]).collect_vec();
    let is_black = |cell: &&Inked| colourfulness(cell.tint) < OTHER_TINT;
    let places = |cells: &[&Inked]| cells.iter().map(|cell| cell.at).collect_vec();
    if entries.len() == cells.len() {
        // The clues may have an ink of their own.
        let (black, coloured): (Vec<&Inked>, Vec<&Inked>) = unflagged.into_iter().partition(is_black);
        unsure.push(places(if black.is_empty() { &coloured } else { &black }));
    } else if colourfulness(clue_tint) > OTHER_TINT && unflagged.iter().any(is_black) {
        // Or they may share one with the entries.
        unsure.push(places(&cells.iter().filter(|cell| cell.is_given() || is_black(cell)).collect_vec()));
    }
    unsure.retain(|cells| !cells.is_empty());
    unsure
}
