//! The many kinds of space that come with text from a web page or a word processor.

/// Makes every kind of space a plain one, and drops the characters that have no width.
pub(crate) fn plain(text: String) -> String {
    if text.is_ascii() && !text.contains('\x1a') {
        return text;
    }
    text.chars().filter_map(plain_character).collect()
}

pub(crate) fn plain_character(character: char) -> Option<char> {
    match character {
        '\u{feff}' | '\u{200b}' | '\x1a' => None,
        _ if !character.is_ascii() && character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
