//! Plain text: a Skyscrapers grid inside its frame of clues, or a queens board.

mod board;
mod frame;
mod layouts;
mod line;
mod positional;

pub(super) use board::{is_mark, is_queen, parse_columns};
pub(super) use line::{
    cell_lines, count_cells, has_blank_marks, is_cells, is_comment, is_spoilt_row, row_cells, without_comment,
};

use super::notation::header::{self, Header};
use super::options::ReadOptions;
use super::record::Record;
use crate::puzzle::{Kind, Puzzle, Rules};
use crate::source::{Fault, Parsed};

pub(super) fn parse(text: &str, options: &ReadOptions) -> Parsed<Record> {
    parse_with(text, options, true)
}

/// Succeeds only on a grid that is whole as it stands, so that nothing after a blank line could belong to it.
pub(super) fn parse_if_complete(text: &str, options: &ReadOptions) -> Parsed<Record> {
    parse_with(text, options, false)
}

fn parse_with(text: &str, options: &ReadOptions, by_position: bool) -> Parsed<Record> {
    let (first, rest) = text.split_at(text.find('\n').map_or(text.len(), |end| end + 1));
    let (Header { id, options }, body) = if header::is_header(first) {
        (Header::parse(first, options)?, rest)
    } else {
        (Header { id: None, options: *options }, text)
    };
    let puzzle: Puzzle = match options.kind.map_or_else(|| kind_of(body, &options), Ok)? {
        Kind::Queens => board::parse(body, &options)?.into(),
        Kind::Skyscrapers => layouts::parse(body, &options, by_position)?.into(),
    };
    Ok(Record { id, ..Record::new(puzzle) })
}

fn kind_of(body: &str, options: &ReadOptions) -> Parsed<Kind> {
    let has = |marks: fn(char) -> bool| cell_lines(body).any(|line| line.contains(marks));
    if has(|mark| matches!(mark, '1'..='9' | 'P' | 'p')) || options.rules != Rules::default() {
        return Ok(Kind::Skyscrapers);
    }
    if has(|mark| board::is_queen(mark) || board::is_blocked(mark)) {
        return Ok(Kind::Queens);
    }
    match (board::parse(body, options), layouts::parse(body, options, false)) {
        (Ok(board), Ok(frame)) => Err(Fault::new(
            body.trim_start(),
            format!(
                "blanks alone can be a queens board of size {} or a Skyscrapers frame of size {}; \
                 say which with --kind queens or --kind skyscrapers",
                board.size(),
                frame.size()
            ),
        )),
        (_, Ok(_)) => Ok(Kind::Skyscrapers),
        (_, Err(_)) => Ok(Kind::Queens),
    }
}
