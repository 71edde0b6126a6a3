//! Writing puzzles and solutions as JSON, on one line.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::format::json_text::to_json;
use crate::format::record::Record;
use crate::puzzle::{Family, Grid, Kind, Marks, Puzzle, Queens, Side, Skyscrapers};
use crate::support::id::Id;

/// A record's JSON.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzleJson", optional_fields))]
pub struct RecordKeys<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Id>,
    #[serde(flatten)]
    puzzle: PuzzleKeys<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<&'a Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<&'a Marks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "unknown", optional))]
    answer: Option<AnswerValue<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "unknown", optional))]
    meta: Option<&'a RawValue>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum AnswerValue<'a> {
    Json(&'a RawValue),
    Text(&'a str),
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
enum PuzzleKeys<'a> {
    Skyscrapers(SkyscrapersKeys<'a>),
    Queens(QueensKeys<'a>),
}

/// The sides are always written, though they may be left out when read.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
struct SkyscrapersKeys<'a> {
    size: usize,
    top: Option<&'a [u16]>,
    bottom: Option<&'a [u16]>,
    left: Option<&'a [u16]>,
    right: Option<&'a [u16]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<&'a Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parks: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sums: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagonals: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    boxes: Option<(usize, usize)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
struct QueensKeys<'a> {
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<&'a [u8]>>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "placed")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<crate::puzzle::Position>>"))]
    placed: Option<&'a Queens>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "blocked")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<crate::puzzle::Position>>"))]
    blocked: Option<&'a Queens>,
}

/// A board may have millions of cells to list, so they are not collected first.
fn placed<S: Serializer>(board: &Option<&Queens>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.iter().flat_map(|board| board.placed()))
}

fn blocked<S: Serializer>(board: &Option<&Queens>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.iter().flat_map(|board| board.blocked()))
}

impl<'a> PuzzleKeys<'a> {
    fn of(puzzle: Family<'a>) -> Self {
        let (board, regions) = match puzzle {
            Family::Skyscrapers(puzzle) => return Self::Skyscrapers(SkyscrapersKeys::of(puzzle)),
            Family::Queens(board) => (board, None),
            Family::Regions(board, regions) => (board, Some(regions.rows().collect())),
        };
        let placed = board.placed().next().and(Some(board));
        let blocked = board.blocked().next().and(Some(board));
        Self::Queens(QueensKeys { size: board.size(), regions, placed, blocked })
    }
}

impl<'a> SkyscrapersKeys<'a> {
    fn of(puzzle: &'a Skyscrapers) -> Self {
        let [top, bottom, left, right] = Side::ALL.map(|side| Some(puzzle.clues_on(side)));
        let rules = puzzle.rules();
        Self {
            size: puzzle.size(),
            top,
            bottom,
            left,
            right,
            givens: Some(puzzle.givens()).filter(|givens| !givens.is_empty()),
            parks: (rules.parks > 0).then_some(rules.parks),
            sums: rules.sums.then_some(true),
            diagonals: rules.diagonals.then_some(true),
            boxes: rules.boxes,
        }
    }
}

impl Serialize for Skyscrapers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PuzzleKeys::of(Family::Skyscrapers(self)).serialize(serializer)
    }
}

impl Serialize for Queens {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PuzzleKeys::of(self.family()).serialize(serializer)
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PuzzleKeys::of(self.family()).serialize(serializer)
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let answer = self.answer.as_ref().map(|answer| {
            let json = answer.is_json.then(|| serde_json::from_str(&answer.source.text).ok()).flatten();
            json.map_or(AnswerValue::Text(&answer.source.text), AnswerValue::Json)
        });
        let keys = RecordKeys {
            id: self.id.as_ref(),
            puzzle: PuzzleKeys::of(self.puzzle.family()),
            entries: self.entries.as_ref(),
            marks: self.marks.as_ref().filter(|_| self.puzzle.kind() == Kind::Skyscrapers),
            answer,
            meta: self.meta().and_then(|meta| serde_json::from_str(meta).ok()),
        };
        keys.serialize(serializer)
    }
}

impl Id {
    /// The id as JSON, with every character that is not safe to show escaped.
    pub fn to_json(&self) -> String {
        to_json(self)
    }
}
