//! Puzzles as JSON objects.

mod extent;
mod parse;
mod value;
mod write;

pub(super) use extent::{Extent, Scanner};
pub(super) use parse::{parse, parse_grid};
pub(super) use value::Json;
pub(crate) use write::to_json;
pub(super) use write::{compact, write};

/// Each character, and whether it is part of a string.
fn with_quoting(json: &str) -> impl Iterator<Item = (char, bool)> {
    let (mut in_string, mut escaped) = (false, false);
    json.chars().map(move |character| {
        in_string ^= character == '"' && !escaped;
        escaped = in_string && character == '\\' && !escaped;
        (character, in_string)
    })
}

/// The text before the first `#` that is not in a string.
pub(super) fn without_comment(json: &str) -> &str {
    let comment = json.char_indices().zip(with_quoting(json)).find(|&(_, found)| found == ('#', false));
    comment.map_or(json, |((at, _), _)| &json[..at])
}

/// JSON copied from a web page is often indented with no-break spaces.
pub(super) fn with_plain_spaces(json: &str) -> String {
    let is_odd_space = |character: char| !character.is_ascii() && character.is_whitespace();
    with_quoting(json)
        .map(|(character, quoted)| if !quoted && is_odd_space(character) { ' ' } else { character })
        .collect()
}
