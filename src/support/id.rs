//! A puzzle's name, and how text from a file is made safe to show.

use std::fmt;

use serde::Serialize;

/// The user's name for a puzzle. It displays as inert text, without line breaks or control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Id {
    /// A JSON string.
    Text(String),
    /// A whole JSON number.
    Number(i64),
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(&inert(text)),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// False for a character that could break a line, drive a terminal or reorder what is shown.
pub(crate) fn is_inert(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Replaces one character with one, so that columns stay where they were.
pub(crate) fn inert(text: &str) -> String {
    let replace = |character: char| match character {
        _ if is_inert(character) => character,
        _ if character.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(replace).collect()
}
