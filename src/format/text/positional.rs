//! Frames in which a missing clue is just a space, so that a number's position says what it is.

use std::ops::Range;

use itertools::Itertools;

use super::frame::{Frame, Placed, only_reading};
use super::line::{grid_lines, has_blank_marks, is_bar, words};
use crate::format::options::ReadOptions;
use crate::format::tokens::Mark;
use crate::puzzle::{Side, Skyscrapers};
use crate::source::Parsed;

/// A cell that is written out, and where.
struct Word<'a> {
    text: &'a str,
    line: isize,
    /// The screen columns that it covers.
    span: Range<isize>,
}

pub(super) fn parse(text: &str, options: &ReadOptions) -> Option<Parsed<Skyscrapers>> {
    let lines: Vec<&str> = grid_lines(text).collect();
    let mut found = Vec::new();
    for (number, line) in (0..).zip(&lines) {
        for word in words(line) {
            let start = screen_width(&line[..word.as_ptr().addr() - line.as_ptr().addr()]);
            found.push(Word { text: word, line: number, span: start..start + screen_width(word) });
        }
    }
    if has_blank_marks(text) {
        return only_reading(round_a_full_grid(&found, &lines), text, options);
    }
    let spaced = |is_exact| only_reading(evenly_spaced(&found, &lines, is_exact), text, options);
    spaced(true).or_else(|| only_reading(round_a_full_grid(&found, &lines), text, options)).or_else(|| spaced(false))
}

fn screen_width(text: &str) -> isize {
    text.chars().fold(0, |width, character| if character == '\t' { width / 8 * 8 + 8 } else { width + 1 })
}

/// Readings in which every cell of the grid is written, and only clues are left out.
fn round_a_full_grid<'a>(words: &[Word<'a>], lines: &[&str]) -> Vec<Frame<'a>> {
    let spans = words.iter().map(|word| word.span.clone()).sorted_by_key(|span| span.start);
    let columns: Vec<Range<isize>> = spans
        .coalesce(
            |left, right| {
                if right.start < left.end { Ok(left.start..left.end.max(right.end)) } else { Err((left, right)) }
            },
        )
        .collect();
    let rows: Vec<isize> = words.iter().map(|word| word.line).dedup().collect();
    let place = |word: &Word<'a>| Placed {
        row: rows.partition_point(|&line| line < word.line) as isize,
        column: columns.partition_point(|column| column.end <= word.span.start) as isize,
        word: word.text,
    };
    let cells: Vec<Placed> = words.iter().map(place).collect();
    if !cells.iter().map(|cell| (cell.row, cell.column)).all_unique() {
        return Vec::new();
    }
    let first_bar = lines.iter().filter_map(|line| line.find(is_bar).map(|bar| screen_width(&line[..bar]))).min();
    let left_edges =
        [0, -1].into_iter().filter(|&left| first_bar.is_none_or(|bar| (columns[0].start < bar) == (left == 0)));
    let sizes = columns.len().saturating_sub(2).max(2)..=columns.len().min(Skyscrapers::MAX_SIZE);
    let frames = itertools::iproduct!(sizes, [0, -1], left_edges.collect_vec());
    frames.filter_map(|(size, top, left)| Frame::over(&cells, (top, left), size)).filter(is_consistent).collect()
}

/// A frame that writes some missing clues as blanks must write them all. A row that is a cell short would otherwise
/// pass for one without a clue.
fn is_consistent(frame: &Frame) -> bool {
    let mut clues = Side::ALL.into_iter().flat_map(|side| frame.side(side)).filter(|word| !word.is_empty());
    let is_bracketed = |word: &str| word.starts_with(['(', '[']);
    let writes_blanks = clues.any(|word| Mark::of(word) == Some(Mark::Blank));
    frame.number_in_corner().is_none()
        && frame.inside().all(|word| !word.is_empty() && !is_bracketed(word))
        && !writes_blanks
}

/// Readings in which blanks are spaces too. Towers copies a game with cells two columns apart and a gap between the
/// grid and its clues; the same without the gaps is read as well.
///
/// If `is_exact`, every line of the frame must be in the text. Otherwise blank lines may have been trimmed off.
fn evenly_spaced<'a>(words: &[Word<'a>], lines: &[&str], is_exact: bool) -> Vec<Frame<'a>> {
    let mut frames = Vec::new();
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return frames };
    let indent = words.iter().map(|word| word.span.start).min().unwrap_or(0);
    // Lines that kept their trailing spaces show the frame's width, and which blank lines are part of it.
    let padded_width = words.iter().map(|word| lines[word.line as usize]).map(screen_width).all_equal_value().ok();
    let padded_width = padded_width.filter(|_| words.iter().any(|word| lines[word.line as usize].ends_with(' ')));
    for (size, gap, left) in itertools::iproduct!(2..=9, [1, 0], [0, indent].into_iter().dedup()) {
        let (height, width) = (size + 2 + 2 * gap, 2 * size + 3 + 2 * gap);
        for top in last.line + 1 - height..=first.line {
            let is_in_text = top >= 0 && top + height <= lines.len() as isize;
            let keeps_padding = |padded| {
                let outer =
                    [top, top + height - 1].map(|line| usize::try_from(line).ok().and_then(|line| lines.get(line)));
                padded == left + width && outer.iter().all(|line| line.is_some_and(|line| screen_width(line) == padded))
            };
            if is_exact && !(is_in_text && padded_width.is_none_or(keeps_padding)) {
                continue;
            }
            let place = |word: &Word<'a>| {
                let row = index_along(word.line - top, 1, gap, size)?;
                let column = index_along(word.span.start - left, 2, gap, size)?;
                (word.span.len() == 1).then_some(Placed { row, column, word: word.text })
            };
            let cells: Option<Vec<Placed>> = words.iter().map(place).collect();
            frames.extend(cells.and_then(|cells| Frame::over(&cells, (0, 0), size as usize)));
        }
    }
    frames.retain(|frame| frame.number_in_corner().is_none());
    frames
}

/// Which of the frame's N + 2 cells is at this offset, if any.
fn index_along(offset: isize, pitch: isize, gap: isize, size: isize) -> Option<isize> {
    (0..size + 2).find(|&index| offset == index * pitch + gap * (isize::from(index > 0) + isize::from(index > size)))
}
