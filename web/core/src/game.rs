//! A puzzle with the player's work on it, as the page keeps it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use skyqueen::parts::{Grade, Grid, Position, Violation};
use skyqueen::{Error, Puzzle, Queens, Record, Result, jobs};
use ts_rs::TS;

use crate::picture::Picture;

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Game {
    /// Its regions may still be too few.
    #[ts(as = "skyqueen::RecordKeys<'static>")]
    pub puzzle: Map<String, Value>,
    entries: Grid,
    marks: Vec<Vec<Vec<i16>>>,
    grade: Option<Grade>,
    /// Each region's colour, if a screenshot or emoji gave them.
    colours: Option<Vec<[u8; 3]>>,
}

/// All that can be said of a game at once, without a search.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    /// Why the regions do not make a puzzle yet.
    unfinished: Option<String>,
    rules: Vec<String>,
    tallest: usize,
    regions: Vec<RegionLook>,
    clashes: Vec<Violation>,
    is_solved: bool,
    /// The board with every candidate, or with every attacked cell.
    pencilled: Option<Picture>,
}

#[derive(Serialize, TS)]
struct RegionLook {
    label: String,
    colour: [u8; 3],
}

impl Game {
    pub fn new(record: &Record, grade: Option<Grade>) -> Result<Self> {
        let size = record.puzzle.size();
        let blank =
            Grid::new(size).map_err(|_| Error::Refused(format!("a {size}×{size} board is too large for this page")))?;
        let marks_at = |at| record.marks.iter().flat_map(|marks| marks.at(at)).map(|mark| mark.number()).collect();
        let marks =
            (0..size).map(|row| (0..size).map(|column| marks_at(Position::new(row, column))).collect()).collect();
        let mut puzzle = Map::deserialize(json!(record.puzzle)).map_err(crate::invalid)?;
        puzzle.extend(record.id.iter().map(|id| ("id".into(), json!(id))));
        let colours = match &record.puzzle {
            Puzzle::Queens(board) => (0..size).map(|region| board.region_colour(region)).collect(),
            Puzzle::Skyscrapers(_) => None,
        };
        Ok(Self { puzzle, entries: record.entries.clone().unwrap_or(blank), marks, grade, colours })
    }

    /// The puzzle and its name, without the player's work.
    pub fn bare(&self) -> Result<Record> {
        Record::deserialize(json!(self.puzzle)).map_err(crate::invalid)
    }

    pub fn with_work(&self) -> Result<Record> {
        let mut record = json!(self.puzzle);
        record["entries"] = json!(self.entries);
        record["marks"] = json!(self.marks.iter().flatten().any(|cell| !cell.is_empty()).then_some(&self.marks));
        Record::deserialize(record).map_err(crate::invalid)
    }

    /// The same puzzle with the work of a record of it.
    pub fn worked_as(self, record: &Record) -> Result<Self> {
        Ok(Self { colours: self.colours, ..Self::new(record, self.grade)? })
    }

    /// Fails if the page could not draw this game.
    pub fn look(&self) -> Result<Look> {
        let size = self.entries.size();
        if let Some(painted @ 1..) = self.regions_painted().filter(|&painted| painted < size) {
            // Any whole set of regions gives the rules and the colours.
            let mut striped = self.clone();
            striped.puzzle["regions"] = json!((0..size).map(|row| vec![row; size]).collect::<Vec<_>>());
            let unfinished = Some(format!("a board of size {size} needs {size} regions, and this one has {painted}"));
            return Ok(Look { unfinished, pencilled: None, ..striped.look()? });
        }
        let record = self.with_work()?;
        let jobs::Look { clashes, is_solved, sheet, .. } = jobs::look(&record)?;
        let (tallest, regions) = match &record.puzzle {
            Puzzle::Skyscrapers(puzzle) => (puzzle.tallest(), Vec::new()),
            Puzzle::Queens(board) => (0, (0..size).filter_map(|region| self.region_look(board, region)).collect()),
        };
        let (rules, pencilled) = (record.puzzle.instructions(), Some(Picture::of(&sheet)));
        Ok(Look { unfinished: None, rules, tallest, regions, clashes, is_solved, pencilled })
    }

    fn region_look(&self, board: &Queens, region: usize) -> Option<RegionLook> {
        let own = self.colours.as_ref().and_then(|colours| colours.get(region).copied());
        Some(RegionLook { label: board.region_label(region)?, colour: own.or(board.region_colour(region))? })
    }

    /// How many regions are in use, if they are a square of numbers that are in range.
    fn regions_painted(&self) -> Option<usize> {
        let (rows, size) = (Vec::<Vec<usize>>::deserialize(self.puzzle.get("regions")?).ok()?, self.entries.size());
        let used = BTreeSet::from_iter(rows.concat());
        (rows.len() == size && rows.iter().all(|row| row.len() == size) && used.last() < Some(&size))
            .then_some(used.len())
    }
}
