//! The formats that puzzles and answers come in.

mod answer;
mod clue_list;
mod clue_order;
mod input;
mod json_text;
mod name;
mod notation;
mod options;
mod puzzlekit;
mod read;
mod record;
mod text;
mod tokens;
mod values;
mod write;

pub(crate) use json_text::to_json;
pub use name::Format;
pub use options::ReadOptions;
pub use read::Reader;
pub use record::Record;
pub use write::text::draw;
