//! A proof by counting that a queens board has no solution.

use serde::Serialize;

/// A whole number for each line of a board. No diagonal's is negative, the four of each cell where a queen may stand
/// add up to at least 0, and all of them together add up to less than 0. N queens would then add up to both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Weights {
    pub rows: Vec<i64>,
    pub columns: Vec<i64>,
    /// By row + column.
    pub sums: Vec<i64>,
    /// By row − column + N − 1.
    pub differences: Vec<i64>,
}
