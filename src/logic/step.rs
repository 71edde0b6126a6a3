//! A step of reasoning as the caller gets it.

use super::technique::Technique;
use crate::puzzle::{Cell, Position};

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The reasoning in words, in which `r2c3` is row 2, column 3, counted from 1.
    pub text: String,
    /// What it fills in. That also rules the height out of the cell's row and column, which is not listed.
    pub placed: Vec<(Position, Cell)>,
    /// The candidates that it rules out.
    pub removed: Vec<(Position, Cell)>,
    /// For a what-if, the steps from the assumption to the contradiction. They hold only under that assumption.
    pub chain: Vec<Step>,
}
