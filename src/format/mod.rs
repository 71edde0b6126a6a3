//! The formats that puzzles and answers come in: parsing each, and writing each. Which one a text is in is for
//! `intake` to say.
//!
//! | Module | Job |
//! |---|---|
//! | [`notation`] | Parses a record that says what it is, such as JSON or a game ID |
//! | [`sheet`] | Strips any other record of wrappers and decoration, leaving rows of cells that know their place |
//! | [`layout`], [`answer`] | Each way to lay a puzzle or an answer out offers the readings that it sees in a sheet |
//! | [`write`] | Writes puzzles and solutions as text |

pub(crate) mod answer;
pub(crate) mod clue_order;
mod extras;
pub(crate) mod json_text;
pub(crate) mod layout;
mod name;
pub(crate) mod notation;
pub(crate) mod offer;
mod options;
pub(crate) mod passed_over;
mod record;
pub(crate) mod sheet;
pub(crate) mod spaces;
pub(crate) mod tokens;
mod values;
pub(crate) mod write;

pub use clue_order::SideOrder;
pub use extras::Extras;
pub(crate) use json_text::to_json;
pub use name::Format;
pub use options::ReadOptions;
pub use record::Record;
pub(crate) use record::WrittenAnswer;
#[cfg(feature = "typescript")]
pub use write::json::RecordKeys;
pub(crate) use write::text::{draw, draw_candidates, pencilled};
