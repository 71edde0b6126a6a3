//! New puzzles, and dropping the clues that a puzzle does not need.

mod attempts;
mod carving;
mod closest;
mod minimize;
mod order;
mod queens;
mod regions;
mod request;
mod restricted;
mod seen;
mod series;
mod shaping;
mod skyscrapers;
mod square;
mod uniqueness;

pub use minimize::Minimized;
pub(crate) use minimize::minimize;
pub use order::NewPuzzle;
pub(crate) use regions::queens_apart;
pub use request::{Clues, Generate};
pub(crate) use series::NewPuzzles;
pub(crate) use square::{clues_of, random_grid};
