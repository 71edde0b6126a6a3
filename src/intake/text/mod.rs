//! The records of a text, one after another.
//!
//! Between two records, the input's window starts where the last one ended. Reading a record drops just its own lines
//! from the window, whether it succeeds or not, so a bad record harms no other and the reader always moves on.

mod cells;
mod heading;
mod junk;
mod notations;
mod records;

pub(super) use records::{Records, no_puzzle};
