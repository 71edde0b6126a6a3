//! Making one error of a stretch of text that is nothing like a puzzle, however long it is.

use crate::support::error::Error;

/// How much a text that failed looks like a puzzle.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Likeness {
    None,
    /// It has the shape of one, as some lines of any file with numbers in it do.
    Shape,
    Unmistakable,
}

/// Text that gave no record.
pub(super) struct Miss {
    pub error: Box<Error>,
    pub likeness: Likeness,
}

impl Miss {
    pub fn new(error: Error, likeness: Likeness) -> Self {
        Self { error: Box::new(error), likeness }
    }
}

impl From<Error> for Miss {
    fn from(error: Error) -> Self {
        Self::new(error, Likeness::Unmistakable)
    }
}

/// What the input has had so far.
#[derive(Default)]
pub(super) struct History {
    pub latest: Latest,
    has_had_a_puzzle: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Latest {
    #[default]
    Nothing,
    /// A record, sound or broken.
    Record,
    Junk,
}

impl History {
    pub fn add_puzzle(&mut self) {
        self.latest = Latest::Record;
        self.has_had_a_puzzle = true;
    }

    /// Returns whether it is worth an error of its own.
    pub fn add_miss(&mut self, miss: &Miss) -> bool {
        let is_junk = match miss.likeness {
            Likeness::None => true,
            Likeness::Shape => !self.has_had_a_puzzle && self.latest != Latest::Record,
            Likeness::Unmistakable => false,
        };
        let is_more_junk = is_junk && self.latest == Latest::Junk;
        self.latest = if is_junk { Latest::Junk } else { Latest::Record };
        !is_more_junk
    }
}
