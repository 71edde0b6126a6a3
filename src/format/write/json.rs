//! Writing puzzles and solutions as JSON, on one line.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::format::json_text::to_json;
use crate::format::record::Record;
use crate::puzzle::{Family, Grid, Kind, Marks, Puzzle, Queens, Side, Skyscrapers};
use crate::support::id::Id;

#[derive(Serialize)]
struct RecordKeys<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Id>,
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<&'a Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<&'a Marks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<AnswerValue<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<&'a RawValue>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum AnswerValue<'a> {
    Json(&'a RawValue),
    Text(&'a str),
}

#[derive(Serialize)]
struct SkyscrapersKeys<'a> {
    kind: Kind,
    size: usize,
    top: &'a [u16],
    bottom: &'a [u16],
    left: &'a [u16],
    right: &'a [u16],
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<&'a Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parks: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    sums: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    diagonals: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    boxes: Option<(usize, usize)>,
}

#[derive(Serialize)]
struct QueensKeys<'a> {
    kind: Kind,
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<&'a [u8]>>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "placed")]
    placed: Option<&'a Queens>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "blocked")]
    blocked: Option<&'a Queens>,
}

/// A board may have millions of cells to list, so they are not collected first.
fn placed<S: Serializer>(board: &Option<&Queens>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.iter().flat_map(|board| board.placed()))
}

fn blocked<S: Serializer>(board: &Option<&Queens>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.iter().flat_map(|board| board.blocked()))
}

impl Serialize for Skyscrapers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ([top, bottom, left, right], rules) = (Side::ALL.map(|side| self.clues_on(side)), self.rules());
        let keys = SkyscrapersKeys {
            kind: Kind::Skyscrapers,
            size: self.size(),
            top,
            bottom,
            left,
            right,
            givens: Some(self.givens()).filter(|givens| !givens.is_empty()),
            parks: (rules.parks > 0).then_some(rules.parks),
            sums: rules.sums,
            diagonals: rules.diagonals,
            boxes: rules.boxes,
        };
        keys.serialize(serializer)
    }
}

impl Serialize for Queens {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (placed, blocked) = (self.placed().next().and(Some(self)), self.blocked().next().and(Some(self)));
        let regions =
            if let Family::Regions(_, regions) = self.family() { Some(regions.rows().collect()) } else { None };
        QueensKeys { kind: Kind::Queens, size: self.size(), regions, placed, blocked }.serialize(serializer)
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Skyscrapers(puzzle) => puzzle.serialize(serializer),
            Self::Queens(board) => board.serialize(serializer),
        }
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
            puzzle: &self.puzzle,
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
