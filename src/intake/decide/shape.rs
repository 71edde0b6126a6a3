//! Choosing the reading that fits best.

use crate::format::offer::{Fit, Layout, Offer};
use crate::support::source::Fault;

pub(in crate::intake) enum Decision<T> {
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
    /// The complaint of the layout that came closest.
    Faulty(Layout, Fault),
    /// None came close.
    Unknown,
}

impl<T> Decision<T> {
    /// Whether there is a reading, or more than one, that fits at least this well.
    pub fn reaches(&self, least: Fit) -> bool {
        matches!(self, Self::One { fit, .. } | Self::Several { fit, .. } if *fit >= least)
    }
}

/// Of equal complaints, the first is given.
///
/// A layout that fits well but finds a bad value gets no second try with a worse fit. The text is then a frame with a
/// slip in it, and not some other frame without one.
pub(in crate::intake) fn best<T>(offers: Vec<Offer<T>>, is_same: impl Fn(&T, &T) -> bool) -> Decision<T> {
    let mut readings = Vec::new();
    let mut faults = Vec::new();
    for Offer { layout, fit, reading, .. } in offers {
        match reading {
            Ok(reading) => readings.push((fit, layout, reading)),
            Err(fault) => faults.push((fit, layout, fault)),
        }
    }
    readings.retain(|&(fit, layout, _)| !faults.iter().any(|fault| fault.1 == layout && fault.0 > fit));
    let Some(fit) = readings.iter().map(|reading| reading.0).max() else {
        let closest = faults.into_iter().rev().filter(|fault| fault.0 >= Fit::CLOSE).max_by_key(|fault| fault.0);
        return closest.map_or(Decision::Unknown, |(_, layout, fault)| Decision::Faulty(layout, fault));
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
