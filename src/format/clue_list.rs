//! A bare list of 4N clues, in the order of 42's Rush01 exercise or of the Codewars katas.

use super::clue_order::slots;
use super::name::Format;
use super::options::ReadOptions;
use super::record::Record;
use super::tokens::{self, Mark};
use crate::puzzle::{Rules, Skyscrapers};
use crate::source::{Blame, Fault, Parsed};

const MOST_CLUES: usize = 4 * Skyscrapers::MAX_SIZE;

fn words(text: &str) -> Vec<&str> {
    let is_separator = |character: char| character.is_whitespace() || ",;[](){}\"'".contains(character);
    text.split(is_separator).filter(|word| !word.is_empty()).take(MOST_CLUES + 1).collect()
}

/// Whether a line could be a whole puzzle, and not merely a row of one.
pub(super) fn is_plausible(line: &str, rules: Rules) -> bool {
    let words = words(line);
    let size = words.len() / 4;
    let largest = if rules.sums { size * (size + 1) / 2 } else { size };
    size > 0
        && words.len() == 4 * size
        && words.iter().all(|word| word.parse().is_ok_and(|clue: usize| clue <= largest))
}

pub(super) fn parse(text: &str, options: &ReadOptions) -> Parsed<Record> {
    let text = text.trim();
    let words = words(text);
    if let Some(word) = words.iter().find(|word| Mark::of(word).is_none()) {
        return Err(Fault::new(word, format!("expected a clue, and found `{}`", tokens::shorten(word))));
    }
    if let Some(extra) = words.get(MOST_CLUES) {
        return Err(Fault::new(extra, format!("more than {MOST_CLUES} clues is over the limit of 32 for the size")));
    }
    if let Some(second) = text.split_once([']', ')', '}']).and_then(|(_, rest)| self::words(rest).first().copied()) {
        return Err(Fault::new(
            second,
            "the list has already ended; write each puzzle as one flat list on its own line",
        ));
    }
    // A tab after a comma is only spacing.
    let delimiters: &[char] = if text.contains([',', ';']) { &[',', ';'] } else { &['\t'] };
    if let Some(empty) = tokens::unquoted(text).split(delimiters).find(|cell| tokens::unquoted(cell).is_empty()) {
        return Err(Fault::new(empty, "a clue is missing here; in a list, no clue is written 0"));
    }
    if words.is_empty() || !words.len().is_multiple_of(4) {
        return Err(Fault::after(text, format!("a list has 4N clues, and this one has {}", words.len())));
    }
    if text.starts_with(['[', '(', '{']) && !tokens::unquoted(text).ends_with([']', ')', '}']) {
        return Err(Fault::after(text, "the list has no closing bracket"));
    }
    let assumed = if text.contains([',', '[', '(', '{']) { Format::Codewars } else { Format::Rush01 };
    let order = options.format.unwrap_or(assumed);
    let mut puzzle = options.skyscrapers(words.len() / 4, Rules::default()).blame(text)?;
    for (slot, word) in slots(order, puzzle.size()).into_iter().zip(words) {
        tokens::set_clue(&mut puzzle, slot, word)?;
    }
    let mut record = Record { clue_order: Some(order), ..Record::new(puzzle) };
    if options.format.is_none() {
        record.notes.push(
            match order {
                Format::Rush01 => {
                    "clues read in rush01 order (top, bottom, left, right); for clockwise use --from codewars"
                }
                _ => "clues read in codewars order (clockwise); for top, bottom, left, right use --from rush01",
            }
            .into(),
        );
    }
    Ok(record)
}
