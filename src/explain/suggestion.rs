//! A move for a board on which none is forced.

use super::step::{Area, Step};
use super::technique::Technique;
use super::worksheet::Worksheet;
use crate::puzzle::{Cell, House, Position, Puzzle, Solution};

/// The first height or queen of a solution that the board lacks.
pub(crate) fn suggestion(sheet: &Worksheet, solution: &Solution) -> Option<Step> {
    let (what, at, cell, area) = match (sheet.board(), solution) {
        (Puzzle::Skyscrapers(puzzle), Solution::Skyscrapers(grid)) => {
            let (at, cell) = grid.filled().find(|&(at, _)| puzzle.givens()[at] == Cell::Unknown)?;
            (if cell == Cell::Park { "a park".into() } else { cell.to_string() }, at, cell, Area::cell(at))
        }
        (Puzzle::Queens(board), Solution::Queens(columns)) => {
            let at = Position::of_queens(columns).find(|&at| !board.is_placed(at))?;
            let row = House::Row(at.row);
            let area = Area { name: row.to_string(), cells: row.cells(board.size()).collect() };
            ("a queen".into(), at, Cell::Unknown, area)
        }
        _ => return None,
    };
    let text = format!(
        "The board can be finished with {what} at {}. This is a move of one solution, and no deduction.",
        at.short_name()
    );
    Some(Step { placed: vec![(at, cell)], ..Step::new(Technique::Suggestion, text, area) })
}
