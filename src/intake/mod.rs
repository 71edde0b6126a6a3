//! From bytes to records: deciding what a text or a picture means.
//!
//! A [`picture`] is one record. A text goes through four stages, and none calls on a later one.
//!
//! | Stage | Module | Job |
//! |---|---|---|
//! | 1 | [`input`] | Decodes the bytes into a window of text |
//! | 2 | [`cut`] | Finds where the next record starts, and the most lines that it can take |
//! | 3 | [`decide`] | Weighs what the layouts make of those lines: takes one reading, names several, or gives the closest error |
//! | 4 | [`doubt`] | Holds what was assumed against the [`evidence`] of its solutions |
//!
//! [`text`] runs them for record after record. An [`answer`] goes the same way, with its puzzle known.

mod answer;
mod cut;
mod decide;
mod doubt;
mod evidence;
mod input;
mod medium;
mod parse;
mod picture;
mod reader;
mod readings;
mod text;

pub(crate) use answer::{Claim, Several, says_no_solution};
pub use reader::Reader;
pub use readings::Reading;
