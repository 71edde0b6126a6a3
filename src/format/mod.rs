//! The formats that puzzles and answers come in. Reading goes through four stages:
//!
//! | Stage | Module | Job |
//! |---|---|---|
//! | 1 | [`input`], [`cut`] | Decode the bytes, and cut them into records |
//! | 2 | [`sheet`] | Strip a record's wrappers and decoration, leaving rows of cells that know their place |
//! | 3 | [`layout`], [`answer`] | Each way to lay a puzzle or an answer out offers the readings that it sees |
//! | 4 | [`decide`] | Weigh them by sense and shape: take one, name several, or give the closest error |
//!
//! A [`notation`] such as JSON or a game ID says what it is, and goes from the first stage straight to its parser.

mod answer;
mod clue_order;
mod cut;
mod decide;
mod input;
mod json_text;
mod layout;
mod name;
mod notation;
mod offer;
mod options;
mod passed_over;
mod record;
mod screenshot;
mod sheet;
mod tokens;
mod values;
mod write;

pub use answer::{Attempt, Submission};
pub(crate) use answer::{not_exactly_one, says_no_solution};
pub use cut::Reader;
pub(crate) use json_text::to_json;
pub use name::Format;
pub use options::ReadOptions;
pub use record::Record;
#[cfg(feature = "typescript")]
pub use write::json::RecordKeys;
pub use write::text::draw;
pub(crate) use write::text::{draw_candidates, pencilled};
