//! The small joinery of sentences.

use itertools::Itertools;

/// More cases or cells than this are not listed.
pub(crate) const MOST_LISTED: usize = 6;

pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// A cell's name keeps its small letter.
pub(crate) fn capitalised(text: &str) -> String {
    if text.as_bytes()[1].is_ascii_digit() { text.into() } else { text[..1].to_uppercase() + &text[1..] }
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    match &items.into_iter().map(|item| item.to_string()).collect_vec()[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        few => few.concat(),
    }
}

/// "1 solution", "2 solutions".
pub(crate) fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
