//! Gathering the lines that a record of cells may take. It does not say where it ends, so these may be too many.

use super::kind::{LineKind, Notation};
use super::lines::{InputLine, line_at};
use crate::format::sheet::lists::Statement;
use crate::format::sheet::{Sheet, labels, line};
use crate::format::tokens;
use crate::intake::input::Input;
use crate::puzzle::Skyscrapers;
use crate::support::error::Result;

/// No frame has more lines than this, even with a ruling or a blank line after each row.
const MOST_FRAME_LINES: usize = 3 * Skyscrapers::MAX_SIZE + 16;

pub(in crate::intake) struct Block {
    pub start: usize,
    /// Where each line ends.
    pub ends: Vec<usize>,
    /// Whether more rows follow at once than any record has.
    pub is_too_tall: bool,
}

/// The lines from `start` up to one that is no part of a sheet.
pub(in crate::intake) fn gather(input: &mut Input, start: usize) -> Result<Block> {
    let mut block = Block { start, ends: Vec::new(), is_too_tall: false };
    let mut statement = Statement::default();
    let mut first_row = None::<String>;
    let mut rows = 0;
    // Only a queens board, or a list with a line for each number, can be longer than a frame.
    let mut may_be_board = true;
    let mut has_gap = false;
    let mut has_side = false;
    while let Some(line) = line_at(input, block.ends.last().copied().unwrap_or(start))? {
        let is_part = match line.kind {
            LineKind::Blank | LineKind::Comment | LineKind::Cells => true,
            LineKind::Header => block.ends.is_empty(),
            LineKind::Words | LineKind::Opens(Notation::Essence) if statement.goes_on_with(&line.text) => true,
            LineKind::Words if has_side && (names_the_grid(&line.text) || may_be_a_misspelt_side(&line.text)) => true,
            LineKind::Words => first_row.as_ref().is_some_and(|first| is_spoilt_row(&line.text, first, rows)),
            LineKind::Json | LineKind::Opens(_) => false,
        };
        let most = if may_be_board && !has_gap || statement.is_open() { Sheet::MOST_LINES } else { MOST_FRAME_LINES };
        if !is_part || rows >= most {
            block.is_too_tall = is_part && !has_gap;
            break;
        }
        block.ends.push(line.end);
        statement.add(&line.text);
        has_gap |= line.kind == LineKind::Blank && first_row.is_some();
        rows += usize::from(first_row.is_some() || line.kind != LineKind::Blank);
        if line.kind == LineKind::Cells {
            may_be_board &=
                !line.text.contains(|mark| matches!(mark, '2'..='9')) || line.text.contains(tokens::is_queen);
            has_side |= labels::starts_a_side(line::without_comment(&line.text));
            first_row.get_or_insert(line.text);
        }
    }
    Ok(block)
}

/// A row of a spreadsheet with a slip in it. A title has its words in the first cell, and comes after the last row.
fn is_spoilt_row(words: &str, first_row: &str, rows_so_far: usize) -> bool {
    line::delimiter([first_row].into_iter()).is_some_and(|delimiter| {
        let width = first_row.split(delimiter).count();
        rows_so_far < width
            && words.split(delimiter).count() == width
            && words.split(delimiter).skip(1).any(|cell| !tokens::unquoted(cell).is_empty())
    })
}

fn names_the_grid(words: &str) -> bool {
    labels::split(words).is_some_and(|(label, _)| {
        ["grid", "givens", "board", "cells"].iter().any(|name| label.trim().eq_ignore_ascii_case(name))
    })
}

fn may_be_a_misspelt_side(words: &str) -> bool {
    labels::split(words).is_some_and(|(_, rest)| line::is_only_cells(rest) && line::words(rest).nth(2).is_some())
}

/// In a batch of lists, the next one: its line, any more until its brackets close, and a size on the line before.
pub(in crate::intake) fn next_list(input: &mut Input, first: &InputLine) -> Result<Block> {
    let mut block = Block { start: first.start, ends: vec![first.end], is_too_tall: false };
    let mut statement = Statement::default();
    let mut is_size = is_lone_number(&first.text);
    statement.add(&first.text);
    while (statement.is_open() || is_size) && block.ends.len() < Sheet::MOST_LINES {
        let next = line_at(input, block.ends[block.ends.len() - 1])?;
        let is_part = |line: &InputLine| {
            matches!(line.kind, LineKind::Cells | LineKind::Comment) && (is_size || statement.goes_on_with(&line.text))
        };
        let Some(line) = next.filter(is_part) else { break };
        block.ends.push(line.end);
        statement.add(&line.text);
        is_size = false;
    }
    Ok(block)
}

pub(in crate::intake) fn is_lone_number(line: &str) -> bool {
    Some(line.trim()).is_some_and(|word| word.len() <= 2 && tokens::is_number(word))
}
