//! Cutting a stream into records, and sending each to its notation or to the layouts.

mod block;
pub(super) mod grids;
pub(super) mod kind;
mod lines;
mod objects;
mod reader;
mod regions;

pub use reader::Reader;
