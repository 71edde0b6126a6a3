//! Text that is no part of a puzzle or an answer. The user hears of any that may matter.

use itertools::Itertools;

use super::record::Record;
use super::sheet::line;
use super::tokens::{self, Mark};
use crate::support::note::{Code, Note};
use crate::support::source::{BAD_BYTE, Fault, NOT_UTF8, Parsed};

/// What to do instead, for a text that is nothing like a puzzle.
pub(crate) const HOW_TO_TYPE: &str = "type Skyscrapers as it is printed, a row to a line with `.` for each blank, or \
    just its clues, as in `top: 3 . 1 left: . 2 . right: . . . bottom: . . 2`; type queens with a letter for each \
    region, as in `AABB AABB CCDB CDDD`, or an empty board as `queens:8`";

pub(crate) const MOST_TITLE_LINES: usize = 5;

/// A line of words that is more likely a heading than a broken record.
pub(crate) fn could_be_title(line: &str) -> bool {
    const LONGEST: usize = 500;
    let bare = tokens::unquoted(line);
    bare.len() < LONGEST && !bare.starts_with('[') && !bare.contains(['{', '}']) && bare.matches('/').count() < 3
}

pub(crate) fn not_a_puzzle(place: &str) -> Fault {
    // UTF-16 without its byte-order mark is full of NULs.
    if let Some(at) = place.find([BAD_BYTE, '\0']) {
        return Fault::new(&place[at..], NOT_UTF8);
    }
    Fault::new(place.trim_start(), format!("this is not a puzzle in any known format; {HOW_TO_TYPE}"))
}

pub(crate) fn note(text: &str) -> Note {
    Note::new(Code::LeftOut, format!("`{}` was passed over", tokens::shorten(text.trim())))
}

/// Runs of letters and runs of digits.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|mark: char| !mark.is_alphanumeric() && !"#★".contains(mark));
        let first = rest.chars().next()?;
        let word = tokens::span(rest, |mark| {
            mark == first
                || mark.is_alphanumeric() && first.is_alphanumeric() && mark.is_numeric() == first.is_numeric()
        });
        rest = word.1;
        Some(word.0)
    })
}

fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// The words that a puzzle's own number follows.
const NUMBERED: [&str; 7] = ["#", "no", "puzzle", "level", "game", "solution", "answer"];

/// Whether a line speaks of a direction, or has a number that is neither the size nor the puzzle's own.
pub(crate) fn may_matter(line: &str, size: usize) -> bool {
    names_a_direction(line) || other_numbers(line).any(|number| number.parse() != Ok(size))
}

fn other_numbers(line: &str) -> impl Iterator<Item = &str> {
    let pairs = [""].into_iter().chain(words(line)).tuple_windows();
    pairs
        .filter(|(before, word)| word.starts_with(char::is_numeric) && !is_one_of(before, &NUMBERED))
        .map(|pair| pair.1)
}

pub(crate) fn names_a_direction(line: &str) -> bool {
    words(line).any(|word| is_one_of(word, &["column", "columns", "col", "cols", "transposed", "reversed"]))
}

/// Whether a line is as short as a pair of numbers or the name of a square, and has a number.
pub(crate) fn could_be_a_queen(text: &str) -> bool {
    line::words(text).count() <= 2
        && line::words(text).all(|word| word.len() <= 5)
        && other_numbers(text).next().is_some()
}

/// A title is usual only above a grid. One that is mostly cells may be a row with a slip in it, and so is a guess.
pub(crate) fn noting_title(record: Record, title: &str, is_above_a_grid: bool) -> Record {
    let is_named = !is_above_a_grid || record.assumed_order.is_some() || may_matter(title, record.puzzle.size());
    let cells = line::words(title).filter(|word| Mark::of(word).is_some()).count();
    let is_like_a_row = cells >= 3 && 2 * cells > line::words(title).count();
    let code = if is_like_a_row { Code::Doubtful } else { Code::LeftOut };
    let note = || Note::new(code, format!("`{}` was taken for a title", tokens::shorten(title.trim())));
    record.noting((is_named || is_like_a_row).then(note))
}

pub(crate) fn stars(number: &str) -> Fault {
    Fault::new(number, format!("Star Battle with {number} stars is another puzzle; Queens has one in each region"))
}

/// Fails if the words round some regions call for more stars.
pub(crate) fn ensure_one_star(text: &str) -> Parsed<()> {
    let is_more = |word: &&str| is_one_of(word, &["2", "3", "4", "5", "6", "two", "three"]);
    let number = text.lines().flat_map(|line| words(line).tuple_windows()).find_map(|(one, next)| {
        let before = is_one_of(next, &["star", "stars", "★"]).then_some(one);
        before.or(is_one_of(one, &["stars"]).then_some(next)).filter(is_more)
    });
    number.map_or(Ok(()), |number| Err(stars(number)))
}

/// The rules that a title, or the code round a list, speaks of.
pub(crate) fn rules_named(text: &str) -> impl Iterator<Item = &'static str> {
    const WORDS: [(&str, [&str; 2]); 4] = [
        ("parks", ["park", "parks"]),
        ("sums", ["sum", "sums"]),
        ("diagonals", ["diagonal", "diagonals"]),
        ("boxes", ["boxes", "sudoku"]),
    ];
    WORDS.into_iter().filter(|(_, names)| words(text).any(|word| is_one_of(word, names))).map(|(rule, _)| rule)
}
