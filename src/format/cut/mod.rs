//! Cutting a stream into records, and sending each to its notation or to the layouts.

mod block;
mod grids;
pub(super) mod kind;
mod lines;
mod objects;
mod reader;
mod regions;
mod titles;

pub use reader::Reader;
