//! Lists in brackets, as source code has them: `var clues = [ … ];`, `counts([…],[…])`, `{{…},{…}}`.
//!
//! Each innermost list is a row. All that stands round the lists is a wrapper, of which only the names are kept.

use super::labels::side_in;
use super::line::{is_cells, is_only_cells, words};
use super::row::{Row, split_code};
use crate::format::tokens;
use crate::support::source::offset_in;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

fn is_bracket(character: char) -> bool {
    OPENING.contains(&character) || CLOSING.contains(&character)
}

/// Whether a list starts on this line. A single cell in brackets, such as the clue `(3)`, is no list, and nor is
/// a title's `(6, 6)`.
pub(crate) fn opens(line: &str) -> bool {
    /// No title has this many numbers in brackets.
    const MANY: usize = 12;
    let code = split_code(line).0;
    let Some(first) = code.find(OPENING) else { return false };
    let wrapper = &code[..first];
    let is_code = wrapper.trim().is_empty() || code.contains('=');
    let is_named = wrapper.contains(':') || wrapper.ends_with(char::is_alphanumeric) || side_in(wrapper).is_some();
    code.trim() == "[]"
        || code.match_indices(OPENING).any(|(at, _)| {
            let (inside, rest) = tokens::span(&code[at + 1..], |character| !is_bracket(character));
            let cells = words(inside).take(MANY).count();
            let is_list = cells > 1 || rest.is_empty() || inside.contains('"');
            is_list && (is_code || is_named && (cells > 2 || rest.is_empty()) || cells == MANY) && is_cells(inside)
        })
}

/// Follows the lines of one statement, which goes on for as long as a bracket is open.
#[derive(Default)]
pub(crate) struct Statement {
    depth: usize,
    /// Whether the last line left room for another list.
    expects_more: bool,
}

impl Statement {
    /// A list that was cut short does not take the next one along.
    pub fn goes_on_with(&self, line: &str) -> bool {
        self.depth > 0 && (self.expects_more || !line.trim_start().starts_with(OPENING))
    }

    pub fn add(&mut self, line: &str) {
        if !self.goes_on_with(line) {
            self.depth = 0;
        }
        self.add_brackets(split_code(line).0);
    }

    /// As `add`, for a line that has no comment and cannot start afresh.
    pub fn add_brackets(&mut self, code: &str) {
        let code = code.trim_end();
        if !code.is_empty() {
            self.depth = (self.depth + code.matches(OPENING).count()).saturating_sub(code.matches(CLOSING).count());
            self.expects_more = code.ends_with(|last| is_bracket(last) || matches!(last, ',' | '=' | ':'));
        }
    }

    pub fn is_open(&self) -> bool {
        self.depth > 0
    }
}

/// How many times a text's brackets all close.
pub(crate) fn statements(text: &str) -> usize {
    let mut statement = Statement::default();
    let closes = |line: &&str| {
        statement.add(line);
        !statement.is_open() && split_code(line).0.contains(CLOSING)
    };
    text.lines().filter(closes).count()
}

/// The rows of a text with lists in it; up to `most`.
pub(crate) fn rows(text: &str, most: usize) -> Vec<Row<'_>> {
    let mut scan = Scan { text, rows: Vec::new(), from: 0, label_from: 0, is_inside: false };
    for line in text.lines() {
        let (code, comment) = split_code(line);
        let rows_before = scan.rows.len();
        // What stands before `=` declares the list, and may have brackets of its own: `int clues[16] =`.
        let declared = code.split_once('=').map(|(name, _)| name).filter(|name| !name.contains(','));
        for (at, bracket) in code.match_indices(is_bracket).filter(|&(at, _)| at >= declared.map_or(0, str::len)) {
            scan.reach(offset_in(text, line) + at, bracket.starts_with(OPENING));
            if scan.rows.len() >= most {
                return scan.rows;
            }
        }
        // A side may be named after its list.
        if let [row] = &mut scan.rows[rows_before..]
            && side_in(row.label).is_none()
            && !comment.is_empty()
        {
            row.label = comment;
            scan.label_from = offset_in(text, line) + line.len();
        }
    }
    scan.reach(text.len(), false);
    scan.rows
}

struct Scan<'a> {
    text: &'a str,
    rows: Vec<Row<'a>>,
    /// Just past the last bracket, and past the last row.
    from: usize,
    label_from: usize,
    /// Whether the last bracket was an opening one.
    is_inside: bool,
}

impl Scan<'_> {
    /// Deals with the stretch up to the next bracket.
    fn reach(&mut self, bracket: usize, is_opening: bool) {
        let stretch = &self.text[self.from..bracket];
        if self.is_inside && !is_opening {
            // `int[]` is a type.
            if !stretch.is_empty() || self.text.trim() == "[]" {
                let label = self.text.get(self.label_from..self.from).unwrap_or_default();
                self.rows.push(Row { text: stretch, label, is_list: true, is_packed: false });
                self.label_from = bracket;
            }
        } else {
            // Numbers between the lists are never passed over: they may be a size, or a list that was cut short.
            let lines = stretch.lines().map(|line| split_code(line).0);
            let numbers =
                lines.filter(|line| line.contains(|digit: char| digit.is_ascii_digit()) && is_only_cells(line));
            self.rows.extend(numbers.map(Row::line));
        }
        self.from = bracket + 1;
        self.is_inside = is_opening;
    }
}
