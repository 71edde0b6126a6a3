//! A step of reasoning as the caller gets it.

use serde::{Serialize, Serializer};

use super::technique::Technique;
use crate::puzzle::{Cell, Position};

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The reasoning in words, in which `r2c3` is row 2, column 3, counted from 1.
    pub text: String,
    /// What it fills in. That also rules the height out of the cell's row and column, which is not listed.
    /// For a queen, the [`Cell`] is [`Cell::Unknown`], here and in `removed`, and JSON has only the row and the column.
    #[serde(serialize_with = "as_lists")]
    pub placed: Vec<(Position, Cell)>,
    /// The candidates that it rules out, or the cells that it crosses out.
    #[serde(serialize_with = "as_lists")]
    pub removed: Vec<(Position, Cell)>,
    /// For a what-if, the steps from the assumption to the contradiction. They hold only under that assumption.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<Step>,
}

fn as_lists<S: Serializer>(cells: &[(Position, Cell)], serializer: S) -> Result<S::Ok, S::Error> {
    let list = |&(at, cell): &(Position, Cell)| {
        let height = (cell != Cell::Unknown).then(|| cell.number().into());
        [at.row as i64, at.column as i64].into_iter().chain(height).collect::<Vec<_>>()
    };
    serializer.collect_seq(cells.iter().map(list))
}
