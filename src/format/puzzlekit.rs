//! The puzzlekit data set: `rows columns max_height [D]`, a line of clues for each side, then the grid.

use super::options::ReadOptions;
use super::record::Record;
use super::tokens;
use crate::puzzle::{Position, Rules, Side};
use crate::source::{Blame, Fault, Parsed};

fn heading(line: &str) -> Option<([&str; 3], bool)> {
    let words: Vec<&str> = line.split_whitespace().take(5).collect();
    let (&numbers, flags) = words.split_first_chunk::<3>()?;
    let diagonals = matches!(flags, ["D" | "d"]);
    (numbers.iter().all(|word| tokens::is_number(word)) && (diagonals || flags.is_empty()))
        .then_some((numbers, diagonals))
}

/// How many lines follow this heading, if it is one.
pub(super) fn lines_after(line: &str) -> Option<usize> {
    heading(line).and_then(|([rows, ..], _)| rows.parse::<usize>().ok()?.checked_add(4))
}

/// Three numbers may also be the top clues of a 3×3, so the line after them has to fit as well.
pub(super) fn recognises(line: &str, next_line: &str) -> bool {
    heading(line).is_some_and(|([rows, columns, _], diagonals)| {
        let width = next_line.split_whitespace().count();
        diagonals || columns.parse() == Ok(width) && (rows == columns || width != 5) && !next_line.contains('|')
    })
}

pub(super) fn parse(text: &str, options: &ReadOptions) -> Parsed<Record> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let first = lines.next().unwrap_or(text);
    let Some(([rows, columns, tallest], diagonals)) = heading(first) else {
        return Err(Fault::new(first, "expected `rows columns max_height`, and `D` if the diagonals count"));
    };
    let size = tokens::square_size(rows, columns)?;
    let Some(parks) = size.checked_sub(tokens::number(tallest, "a height")?) else {
        return Err(Fault::new(tallest, format!("the tallest building is above the size, {size}")));
    };
    let mut puzzle = options.skyscrapers(size, Rules { parks, diagonals, ..Rules::default() }).blame(rows)?;
    let mut words = Vec::new();
    for _ in 0..size + 4 {
        let cut_short = || Fault::after(text.trim_end(), format!("expected 4 lines of clues and {size} rows"));
        words.extend(tokens::words(lines.next().ok_or_else(cut_short)?, size, "cells")?);
    }
    let (clues, givens) = words.split_at(4 * size);
    Side::slots(size).zip(clues).try_for_each(|(slot, word)| tokens::set_clue(&mut puzzle, slot, word))?;
    Position::all(size).zip(givens).try_for_each(|(at, word)| tokens::set_given(&mut puzzle, at, word))?;
    Ok(Record::new(puzzle))
}
