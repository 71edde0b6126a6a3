//! Small tools that know nothing of puzzles.

pub(crate) mod bits;
pub(crate) mod error;
pub(crate) mod id;
pub(crate) mod matching;
pub(crate) mod names;
pub(crate) mod note;
pub(crate) mod prose;
pub(crate) mod random;
pub(crate) mod seconds;
pub(crate) mod setters;
pub(crate) mod source;
pub(crate) mod status;

/// The version of this library. Generated puzzles and formulas carry it.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
