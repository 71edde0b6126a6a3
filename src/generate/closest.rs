//! Of the puzzles that were not as ordered, the one that came closest.

use std::cell::RefCell;
use std::fmt;

use crate::explain::{Grade, Technique};
use crate::format::to_json;
use crate::puzzle::Puzzle;

/// What was wrong with a puzzle. The closer ones come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    Lacks(Technique),
    /// Its what-ifs are too many or too long.
    Unfair,
    /// It is so many grades from the wanted one, and has this.
    Grade(u8, Grade),
    Solutions(u64),
    /// They were not counted to the end.
    MoreSolutionsThan(u64),
}

#[derive(Default)]
pub(super) struct Closest(RefCell<Option<(Miss, Puzzle)>>);

impl Closest {
    pub fn consider(&self, miss: Miss, puzzle: impl FnOnce() -> Puzzle) {
        let mut closest = self.0.borrow_mut();
        if closest.as_ref().is_none_or(|(least, _)| miss < *least) {
            *closest = Some((miss, puzzle()));
        }
    }
}

/// The end of a sentence that says that nothing was found.
impl fmt::Display for Closest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((miss, puzzle)) = &*self.0.borrow() else { return Ok(()) };
        f.write_str("; the closest ")?;
        match miss {
            Miss::Lacks(technique) => write!(f, "has that grade, and does not use `{technique}`"),
            Miss::Unfair => f.write_str("takes too many what-ifs, or too long a one"),
            Miss::Grade(_, grade) => write!(f, "is {grade}"),
            Miss::Solutions(count) => write!(f, "has {count} solutions"),
            Miss::MoreSolutionsThan(count) => write!(f, "has more solutions than {count}"),
        }?;
        write!(f, ": {}", to_json(puzzle))
    }
}
