//! Reading a player's answer. It goes the same way as a puzzle, but knowing the puzzle settles most doubts.

mod claim;
mod copy;
mod drafts;
mod marked;
mod markup;
mod one;

pub(crate) use claim::{Claim, Several, says_no_solution};
