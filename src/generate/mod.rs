//! New puzzles, and dropping the clues that a puzzle does not need.

mod minimize;
mod queens;
mod restricted;
mod skyscrapers;
mod square;

pub use queens::{GeneratedQueens, QueensGenerator};
pub use skyscrapers::{Generated, Generator};
pub(crate) use square::{clues_of, random_grid};
