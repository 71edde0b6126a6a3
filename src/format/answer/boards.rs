//! A list of queens boards, as a solution of LeetCode's N-Queens problem prints it in any language.

use crate::format::tokens;
use crate::puzzle::{Answer, Position};
use crate::source::{Fault, Parsed};

/// The boards are rows of `.` and `Q`, with or without brackets, quotes and commas. Words outside brackets, such as
/// "Solution 1", are passed over.
pub(super) fn read(text: &str, size: usize) -> Parsed<Vec<Answer>> {
    let mut cells = Cells { size, count: 0, group_start: 0, boards: Vec::new() };
    let (mut depth, mut has_list) = (0usize, false);
    for piece in text.lines().flat_map(|line| line.split_inclusive(['[', ']']).chain(line.is_empty().then_some(line))) {
        let inside = piece.trim_end_matches(['[', ']']);
        let is_break = depth == 0 && (words(inside).next().is_none() || !words(inside).all(is_cells));
        if !is_break {
            words(inside).try_for_each(|word| cells.add(word))?;
        }
        if is_break || inside.len() < piece.len() {
            cells.end_group(inside)?;
        }
        if piece.ends_with('[') {
            (depth, has_list) = (depth + 1, true);
        } else if piece.ends_with(']') {
            depth = depth.checked_sub(1).ok_or_else(|| Fault::after(inside, "this bracket was never opened"))?;
        }
    }
    let end = text.trim_end();
    match cells.count {
        _ if depth > 0 => Err(Fault::after(end, "the list of boards is cut short")),
        0 if !has_list => {
            Err(Fault::new(text.trim_start(), r#"expected a list of boards, such as [[".Q..","...Q", …], …]"#))
        }
        0 if text.matches('[').count() > 1 => Err(Fault::new(text.trim_start(), "the boards in this list are empty")),
        count if count.is_multiple_of(size * size) => Ok(cells.boards.into_iter().map(Answer::Queens).collect()),
        _ => Err(Fault::after(end, format!("the last board does not have {size} rows"))),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| mark.is_whitespace() || r#","'(){}"#.contains(mark)).filter(|word| !word.is_empty())
}

fn is_cells(word: &str) -> bool {
    word.bytes().all(|mark| matches!(mark, b'.' | b'Q'))
}

/// The cells so far, board after board and row after row.
struct Cells {
    size: usize,
    count: usize,
    /// The count at the last bracket or break.
    group_start: usize,
    boards: Vec<Vec<Position>>,
}

impl Cells {
    /// A word is a whole row, or a single cell.
    fn add(&mut self, word: &str) -> Parsed<()> {
        let (size, area) = (self.size, self.size * self.size);
        if !is_cells(word) || word.len() != 1 && (word.len() != size || !self.count.is_multiple_of(size)) {
            let cause =
                format!("expected a row of {size} cells, each `.` or `Q`, and found `{}`", tokens::shorten(word));
            return Err(Fault::new(word, cause));
        }
        for mark in word.bytes() {
            self.boards.resize_with(self.count / area + 1, Vec::new);
            self.boards[self.count / area]
                .extend((mark == b'Q').then(|| Position::from_index(self.count % area, size)));
            self.count += 1;
        }
        Ok(())
    }

    /// What stands between two brackets or breaks is one row, or whole boards.
    fn end_group(&mut self, last: &str) -> Parsed<()> {
        let (size, length) = (self.size, self.count - std::mem::replace(&mut self.group_start, self.count));
        if length == size || length.is_multiple_of(size * size) {
            return Ok(());
        }
        Err(Fault::after(last, format!("the board that ends here does not have {size} rows of {size}")))
    }
}
