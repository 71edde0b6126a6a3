//! Writing puzzles and solutions as JSON, on one line.

use std::fmt::Write;

use itertools::Itertools;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::format::record::Record;
use crate::id::{Id, is_inert};
use crate::puzzle::{Grid, Position, Puzzle, Side, Solution};

#[derive(Default, Serialize)]
struct Object<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
    kind: &'static str,
    size: usize,
    #[serde(flatten)]
    clues: Option<Clues<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<Vec<Vec<i16>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parks: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    sums: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    diagonals: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    boxes: Option<(usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<Vec<Vec<i16>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    placed: Vec<[u16; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blocked: Vec<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<&'a RawValue>,
}

#[derive(Serialize)]
struct Clues<'a> {
    top: &'a [u16],
    bottom: &'a [u16],
    left: &'a [u16],
    right: &'a [u16],
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers, strings and lists can always be written")
}

fn rows(grid: &Grid) -> Vec<Vec<i16>> {
    grid.rows().map(|row| row.iter().map(|cell| cell.number()).collect()).collect()
}

pub(in crate::format) fn write(record: &Record) -> String {
    let common = Object {
        id: record.id.as_ref().and_then(|id| RawValue::from_string(id.to_json()).ok()),
        kind: record.puzzle.kind().name(),
        size: record.puzzle.size(),
        meta: record.meta().and_then(|meta| serde_json::from_str(meta).ok()),
        ..Object::default()
    };
    let pair = |at: Position| [at.row as u16, at.column as u16];
    to_json(&match &record.puzzle {
        Puzzle::Queens(board) => Object {
            placed: board.placed().map(pair).collect_vec(),
            blocked: board.blocked().map(pair).collect_vec(),
            ..common
        },
        Puzzle::Skyscrapers(puzzle) => {
            let ([top, bottom, left, right], rules) = (Side::ALL.map(|side| puzzle.clues_on(side)), puzzle.rules());
            Object {
                clues: Some(Clues { top, bottom, left, right }),
                givens: (!puzzle.givens().is_empty()).then(|| rows(puzzle.givens())),
                parks: (rules.parks > 0).then_some(rules.parks),
                sums: rules.sums,
                diagonals: rules.diagonals,
                boxes: rules.boxes,
                entries: record.entries.as_ref().map(rows),
                ..common
            }
        }
    })
}

pub(in crate::format) fn write_solution(solution: &Solution) -> String {
    match solution {
        Solution::Skyscrapers(grid) => to_json(&rows(grid)),
        Solution::Queens(columns) => to_json(columns),
    }
}

impl Id {
    /// The id as JSON, with every character that is not safe to show escaped.
    pub fn to_json(&self) -> String {
        match self {
            Self::Text(text) => compact(&to_json(text)),
            Self::Number(number) => number.to_string(),
        }
    }
}

/// The same value on one line, and safe to show. Numbers and the order of keys stay exactly as they were.
pub(in crate::format) fn compact(json: &str) -> String {
    let mut compact = String::with_capacity(json.len());
    for (character, quoted) in super::with_quoting(json) {
        if quoted && !is_inert(character) {
            let _ = write!(compact, "\\u{:04x}", u32::from(character));
        } else if quoted || !character.is_whitespace() {
            compact.push(character);
        }
    }
    compact
}
