//! Cutting a stream into records, by the look of their lines alone.

pub(super) mod block;
pub(super) mod ends;
pub(super) mod kind;
pub(super) mod lines;
pub(super) mod objects;
pub(super) mod preamble;
pub(super) mod regions;
