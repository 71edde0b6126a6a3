//! JSON as text: where its strings are, and how it is made safe to show.

use std::fmt::Write;

use serde::Serialize;

use crate::support::id::is_inert;

/// Each character, and whether it is part of a string.
fn with_quoting(json: &str) -> impl Iterator<Item = (char, bool)> {
    let mut in_string = false;
    let mut escaped = false;
    json.chars().map(move |character| {
        in_string ^= character == '"' && !escaped;
        escaped = in_string && character == '\\' && !escaped;
        (character, in_string)
    })
}

pub(crate) fn is_deeper_than(limit: usize, json: &str) -> bool {
    let mut depths = with_quoting(json).filter(|&(_, quoted)| !quoted).scan(0usize, |depth, (character, _)| {
        *depth = (*depth + usize::from("[{".contains(character))).saturating_sub("]}".contains(character).into());
        Some(*depth)
    });
    json.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count() > limit && depths.any(|depth| depth > limit)
}

/// The text before the first `#` that is not in a string.
pub(crate) fn without_comment(json: &str) -> &str {
    let comment = json.char_indices().zip(with_quoting(json)).find(|&(_, found)| found == ('#', false));
    comment.map_or(json, |((at, _), _)| &json[..at])
}

/// JSON copied from a web page is often indented with no-break spaces.
pub(crate) fn with_plain_spaces(json: &str) -> String {
    let is_odd_space = |character: char| !character.is_ascii() && character.is_whitespace();
    with_quoting(json)
        .map(|(character, quoted)| if !quoted && is_odd_space(character) { ' ' } else { character })
        .collect()
}

/// One line of JSON, in which every character that is not safe to show is escaped.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("numbers, strings and lists can always be written");
    // serde escapes the control characters below the space itself.
    if json.is_ascii() && !json.contains('\x7f') { json } else { compact(&json) }
}

/// The same value on one line, and safe to show. Numbers and the order of keys stay exactly as they were.
pub(crate) fn compact(json: &str) -> String {
    let mut compact = String::with_capacity(json.len());
    for (character, quoted) in with_quoting(json) {
        if quoted && !is_inert(character) {
            let _ = write!(compact, "\\u{:04x}", u32::from(character));
        } else if quoted || !character.is_whitespace() {
            compact.push(character);
        }
    }
    compact
}
