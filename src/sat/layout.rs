//! The cell variables: what could stand where, and in what order.

use crate::puzzle::{Cell, Fact, Grid, Position, Puzzle, Solution};

/// One thing that could stand on the board: a queen on a cell, or a height in a cell. Numbered by [`Layout`].
pub(crate) type Choice = usize;

/// The numbering of choices. They come in *slots*, and a solution makes exactly one choice in each slot.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Layout {
    /// A slot for each row, with a choice for each column.
    Queens { size: usize },
    /// A slot for each cell, with a choice for each height from 1, and last a park if the rules have parks.
    Skyscrapers { size: usize, tallest: usize },
}

impl Layout {
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Queens(board) => Self::Queens { size: board.size() },
            Puzzle::Skyscrapers(puzzle) => Self::Skyscrapers { size: puzzle.size(), tallest: puzzle.tallest() },
        }
    }

    /// What a choice's variable says when it is true.
    pub fn statement(self, choice: Choice) -> String {
        match self.fact(choice) {
            Fact::Given(at, Cell::Park) => format!("{} is a park", at.short_name()),
            Fact::Given(at, height) => format!("{} is {height}", at.short_name()),
            queen => queen.position().map(|at| format!("{} has a queen", at.short_name())).unwrap_or_default(),
        }
    }

    pub fn slots(self) -> usize {
        match self {
            Self::Queens { size } => size,
            Self::Skyscrapers { size, .. } => size * size,
        }
    }

    pub fn slot_width(self) -> usize {
        match self {
            Self::Queens { size } => size,
            Self::Skyscrapers { size, tallest } => size.min(tallest + 1),
        }
    }

    pub fn choices(self) -> usize {
        self.slots() * self.slot_width()
    }

    pub fn fact(self, choice: Choice) -> Fact {
        match self {
            Self::Queens { size } => Fact::Placed(Position::from_index(choice, size)),
            Self::Skyscrapers { size, .. } => {
                Fact::Given(Position::from_index(choice / self.slot_width(), size), self.cell(choice))
            }
        }
    }

    /// The inverse of [`fact`](Self::fact), for a queen or a filled cell.
    pub fn choice(self, fact: Fact) -> Option<Choice> {
        let width = self.slot_width();
        match (self, fact) {
            (Self::Queens { size }, Fact::Placed(at)) => Some(at.index(size)),
            (Self::Skyscrapers { size, .. }, Fact::Given(at, Cell::Height(height))) => {
                Some(at.index(size) * width + usize::from(height) - 1)
            }
            (Self::Skyscrapers { size, .. }, Fact::Given(at, Cell::Park)) => Some(at.index(size) * width + width - 1),
            _ => None,
        }
    }

    fn cell(self, choice: Choice) -> Cell {
        match (self, choice % self.slot_width()) {
            (Self::Skyscrapers { tallest, .. }, offset) if offset == tallest => Cell::Park,
            (_, offset) => Cell::Height(offset as u8 + 1),
        }
    }

    /// The board that these choices make. A slot without one is left in a state that the verifier rejects.
    pub fn solution(self, choices: impl Iterator<Item = Choice>) -> Solution {
        match self {
            Self::Queens { size } => {
                let mut columns = vec![size; size];
                choices.for_each(|choice| columns[choice / size] = choice % size);
                Solution::Queens(columns)
            }
            Self::Skyscrapers { size, .. } => {
                let mut grid = Grid::empty(size);
                choices.for_each(|choice| {
                    grid[Position::from_index(choice / self.slot_width(), size)] = self.cell(choice)
                });
                Solution::Skyscrapers(grid)
            }
        }
    }

    /// The choice that a solution makes in each slot.
    pub fn choices_of(self, solution: &Solution) -> Vec<Choice> {
        match solution {
            Solution::Queens(columns) => {
                Position::of_queens(columns).filter_map(|at| self.choice(Fact::Placed(at))).collect()
            }
            Solution::Skyscrapers(grid) => grid.facts().filter_map(|given| self.choice(given)).collect(),
        }
    }
}
