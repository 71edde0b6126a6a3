//! Pictures of puzzles: reading one from a screenshot or a photograph, and drawing one.

#[cfg(feature = "pictures")]
pub(crate) mod decode;
pub(crate) mod render;
pub(crate) mod scan;
