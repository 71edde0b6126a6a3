//! Queens with regions, as a square of letters, numbers or coloured emoji: in lines, or in nested lists.

use itertools::Itertools;

use super::header::Header;
use crate::format::decide::{Decision, Layout};
use crate::format::layout::{self, board::Sign};
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::{Row, Sheet, line, lists};
use crate::format::tokens;
use crate::puzzle::colour::Colour;
use crate::puzzle::{Kind, Miscount, Position, Queens, Regions, Rules};
use crate::solve::Solver;
use crate::support::note::{Code, Note, Remedy};
use crate::support::source::{Blame, Fault, Parsed};

/// What follows a cell's label where it has a queen, and where it is blocked.
pub(in crate::format) const QUEEN: char = '♛';
pub(in crate::format) const CROSS: char = '×';

/// The key under which the web clones keep a level's regions.
pub(in crate::format) const LEVEL_KEY: &str = "colorRegions";

/// A square of numbers this large can also be the four sides of a Skyscrapers puzzle.
const SIZE_OF_FOUR_SIDES: usize = 4;

/// Squares, circles and hearts, by colour.
const EMOJI: [(&str, u32); 12] = [
    ("🟥🔴❤", 0xe8483f),
    ("🟧🟠🧡", 0xf5921b),
    ("🟨🟡💛", 0xf7d843),
    ("🟩🟢💚", 0x78b159),
    ("🟦🔵💙", 0x55a0ee),
    ("🟪🟣💜", 0xaa8ed6),
    ("🟫🟤🤎", 0x9a6a45),
    ("⬛⚫🖤", 0x303030),
    ("⬜⚪🤍", 0xf8f8f8),
    ("🩷🌸", 0xf4abc8),
    ("🩵", 0x88d8dc),
    ("🩶", 0xa0a0a0),
];

fn colour_of(label: &str) -> Option<Colour> {
    EMOJI.iter().find(|(emoji, _)| emoji.contains(label)).map(|&(_, hex)| Colour::from_hex(hex))
}

/// A cell without its queen or cross.
fn label(cell: &str) -> &str {
    let label = cell.trim_end_matches([QUEEN, CROSS, '\u{fe0f}']);
    label.strip_suffix(".0").unwrap_or(label)
}

fn is_mark(cell: &str) -> bool {
    match label(cell).parse::<char>() {
        Ok(mark) => mark.is_alphanumeric() || !mark.is_ascii() && colour_of(label(cell)).is_some(),
        Err(_) => label(cell).len() == 2 && tokens::is_number(label(cell)),
    }
}

/// The cells of a word in which they are run together.
fn unpacked(word: &str) -> impl Iterator<Item = &str> {
    let starts = word.char_indices().filter(|&(at, mark)| at == 0 || !matches!(mark, QUEEN | CROSS | '\u{fe0f}'));
    starts.map(|(at, _)| at).chain([word.len()]).tuple_windows().map(|(start, end)| &word[start..end])
}

fn cells(word: &str) -> Vec<&str> {
    unpacked(word).take(2 * Regions::MAX_SIZE).collect()
}

/// The rows in one line or list: one as a rule, but N words of N cells are a whole board.
fn rows_in(row: Row<'_>) -> Vec<Vec<&str>> {
    let words = row.cells().map(tokens::unquoted).take(2 * Regions::MAX_SIZE).collect_vec();
    let is_whole_row = |word: &&&str| cells(word).len() == words.len() && !is_mark(word);
    match words[..] {
        [] => Vec::new(),
        [word] => vec![cells(word)],
        _ if words.len() > 2 && words.iter().filter(is_whole_row).count() + 1 >= words.len() => {
            words.into_iter().map(cells).collect()
        }
        _ => vec![words],
    }
}

/// The rows on a line; none if it is a comment, or the borders between two rows.
pub(in crate::format) fn rows_on(text: &str) -> Vec<Vec<&str>> {
    let is_spare = line::is_comment(text) || text.chars().all(|mark| "+-|: \n".contains(mark));
    if is_spare { Vec::new() } else { rows_in(Row::line(line::without_comment(text))) }
}

pub(in crate::format) fn is_row(cells: &[&str]) -> bool {
    cells.iter().filter(|cell| !is_mark(cell)).count() <= cells.len() / 4
}

fn rows_of(text: &str) -> Vec<Vec<&str>> {
    let code = || text.lines().filter(|text| !line::is_comment(text));
    if !code().any(|text| line::without_comment(text).contains(['[', '{', '('])) {
        return text.lines().flat_map(rows_on).collect();
    }
    // A level has other lists too, so only the one under its key is taken.
    let level = text.find(LEVEL_KEY).and_then(|key| {
        let rest = &text[key + text[key..].find('[')?..];
        let mut depth = 0;
        let (end, _) = rest.match_indices(['[', ']']).find(|&(_, bracket)| {
            depth += if bracket == "[" { 1 } else { -1 };
            depth == 0
        })?;
        Some(&rest[..=end])
    });
    lists::rows(level.unwrap_or(text), 2 * Regions::MAX_SIZE).into_iter().flat_map(rows_in).collect()
}

/// Whether a text is meant as regions, even with a slip in it. Numbers are also what frames, lists of clues and solved
/// grids are made of, so they must look the part unless the kind is stated.
pub(in crate::format) fn recognises(text: &str, options: &ReadOptions) -> bool {
    let Ok((Header { options, has_regions, .. }, body)) = Header::split(text, options) else { return false };
    let rows = rows_of(body).into_iter().map(|row| row.into_iter().map(label).collect_vec()).collect_vec();
    let size = rows.iter().map(Vec::len).sorted().nth(rows.len() / 2).unwrap_or(0);
    if has_regions || size < 4 || rows.len().abs_diff(size) > size / 3 || !rows.iter().all(|row| is_row(row)) {
        return has_regions;
    }
    let (cells, rest) = (rows.concat(), rows[1..].concat());
    let distinct = cells.iter().unique().count();
    let is_titled = 2 * rows[0].iter().unique().filter(|mark| !rest.contains(mark)).count() > rows[0].len();
    let is_plain_board = cells.iter().all(|cell| Sign::of(cell).is_ok());
    let is_square = rows.len() == size && rows.iter().all(|row| row.len() == size);
    if options.kind == Some(Kind::Skyscrapers) || is_plain_board || is_titled && !is_square {
        return false;
    }
    let like_the_next = |step| cells.iter().zip(cells.iter().skip(step)).filter(|(one, next)| one == next);
    let in_patches = like_the_next(1).chain(like_the_next(size)).map(|(mark, _)| mark).collect_vec();
    // One patch alone is the blanks of some other grid.
    let has_patches = 2 * in_patches.len() >= cells.len() && !in_patches.iter().all_equal();
    let are_numbers = 2 * cells.iter().filter(|cell| tokens::is_number(cell)).count() > cells.len();
    let regions = (is_square && size <= Regions::MAX_SIZE).then(|| Regions::from_marks(size, &cells).ok()).flatten();
    if options.kind.is_some() || !are_numbers {
        return regions.is_some() || has_patches && distinct > if are_numbers { size / 2 } else { 2 };
    }
    let may_be_frame = is_square && [0, size - 1].iter().all(|&row| rows[row][0] == "0" && rows[row][size - 1] == "0");
    let may_be_clues = size == SIZE_OF_FOUR_SIDES || body.trim().lines().count() == 1 && !body.contains('[');
    let is_proper = |regions: Regions| {
        regions.are_connected() && !Solver::new().refutes_at_a_glance(&Queens::from(regions).into()).unwrap_or(true)
    };
    // Once its size is stated, a grid of givens is a Skyscrapers puzzle without any clues round it.
    let is_a_frame = || {
        let decision = layout::decide(&Sheet::new(body), &options);
        options.size.is_some() && matches!(decision, Decision::One { layout: Layout::Frame, .. })
    };
    options.rules == Rules::default()
        && has_patches
        && match may_be_frame || may_be_clues {
            true => regions.is_some_and(is_proper),
            false => is_square && distinct.abs_diff(size) <= 1,
        }
        && !is_a_frame()
}

pub(in crate::format) fn parse(text: &str, options: &ReadOptions) -> Parsed<Record> {
    let (Header { id, options, .. }, body) = Header::split(text, options)?;
    let rows = rows_of(body);
    let size = options.size.or(rows.iter().map(Vec::len).sorted().nth(rows.len() / 2)).unwrap_or(0);
    let record = Record { id, ..from_rows(&rows, size, body.trim_start(), &options)? };
    let may_be_clues = options.kind.is_none()
        && size == SIZE_OF_FOUR_SIDES
        && rows.iter().flatten().all(|cell| tokens::is_number(cell));
    let note = || Note::new(Code::Assumed, "these numbers were read as regions, and not as clues");
    Ok(record.noting(may_be_clues.then(|| note().settled_by([Remedy::Kind(Kind::Skyscrapers.name())]))))
}

/// `place` is where to point at the board as a whole.
pub(super) fn from_rows(rows: &[Vec<&str>], size: usize, place: &str, options: &ReadOptions) -> Parsed<Record> {
    Regions::ensure_size(size).and_then(|()| options.queens(size)).blame(place)?;
    if let Some(row) = rows.iter().find(|row| row.len() != size) {
        let cause = format!("each row of this board needs {size} cells, and this one has {}", row.len());
        return Err(Fault::new(row.first().unwrap_or(&place), cause));
    }
    if rows.len() != size {
        return Err(Fault::new(
            place,
            format!("a board {size} cells wide needs {size} rows, and this one has {}", rows.len()),
        ));
    }
    let cells = rows.concat();
    if let Some(cell) = cells.iter().find(|cell| !is_mark(cell)) {
        let cause = format!("expected a letter, a number or a coloured square, and found `{}`", tokens::shorten(cell));
        return Err(Fault::new(cell, cause));
    }
    // The length comes first, so that 10 is after 9.
    let marks = cells.iter().map(|cell| (label(cell).len(), label(cell))).collect_vec();
    let regions =
        Regions::from_marks(size, &marks).map_err(|Miscount { at, cause }| Fault::new(cells[at.index(size)], cause))?;
    let labels = marks.iter().sorted().dedup().map(|mark| mark.1).collect_vec();
    let mut board = Queens::from(match labels.iter().map(|label| colour_of(label)).collect() {
        Some(colours) => regions.coloured(colours),
        None => regions.labelled(labels.into_iter().map(String::from).collect()),
    });
    for (at, cell) in Position::all(size).zip(cells) {
        cell.matches(QUEEN).try_for_each(|_| board.place(at)).blame(cell)?;
        cell.matches(CROSS).try_for_each(|_| board.block(at)).blame(cell)?;
    }
    Ok(Record::new(board))
}
