//! A puzzle for a reader who has only text: its board with what the signs mean, and how to write the answer.

use itertools::Itertools;

use super::text::{draw_board, draw_frame};
use crate::puzzle::{Family, Position, Puzzle, Queens, Regions};

/// A wider board is too long to ask for cell by cell.
const WIDEST_DRAWN: usize = 32;

pub(crate) fn board(puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let described = match puzzle.family() {
        Family::Skyscrapers(puzzle) => {
            let parks = if puzzle.rules().parks > 0 { " `P` is a park." } else { "" };
            let frame = draw_frame(puzzle, &|at| puzzle.givens()[at].to_string(), &[]);
            format!(
                "The clues stand outside the frame, where `.` means that there is no clue. Inside it, `.` is a cell to \
                 fill, and a number is a height that is given.{parks}\n{frame}"
            )
        }
        Family::Regions(board, regions) => {
            format!("Each cell is written as the name of its region.{}\n\n{}", fixed_cells(board), labelled(regions))
        }
        Family::Queens(board) if board.is_empty() => "It is empty.".into(),
        Family::Queens(board) if size > WIDEST_DRAWN => fixed_cells(board).trim_start().into(),
        Family::Queens(board) => {
            let crosses = if board.blocked().next().is_some() { " `x` is a crossed cell." } else { "" };
            format!("`Q` is a queen, and `.` a free cell.{crosses}\n{}", draw_board(board, board.placed(), &[]))
        }
    };
    format!("The board is {size}×{size}. {described}")
}

fn labelled(regions: &Regions) -> String {
    let size = regions.size();
    let row = |row| (0..size).map(|column| regions.label(regions.of(Position::new(row, column)))).join(" ");
    (0..size).map(row).join("\n")
}

fn fixed_cells(board: &Queens) -> String {
    let sentence = |what: &str, cells: Vec<Position>| match cells[..] {
        [] => String::new(),
        _ => format!(" {what} at {}.", cells.iter().join("; ")),
    };
    sentence("A queen stands", board.placed().collect()) + &sentence("No queen may stand", board.blocked().collect())
}

pub(crate) fn form_of_answer(puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let form = match puzzle {
        Puzzle::Skyscrapers(puzzle) => {
            let parks = if puzzle.rules().parks > 0 { ", with `P` for a park" } else { "" };
            format!("{size} lines of {size} heights, separated by spaces{parks}. Leave out the clues and the frame.")
        }
        Puzzle::Queens(_) if size > WIDEST_DRAWN => {
            "`columns:` and then the column of each row's queen, counted from 1 and separated by spaces.".into()
        }
        Puzzle::Queens(_) => {
            format!("{size} lines of {size} cells, separated by spaces, with `Q` for a queen and `.` for any other.")
        }
    };
    format!(
        "End your reply with the finished board between <answer> and </answer>. Write it as {form} If there is no \
         solution, write `no solution` there."
    )
}
