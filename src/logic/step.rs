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
    #[serde(serialize_with = "as_triples")]
    pub placed: Vec<(Position, Cell)>,
    /// The candidates that it rules out.
    #[serde(serialize_with = "as_triples")]
    pub removed: Vec<(Position, Cell)>,
    /// For a what-if, the steps from the assumption to the contradiction. They hold only under that assumption.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<Step>,
}

fn as_triples<S: Serializer>(cells: &[(Position, Cell)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cells.iter().map(|(at, cell)| (at.row, at.column, cell)))
}
