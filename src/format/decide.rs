//! The one place where the readings of a text are weighed.

use crate::support::source::{Fault, Parsed};

/// What to do instead, for a text that is nothing like a puzzle.
pub(super) const HOW_TO_TYPE: &str = "type Skyscrapers as it is printed, a row to a line with `.` for each blank, or \
    just its clues, as in `top: 3 . 1 left: . 2 . right: . . . bottom: . . 2`; an empty queens board is `queens:8`";

/// How well a text has the shape that a layout calls for, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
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
    pub const CLOSE: Self = Self::Miss(50);

    pub fn miss(fitting: usize, of: usize) -> Self {
        Self::Miss(100 * fitting / of.max(1))
    }
}

/// The kinds of layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Frame,
    Board,
    Clues,
    PuzzleKit,
    /// The rows of a Skyscrapers answer, or of a solved grid.
    Rows,
    /// Queens as numbers that count from 0, or from 1.
    FromZero,
    FromOne,
}

/// What one layout makes of a text: a reading, or what is wrong with it.
pub(super) struct Offer<T> {
    pub layout: Layout,
    pub fit: Fit,
    pub reading: Parsed<T>,
}

impl Layout {
    pub fn offer<T>(self, fit: Fit, reading: Parsed<T>) -> Offer<T> {
        Offer { layout: self, fit, reading }
    }
}

pub(super) enum Decision<T> {
    One {
        layout: Layout,
        fit: Fit,
        reading: T,
    },
    /// Different readings that fit equally well.
    Several {
        fit: Fit,
        readings: Vec<(Layout, T)>,
    },
    /// The complaint of the layout that came closest, if any came close.
    None(Option<Fault>),
}

impl<T> Decision<T> {
    /// Whether there is a reading, or more than one, that fits at least this well.
    pub fn reaches(&self, least: Fit) -> bool {
        matches!(self, Self::One { fit, .. } | Self::Several { fit, .. } if *fit >= least)
    }
}

/// Takes the readings that fit best. Of equal complaints, the first is given.
///
/// A layout that fits well but finds a bad value gets no second try with a worse fit. The text is then a frame with a
/// slip in it, and not some other frame without one.
pub(super) fn decide<T>(offers: Vec<Offer<T>>, is_same: impl Fn(&T, &T) -> bool) -> Decision<T> {
    let (mut readings, mut faults) = (Vec::new(), Vec::new());
    for Offer { layout, fit, reading } in offers {
        match reading {
            Ok(reading) => readings.push((fit, layout, reading)),
            Err(fault) => faults.push((fit, layout, fault)),
        }
    }
    readings.retain(|&(fit, layout, _)| !faults.iter().any(|fault| fault.1 == layout && fault.0 > fit));
    let Some(fit) = readings.iter().map(|reading| reading.0).max() else {
        let closest = faults.into_iter().rev().filter(|fault| fault.0 >= Fit::CLOSE).max_by_key(|fault| fault.0);
        return Decision::None(closest.map(|fault| fault.2));
    };
    let mut best: Vec<(Layout, T)> = Vec::new();
    for (_, layout, reading) in readings.into_iter().filter(|reading| reading.0 == fit) {
        if !best.iter().any(|(_, other)| is_same(other, &reading)) {
            best.push((layout, reading));
        }
    }
    match <[_; 1]>::try_from(best) {
        Ok([(layout, reading)]) => Decision::One { layout, fit, reading },
        Err(readings) => Decision::Several { fit, readings },
    }
}
