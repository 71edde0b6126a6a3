//! Addresses of puzz.link and pzv.jp, and the `pzprv3` files that those sites save.

use std::fmt::Write;

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::star_battle;
use crate::format::name::Format;
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::tokens::{self, frame_cell};
use crate::puzzle::{Cell, Grid, Position, Puzzle, Rules, Side, Skyscrapers};
use crate::support::note::Remedy;
use crate::support::source::{Blame, Fault, Parsed};

pub(crate) fn is_address(line: &str) -> bool {
    let has_query = |(_, query): (&str, &str)| query.contains('/') || query.to_ascii_lowercase().contains("%2f");
    (line.split_once('?').is_some_and(has_query) || line.starts_with("starbattle/")) && !line.contains(' ')
}

pub(crate) fn opens_file(line: &str) -> bool {
    tokens::strip_prefix_ignoring_case(line, "pzprv3").is_some()
}

fn name_of(kind: &str) -> String {
    kind.trim().to_ascii_lowercase().trim_end_matches("_edit").trim_end_matches("_play").into()
}

fn ensure_skyscrapers(kind: &str) -> Parsed<()> {
    match name_of(kind).as_str() {
        "starbattle" => Err(Fault::new(kind, "Star Battle is read from its address, and not from a file")),
        "skyscrapers" | "skyscraper" | "building" => Ok(()),
        _ => Err(Fault::new(kind, format!("this is a `{}` puzzle, not Skyscrapers", tokens::shorten(kind)))),
    }
}

pub(crate) fn parse_address(line: &str, options: &ReadOptions) -> Parsed<Record> {
    let line = tokens::unquoted(line);
    let query = line.split_once('?').map_or(line, |(_, query)| query);
    // The site's own editor, and sites that pass links on, add parameters such as `type=editor` before or after.
    let mut parts = query.split(['&', '#']).map(|part| part.trim_end_matches('='));
    let query = parts.clone().find(|part| !part.contains('=')).or(parts.next()).unwrap_or(query);
    let decoded = percent_decode_str(query).decode_utf8_lossy();
    let record = if opens_file(&decoded) { parse_file(&decoded, options) } else { parse_query(&decoded, options) };
    record.map_err(|fault| if decoded == query { fault } else { fault.moved_to(query) })
}

fn parse_query(query: &str, options: &ReadOptions) -> Parsed<Record> {
    let mut segments = query.split('/').peekable();
    let kind = segments.next().unwrap_or(query);
    let has_regions = name_of(kind) == "starbattle";
    if !has_regions {
        ensure_skyscrapers(kind)?;
    }
    let flags: Vec<&str> = segments.peeking_take_while(|segment| !tokens::is_number(segment)).collect();
    let Some((columns, rows)) = segments.next_tuple() else {
        return Err(Fault::after(query, "expected the board's columns and rows, as in ?skyscrapers/6/6/…"));
    };
    let size = tokens::square_size(columns, rows)?;
    let variant_flag = flags.iter().copied().find(|flag| flag.starts_with(['v', 'V']));
    if has_regions {
        let board = star_battle::parse(size, columns, &segments.collect_vec(), options)?;
        return ensure_rules_are_known(Record::new(board), variant_flag, options);
    }
    let mut puzzle = options.skyscrapers(size, Rules::default()).blame(columns)?;
    let mut body = segments.next().unwrap_or_default();
    for ((side, index), (word, clue)) in Side::slots(size).zip(take_values(&mut body, 4 * size)?) {
        puzzle.set_clue(side, index, clue.into()).blame(word)?;
    }
    for (at, (word, height)) in Position::all(size).zip(take_values(&mut body, size * size)?) {
        puzzle.cell_of(height.into()).and_then(|cell| puzzle.set_given(at, cell)).blame(word)?;
    }
    match [body].into_iter().chain(segments).find(|rest| !rest.is_empty()) {
        Some(rest) => Err(Fault::new(rest, "the address goes on past the last cell")),
        None => ensure_rules_are_known(Record::new(puzzle), variant_flag, options),
    }
}

/// The flag says that rules apply which the address does not state, so the options must say which, if any.
fn ensure_rules_are_known(record: Record, flag: Option<&str>, options: &ReadOptions) -> Parsed<Record> {
    let is_settled = options.format.is_some() || options.rules != Rules::default();
    let Some(flag) = flag.filter(|_| !is_settled) else { return Ok(record) };
    let rules: &[_] = match record.puzzle {
        Puzzle::Skyscrapers(_) => &["parks", "sums", "diagonals", "boxes"],
        Puzzle::Queens(_) => &[],
    };
    let cause =
        "the setter marked this puzzle as a variant, so it has the usual rules and others that it does not state";
    Err(Fault::doubt(flag, cause, rules.iter().copied().map(Remedy::Rule).chain([Format::PuzzLink.as_remedy()])))
}

/// Whether a line starts the JSON with which a file may end: the setter's details, or the player's moves.
pub(crate) fn opens_appendix(line: &str) -> bool {
    ["history:", "info:"].iter().any(|name| tokens::strip_prefix_ignoring_case(line.trim_start(), name).is_some())
}

/// Up to `count` values, with 0 for a blank, each with its text.
fn take_values<'a>(body: &mut &'a str, count: usize) -> Parsed<Vec<(&'a str, u8)>> {
    let mut values = Vec::new();
    while let Some(first) = body.chars().next().filter(|_| values.len() < count) {
        let unreadable = || Fault::new(body, "expected 0 to f, g to z, `.`, or `-` and two hexadecimal digits");
        let (word, rest) = body.split_at_checked(if first == '-' { 3 } else { 1 }).ok_or_else(unreadable)?;
        match first.to_digit(36) {
            Some(run @ 16..) => values.extend((15..run).map(|_| (word, 0))),
            Some(value) => values.push((word, value as u8)),
            None if first == '.' => values.push((word, 0)),
            None => values.push((word, u8::from_str_radix(&word[1..], 16).map_err(|_| unreadable())?)),
        }
        *body = rest;
    }
    Ok(values)
}

pub(crate) fn parse_file(text: &str, options: &ReadOptions) -> Parsed<Record> {
    let mut lines = text.split(['\n', '/']).map(str::trim).filter(|line| !line.is_empty());
    let cut_short = || Fault::after(text.trim_end(), "the pzprv3 file ends too soon");
    let (_, kind, rows, columns) = lines.next_tuple().ok_or_else(cut_short)?;
    ensure_skyscrapers(kind)?;
    let size = tokens::square_size(rows, columns)?;
    let mut puzzle = options.skyscrapers(size, Rules::default()).blame(rows)?;
    let mut frame = Vec::new();
    for _ in 0..size + 2 {
        let words = tokens::words(lines.next().ok_or_else(cut_short)?, size + 2, "cells")?;
        // Up to four pencil marks follow in brackets, and `c` marks a clue as ticked off.
        frame.extend(
            words
                .into_iter()
                .map(|word| word.trim_start_matches('c'))
                .map(|word| word.split_once('[').unwrap_or((word, ""))),
        );
    }
    if let Some(extra) = lines.next().filter(|line| !opens_appendix(line)) {
        return Err(Fault::new(extra, "the file goes on past the last row"));
    }
    for slot in Side::slots(size) {
        tokens::set_clue(&mut puzzle, slot, frame[frame_cell(slot, size)].0)?;
    }
    let mut entries = Grid::empty(size);
    let inside = Position::all(size).map(|at| (at, frame[Position::new(at.row + 1, at.column + 1).index(size + 2)]));
    for (at, (word, _)) in inside.clone() {
        match word.strip_prefix(['q', 'Q']) {
            Some(given) => tokens::set_given(&mut puzzle, at, given)?,
            None => entries[at] = tokens::cell(&puzzle, word)?,
        }
    }
    let pencilled = inside.flat_map(|(at, (_, marks))| marks.split([',', ']']).map(move |mark| (at, mark)));
    // The site takes any number as a note, and one that is no height must not make the file unreadable.
    let is_height = |(_, mark): &(Position, &str)| matches!(tokens::cell(&puzzle, mark), Ok(Cell::Height(_)));
    let marks = tokens::collect_marks(&puzzle, pencilled.filter(is_height))?;
    let record = Record { entries: (!entries.is_empty()).then_some(entries), marks, ..Record::new(puzzle) };
    ensure_rules_are_known(record, text.find("\"variant\"").map(|at| &text[at..]), options)
}

pub(crate) fn write(puzzle: &Skyscrapers) -> String {
    let size = puzzle.size();
    let mut address = format!("https://puzz.link/p?skyscrapers/{size}/{size}/");
    push_values(&mut address, Side::slots(size).map(|(side, index)| puzzle.clue(side, index)));
    if !puzzle.givens().is_empty() {
        push_values(&mut address, puzzle.givens().rows().flatten().map(|cell| cell.level()));
    }
    address
}

fn push_values(address: &mut String, values: impl Iterator<Item = Option<usize>>) {
    for (blank, run) in &values.chunk_by(Option::is_none) {
        if blank {
            address.extend(run.chunks(20).into_iter().map(|blanks| char::from(b'f' + blanks.count() as u8)));
        } else {
            for value in run.flatten() {
                let _ = write!(address, "{}{value:x}", if value < 16 { "" } else { "-" });
            }
        }
    }
}
