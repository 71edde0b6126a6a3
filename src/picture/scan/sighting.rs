//! A puzzle as a picture shows it.

use super::digit::Digit;
use crate::puzzle::{Pieces, Position, Regions};
use crate::support::note::Note;

pub(crate) enum Sighting {
    /// Each of `unsure_inks` is some cells whose ink does not show whether they are givens or entries.
    Skyscrapers {
        size: usize,
        digits: Vec<Digit>,
        unsure_inks: Vec<Vec<Position>>,
    },
    Queens {
        regions: Regions,
        pieces: Pieces,
    },
}

pub(super) type Noted = (Sighting, Vec<Note>);
