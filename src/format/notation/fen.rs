//! A queens board in the chess notation FEN: its ranks from the top, parted by `/`, with a number for a run of blanks.

use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::tokens;
use crate::puzzle::Position;
use crate::support::source::{Blame, Fault, Parsed};

/// Whose move it is, and the other fields after the board, mean nothing here.
fn board_of(line: &str) -> &str {
    tokens::unquoted(line).split_whitespace().next().unwrap_or_default()
}

pub(crate) fn recognises(line: &str) -> bool {
    let board = board_of(line);
    let is_piece = |mark: char| "KQRBNPkqrbnp".contains(mark);
    let ranks = board.split('/').count();
    let is_rank = |rank: &str| !rank.is_empty() && rank.chars().all(|mark| mark.is_ascii_digit() || is_piece(mark));
    let is_empty_board = || board.split('/').all(|rank| rank.parse() == Ok(ranks));
    ranks >= 4 && board.split('/').all(is_rank) && (board.contains(['Q', 'q']) || is_empty_board())
}

pub(crate) fn parse(line: &str, options: &ReadOptions) -> Parsed<Record> {
    let ranks = board_of(line).split('/');
    let size = ranks.clone().count();
    let mut board = options.queens(size).blame(line)?;
    for (row, rank) in ranks.enumerate() {
        let mut column = 0usize;
        let mut rest = rank;
        while !rest.is_empty() {
            let (blanks, after) = tokens::span(rest, |mark| mark.is_ascii_digit());
            rest = if let Some(after) = rest.strip_prefix(['Q', 'q']) {
                board.place(Position::new(row, column)).blame(rest)?;
                column += 1;
                after
            } else if blanks.is_empty() {
                return Err(Fault::new(rest, "this piece is not a queen"));
            } else {
                column = column.saturating_add(tokens::number(blanks, "a run of blanks")?).min(usize::MAX / 2);
                after
            };
        }
        if column != size {
            return Err(Fault::new(
                rank,
                format!("a board of {size} ranks has {size} squares in each, and this has {column}"),
            ));
        }
    }
    Ok(Record::new(board))
}
