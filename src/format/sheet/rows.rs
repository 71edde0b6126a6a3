//! From a record's text to its rows.

use itertools::Itertools;

use super::line::{self, is_only_cells, words};
use super::row::Row;
use super::{labels, lists};
use crate::format::tokens::{self, Mark};
use crate::puzzle::Queens;

/// The rows of one record.
#[derive(Clone)]
pub(crate) struct Sheet<'a> {
    pub text: &'a str,
    /// Blank ones included, since in a frame that is laid out by position they are rows.
    pub lines: Vec<Row<'a>>,
    /// What a spreadsheet put between the cells.
    pub delimiter: Option<char>,
    /// How many horizontal lines were drawn between and round the rows.
    pub rulings: usize,
}

impl<'a> Sheet<'a> {
    /// The largest queens board, with a line drawn after each row, and room for a header and coordinates.
    pub const MOST_LINES: usize = 2 * Queens::MAX_RESTRICTED_SIZE + 16;

    pub fn new(text: &'a str) -> Self {
        let mut sheet = Self { text, lines: Vec::new(), delimiter: None, rulings: 0 };
        if text.lines().any(lists::opens) {
            sheet.lines = lists::rows(text, Self::MOST_LINES);
            return sheet;
        }
        let is_square = is_square(text);
        let keeps_hashes = Self::has_hashes_as_cells(text);
        for line in text.lines() {
            let is_row = (is_square || keeps_hashes && line.contains('#')) && could_be_row(line);
            let content = if is_row { line } else { line::without_comment(line) };
            if !is_row && line::is_ruling(content) {
                sheet.rulings += 1;
            } else if is_row || !line::is_comment(line) {
                let (label, text) = labels::split(content).unwrap_or(("", content));
                sheet.lines.push(Row { label, ..Row::line(text) });
            }
            if sheet.lines.len() > Self::MOST_LINES {
                break;
            }
        }
        let delimiter = line::delimiter(sheet.rows().map(|row| row.text));
        Self { delimiter, ..sheet }
    }

    /// `#` starts a comment only where it cannot be a cell. It can be one if the lines then make a square. It also is
    /// where it is mixed with other marks as no comment would be, so that a slip in such a grid is seen as one.
    pub fn has_hashes_as_cells(text: &str) -> bool {
        let hashed = || text.lines().filter(|line| line.contains('#') && is_only_cells(line));
        let has_queen = |line: &str| line.contains(tokens::is_queen);
        let has_numbers = |line: &&str| line.contains(|mark: char| mark.is_ascii_digit() || mark == '.');
        // A comment, or a row that is commented out, needs only one.
        let mixed = || hashed().filter(|line| line.matches('#').count() > 1);
        hashed().next().is_some()
            && (is_square(text) || mixed().any(has_queen) || mixed().filter(has_numbers).nth(1).is_some())
    }

    /// The rows that are not blank.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'a>> + Clone {
        self.lines.iter().copied().filter(|row| !row.is_blank())
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        self.rows().flat_map(Row::cells)
    }

    /// Where to point at the record as a whole.
    pub fn start(&self) -> &'a str {
        self.rows().next().map_or(self.text.trim_start(), Row::start)
    }

    pub fn is_list(&self) -> bool {
        self.lines.iter().any(|row| row.is_list)
    }

    /// Whether empty cells are written out, so that a blank line cannot be one of the rows.
    pub fn has_blank_marks(&self) -> bool {
        self.delimiter.is_some() || self.cells().any(|cell| Mark::of(cell) == Some(Mark::Blank))
    }

    /// Each row's fields, if the sheet is a table: cut by a spreadsheet's delimiter, or by as many bars in each row.
    pub fn fields(&self) -> Option<Vec<Vec<&'a str>>> {
        let is_divider = |mark: char| self.delimiter.map_or(line::is_bar(mark), |delimiter| mark == delimiter);
        let rows = self.rows().map(|row| row.text.split(is_divider).map(str::trim).collect_vec()).collect_vec();
        let is_ruled = rows.iter().map(Vec::len).all_equal_value().is_ok_and(|fields| fields > 3)
            && rows.iter().flatten().all(|field| words(field).nth(1).is_none());
        (self.delimiter.is_some() || is_ruled).then_some(rows)
    }

    /// Whether it is a table with rows of one length, and with nothing in some field between two others.
    pub fn has_empty_fields(&self) -> bool {
        let has_gap = |row: &Vec<&str>| row.iter().skip(1).rev().skip(1).any(|field| words(field).next().is_none());
        self.fields().is_some_and(|rows| rows.iter().map(Vec::len).all_equal() && rows.iter().any(has_gap))
    }

    /// The same with each character for a cell, if most rows have cells that are run together.
    pub fn packed(&self) -> Option<Self> {
        let is_packed =
            |word: &str| word.chars().nth(2).is_some() && tokens::unquoted(word).chars().all(tokens::is_single_mark);
        let packed_rows = self.rows().filter(|row| row.cells().any(is_packed)).count();
        (2 * packed_rows >= self.rows().count()).then(|| Self {
            lines: self.lines.iter().map(|&row| Row { is_packed: true, ..row }).collect(),
            ..self.clone()
        })
    }

    /// The first row, and the sheet without it.
    pub fn split_first(&self) -> Option<(Row<'a>, Self)> {
        let first = self.lines.iter().position(|row| !row.is_blank())?;
        let mut rest = Self { lines: self.lines[first + 1..].to_vec(), ..self.clone() };
        let delimiter = line::delimiter(rest.rows().map(|row| row.text)).filter(|_| !rest.is_list());
        rest.delimiter = delimiter;
        Some((self.lines[first], rest))
    }

    /// The size that the first row states, as `6` or `6 6`, and the sheet without that row.
    pub fn split_size(&self) -> Option<(usize, Self)> {
        let (first, second) = self.rows().next_tuple()?;
        let indent = |row: Row| row.text.len() - row.start().len();
        // A number that is set in further than the next row stands over one of its cells.
        let size = first.cells().take(3).filter(|_| second.is_list || indent(first) <= indent(second)).collect_vec();
        let size = matches!(size[..], [_] | [_, _]).then(|| size.iter().all_equal_value().ok())??.parse().ok()?;
        Some((size, self.split_first()?.1))
    }
}

/// The dashes under a Markdown table's heading are never one.
fn could_be_row(line: &str) -> bool {
    is_only_cells(line) && !(line.contains("--") && line.contains(line::is_bar))
}

/// Whether the lines that are nothing but marks make a square as they stand, with or without its corners. Then `####`
/// and `----` are rows of it, and no comment or ruling.
fn is_square(text: &str) -> bool {
    let is_doubtful = |line: &str| line.contains('#') || line.contains("--");
    if !is_doubtful(text) {
        return false;
    }
    let width = |line: &str| match words(line).at_most_one() {
        Ok(packed) => packed.map_or(0, |packed| packed.chars().count()),
        Err(cells) => cells.count(),
    };
    let widths = text.lines().filter(|line| could_be_row(line)).map(width).collect_vec();
    let size = widths.len();
    let fits = |(row, &width): (usize, &usize)| width == size || width + 2 == size && (row == 0 || row + 1 == size);
    size >= 3 && widths.iter().enumerate().all(fits) && widths.contains(&size)
}
