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
    Nothing,
    Words,
    Cells,
    LabelledCells,
}

impl Holds {
    fn of(line: &str, puzzle: &Puzzle) -> Self {
        let is_cells = |text| is_part_of_a_sheet(text) || names_squares(text);
        match labels::split(line) {
            _ if line.trim_matches(' ').is_empty() => Self::Nothing,
            _ if labels::starts_a_side(line) || line::is_comment(line) && !line::is_only_cells(line) => Self::Words,
            _ if line::is_only_cells(line) => Self::Cells,
            _ if is_sentence(line) && !in_a_sentence(line, puzzle).is_empty() => Self::Words,
            _ if is_cells(line) => Self::Cells,
            // Columns are written out to check a board, and never read as one.
            Some((label, _)) if label.to_ascii_lowercase().contains("col") => Self::Words,
            Some((_, rest)) if !rest.trim().is_empty() && is_cells(rest) => Self::LabelledCells,
            _ => Self::Words,
        }
    }
}

/// Whether a line has words that are no label of a row or of a list of columns. A whole board in it is then no row of
/// another.
fn is_sentence(line: &str) -> bool {
    let is_labelled = labels::split(line).is_some_and(|(label, _)| {
        let label = label.to_ascii_lowercase();
        label.contains("row") || label.contains("col")
    });
    line::without_comment(line).contains(char::is_lowercase) && !is_labelled && !names_squares(line)
}

/// Each run of rows, and each run of cells in a sentence, that is large enough to be meant as a board. The word that
/// there is no solution counts as one too.
pub(super) fn boards<'a>(text: &'a str, puzzle: &Puzzle) -> Vec<&'a str> {
    let size = puzzle.size();
    // A line of clues is as large as a smaller board.
    if size < 3 {
        return Vec::new();
    }
    let is_whole = |rows| cells_in(rows) >= size.saturating_mul(size) || is_list_of_queens(rows, puzzle, size);
    let lines = text.lines().map(|line| (line, Holds::of(line, puzzle))).collect_vec();
    let mut boards = Vec::new();
    // Blank lines may part the rows of a board that is not whole yet, and so has had only this many cells.
    let mut unfinished = None;
    for run in lines.chunk_by(|one, next| one.1 == next.1) {
        let rows = from_to(text, run[0].0, run[run.len() - 1].0);
        match run[0].1 {
            Holds::Nothing => {}
            Holds::Words => {
                unfinished = None;
                boards.extend(run.iter().flat_map(|(line, _)| in_a_sentence(line, puzzle)));
            }
            Holds::Cells | Holds::LabelledCells => {
                let so_far = unfinished.filter(|_| !is_whole(rows));
                let start = so_far.and_then(|_| boards.pop()).unwrap_or(rows);
                boards.push(from_to(text, start, rows));
                let cells = so_far.unwrap_or(0) + cells_in(rows);
                unfinished = (!is_whole(rows) && cells < size.saturating_mul(size)).then_some(cells);
            }
        }
    }
    boards.retain(|board| {
        cells_in(board) >= 2 * size || is_list_of_queens(board, puzzle, (size - 1).max(3)) || denies_solutions(board)
    });
    boards
}

fn from_to<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset_in(text, first)..offset_in(text, last) + last.len()]
}

/// The runs of words that could be cells, if they are a good part of a board.
fn in_a_sentence<'a>(line: &'a str, puzzle: &Puzzle) -> Vec<&'a str> {
    if denies_solutions(line) {
        return vec![line];
    }
    if line::is_comment(line) || labels::starts_a_side(line) {
        return Vec::new();
    }
    let size = puzzle.size();
    let could_be_cells = |word: &str| {
        let mut letters = word.chars().filter(|&mark| mark.is_alphabetic() && !tokens::is_single_mark(mark));
        letters.next().is_none() || names_squares(word)
    };
    let words = line.split([' ', ':', '=']).filter(|word| !word.is_empty()).collect_vec();
    let runs =
        words.chunk_by(|one, next| could_be_cells(one) && could_be_cells(next)).filter(|run| could_be_cells(run[0]));
    let runs = runs.map(|run| without_full_stop(from_to(line, run[0], run[run.len() - 1])));
    runs.filter(|run| 2 * cells_in(run) > size.saturating_mul(size) || is_list_of_queens(run, puzzle, size)).collect()
}

fn without_full_stop(cells: &str) -> &str {
    let is_full_stop = |rest: &&str| rest.ends_with(|last: char| last.is_ascii_digit() || matches!(last, ']' | ')'));
    cells.strip_suffix('.').filter(is_full_stop).unwrap_or(cells)
}

fn denies_solutions(line: &str) -> bool {
    tokens::strip_prefix_ignoring_case(line.trim_start(), "no solution").is_some()
}

fn cells_in(text: &str) -> usize {
    let marks = text.lines().filter(|line| !line.contains("--")).flat_map(str::chars);
    let is_cell = |&mark: &char| match mark {
        '0'..='9' | '.' => true,
        ' ' | ',' | '"' | '\'' | '[' | ']' => false,
        _ => tokens::is_single_mark(mark),
    };
    marks.filter(is_cell).count()
}

/// Whether it has at least so many numbers, and the puzzle's answer may be a list of them.
fn is_list_of_queens(text: &str, puzzle: &Puzzle, least: usize) -> bool {
    let numbers = text.split(|mark: char| !mark.is_ascii_digit()).filter(|number| !number.is_empty());
    puzzle.kind() == Kind::Queens && numbers.count() >= least
}

/// Whether all have their queens, and stand under the same title, or over the same footer, but for its numbers. That is
/// how a program lists solutions, and not how a reply goes from one try to the next.
pub(super) fn are_listed(text: &str, boards: &[&str], size: usize) -> bool {
    if boards.iter().any(|board| (1..size).contains(&board.matches(tokens::is_queen).count())) {
        return false;
    }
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
