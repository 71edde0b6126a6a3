//! The search that both puzzles share. Each supplies a [`Board`].
//!
//! | File | Job |
//! |---|---|
//! | [`recursion`] | Choose, go deeper, undo: start reading here |
//! | [`listing`] | Hands out the solutions, traces the moves, pauses and restarts |
//! | [`counting`] | Splits the tree into parts for the threads |
//! | [`meter`] | Counts the choices, watches the clock, and reports progress |

mod board;
mod counting;
mod listing;
mod meter;
mod recursion;

pub(super) use board::{Board, Choice};
pub(super) use counting::{count, count_each};
pub(super) use listing::listing;
