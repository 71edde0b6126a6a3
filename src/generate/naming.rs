//! A new puzzle as a record, with a name and with how it was made.

use serde::Serialize;

use super::queens::GeneratedQueens;
use super::skyscrapers::Generated;
use crate::explain::Grade;
use crate::format::{Record, to_json};
use crate::puzzle::Puzzle;
use crate::support::id::Id;

fn named(puzzle: Puzzle, (seed, index): (u64, u64), grade: Option<Grade>, score: Option<u32>) -> Record {
    #[derive(Serialize)]
    struct Meta {
        seed: u64,
        index: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        grade: Option<Grade>,
        #[serde(skip_serializing_if = "Option::is_none")]
        score: Option<u32>,
    }
    let family = grade.map_or(puzzle.kind().name(), Grade::name);
    let mut record = Record::new(puzzle);
    record.id = Some(Id::Text(format!("{family}-{seed}-{}", u128::from(index) + 1)));
    record.meta = Some(to_json(&Meta { seed, index, grade, score }));
    record
}

/// Names the puzzle by its grade, seed and number, and keeps those and its score under `meta`.
impl From<&Generated> for Record {
    fn from(generated: &Generated) -> Self {
        named(generated.puzzle.clone().into(), generated.origin, Some(generated.grade), Some(generated.score))
    }
}

/// Names the board by any grade, its seed and its number, and keeps those and any score under `meta`.
impl From<&GeneratedQueens> for Record {
    fn from(generated: &GeneratedQueens) -> Self {
        named(generated.puzzle.clone().into(), generated.origin, generated.grade, generated.score)
    }
}
