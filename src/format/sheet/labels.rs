//! Words that say what the cells after them are, and the numbers and letters round a chessboard.

use itertools::Itertools;

use super::line::{is_only_cells, words};
use crate::format::tokens::{self, span};
use crate::puzzle::Side;

/// A line's `label:`, `label =` or `./command`, and the rest of it. A label may be a bullet or bold, as in Markdown.
pub(in crate::format) fn split(line: &str) -> Option<(&str, &str)> {
    let Some((label, rest)) = line.split_once([':', '=']) else {
        return line.split_once(" \"").filter(|(command, _)| command.contains("./"));
    };
    let is_name = tokens::unquoted(label).trim_start_matches(['-', '*', '$', ' ']).starts_with(char::is_alphabetic);
    is_name.then(|| (label, rest.strip_prefix("**").filter(|_| label.contains("**")).unwrap_or(rest)))
}

/// The side that a word stands for by itself. A single letter counts.
pub(in crate::format) fn side_called(word: &str) -> Option<Side> {
    match word.to_ascii_lowercase().as_str() {
        "top" | "up" | "upper" | "above" | "north" | "t" | "u" | "n" => Some(Side::Top),
        "bottom" | "bot" | "down" | "lower" | "below" | "south" | "b" | "d" | "s" => Some(Side::Bottom),
        "left" | "west" | "l" | "w" => Some(Side::Left),
        "right" | "east" | "r" | "e" => Some(Side::Right),
        _ => None,
    }
}

/// The first side that a label names, as in `Top clues`, `clues_top`, `colUp` or `int T[6]`. The line nearest the clues
/// comes first, since those above it may be comments on something else.
pub(in crate::format) fn side_in(label: &str) -> Option<Side> {
    label.lines().rev().find_map(side_in_line)
}

fn side_in_line(label: &str) -> Option<Side> {
    let mut names = Vec::new();
    for mut word in label.split(|character: char| !character.is_alphabetic()) {
        while !word.is_empty() {
            let rest = span(span(word, char::is_uppercase).1, |letter| !letter.is_uppercase()).1;
            names.push(&word[..word.len() - rest.len()]);
            word = rest;
        }
    }
    let whole_word = names.iter().filter(|name| name.len() > 1).find_map(|name| side_called(name));
    whole_word.or_else(|| side_called(names.last()?))
}

/// A word's leading name of a side, if it has one, and the rest of it: `u..2.`, `Top:` or `left=3`.
pub(in crate::format) fn split_side(word: &str) -> (Option<Side>, &str) {
    let (name, rest) = span(tokens::unquoted(word), char::is_alphabetic);
    let side = side_called(name);
    (side, if side.is_some() { rest } else { word }.trim_matches([':', '=']))
}

/// Whether a line starts with the name of a side, and goes on with nothing but clues and more such names.
pub(in crate::format) fn starts_a_side(line: &str) -> bool {
    let (label, rest) = split(line).unwrap_or_else(|| span(line.trim_start(), char::is_alphabetic));
    let clues = || words(rest).map(|word| split_side(word).1).filter(|clue| !clue.is_empty());
    let is_letter = label.trim().len() == 1;
    // "Top 10" is a title, and `n: 6` a size.
    let is_enough = clues().nth(1).is_some()
        || !is_letter && (split(line).is_some() || rest.trim().is_empty())
        || is_letter && clues().any(|packed| packed.len() >= 3);
    side_in(label).is_some() && is_enough && clues().all(is_only_cells)
}

/// Whether these count the rows or columns of a board: from 0, from 1 or from `a`, in either direction.
pub(in crate::format) fn are_coordinates<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let number = |label: &str| match label.trim_end_matches([':', '.', ')']).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_lowercase() - b'a')),
        digits => str::from_utf8(digits).ok()?.parse().ok(),
    };
    let Some(numbers) = labels.map(number).collect::<Option<Vec<usize>>>() else { return false };
    let steps = || numbers.iter().tuple_windows();
    let is_run = steps().all(|(one, next)| next.checked_sub(*one) == Some(1))
        || steps().all(|(one, next)| one.checked_sub(*next) == Some(1));
    numbers.len() >= 3 && is_run && numbers.iter().any(|&number| number <= 1)
}
