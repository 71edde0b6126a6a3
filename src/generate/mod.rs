//! New puzzles.

pub(crate) mod square;
