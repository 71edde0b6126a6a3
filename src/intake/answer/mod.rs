//! Reading a player's answer. It goes the same way as a puzzle, but knowing the puzzle settles most doubts.

mod claim;
mod copy;
mod one;

pub(crate) use claim::{Claim, says_no_solution};
