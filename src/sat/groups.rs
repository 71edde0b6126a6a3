//! What a formula's clauses stand for, and each clause in words.

use std::ops::Range;

use itertools::Itertools;
use serde::Serialize;

use crate::puzzle::{Cell, Position, Side};

/// A run of clauses that together state one rule of one line or cell, or the clues of one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ClauseGroup {
    /// What they state, in a player's terms.
    pub text: String,
    /// Their places in the formula, from 0.
    pub clauses: Range<usize>,
    /// The cells that they are about.
    pub cells: Vec<Position>,
    /// The clues that they state, each as its side and its place along that side.
    pub clues: Vec<(Side, usize)>,
    /// The candidate rows that they choose among, if [names](crate::jobs::Encode::names) were asked for.
    pub candidates: Vec<CandidateRow>,
}

/// One way to fill a line that fits its clues, and has no value that is ruled out on sight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CandidateRow {
    /// The helper that is true if the line is filled in this way, from 1.
    pub variable: usize,
    /// What stands in each of the group's cells.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<i32>"))]
    pub cells: Vec<Cell>,
}

impl ClauseGroup {
    pub(crate) fn new(text: impl Into<String>, cells: impl IntoIterator<Item = Position>) -> Self {
        Self {
            text: text.into(),
            clauses: 0..0,
            cells: cells.into_iter().collect(),
            clues: Vec::new(),
            candidates: Vec::new(),
        }
    }
}

/// A clause as a sentence. `statement` says what a variable means when it is true.
pub(crate) fn clause_in_words(clause: &[i32], statement: impl Fn(u32) -> String) -> String {
    /// A clause that chooses among candidate rows may have thousands.
    const MOST_TOLD: usize = 12;
    let told = |is_positive: bool, conjunction: &str| {
        let literals = clause.iter().filter(|&&literal| (literal > 0) == is_positive).collect_vec();
        let mut parts = literals.iter().take(MOST_TOLD).map(|literal| statement(literal.unsigned_abs())).collect_vec();
        parts.extend((literals.len() > MOST_TOLD).then(|| format!("{} more", literals.len() - MOST_TOLD)));
        (literals.len(), parts.join(conjunction))
    };
    match (told(false, ", and "), told(true, ", or ")) {
        ((0, _), (0, _)) => "this can never hold".into(),
        ((0, _), (_, options)) => options,
        ((1, denied), (0, _)) => format!("it is not so that {denied}"),
        ((2, denied), (0, _)) => format!("not both: {denied}"),
        ((_, denied), (0, _)) => format!("not all of these: {denied}"),
        ((_, conditions), (_, options)) => format!("if {conditions}, then {options}"),
    }
}
