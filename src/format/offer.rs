//! What a layout makes of a text. It says only what it sees; `decide` weighs that against the others.

use crate::support::source::Parsed;

/// How well a text has the shape that a layout calls for, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    /// It does not, but this percentage of it does.
    Miss(usize),
    /// It does if blank lines were lost from its ends.
    Trimmed,
    /// It does by where its cells stand, though some are not written.
    Aligned,
    /// Every cell is written or ruled off, so that nothing more could belong to it.
    Whole,
    /// It is what one program writes, to the last space.
    Exact,
}

impl Fit {
    /// Below this, a layout's complaint would mislead more than help.
    pub const CLOSE: Self = Self::Miss(60);

    pub fn miss(fitting: usize, of: usize) -> Self {
        Self::Miss(100 * fitting / of.max(1))
    }
}

/// The kinds of layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Frame,
    Board,
    Regions,
    Clues,
    PuzzleKit,
    /// The rows of a Skyscrapers answer, or of a solved grid.
    Rows,
    /// Queens as numbers that count from 0, or from 1.
    FromZero,
    FromOne,
}

/// What a reading takes for granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Premise {
    None,
    /// The first line is the size.
    SizeLine,
    /// The cells are spaced as Simon Tatham's Towers copies them.
    TowersSpacing,
    /// They are spaced as few people would.
    RareSpacing,
}

/// A reading, or what is wrong with it.
pub(crate) struct Offer<T> {
    pub layout: Layout,
    pub fit: Fit,
    pub premise: Premise,
    pub reading: Parsed<T>,
}

impl Layout {
    pub fn offer<T>(self, fit: Fit, reading: Parsed<T>) -> Offer<T> {
        Offer { layout: self, fit, premise: Premise::None, reading }
    }
}
