//! A list of queens boards, as a program prints all the solutions: drawn as for LeetCode, or in numbers.

use crate::format::sheet::{Row, labels, line, lists};
use itertools::Itertools;

use crate::format::tokens;
use crate::puzzle::{Answer, Position};
use crate::support::source::{Fault, Parsed, offset_in};

pub(crate) fn read(text: &str, size: usize) -> Parsed<Vec<Answer>> {
    in_numbers(text, size).map_or_else(|| drawn(text, size), Ok)
}

/// Each board is a list of pairs, or of the column of each row's queen. All count from 0, unless one has an N and none
/// a 0.
fn in_numbers(text: &str, size: usize) -> Option<Vec<Answer>> {
    if text.contains('Q') && text.contains('.') {
        return None;
    }
    let mut rows = lists::rows(text, usize::MAX);
    if rows.iter().all(|row| !row.is_list) {
        let lines = text.lines().map(|line| labels::split(line).map_or(line, |(_, rest)| rest));
        rows = lines.filter(|line| line::is_only_cells(line)).map(Row::line).collect();
    }
    let numbers = |row: &Row| row.cells().map(|cell| cell.parse().ok()).collect::<Option<Vec<usize>>>();
    let all: Vec<usize> = rows.iter().map(numbers).collect::<Option<Vec<_>>>()?.concat();
    let base = usize::from(all.contains(&size) && !all.contains(&0));
    let index = |number: usize| number.checked_sub(base).filter(|&index| index < size);
    let by_columns = |row: &Row| {
        let columns = numbers(row).filter(|columns| columns.len() == size)?;
        (0..).zip(columns).map(|(row, column)| Some(Position::new(row, index(column)?))).collect()
    };
    let pair = |row: &Row| {
        numbers(row)?
            .into_iter()
            .map(index)
            .collect_tuple()
            .and_then(|(row, column)| Some(Position::new(row?, column?)))
    };
    let boards: Option<Vec<Vec<Position>>> = match rows.first()?.cells().count() {
        2 => of_pairs(text, rows.into_iter(), size).iter().map(|board| board.iter().map(pair).collect()).collect(),
        // Rows of zeros and ones are one board, however wrong.
        _ if all.iter().all(|&number| number < 2) && size > 1 => None,
        _ => rows.iter().map(by_columns).collect(),
    };
    Some(boards?.into_iter().map(Answer::Queens).collect())
}

/// Pairs of row and column, board by board. Brackets may part the boards, or else each has N pairs.
pub(crate) fn of_pairs<'a>(text: &str, pairs: impl Iterator<Item = Row<'a>>, size: usize) -> Vec<Vec<Row<'a>>> {
    let are_together = |one: &Row, next: &Row| {
        let between = text.get(offset_in(text, one.text) + one.text.len()..offset_in(text, next.text));
        between.is_none_or(|between| between.matches([']', ')', '}']).count() < 2)
    };
    let pairs = pairs.collect_vec();
    let lists = pairs.chunk_by(are_together);
    lists
        .flat_map(|list| list.chunks(if list.len().is_multiple_of(size) { size } else { list.len() }))
        .map(Vec::from)
        .collect()
}

/// The boards are rows of `.` and `Q`, with or without brackets, quotes and commas. Words outside brackets, such as
/// "Solution 1", are passed over.
fn drawn(text: &str, size: usize) -> Parsed<Vec<Answer>> {
    let mut list = List { size, cells: 0, boards: Vec::new(), open: Vec::new(), has_brackets: false };
    for piece in text.lines().flat_map(|line| line.split_inclusive(['[', ']']).chain(line.is_empty().then_some(line))) {
        let inside = piece.trim_end_matches(['[', ']']);
        if !list.open.is_empty() || words(inside).next().is_some() && words(inside).all(is_cells) {
            words(inside).try_for_each(|word| list.add(word))?;
        } else if inside.ends_with(char::is_alphanumeric) && piece.ends_with('[') {
            return Err(Fault::new(inside.trim_start(), EXPECTED));
        } else {
            // A row that shares its line with a label still counts.
            words(inside)
                .filter(|word| word.len() == size && word.contains('Q') && is_cells(word))
                .try_for_each(|row| list.add(row))?;
            list.ensure_whole_boards(inside)?;
        }
        match piece.chars().next_back() {
            Some('[') => list.open.push(Bracket { start: list.cells, holds: Holds::Words }),
            Some(']') => list.close(inside)?,
            _ => {}
        }
    }
    if !list.open.is_empty() {
        return Err(Fault::after(text.trim_end(), "the list of boards is cut short"));
    }
    if list.cells == 0 && !list.has_brackets {
        return Err(Fault::new(text.trim_start(), EXPECTED));
    }
    list.ensure_whole_boards(text.trim_end())?;
    Ok(list.boards.into_iter().map(Answer::Queens).collect())
}

const EXPECTED: &str = r#"expected a list of boards, such as [[".Q..","...Q", …], …]"#;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| mark.is_whitespace() || r#","'(){}"#.contains(mark)).filter(|word| !word.is_empty())
}

fn is_cells(word: &str) -> bool {
    word.bytes().all(|mark| matches!(mark, b'.' | b'Q'))
}

/// What has been read so far.
struct List {
    size: usize,
    /// How many, board after board and row after row.
    cells: usize,
    boards: Vec<Vec<Position>>,
    open: Vec<Bracket>,
    has_brackets: bool,
}

struct Bracket {
    /// The number of cells before it.
    start: usize,
    holds: Holds,
}

#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Words,
    Rows,
    Boards,
}

impl List {
    /// A word is a whole row, or a single cell.
    fn add(&mut self, word: &str) -> Parsed<()> {
        let size = self.size;
        let area = self.size * self.size;
        if !is_cells(word) || word.len() != 1 && (word.len() != size || !self.cells.is_multiple_of(size)) {
            let cause =
                format!("expected a row of {size} cells, each `.` or `Q`, and found `{}`", tokens::shorten(word));
            return Err(Fault::new(word, cause));
        }
        for mark in word.bytes() {
            self.boards.resize_with(self.cells / area + 1, Vec::new);
            self.boards[self.cells / area]
                .extend((mark == b'Q').then(|| Position::from_index(self.cells % area, size)));
            self.cells += 1;
        }
        Ok(())
    }

    /// A pair of brackets holds one row, one board, or the boards.
    fn close(&mut self, before: &str) -> Parsed<()> {
        let Bracket { start, holds } =
            self.open.pop().ok_or_else(|| Fault::after(before, "this bracket was never opened"))?;
        self.has_brackets = true;
        let is_part = match (holds, self.cells - start) {
            (Holds::Boards, _) => Holds::Boards,
            (Holds::Words, 0) if self.open.is_empty() => Holds::Boards,
            (_, cells) if cells == self.size * self.size => Holds::Boards,
            (Holds::Words, cells) if cells == self.size => Holds::Rows,
            _ => return Err(self.misshapen(before)),
        };
        self.open.last_mut().into_iter().for_each(|outer| outer.holds = is_part);
        Ok(())
    }

    /// Between two lists that stand by themselves, a row may end. Anywhere else outside brackets, a board must.
    fn ensure_whole_boards(&self, before: &str) -> Parsed<()> {
        let is_between_rows = self.has_brackets && before.trim().is_empty();
        if is_between_rows || self.cells.is_multiple_of(self.size * self.size) {
            Ok(())
        } else {
            Err(self.misshapen(before))
        }
    }

    fn misshapen(&self, before: &str) -> Fault {
        Fault::after(before, format!("the board that ends here does not have {0} rows of {0}", self.size))
    }
}
