//! The boards among the words of an answer. They are told by their size alone, so that a last one with a slip in it
//! never gives way to an earlier one.

use itertools::Itertools;

use crate::format::answer::queens::names_squares;
use crate::format::sheet::{labels, line};
use crate::format::tokens;
use crate::intake::cut::kind::is_part_of_a_sheet;
use crate::puzzle::{Kind, Puzzle};
use crate::support::source::offset_in;

#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Words,
    Cells,
    LabelledCells,
}

impl Holds {
    fn of(line: &str) -> Self {
        let is_cells = |text| is_part_of_a_sheet(text) || names_squares(text);
        match labels::split(line) {
            _ if line.trim_matches(' ').is_empty() || labels::starts_a_side(line) => Self::Words,
            _ if line::is_comment(line) && !line::is_only_cells(line) => Self::Words,
            _ if line::is_only_cells(line) || is_cells(line) => Self::Cells,
            Some((_, rest)) if !rest.trim().is_empty() && is_cells(rest) => Self::LabelledCells,
            _ => Self::Words,
        }
    }
}

/// Each run of rows, and each list in a sentence, that is large enough to be meant as a board.
pub(super) fn boards<'a>(text: &'a str, puzzle: &Puzzle) -> Vec<&'a str> {
    // A line of clues is as large as a smaller board.
    if puzzle.size() < 3 {
        return Vec::new();
    }
    let lines = text.lines().map(|line| (line, Holds::of(line))).collect_vec();
    let mut boards = Vec::new();
    for run in lines.chunk_by(|one, next| one.1 == next.1) {
        let (first, holds) = run[0];
        let (last, _) = run[run.len() - 1];
        match holds {
            Holds::Words => boards.extend(run.iter().flat_map(|(line, _)| lists_in(line))),
            Holds::Cells | Holds::LabelledCells => {
                boards.push(&text[offset_in(text, first)..offset_in(text, last) + last.len()]);
            }
        }
    }
    boards.retain(|board| is_large_enough(board, puzzle));
    boards
}

/// The outermost square brackets.
fn lists_in(line: &str) -> Vec<&str> {
    let mut lists = Vec::new();
    let mut open = Vec::new();
    for (at, bracket) in line.match_indices(['[', ']']) {
        if bracket == "[" {
            open.push(at);
        } else if let Some(start) = open.pop().filter(|_| open.is_empty()) {
            lists.push(&line[start..=at]);
        }
    }
    lists
}

/// Over half of the cells, or for queens, numbers for nearly every row.
fn is_large_enough(text: &str, puzzle: &Puzzle) -> bool {
    let size = puzzle.size();
    let cells = text.lines().filter(|line| !line.contains("--")).flat_map(str::chars);
    let cells = cells
        .filter(|&mark| mark != ' ' && !matches!(mark, ',' | '"' | '\'' | '[' | ']') && tokens::is_single_mark(mark));
    let numbers = || text.split(|mark: char| !mark.is_ascii_digit()).filter(|number| !number.is_empty());
    2 * cells.count() > size.saturating_mul(size)
        || puzzle.kind() == Kind::Queens && numbers().count() + 1 >= size.max(4)
}

/// Whether all stand under the same title, or over the same footer, but for its numbers. That is how a program lists
/// solutions, and not how a reply goes from one try to the next.
pub(super) fn are_listed(text: &str, boards: &[&str]) -> bool {
    let letters = |text: &str| text.chars().filter(|mark| mark.is_alphabetic()).collect::<String>();
    let end_of = |board: &str| offset_in(text, board) + board.len();
    let [first, .., last] = boards else { return true };
    let between = boards.iter().tuple_windows().map(|(one, next)| letters(&text[end_of(one)..offset_in(text, next)]));
    let before = letters(&text[..offset_in(text, first)]);
    let after = letters(&text[end_of(last)..]);
    between.into_iter().all_equal_value().is_ok_and(|between| {
        let footer: usize = between
            .chars()
            .zip(after.chars())
            .take_while(|(one, other)| one == other)
            .map(|(letter, _)| letter.len_utf8())
            .sum();
        before.ends_with(&between[footer..])
    })
}
