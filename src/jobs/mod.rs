//! What the front ends ask of the library.

pub(crate) mod reasoning;
pub mod report;
