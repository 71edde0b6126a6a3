//! The rows and columns as the encodings see them.

use crate::puzzle::{Side, Skyscrapers};

/// A row or column, with the clues at its two ends.
pub(super) struct CluedLine {
    /// The cells' numbers, from the front.
    pub cells: Vec<usize>,
    pub front: Option<usize>,
    pub back: Option<usize>,
}

impl CluedLine {
    pub fn all(puzzle: &Skyscrapers) -> Vec<Self> {
        let size = puzzle.size();
        let row = |row| Self {
            cells: (0..size).map(|column| row * size + column).collect(),
            front: puzzle.clue(Side::Left, row),
            back: puzzle.clue(Side::Right, row),
        };
        let column = |column| Self {
            cells: (0..size).map(|row| row * size + column).collect(),
            front: puzzle.clue(Side::Top, column),
            back: puzzle.clue(Side::Bottom, column),
        };
        (0..size).map(row).chain((0..size).map(column)).collect()
    }

    /// Each clue, with the cells in the order in which it meets them.
    pub fn views(&self) -> impl Iterator<Item = (usize, Vec<usize>)> {
        let front = self.front.map(|clue| (clue, self.cells.clone()));
        front.into_iter().chain(self.back.map(|clue| (clue, self.cells.iter().rev().copied().collect())))
    }
}
