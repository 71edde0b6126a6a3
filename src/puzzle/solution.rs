//! A board with something on it: a solution, or a player's answer.

use super::grid::{Grid, Position};

/// A filled board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Solution {
    /// What stands in each cell.
    Skyscrapers(Grid),
    /// The column of each row's queen, from 0.
    Queens(Vec<usize>),
}

/// A player's work, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The cells filled in so far.
    Skyscrapers(Grid),
    /// The queens put down so far.
    Queens(Vec<Position>),
}

impl From<Solution> for Answer {
    fn from(solution: Solution) -> Self {
        match solution {
            Solution::Skyscrapers(grid) => Self::Skyscrapers(grid),
            Solution::Queens(columns) => Self::Queens(Position::of_queens(&columns).collect()),
        }
    }
}
