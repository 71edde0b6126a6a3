//! The evidence for a reading: a published puzzle has exactly one solution, and a misread one seldom does.

use crate::backtrack::Backtracker;
use crate::puzzle::{Puzzle, Solution};
use crate::search::{Deadline, Halt, MILLISECOND, Run, Work};

/// Work is counted and not timed, so that a text is read the same way in every run. This is enough for any puzzle that
/// people solve.
const ALLOWANCE: Work = 50 * MILLISECOND;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Solutions {
    None,
    One(Solution),
    Several,
    /// The allowance was not enough to tell.
    Unknown,
}

impl Solutions {
    /// No result rests on this alone: whichever reading is taken is solved again, and cross-checked.
    pub fn of(puzzle: &Puzzle) -> Self {
        let run = Run::new(Some(2), &Deadline::default());
        let mut found = None;
        let mut keep_first = |solution| if found.replace(solution).is_some() { Err(Halt::Enough) } else { Ok(()) };
        let listing = Backtracker::default().listing(puzzle, &run);
        match listing.and_then(|mut listing| listing.resume(ALLOWANCE, None, &mut keep_first)) {
            Ok(()) => found.map_or(Self::None, Self::One),
            Err(Halt::Enough) => Self::Several,
            Err(_) => Self::Unknown,
        }
    }

    pub fn is_one(&self) -> bool {
        matches!(self, Self::One(_))
    }

    /// What follows "it".
    pub fn in_words(&self) -> &'static str {
        match self {
            Self::None => "has no solution",
            Self::One(_) => "has one solution",
            Self::Several => "has more than one solution",
            Self::Unknown => "could not be shown to have exactly one solution",
        }
    }
}
