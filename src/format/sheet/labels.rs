//! Words that say what the cells after them are, and the numbers and letters round a chessboard.

use itertools::Itertools;

use super::line::{is_only_cells, words};
use super::row::Row;
use crate::format::passed_over;
use crate::format::tokens::{self, span};
use crate::puzzle::Side;
use crate::support::note::Note;
use crate::support::source::{Fault, Parsed};

/// A line's `label:`, `label =` or `./command`, and the rest of it. A label may be a bullet or bold, as in Markdown.
pub(crate) fn split(line: &str) -> Option<(&str, &str)> {
    let Some((label, rest)) = line.split_once([':', '=']) else {
        return line.split_once(" \"").filter(|(command, _)| command.contains("./"));
    };
    let is_name = tokens::unquoted(label).trim_start_matches(['-', '*', '$', ' ']).starts_with(char::is_alphabetic);
    is_name.then(|| (label, rest.strip_prefix("**").filter(|_| label.contains("**")).unwrap_or(rest)))
}

/// The side that a word stands for by itself. A single letter counts.
pub(crate) fn side_called(word: &str) -> Option<Side> {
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
pub(crate) fn side_in(label: &str) -> Option<Side> {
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
pub(crate) fn split_side(word: &str) -> (Option<Side>, &str) {
    let (name, rest) = span(tokens::unquoted(word), char::is_alphabetic);
    let side = side_called(name);
    (side, if side.is_some() { rest } else { word }.trim_matches([':', '=']))
}

/// Whether a line starts with the name of a side, and goes on with nothing but clues and more such names.
pub(crate) fn starts_a_side(line: &str) -> bool {
    let (label, rest) = split(line).unwrap_or_else(|| span(line.trim_start(), char::is_alphabetic));
    let clues = || words(rest).map(|word| split_side(word).1).filter(|clue| !clue.is_empty());
    let is_letter = label.trim().len() == 1;
    // "Top 100" is a title, and `n: 6` a size.
    let is_enough = clues().nth(1).is_some()
        || !is_letter && (split(line).is_some() || rest.trim().is_empty())
        || clues().any(|packed| packed.len() >= if is_letter || packed.contains('.') { 3 } else { 4 });
    side_in(label).is_some() && is_enough && clues().all(is_only_cells)
}

/// Whether these count the rows or columns of a board: from 0, from 1 or from `a`, in either direction.
pub(crate) fn are_coordinates<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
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

/// Puts rows that are labelled `Row 2` and so on in that order. Labels that may mean something else get a note.
pub(crate) fn put_in_order(rows: &mut [Row]) -> Parsed<Option<Note>> {
    /// In source code, the lines above the last may be about something else.
    fn name_and_number<'a>(row: &Row<'a>) -> (&'a str, Option<usize>) {
        let label = row.label.lines().rfind(|line| line.contains(char::is_alphabetic)).unwrap_or_default();
        let label = label.trim_matches(|mark: char| !mark.is_alphanumeric());
        let name = label.trim_end_matches(|mark: char| mark.is_ascii_digit());
        (name.trim_end_matches(|mark: char| !mark.is_alphabetic()), label[name.len()..].parse().ok())
    }
    let labelled = rows.iter().filter(|row| row.label.contains(char::is_alphabetic)).copied().collect_vec();
    if labelled.len() < 2 || labelled.iter().any(|row| side_in(row.label).is_some() && name_and_number(row).1.is_none())
    {
        return Ok(None);
    }
    let (names, numbers): (Vec<_>, Vec<_>) = labelled.iter().map(name_and_number).unzip();
    let are_called =
        |known: [&str; 3]| names.iter().all(|name| known.iter().any(|known| known.eq_ignore_ascii_case(name)));
    let count_up = |numbers: &[Option<usize>]| {
        (0..2).any(|first| numbers.iter().copied().eq((first..).map(Some).take(numbers.len())))
    };
    if are_called(["column", "col", "c"]) {
        return Err(Fault::new(
            labelled[0].label.trim_start(),
            "these lines are labelled as columns; write the board row by row",
        ));
    }
    let are_all = labelled.len() == rows.iter().filter(|row| !row.is_blank()).count();
    if are_all && are_called(["row", "line", "r"]) && count_up(&numbers.iter().copied().sorted().collect_vec()) {
        rows.sort_by_key(|row| name_and_number(row).1);
        return Ok(None);
    }
    if numbers.iter().all(Option::is_some) && names.iter().all_equal() && !count_up(&numbers) {
        let cause = "the numbers of these labels do not count up; write the board row by row, from the top";
        return Err(Fault::doubt(labelled[0].label.trim_start(), cause, []));
    }
    // Source code may repeat a type or a call before each row.
    let say_nothing = count_up(&numbers)
        || names[1..].iter().all_equal() && numbers[1..].iter().all(Option::is_none) && labelled[0].is_list;
    Ok((!say_nothing).then(|| passed_over::note(labelled[1].label)))
}
