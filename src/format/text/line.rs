//! Cutting a line of a grid into cells.

use super::board;
use crate::format::tokens::{self, Mark};

pub(super) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';') || is_bar(character)
}

/// A spreadsheet's errors start with `#` too, and must not pass for a comment that hides the rest of their row.
fn starts_comment(text: &str) -> bool {
    const ERRORS: [&str; 7] = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
    text.strip_prefix('#').is_some_and(|rest| !ERRORS.iter().any(|error| rest.starts_with(error)))
}

/// A whole line of comment, or the fence of a Markdown code block.
pub(in crate::format) fn is_comment(line: &str) -> bool {
    let bare = tokens::unquoted(line);
    starts_comment(bare) || bare.starts_with("```")
}

pub(in crate::format) fn without_comment(line: &str) -> &str {
    line.match_indices('#').find(|&(at, _)| starts_comment(&line[at..])).map_or(line, |(at, _)| &line[..at])
}

/// The cells that are written out.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty() && !tokens::unquoted(word).is_empty())
}

pub(in crate::format) fn count_cells(line: &str) -> usize {
    words(without_comment(line)).count()
}

/// A horizontal line of a box. A row of single dashes is a row of blanks.
fn is_box_line(line: &str) -> bool {
    let is_drawing = |character: char| ('\u{2500}'..='\u{257f}').contains(&character) && !is_bar(character);
    line.chars().all(|character| is_separator(character) || is_drawing(character) || "+-=:".contains(character))
        && (line.contains("--") || line.contains("==") || line.contains("+-") || line.contains(is_drawing))
}

/// Whether a line is part of a grid, even one with a slip in it, rather than a title.
pub(in crate::format) fn is_cells(line: &str) -> bool {
    let line = without_comment(line);
    let is_cell = |word: &str| Mark::of(word).is_some() || tokens::unquoted(word).chars().all(board::is_mark);
    let starts_with_name = words(line).next().is_some_and(|first| {
        !is_cell(first) && first.chars().filter(|character| character.is_alphabetic()).count() >= 3
    });
    let (cells, others) = words(line).take(200).fold((0, 0), |(cells, others), word| match is_cell(word) {
        true => (cells + 1, others),
        false => (cells, others + 1),
    });
    let is_unspaced_row =
        || cells + others == 1 && 2 * line.chars().filter(|&mark| board::is_mark(mark)).count() > line.len();
    is_box_line(line)
        || board::column_list(line).is_some()
        || others == 0
        || cells > others && !starts_with_name
        || is_unspaced_row()
}

/// Whether a line of words is a row of the same spreadsheet frame as `first`, with a slip in it. A title has its
/// words in the first cell, and does not come before the frame has all its rows.
pub(in crate::format) fn is_spoilt_row(line: &str, first: &str, rows_so_far: usize) -> bool {
    delimiter(first).is_some_and(|delimiter| {
        let width = first.split(delimiter).count();
        rows_so_far < width
            && line.split(delimiter).count() == width
            && line.split(delimiter).skip(1).any(|cell| !tokens::unquoted(cell).is_empty())
    })
}

/// The lines of a grid, blank ones included, without box lines and comments.
pub(super) fn grid_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().filter(|line| !is_comment(line)).map(without_comment).filter(|line| !is_box_line(line))
}

/// The lines of a grid that are not blank.
pub(in crate::format) fn cell_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    grid_lines(text).filter(|line| !line.trim_matches(' ').is_empty())
}

/// The character that a spreadsheet put between the cells, where two in a row make an empty cell.
pub(super) fn delimiter(text: &str) -> Option<char> {
    [';', ',', '\t'].into_iter().find(|&delimiter| {
        cell_lines(text).any(|line| line.contains(delimiter))
            && cell_lines(text).all(|line| line.split(delimiter).all(|cell| words(cell).nth(1).is_none()))
    })
}

/// One row's cells, whether they are delimited, spaced or run together; up to one more than `size`.
pub(in crate::format) fn row_cells(line: &str, size: usize) -> Vec<&str> {
    let written: Vec<&str> = words(line).take(size + 1).collect();
    match (delimiter(line), &written[..]) {
        (Some(delimiter), _) if written.len() != size => line.split(delimiter).take(size + 1).map(str::trim).collect(),
        (_, [together]) if size > 1 => tokens::unquoted(together).split_inclusive(|_| true).take(size + 1).collect(),
        _ => written,
    }
}

/// Whether empty cells are written out, so that a blank line cannot be one of the rows.
pub(in crate::format) fn has_blank_marks(text: &str) -> bool {
    delimiter(text).is_some() || cell_lines(text).flat_map(words).any(|word| Mark::of(word) == Some(Mark::Blank))
}
