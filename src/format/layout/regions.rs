//! Queens with regions, as a square of letters, numbers or coloured emoji: in lines, or in nested lists.

use itertools::Itertools;

use super::board::Sign;
use crate::format::offer::{Fit, Layout, Offer};
use crate::format::options::ReadOptions;
use crate::format::passed_over;
use crate::format::record::Record;
use crate::format::sheet::{Row, labels, line, lists};
use crate::format::tokens;
use crate::puzzle::colour::Colour;
use crate::puzzle::{Kind, Miscount, Position, Queens, Regions, Rules};
use crate::support::note::{Code, Note, Remedy};
use crate::support::source::{Blame, Fault, Parsed, offset_in};

/// What follows a cell's label where it has a queen, and where it is blocked.
pub(crate) const QUEEN: char = '♛';
pub(crate) const CROSS: char = '×';

/// The key under which the web clones keep a level's regions.
pub(crate) const LEVEL_KEY: &str = "colorRegions";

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
    let words = row.cells().map(tokens::unquoted).take(Regions::MAX_SIZE.pow(2) + 1).collect_vec();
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
pub(crate) fn rows_on(text: &str) -> Vec<Vec<&str>> {
    let is_spare = line::is_comment(text) || text.chars().all(|mark| "+-|: \n".contains(mark));
    let row = if is_one_list(text) { tokens::bare(text) } else { line::without_comment(text) };
    if is_spare { Vec::new() } else { rows_in(Row::line(row)) }
}

/// A line that is a list and nothing more. It may be a row, with no brackets round the board.
pub(crate) fn is_one_list(line: &str) -> bool {
    let list = line.trim().trim_end_matches(',').strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    list.is_some_and(|inside| !inside.contains(['[', '{', '(']))
}

/// A line of up to three small numbers, such as the rows, the columns and the stars.
pub(crate) fn is_heading(line: &str) -> bool {
    let is_small = |word: &str| word.len() <= 3 && tokens::is_number(word);
    line::words(line).take(4).count() < 4 && line::words(line).all(is_small)
}

pub(crate) fn is_row(cells: &[&str]) -> bool {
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
    let mut rows = lists::rows(level.unwrap_or(text), 2 * Regions::MAX_SIZE);
    labels::put_in_order(&mut rows).map_or(Vec::new(), |_| rows.into_iter().flat_map(rows_in).collect())
}

fn usual_width(rows: &[Vec<&str>]) -> usize {
    rows.iter().map(Vec::len).sorted().nth(rows.len() / 2).unwrap_or(0)
}

/// For a text whose header says that it is regions.
pub(crate) fn stated(text: &str, options: &ReadOptions) -> Offer<Record> {
    let size = options.size.unwrap_or_default();
    Layout::Regions.offer(Fit::Exact, from_rows(&rows_of(text), size, text.trim_start(), options))
}

/// If a text looks like regions, even with a slip in it. Numbers are also what frames, lists of clues and solved grids
/// are made of, so they must come in patches unless the kind is stated.
pub(crate) fn offer(text: &str, options: &ReadOptions) -> Option<Offer<Record>> {
    let body = text.split_inclusive('\n').find(|line| !is_heading(line) && !line::is_comment(line))?;
    let (heading, body) = text.split_at(offset_in(text, body));
    let is_too_long = body.len() > 100 * Regions::MAX_SIZE.pow(2);
    let mut rows = if is_too_long || options.kind == Some(Kind::Skyscrapers) { return None } else { rows_of(body) };
    // All the cells may be in one list. As many as the clues of a 4×4 are regions only if the kind is stated.
    if let [list] = &rows[..]
        && list.len().isqrt().pow(2) == list.len()
        && (list.len() > SIZE_OF_FOUR_SIDES.pow(2) || options.kind.is_some())
    {
        rows = list.chunks(list.len().isqrt()).map(Vec::from).collect();
    }
    let size = usual_width(&rows);
    if size < 4 || rows.len().abs_diff(size) > size / 3 || !rows.iter().all(|row| is_row(row)) {
        return None;
    }
    let marks = rows.concat().into_iter().map(label).collect_vec();
    let (first_row, rest) = marks.split_at(rows[0].len());
    let is_titled = 2 * first_row.iter().unique().filter(|mark| !rest.contains(mark)).count() > first_row.len();
    let is_square = rows.len() == size && rows.iter().all(|row| row.len() == size);
    if marks.iter().all(|mark| Sign::of(mark).is_ok()) || is_titled && !is_square {
        return None;
    }
    let like_the_next = |step| marks.iter().zip(marks.iter().skip(step)).filter(|(one, next)| one == next);
    let in_patches = like_the_next(1).chain(like_the_next(size)).map(|(mark, _)| mark).collect_vec();
    // One patch alone is the blanks of some other grid.
    let has_patches = 2 * in_patches.len() >= marks.len() && !in_patches.iter().all_equal();
    let are_numbers = marks.iter().any(|mark| tokens::is_number(mark));
    let distinct = marks.iter().unique().count();
    let has_rivals = are_numbers && options.kind.is_none();
    let may_be_clues = has_rivals && size == SIZE_OF_FOUR_SIDES;
    let is_connected = || Regions::from_marks(size, &marks).is_ok_and(|regions| regions.are_connected());
    // Equal lists of clues, one under another, have patches too, but only downwards.
    let is_mostly_patches = 2 * like_the_next(1).count() >= marks.len();
    let has_blank_corners =
        || [0, size - 1, size * (size - 1), size * size - 1].iter().all(|&corner| marks[corner] == "0");
    let fit = match is_square && distinct == size {
        true if !has_rivals => Fit::Exact,
        false if !has_rivals && has_patches && distinct > if are_numbers { size / 2 } else { 2 } => Fit::Exact,
        false if !has_rivals && has_patches && is_square => Fit::Exact,
        _ if !has_rivals || !has_patches || !is_square || options.rules != Rules::default() => return None,
        true if !may_be_clues || is_connected() => Fit::Whole,
        false
            if !may_be_clues
                && (distinct.abs_diff(size) == 1 || distinct < size && is_mostly_patches && !has_blank_corners()) =>
        {
            Fit::Trimmed
        }
        _ => return None,
    };
    let read = || {
        let record = from_rows(&rows, options.size.unwrap_or(size), body.trim_start(), options)?;
        let note = || Note::new(Code::Doubtful, "these numbers were read as regions, and not as clues");
        let note = may_be_clues.then(|| note().settled_by([Remedy::Kind(Kind::Skyscrapers.name())]));
        Ok(record.noting(note.into_iter().chain(unread_in(heading, size)?)))
    };
    Some(Layout::Regions.offer(fit, read()))
}

/// Numbers above the board are its size, once or twice, and then its stars. Any others are named.
fn unread_in(heading: &str, size: usize) -> Parsed<Option<Note>> {
    let numbers = heading.lines().filter(|line| !line::is_comment(line)).flat_map(line::words).collect_vec();
    let sizes = numbers.iter().take(2).take_while(|number| number.parse() == Ok(size)).count();
    match numbers[sizes..] {
        [] => Ok(None),
        ["1"] if sizes > 0 => Ok(None),
        [stars] if sizes > 0 && stars.parse().is_ok_and(|stars| (2..=size / 2).contains(&stars)) => {
            Err(passed_over::stars(stars))
        }
        _ => Ok(Some(passed_over::note(&numbers.join(" ")))),
    }
}

/// `place` is where to point at the board as a whole.
pub(crate) fn from_rows(rows: &[Vec<&str>], size: usize, place: &str, options: &ReadOptions) -> Parsed<Record> {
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
