//! Writing the text format. What is drawn here reads back as it was.

use std::fmt::Write;

use itertools::Itertools;

use super::regions;
use crate::format::layout::regions::{CROSS, QUEEN};
use crate::format::name::Format;
use crate::format::notation::header::LARGEST_DRAWN;
use crate::format::record::Record;
use crate::format::spaces::plain_character;
use crate::puzzle::{Answer, Cell, Family, Marks, Pieces, Position, Puzzle, Queens, Side, Skyscrapers};
use crate::support::error::{Error, Result};
use crate::support::id::Id;

pub(crate) fn write(record: &Record) -> Result<String> {
    match &record.puzzle {
        Puzzle::Skyscrapers(puzzle) => draw(record, &Answer::Skyscrapers(puzzle.givens().clone()), &[]),
        Puzzle::Queens(board) => match board.placed().find(|&at| board.is_blocked(at)) {
            Some(at) => Err(Format::Text.cannot_hold(&format!("both a queen and a block at {at}: one would be lost"))),
            None if record.puzzle.has_regions() => draw(record, &Answer::Queens(board.placed().collect()), &[]),
            None if board.is_empty() && board.size() > LARGEST_DRAWN => Ok(header(record)),
            None => Ok(header(record) + &draw_board(board, board.placed(), &[])),
        },
    }
}

/// The puzzle in the text format with an answer filled in, and brackets round the `marked` cells.
///
/// Fails if the answer is for another kind or size of board.
pub(crate) fn draw(record: &Record, answer: &Answer, marked: &[Position]) -> Result<String> {
    let size = record.puzzle.size();
    if let Family::Regions(board, regions) = record.puzzle.family() {
        let Pieces { queens, crosses } = Pieces::in_answer(answer, size)?;
        let sign_at = |at| match at {
            _ if queens.contains(&at) => QUEEN,
            _ if board.is_blocked(at) || crosses.contains(&at) => CROSS,
            _ => ' ',
        };
        return Ok(header(record) + &regions::draw(regions, sign_at, marked, record.in_colour));
    }
    let body = match (&record.puzzle, answer) {
        (Puzzle::Skyscrapers(puzzle), Answer::Skyscrapers(grid)) if grid.size() == size => {
            draw_frame(puzzle, &|at| grid[at].to_string(), marked)
        }
        (Puzzle::Queens(board), Answer::Queens(queens)) => {
            queens.iter().try_for_each(|at| at.ensure_within(size))?;
            draw_queens(board, queens, marked)
        }
        _ => return Err(Error::other_board()),
    };
    Ok(header(record) + &body)
}

/// Each line starts with its line break. Too large a board is drawn only if it has a queen in each row.
pub(crate) fn draw_queens(board: &Queens, queens: &[Position], marked: &[Position]) -> String {
    if board.size() <= LARGEST_DRAWN {
        draw_board(board, queens.iter().copied(), marked)
    } else if queens.iter().map(|at| at.row).eq(0..board.size()) {
        format!("\ncolumns: {}", queens.iter().map(|at| at.column + 1).format(" "))
    } else {
        String::new()
    }
}

pub(super) fn draw_board(board: &Queens, queens: impl Iterator<Item = Position>, marked: &[Position]) -> String {
    let size = board.size();
    let mut marks = vec![b'.'; size * size];
    board.blocked().for_each(|at| marks[at.index(size)] = b'x');
    queens.for_each(|at| marks[at.index(size)] = b'Q');
    let mut text = String::with_capacity(2 * size * size);
    for (at, &mark) in Position::all(size).zip(&marks) {
        text.push(if at.column == 0 { '\n' } else { ' ' });
        match marked {
            [] => text.push(mark.into()),
            _ if marked.contains(&at) => text.extend(['[', mark.into(), ']']),
            _ => text.extend([' ', mark.into(), ' ']),
        }
    }
    if marked.is_empty() { text } else { text.split('\n').map(str::trim_end).join("\n") }
}

/// Each line starts with its line break. This is not read back.
pub(crate) fn draw_candidates(puzzle: &Skyscrapers, candidates: &Marks) -> String {
    draw_frame(puzzle, &|at| pencilled(puzzle, candidates, at), &[])
}

/// A cell's candidates, run together where each is one digit. A lone one must not pass for a height that is filled in.
pub(crate) fn pencilled(puzzle: &Skyscrapers, candidates: &Marks, at: Position) -> String {
    let marks = candidates.at(at).join(if candidates.size() > 9 { "/" } else { "" });
    match candidates.at(at).count() {
        0 => "none".into(),
        1 if puzzle.givens()[at] == Cell::Unknown => marks + "?",
        _ => marks,
    }
}

pub(super) fn draw_frame(puzzle: &Skyscrapers, text_at: &dyn Fn(Position) -> String, marked: &[Position]) -> String {
    let size = puzzle.size();
    let (box_height, box_width) = puzzle.rules().boxes.unwrap_or((size, size));
    let clue = |side, index| puzzle.clue(side, index).map_or(".".into(), |clue| clue.to_string());
    let width = Side::slots(size).map(|(side, index)| clue(side, index).len()).fold(size.to_string().len(), usize::max);
    let cells = Position::all(size).map(text_at).collect_vec();
    let cell_width = cells.iter().map(String::len).fold(width, usize::max);
    let padded = |text: &str, is_marked: bool| match marked {
        [] => format!("{text:>cell_width$}"),
        _ if is_marked => format!("{:>1$}", format!("[{text}]"), cell_width + 2),
        _ => format!(" {text:>cell_width$} "),
    };
    let across = |divider: &str, cell: &dyn Fn(usize) -> String| {
        (0..size).chunks(box_width).into_iter().map(|columns| columns.map(cell).join(" ")).join(divider)
    };
    let clue_line =
        |side| format!("\n{:width$}   {}", "", across("   ", &|column| padded(&clue(side, column), false)).trim_end());
    let dashes = "-".repeat(box_width * (padded("", false).len() + 1) + 1);
    let box_line = format!("\n{:width$} +{}", "", format!("{dashes}+").repeat(size / box_width));

    let mut text = clue_line(Side::Top);
    for row in 0..size {
        if row % box_height == 0 {
            text += &box_line;
        }
        let cell = |column| Position::new(row, column);
        let cells = across(" | ", &|column| padded(&cells[cell(column).index(size)], marked.contains(&cell(column))));
        let _ = write!(text, "\n{:>width$} | {cells} | {}", clue(Side::Left, row), clue(Side::Right, row));
    }
    text + &box_line + &clue_line(Side::Bottom)
}

fn header(record: &Record) -> String {
    let mut words = vec![record.puzzle.describe()];
    words.extend(record.id.iter().map(|id| format!("id={}", write_id(id))));
    words.join(" ")
}

/// Escapes the odd spaces that the reader would make plain.
fn write_id(id: &Id) -> String {
    let mut written = String::new();
    for character in id.to_json().chars() {
        if plain_character(character) == Some(character) {
            written.push(character);
        } else {
            written += &format!("\\u{:04x}", u32::from(character));
        }
    }
    written
}
