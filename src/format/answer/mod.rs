//! The ways in which people lay an answer out. Knowing the puzzle settles most doubts.

pub(crate) mod boards;
mod played;
pub(crate) mod queens;
pub(crate) mod skyscrapers;

pub(crate) use played::Played;
