//! Game IDs of Simon Tatham's Towers: `N[d<grade>]:clues[,givens]`, alone or in an address. puzzle-skyscrapers.com
//! leaves the size out, and the Android game puts its own name first.

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::tokens::{self, span, strip_prefix_ignoring_case};
use crate::puzzle::{Cell, Position, Rules, Side, Skyscrapers};
use crate::support::source::{Blame, Fault, Parsed};

/// The size, and what follows the size and the grade.
fn split_parameters(id: &str) -> (&str, &str) {
    let (size, rest) = span(id, |character| character.is_ascii_digit());
    match rest.as_bytes() {
        [b'd' | b'D', grade, ..] if grade.is_ascii_alphabetic() => (size, &rest[2..]),
        _ => (size, rest),
    }
}

fn without_app_name(line: &str) -> &str {
    let prefixes = ["sgtpuzzles:", "//", "towers:"];
    match strip_prefix_ignoring_case(line, prefixes[0]).or(strip_prefix_ignoring_case(line, prefixes[2])) {
        Some(_) => prefixes.iter().fold(line, |rest, prefix| strip_prefix_ignoring_case(rest, prefix).unwrap_or(rest)),
        None => line,
    }
}

/// The size that the clues of an ID without one call for. Fewer than eight could as well be a date or a path.
fn implied_size(id: &str) -> Option<usize> {
    let clues = id.split(',').next().unwrap_or(id);
    let count = clues.split('/').count();
    let is_only_clues = clues.bytes().all(|byte| byte == b'/' || byte.is_ascii_digit());
    // A row of slashes alone is how some languages draw a line.
    let has_a_number = id.contains(|character: char| character.is_ascii_digit());
    // So many clues cannot all differ, and a cell's pencil marks do.
    (is_only_clues && count >= 8 && has_a_number && !clues.split('/').all_unique()).then(|| count.div_ceil(4))
}

pub(crate) fn recognises(line: &str) -> bool {
    let (size, rest) = split_parameters(without_app_name(line));
    let is_id = rest.starts_with(':') && !rest[1..].trim_start().starts_with(char::is_alphabetic);
    let is_address = || !line.contains(' ') && line.to_ascii_lowercase().contains("towers.html");
    !size.is_empty() && (is_id || rest.starts_with(['#', '%'])) || implied_size(line).is_some() || is_address()
}

pub(crate) fn parse(line: &str, options: &ReadOptions) -> Parsed<Record> {
    let line = without_app_name(tokens::unquoted(line));
    if let Some(size) = implied_size(line) {
        let blank = options.skyscrapers(size, Rules::default()).blame(line)?;
        return fill(blank, line).map(Record::new);
    }
    let id = match line.split_once('#') {
        // Only the start tells an ID from an address: one whose first two clues are missing has `://` too.
        _ if line.starts_with(|first: char| first.is_ascii_digit()) => line,
        Some((_, fragment)) => fragment,
        None => return Err(Fault::after(line, "this address holds no puzzle; copy the game's link \"by game ID\"")),
    };
    let decoded = percent_decode_str(id).decode_utf8_lossy();
    let (size, rest) = split_parameters(&decoded);
    let puzzle = match rest.strip_prefix(':') {
        Some(description) => parse_description(size, description, options),
        None if rest.starts_with('#') => {
            Err(Fault::new(rest, "this is a random seed, which holds no puzzle; the game's \"Specific…\" ID does"))
        }
        None => Err(Fault::new(rest, "expected a game ID such as 4:2/2/1/3/…")),
    };
    puzzle.map(Record::new).map_err(|fault| if decoded == id { fault } else { fault.moved_to(id) })
}

pub(crate) fn parse_description(parameters: &str, description: &str, options: &ReadOptions) -> Parsed<Skyscrapers> {
    let size = split_parameters(parameters).0;
    fill(options.skyscrapers(tokens::number(size, "a size")?, Rules::default()).blame(size)?, description)
}

fn fill(mut puzzle: Skyscrapers, description: &str) -> Parsed<Skyscrapers> {
    let (clues, givens) =
        description.split_once(',').map_or((description, None), |(clues, givens)| (clues, Some(givens)));
    let expected = 4 * puzzle.size();
    let found = clues.split('/').count();
    if found != expected {
        return Err(Fault::after(
            clues,
            format!("size {} needs {expected} clues parted by `/`, and there are {found}", puzzle.size()),
        ));
    }
    for (slot, clue) in Side::slots(puzzle.size()).zip(clues.split('/')) {
        tokens::set_clue(&mut puzzle, slot, clue)?;
    }
    if let Some(givens) = givens {
        parse_givens(&mut puzzle, givens)?;
    }
    Ok(puzzle)
}

fn parse_givens(puzzle: &mut Skyscrapers, mut text: &str) -> Parsed<()> {
    let size = puzzle.size();
    let mut cell = 0;
    while let Some(first) = text.chars().next() {
        let (word, rest) = match first {
            '0'..='9' => span(text, |character| character.is_ascii_digit()),
            _ => text.split_at(first.len_utf8()),
        };
        cell += match first.to_ascii_lowercase() {
            '_' => 0,
            '0'..='9' => 1,
            letter @ 'a'..='z' => usize::from(letter as u8 - b'a') + 1,
            _ => return Err(Fault::new(word, format!("expected a height, a letter or `_`, and found `{word}`"))),
        };
        if cell > size * size {
            return Err(Fault::new(word, format!("the givens run past the board's {} cells", size * size)));
        }
        if first.is_ascii_digit() {
            tokens::set_given(puzzle, Position::from_index(cell - 1, size), word)?;
        }
        text = rest;
    }
    if cell < size * size {
        return Err(Fault::new(text, format!("the givens cover {cell} of the board's {} cells", size * size)));
    }
    Ok(())
}

pub(crate) fn write(puzzle: &Skyscrapers) -> String {
    let clue = |(side, index)| puzzle.clue(side, index).map(|clue| clue.to_string()).unwrap_or_default();
    let mut id = format!("{}:{}", puzzle.size(), Side::slots(puzzle.size()).map(clue).join("/"));
    if !puzzle.givens().is_empty() {
        id.push(',');
        for (blank, mut run) in &puzzle.givens().rows().flatten().chunk_by(|&&cell| cell == Cell::Unknown) {
            if blank {
                id.extend(run.chunks(26).into_iter().map(|blanks| char::from(b'a' - 1 + blanks.count() as u8)));
            } else {
                id += &run.join("_");
            }
        }
    }
    id
}
