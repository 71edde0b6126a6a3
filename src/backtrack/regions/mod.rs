//! Queens with regions.

mod board;
pub(super) mod merging;

pub(super) use board::RegionBoard;
