//! A digit as it was read, with what else it may be.

use std::fmt;

use itertools::Itertools;

use super::glyphs::Glyph;
use crate::puzzle::{House, Position, Side};

/// A clue or a height of a larger board may have two digits.
pub(super) const LARGEST: usize = 9;

/// The chances that make a reading clear, possible, and worth trying as a second.
const CLEAR: f32 = 0.9;
const POSSIBLE: f32 = 0.3;
const CLOSE: f32 = 0.02;

/// The digit that a glyph clearly is, on a board of any size.
pub(super) fn clearly(glyph: &Glyph) -> Option<usize> {
    (1..=LARGEST).find(|&digit| glyph.chances.of_digit(digit) >= CLEAR)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Clue(Side, usize),
    Given(Position),
    Entry(Position),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Clue(side, index) => write!(f, "the {side} clue of {}", House::of_clue(side, index)),
            Self::Given(at) | Self::Entry(at) => write!(f, "the digit at {}", at.short_name()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Digit {
    pub place: Place,
    pub value: usize,
    pub is_clear: bool,
    /// Only a digit that is not clear may have a second reading.
    pub second: Option<usize>,
}

impl Digit {
    /// `None` unless the glyph may well be a digit of a board of this size.
    pub(super) fn read(glyph: &Glyph, place: Place, size: usize) -> Option<Self> {
        let chance = |digit: usize| glyph.chances.of_digit(digit);
        let [value, second] =
            (1..=size.min(LARGEST)).sorted_by(|&one, &other| chance(other).total_cmp(&chance(one))).next_array()?;
        let is_clear = chance(value) >= CLEAR;
        let second = (!is_clear && chance(second) >= CLOSE).then_some(second);
        (chance(value) >= POSSIBLE).then_some(Self { place, value, is_clear, second })
    }
}
