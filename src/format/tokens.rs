//! Small pieces that several text formats are made of.

use itertools::Itertools;

use super::record::Record;
use crate::puzzle::{Cell, Marks, Position, Side, Skyscrapers};
use crate::support::source::{Blame, Fault, Parsed};

pub(crate) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `what` names the number in a message, as in "a size".
pub(crate) fn number(word: &str, what: &str) -> Parsed<usize> {
    match word.parse::<i64>().ok().and_then(|number| usize::try_from(number).ok()) {
        Some(number) => Ok(number),
        None if is_number(word) => Err(Fault::new(word, format!("this number is over every limit for {what}"))),
        None if word.is_empty() => Err(Fault::new(word, format!("expected {what}"))),
        None => Err(Fault::new(word, format!("expected {what}, and found `{}`", shorten(word)))),
    }
}

/// The start of a word that may be of any length, for quoting.
pub(crate) fn shorten(word: &str) -> String {
    word.char_indices().nth(24).map_or(word.into(), |(end, _)| format!("{}…", &word[..end]))
}

pub(crate) fn strip_prefix_ignoring_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

/// Splits off the longest start whose characters all pass.
pub(crate) fn span(text: &str, passes: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !passes(character)).unwrap_or(text.len()))
}

/// A cell or a line without the quotes and empty cells that a spreadsheet puts round it.
pub(crate) fn unquoted(text: &str) -> &str {
    text.trim_matches(|character: char| {
        character.is_whitespace() || matches!(character, '"' | '\'' | '“' | '”' | '‘' | '’' | ',' | ';')
    })
}

/// What a cell of a grid says, before it is known to be a clue or a height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Blank,
    Park,
    Number(i64),
    /// Pencil marks, as in `1/2/3`. One alone is `3/`.
    Pencilled,
}

impl Mark {
    pub fn of(word: &str) -> Option<Self> {
        let word = unquoted(word);
        let bare = bare(word);
        if bare.is_empty() && !matches!(word, "" | "()" | "[]") {
            return None;
        }
        match bare {
            "" | "." | "_" | "-" | "·" | "–" | "—" | "−" | "*" | "?" | "#" | "□" | "null" | "None" => {
                Some(Self::Blank)
            }
            "P" | "p" | "-1" => Some(Self::Park),
            _ if bare.contains('/') => is_pencilled(bare).then_some(Self::Pencilled),
            _ => whole_number(bare).map(|number| if number == 0 { Self::Blank } else { Self::Number(number) }),
        }
    }
}

/// A date has a year, or a leading zero, or else it passes too.
fn is_pencilled(word: &str) -> bool {
    let is_mark =
        |mark: &str| matches!(mark, "P" | "p") || is_number(mark) && mark.len() <= 2 && !mark.starts_with('0');
    word.split_terminator('/').all(is_mark)
}

/// A cell without the quotes, brackets or Markdown emphasis round it.
pub(crate) fn bare(word: &str) -> &str {
    let word = unquoted(unquoted(word).trim_start_matches(['(', '[']).trim_end_matches([')', ']']));
    word.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).filter(|rest| is_number(rest)).unwrap_or(word)
}

/// Spreadsheets and data frames write 2 as `2.0` or `2E+00` too. A bare `2.` is two cells run together.
pub(crate) fn whole_number(word: &str) -> Option<i64> {
    if is_number(word) {
        return Some(word.parse().unwrap_or(i64::MAX));
    }
    // The wide digits of East Asian keyboards.
    if let Ok(wide @ '０'..='９') = word.parse() {
        return Some(i64::from(u32::from(wide) - u32::from('０')));
    }
    let is_digit = |character: char| character.is_ascii_digit();
    let number: f64 = word.parse().ok().filter(|_| word.starts_with(is_digit) && word.ends_with(is_digit))?;
    (number.fract() == 0.0 && (word.contains('.') || word.contains('+'))).then_some(number as i64)
}

pub(crate) fn is_queen(mark: char) -> bool {
    matches!(mark, 'Q' | 'q' | '♛' | '♕' | '👑')
}

pub(crate) fn is_cross(mark: char) -> bool {
    matches!(mark, 'x' | 'X' | '×' | '✗' | '❌')
}

/// Whether a character is a whole cell of some grid, so that it may be written with no space round it.
pub(crate) fn is_single_mark(mark: char) -> bool {
    is_queen(mark) || is_cross(mark) || Mark::of(mark.encode_utf8(&mut [0; 4])).is_some()
}

/// Each character as a word.
pub(crate) fn characters(word: &str) -> impl Iterator<Item = &str> + Clone {
    word.split_inclusive(|_| true)
}

pub(crate) fn set_clue(puzzle: &mut Skyscrapers, (side, index): (Side, usize), word: &str) -> Parsed<()> {
    match Mark::of(word) {
        Some(Mark::Blank) => Ok(()),
        Some(Mark::Number(value)) => puzzle.set_clue(side, index, value.try_into().unwrap_or(usize::MAX)).blame(word),
        Some(Mark::Park | Mark::Pencilled) | None => {
            Err(Fault::new(word, format!("expected a clue or a blank, and found `{}`", shorten(word))))
        }
    }
}

/// A cell with pencil marks is not filled; [`marks`] reads those.
pub(crate) fn cell(puzzle: &Skyscrapers, word: &str) -> Parsed<Cell> {
    match Mark::of(word) {
        Some(Mark::Blank | Mark::Pencilled) => Ok(Cell::Unknown),
        Some(Mark::Park) => puzzle.cell_of(-1).blame(word),
        Some(Mark::Number(height)) => puzzle.cell_of(height).blame(word),
        None => Err(Fault::new(word, format!("expected a height or a blank, and found `{}`", shorten(word)))),
    }
}

pub(crate) fn set_given(puzzle: &mut Skyscrapers, at: Position, word: &str) -> Parsed<()> {
    puzzle.set_given(at, cell(puzzle, word)?).blame(word)
}

/// The pencil marks among these cells, which come row by row.
pub(crate) fn marks<'a>(puzzle: &Skyscrapers, cells: impl IntoIterator<Item = &'a str>) -> Parsed<Option<Marks>> {
    let pencilled = Position::all(puzzle.size()).zip(cells).filter(|(_, word)| word.contains('/'));
    collect_marks(puzzle, pencilled.flat_map(|(at, word)| bare(word).split_terminator('/').map(move |mark| (at, mark))))
}

/// `None` if there are no marks.
pub(crate) fn collect_marks<'a>(
    puzzle: &Skyscrapers,
    words: impl Iterator<Item = (Position, &'a str)>,
) -> Parsed<Option<Marks>> {
    let mut marks = None;
    for (at, word) in words {
        let marks = marks.get_or_insert_with(|| Marks::from_levels(puzzle.size(), |_| 0));
        marks.add(at, cell(puzzle, word)?).blame(word)?;
    }
    Ok(marks)
}

/// The puzzle with these clues, and these givens and pencil marks row by row.
pub(crate) fn filled<'a>(
    mut puzzle: Skyscrapers,
    clues: impl IntoIterator<Item = ((Side, usize), &'a str)>,
    cells: impl IntoIterator<Item = &'a str>,
) -> Parsed<Record> {
    let cells = cells.into_iter().collect_vec();
    clues.into_iter().try_for_each(|(slot, word)| set_clue(&mut puzzle, slot, word))?;
    Position::all(puzzle.size()).zip(&cells).try_for_each(|(at, word)| set_given(&mut puzzle, at, word))?;
    Ok(Record { marks: marks(&puzzle, cells)?, ..Record::new(puzzle) })
}

/// Where a clue stands in the square of N + 2 cells that frames the board.
pub(crate) fn frame_cell((side, index): (Side, usize), size: usize) -> usize {
    side.frame_position(index, size).index(size + 2)
}

/// Exactly `count` words; `what` names them in a message.
pub(crate) fn words<'a>(line: &'a str, count: usize, what: &str) -> Parsed<Vec<&'a str>> {
    let words: Vec<&str> = line.split_whitespace().take(count + 1).collect();
    match words.get(count) {
        Some(extra) => Err(Fault::new(extra, format!("expected {count} {what} on this line, and found more"))),
        None if words.len() == count => Ok(words),
        None => Err(Fault::after(
            line.trim_end(),
            format!("expected {count} {what} on this line, and found {}", words.len()),
        )),
    }
}

/// The size of a board that is given as two sides.
pub(crate) fn square_size(first: &str, second: &str) -> Parsed<usize> {
    match (number(first, "a size")?, number(second, "a size")?) {
        (one, other) if one == other => Ok(one),
        (one, other) => Err(Fault::new(first, format!("the board is {one}×{other}, and the puzzle needs a square"))),
    }
}
