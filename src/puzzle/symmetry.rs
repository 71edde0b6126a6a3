//! The eight rotations and reflections of a square board.

use itertools::Itertools;

use super::either::{Family, Puzzle};
use super::fact::Fact;
use super::grid::{Grid, Position};
use super::queens::Queens;
use super::rules::Rules;
use super::skyscrapers::{Side, Skyscrapers};
use super::solution::Solution;

/// The steps are applied in the order of the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    transpose: bool,
    upside_down: bool,
    mirror: bool,
}

impl Symmetry {
    /// The identity comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self { transpose: bits & 4 != 0, upside_down: bits & 2 != 0, mirror: bits & 1 != 0 })
    }

    /// The symmetry that takes a puzzle, and any turned copy of it, to one and the same image.
    pub fn canonical_for(puzzle: &Skyscrapers) -> Self {
        let facts = puzzle.facts();
        let image = |symmetry: &Self| {
            let boxes = puzzle.rules().boxes.map(|(high, wide)| if symmetry.transpose { wide } else { high });
            (boxes, facts.iter().map(|&fact| symmetry.fact(fact, puzzle.size())).sorted_unstable().collect_vec())
        };
        Self::all().min_by_key(image).expect("there are eight")
    }

    pub fn position(self, at: Position, size: usize) -> Position {
        let (row, column) = if self.transpose { (at.column, at.row) } else { (at.row, at.column) };
        let flip = |flipped: bool, index: usize| if flipped { size - 1 - index } else { index };
        Position::new(flip(self.upside_down, row), flip(self.mirror, column))
    }

    fn fact(self, fact: Fact, size: usize) -> Fact {
        match fact {
            Fact::Given(at, cell) => Fact::Given(self.position(at, size), cell),
            Fact::Placed(at) => Fact::Placed(self.position(at, size)),
            Fact::Blocked(at) => Fact::Blocked(self.position(at, size)),
            Fact::Clue { side, index, value } => {
                // A clue moves as its cell in the frame round the board does.
                let (side, index) = match self.position(side.frame_position(index, size), size + 2) {
                    Position { row: 0, column } => (Side::Top, column - 1),
                    Position { row, column: 0 } => (Side::Left, row - 1),
                    Position { row, column } if row > size => (Side::Bottom, column - 1),
                    Position { row, .. } => (Side::Right, row - 1),
                };
                Fact::Clue { side, index, value }
            }
        }
    }

    pub fn puzzle(self, puzzle: &Puzzle) -> Puzzle {
        let blank = match puzzle.family() {
            Family::Skyscrapers(puzzle) if self.transpose => {
                let rules = Rules { boxes: puzzle.rules().boxes.map(|(high, wide)| (wide, high)), ..puzzle.rules() };
                Skyscrapers::new(puzzle.size(), rules).expect("turned boxes fit the same size").into()
            }
            Family::Regions(_, regions) => Queens::from(regions.moved(|at| self.position(at, regions.size()))).into(),
            Family::Skyscrapers(_) | Family::Queens(_) => puzzle.cleared(),
        };
        blank.with(puzzle.facts().into_iter().map(|fact| self.fact(fact, puzzle.size())))
    }

    pub fn solution(self, solution: &Solution) -> Solution {
        match solution {
            Solution::Skyscrapers(grid) => {
                let mut image = Grid::empty(grid.size());
                for (at, cell) in grid.filled() {
                    image[self.position(at, grid.size())] = cell;
                }
                Solution::Skyscrapers(image)
            }
            Solution::Queens(columns) => {
                let mut image = vec![0; columns.len()];
                for at in Position::of_queens(columns).map(|at| self.position(at, columns.len())) {
                    image[at.row] = at.column;
                }
                Solution::Queens(image)
            }
        }
    }
}
