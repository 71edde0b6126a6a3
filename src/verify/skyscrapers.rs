//! The rules of Skyscrapers.

use itertools::Itertools;

use super::violation::Violation;
use crate::puzzle::{Cell, Grid, House, Position, Side, Skyscrapers};

/// Empty cells break no rule, and a clue is judged once its line is full.
pub(super) fn violations(puzzle: &Skyscrapers, grid: &Grid) -> Vec<Violation> {
    let mut broken = Vec::new();
    for (at, cell) in grid.filled() {
        let given = puzzle.givens()[at];
        if given != Cell::Unknown && given != cell {
            broken.push(Violation::new(format!("{at} holds {cell}, and the given there is {given}"), [at]));
        }
        if matches!(cell, Cell::Height(height) if height == 0 || usize::from(height) > puzzle.tallest()) {
            let text = format!("{at} holds {cell}, and the heights run from 1 to {}", puzzle.tallest());
            broken.push(Violation::new(text, [at]));
        }
    }
    for house in House::all(puzzle) {
        check_house(puzzle, grid, house, &mut broken);
    }
    broken.extend(Side::slots(puzzle.size()).filter_map(|(side, index)| check_clue(puzzle, grid, side, index)));
    broken
}

pub(super) fn gaps(grid: &Grid) -> impl Iterator<Item = Violation> {
    let empty = Position::all(grid.size()).filter(|&at| grid[at] == Cell::Unknown);
    empty.map(|at| Violation::new(format!("{at} is empty"), [at]))
}

/// A full house with nothing too often has everything exactly often enough.
fn check_house(puzzle: &Skyscrapers, grid: &Grid, house: House, broken: &mut Vec<Violation>) {
    let cells = house.cells(puzzle.size());
    let mut times = [0u8; Skyscrapers::MAX_SIZE + 1];
    for level in cells.clone().filter_map(|at| grid[at].level()).filter(|&level| level <= puzzle.tallest()) {
        times[level] += 1;
    }
    for (level, &times) in times[..=puzzle.tallest()].iter().enumerate() {
        let allowed = if level == 0 { puzzle.rules().parks } else { 1 };
        if usize::from(times) > allowed {
            let text = match (level, times) {
                (0, _) => format!("{house} has {times} parks, and the rules allow {allowed}"),
                (_, 2) => format!("{house} has {level} twice"),
                _ => format!("{house} has {level} in {times} cells"),
            };
            broken.push(Violation::new(text, cells.clone().filter(|&at| grid[at].level() == Some(level))));
        }
    }
}

fn check_clue(puzzle: &Skyscrapers, grid: &Grid, side: Side, index: usize) -> Option<Violation> {
    let clue = puzzle.clue(side, index)?;
    let sight = House::sight(side, index, puzzle.size());
    let shown = clue_shown(grid, side, index, puzzle.rules().sums);
    if shown == clue || sight.clone().any(|at| grid[at] == Cell::Unknown) {
        return None;
    }
    let amount = match (puzzle.rules().sums, shown) {
        (true, _) => format!("adds up to {shown}"),
        (false, 1) => "is 1 building".into(),
        (false, _) => format!("is {shown} buildings"),
    };
    let line = House::of_clue(side, index);
    let seen = heights_seen(grid, side, index).join(", ");
    let text = format!("{line} from the {side} sees {seen}, which {amount}, and the clue is {clue}");
    Some(Violation { clue: Some((side, index)), ..Violation::new(text, sight) })
}

/// The clue that belongs at this place of a full grid.
pub(crate) fn clue_shown(grid: &Grid, side: Side, index: usize, sums: bool) -> usize {
    heights_seen(grid, side, index).map(|height| if sums { height } else { 1 }).sum()
}

pub(crate) fn heights_seen(grid: &Grid, side: Side, index: usize) -> impl Iterator<Item = usize> {
    let mut tallest = 0;
    House::sight(side, index, grid.size()).filter_map(|at| grid[at].level()).filter(move |&height| {
        let seen = height > tallest;
        tallest = tallest.max(height);
        seen
    })
}
