//! Trying everything, with the verifier as the only judge.

use itertools::Itertools;

use crate::puzzle::{Cell, Family, Grid, Position, Puzzle, Side, Skyscrapers, Solution};
use crate::verify::{clue_shown, verify};

/// The limits keep a case to about a millisecond.
const MOST_QUEENS: usize = 8;
const MOST_QUEENS_IN_REGIONS: usize = 6;
const LARGEST_SKYSCRAPERS: usize = 6;
const MOST_STEPS: usize = 10_000;

/// Every solution, or `None` if the board is too large.
pub(super) fn solutions(puzzle: &Puzzle) -> Option<Vec<Solution>> {
    let mut boards = Vec::new();
    match puzzle.family() {
        Family::Regions(board, _) if board.size() <= MOST_QUEENS_IN_REGIONS => {
            boards.extend((0..board.size()).permutations(board.size()).map(Solution::Queens));
        }
        Family::Queens(board) if board.size() <= MOST_QUEENS => {
            arrange(board.size(), &mut Vec::new(), &mut boards);
        }
        Family::Skyscrapers(puzzle) if puzzle.size() <= LARGEST_SKYSCRAPERS => {
            fill(puzzle, &mut Grid::empty(puzzle.size()), 0, &mut { MOST_STEPS }, &mut boards)?;
        }
        _ => return None,
    }
    boards.retain(|board| verify(puzzle, board).is_empty());
    Some(boards)
}

/// Every arrangement of queens that do not attack each other, whatever is placed or blocked.
fn arrange(size: usize, columns: &mut Vec<usize>, boards: &mut Vec<Solution>) {
    if columns.len() == size {
        return boards.push(Solution::Queens(columns.clone()));
    }
    for column in 0..size {
        let mut above = columns.iter().rev().zip(1..);
        if above.all(|(&other, distance)| ![0, distance].contains(&other.abs_diff(column))) {
            columns.push(column);
            arrange(size, columns, boards);
            columns.pop();
        }
    }
}

/// Every Latin square that agrees with the givens and the row clues. `None` if the steps run out.
fn fill(
    puzzle: &Skyscrapers,
    grid: &mut Grid,
    filled: usize,
    steps: &mut usize,
    boards: &mut Vec<Solution>,
) -> Option<()> {
    let size = puzzle.size();
    let rules = puzzle.rules();
    *steps = steps.checked_sub(1)?;
    let at = Position::from_index(filled, size);
    let breaks =
        |side| puzzle.clue(side, at.row - 1).is_some_and(|clue| clue != clue_shown(grid, side, at.row - 1, rules.sums));
    if at.column == 0 && at.row > 0 && (breaks(Side::Left) || breaks(Side::Right)) {
        return Some(());
    }
    if at.row == size {
        // Judging a board costs as much as many steps.
        *steps = steps.saturating_sub(5);
        boards.push(Solution::Skyscrapers(grid.clone()));
        return Some(());
    }
    for cell in (0..=puzzle.tallest()).map(Cell::from_level) {
        let allowed = if cell == Cell::Park { rules.parks } else { 1 };
        let in_row = (0..at.column).filter(|&column| grid[Position { column, ..at }] == cell).count();
        let in_column = (0..at.row).filter(|&row| grid[Position { row, ..at }] == cell).count();
        if in_row < allowed && in_column < allowed && [Cell::Unknown, cell].contains(&puzzle.givens()[at]) {
            grid[at] = cell;
            fill(puzzle, grid, filled + 1, steps, boards)?;
        }
    }
    Some(())
}
