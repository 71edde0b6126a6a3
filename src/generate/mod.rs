//! New puzzles, and dropping the clues that a puzzle does not need.

mod attempts;
mod carving;
mod minimize;
mod naming;
mod queens;
mod regions;
mod restricted;
mod seen;
mod series;
mod skyscrapers;
mod square;

pub use queens::{GeneratedQueens, QueensGenerator};
pub(crate) use regions::queens_apart;
pub use series::{NewPuzzle, Series};
pub use skyscrapers::{Generated, Generator};
pub(crate) use square::{clues_of, random_grid};
