//! What a player puts on a queens board.
//!
//! The released API and JSON spell these as a [`Grid`] of [`Cell::QUEEN`] and [`Cell::CROSS`], which are a height and a
//! park by other names. Only this file knows that.

use super::grid::{Cell, Grid, Position};
use super::queens::Queens;
use super::solution::Answer;
use crate::support::error::{Error, Result};

#[derive(Clone, Debug, Default)]
pub(crate) struct Pieces {
    pub queens: Vec<Position>,
    pub crosses: Vec<Position>,
}

impl Pieces {
    /// The placed queens, and a cross on each blocked cell.
    pub fn on(board: &Queens) -> Self {
        Self { queens: board.placed().collect(), crosses: board.blocked().collect() }
    }

    /// Fails if the answer does not fit a queens board of this size.
    pub fn in_answer(answer: &Answer, size: usize) -> Result<Self> {
        match answer {
            Answer::Queens(queens) => {
                queens.iter().try_for_each(|at| at.ensure_within(size))?;
                Ok(Self { queens: queens.clone(), crosses: Vec::new() })
            }
            Answer::Skyscrapers(grid) if grid.size() == size => Self::in_grid(grid).ok_or_else(Error::other_board),
            Answer::Skyscrapers(_) => Err(Error::other_board()),
        }
    }

    /// `None` if the grid has anything else.
    pub fn in_grid(grid: &Grid) -> Option<Self> {
        let mut pieces = Self::default();
        for (at, cell) in grid.filled() {
            match cell {
                Cell::QUEEN => pieces.queens.push(at),
                Cell::CROSS => pieces.crosses.push(at),
                _ => return None,
            }
        }
        Some(pieces)
    }

    /// A queen covers a cross.
    pub fn to_grid(&self, size: usize) -> Grid {
        let crosses = self.crosses.iter().map(|&at| (at, Cell::CROSS));
        Grid::empty(size).with(crosses.chain(self.queens.iter().map(|&at| (at, Cell::QUEEN))))
    }

    /// The plainest answer that holds them.
    pub fn into_answer(self, size: usize) -> Answer {
        if self.crosses.is_empty() { Answer::Queens(self.queens) } else { Answer::Skyscrapers(self.to_grid(size)) }
    }

    pub fn and(mut self, more: Self) -> Self {
        self.queens.extend(more.queens);
        self.crosses.extend(more.crosses);
        self
    }
}
