//! One row of cells. They are cut out on demand, since a queens board may have millions.

use super::line::{screen_width, words};
use crate::format::tokens;
use crate::support::source::offset_in;

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    /// A line without its comment and label, or the inside of a list's brackets.
    pub text: &'a str,
    /// The words before it, if any.
    pub label: &'a str,
    /// Whether it stood in brackets. It may then span lines, with a comment on each.
    pub is_list: bool,
    /// Whether each character is taken for a cell.
    pub is_packed: bool,
}

impl<'a> Row<'a> {
    pub fn line(text: &'a str) -> Self {
        Self { text, label: "", is_list: false, is_packed: false }
    }

    /// A row of tabs is a spreadsheet's row of empty cells, and not blank.
    pub fn is_blank(self) -> bool {
        self.text.trim_matches(' ').is_empty() && self.label.is_empty() && !self.is_list
    }

    /// The cells that are written out.
    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        let lines = self.text.lines().map(move |line| if self.is_list { split_code(line).0 } else { line });
        let unpack = move |word: &'a str| match self.is_packed {
            true => itertools::Either::Left(tokens::characters(tokens::unquoted(word))),
            false => itertools::Either::Right(std::iter::once(word)),
        };
        lines.flat_map(words).flat_map(unpack)
    }

    /// The first place where a delimiter follows another or opens a list, with no cell between.
    pub fn first_gap(self) -> Option<&'a str> {
        let end_of = |cell: &str| offset_in(self.text, cell) + cell.len();
        let ends = self.is_list.then_some(0).into_iter().chain(self.cells().map(end_of));
        let cells = self.cells().skip(usize::from(!self.is_list));
        ends.zip(cells).find_map(|(end, next)| {
            let between = &self.text[end..offset_in(self.text, next)];
            let count = |mark| between.lines().map(|line| split_code(line).0.matches(mark).count()).sum::<usize>();
            let has_gap = match end {
                0 => count(',') > 0,
                _ => [',', ';', '|'].map(count).iter().any(|&count| count > 1) || between.starts_with("\t\t"),
            };
            has_gap.then_some(between)
        })
    }

    /// The screen column at which a slice of this row starts.
    pub fn column_of(self, slice: &str) -> isize {
        screen_width(&self.text[..offset_in(self.text, slice)])
    }

    /// Where to point at the row as a whole.
    pub fn start(self) -> &'a str {
        self.text.trim_start()
    }
}

/// A line of source code, and the comment that ends it. A `#` in a string or a word starts none.
pub(super) fn split_code(line: &str) -> (&str, &str) {
    let follows_space = |at: usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    let hash = line.match_indices('#').map(|(at, _)| at).find(|&at| follows_space(at));
    line.split_at([hash, line.find("//"), line.find("```")].into_iter().flatten().min().unwrap_or(line.len()))
}
