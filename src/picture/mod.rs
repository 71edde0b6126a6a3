//! Pictures of puzzles: reading one from a screenshot, and drawing one.

pub(crate) mod render;
pub(crate) mod screenshot;
