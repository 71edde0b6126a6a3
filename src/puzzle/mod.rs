//! Validated puzzle data. Nothing here reasons about visibility or attacks.
//!
//! A value that no board of the size could hold is rejected. Values that merely contradict each other are kept, so
//! that each engine has to find the contradiction for itself.

pub(crate) mod colour;
mod either;
mod fact;
mod grid;
mod house;
mod marks;
mod pieces;
mod queens;
mod regions;
mod rules;
mod serial;
mod skyscrapers;
mod solution;
mod symmetry;
mod weights;

pub(crate) use either::Family;
pub use either::{Kind, Puzzle};
pub use fact::Fact;
pub use grid::{Cell, Grid, Position};
pub(crate) use house::House;
pub use marks::Marks;
pub(crate) use pieces::Pieces;
pub use queens::Queens;
pub(crate) use regions::{Miscount, Regions, pieces_by};
pub use rules::Rules;
#[cfg(feature = "typescript")]
pub(crate) use serial::FactKeys;
pub use skyscrapers::{Side, Skyscrapers};
pub use solution::{Answer, Solution};
pub(crate) use symmetry::Symmetry;
pub(crate) use weights::Weights;
