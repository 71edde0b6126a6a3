//! A board with something on it: a solution, or a player's answer.

use serde::{Deserialize, Serialize};

use super::grid::{Grid, Position};

/// A filled board.
///
/// It prints as plain rows and serialises as in the command line's results, and it parses from either.
///
/// ```
/// use skyqueen::Solution;
///
/// let solution: Solution = "[1,3,0,2]".parse()?;
/// assert_eq!(solution.to_string(), ". Q . .\n. . . Q\nQ . . .\n. . Q .");
/// assert_eq!(serde_json::to_string(&solution)?, "[1,3,0,2]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a square list of rows, or a list of columns")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Solution {
    /// What stands in each cell.
    Skyscrapers(Grid),
    /// The column of each row's queen, from 0.
    Queens(Vec<usize>),
}

/// A player's work, finished or not.
///
/// It prints as plain rows or as the queens' cells, and serialises as `{"skyscrapers": ROWS}` or `{"queens": CELLS}`.
/// It parses from either. [`Answer::read`] takes many more shapes, since it knows the puzzle.
///
/// ```
/// use skyqueen::{Answer, Position, Puzzle, jobs::Status};
///
/// let answer: Answer = "r1c2 r2c4".parse()?;
/// assert_eq!(answer, Answer::Queens(vec![Position::new(0, 1), Position::new(1, 3)]));
/// assert_eq!("queens:4".parse::<Puzzle>()?.check_answer(&answer)?.status, Status::Partial);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// The cells filled in so far. On a queens board with regions, a grid of
    /// [`Cell::QUEEN`](super::Cell::QUEEN) and [`Cell::CROSS`](super::Cell::CROSS) is an answer too,
    /// and the only one that can have crosses.
    Skyscrapers(Grid),
    /// The queens put down so far.
    Queens(Vec<Position>),
}

impl Solution {
    /// A queens board as LeetCode writes it: `[".Q..","...Q","Q...","..Q."]`.
    pub(crate) fn queens_as_strings(columns: &[usize]) -> String {
        let row = |&queen| (0..columns.len()).map(|column| if column == queen { 'Q' } else { '.' }).collect();
        format!("[\"{}\"]", columns.iter().map(row).collect::<Vec<String>>().join("\",\""))
    }

    /// The cells in which two solutions of one puzzle differ, row by row.
    pub(crate) fn differences(&self, other: &Self) -> Vec<Position> {
        match (self, other) {
            (Self::Skyscrapers(one), Self::Skyscrapers(other)) if one.size() == other.size() => {
                Position::all(one.size()).filter(|&at| one[at] != other[at]).collect()
            }
            (Self::Queens(one), Self::Queens(other)) => {
                let moved = Position::of_queens(one).zip(Position::of_queens(other)).filter(|(from, to)| from != to);
                moved.flat_map(|(from, to)| [from.min(to), from.max(to)]).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl From<Solution> for Answer {
    fn from(solution: Solution) -> Self {
        match solution {
            Solution::Skyscrapers(grid) => Self::Skyscrapers(grid),
            Solution::Queens(columns) => Self::Queens(Position::of_queens(&columns).collect()),
        }
    }
}
