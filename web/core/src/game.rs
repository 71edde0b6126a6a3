//! A puzzle with the player's work on it, as the page keeps it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use skyqueen::{
    Answer, Cell, Error, Format, Grade, Grid, Kind, Marks, Position, Puzzle, Queens, ReadOptions, Reader, Record,
    Result, Solver, Verdict, Violation, Worksheet, clashes,
};

use crate::picture::Picture;

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    /// In the library's JSON, but perhaps with regions that are still being painted.
    pub puzzle: Value,
    entries: Grid,
    marks: Vec<Vec<Vec<Cell>>>,
    pub grade: Option<Grade>,
    /// Each region's colour, if a screenshot or emoji gave them.
    colours: Option<Vec<[u8; 3]>>,
}

/// All that can be said of a game at once, without a search.
#[derive(Serialize)]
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

#[derive(Serialize)]
struct RegionLook {
    label: String,
    colour: [u8; 3],
}

fn positions(size: usize) -> impl Iterator<Item = Position> {
    (0..size * size).map(move |index| Position::new(index / size, index % size))
}

/// A plain queens board takes no account of crosses.
fn as_answer(puzzle: &Puzzle, entries: Grid) -> Answer {
    match puzzle {
        Puzzle::Queens(board) if board.region_label(0).is_none() => {
            Answer::Queens(entries.filled().filter(|&(_, cell)| cell == Cell::QUEEN).map(|(at, _)| at).collect())
        }
        _ => Answer::Skyscrapers(entries),
    }
}

pub fn sheet_of(puzzle: &Puzzle, entries: Grid) -> Result<Worksheet> {
    Worksheet::of(puzzle, &as_answer(puzzle, entries), None)
}

fn parse(puzzle: &Value) -> Result<Record> {
    let mut options = ReadOptions::default();
    options.format = Some(Format::Json);
    // The player never sees this JSON, so a line and a column in it would only confuse.
    Reader::new(puzzle.to_string().as_bytes(), options).only().map_err(|error| match error {
        Error::Parse(fault) => Error::Invalid(fault.cause),
        other => other,
    })
}

impl Game {
    pub fn new(record: &Record, grade: Option<Grade>) -> Result<Self> {
        let size = record.puzzle.size();
        let blank =
            Grid::new(size).map_err(|_| Error::Refused(format!("a {size}×{size} board is too large for this page")))?;
        let marks_at = |at| record.marks.iter().flat_map(|marks| marks.at(at)).collect();
        let mut puzzle = json!(record.puzzle);
        record.id.iter().for_each(|id| puzzle["id"] = json!(id));
        let colours = match &record.puzzle {
            Puzzle::Queens(board) => (0..size).map(|region| board.region_colour(region)).collect(),
            Puzzle::Skyscrapers(_) => None,
        };
        let marks =
            (0..size).map(|row| (0..size).map(|column| marks_at(Position::new(row, column))).collect()).collect();
        Ok(Self { puzzle, entries: record.entries.clone().unwrap_or(blank), marks, grade, colours })
    }

    /// The puzzle and its name, without the player's work.
    pub fn bare(&self) -> Result<Record> {
        parse(&self.puzzle)
    }

    pub fn with_work(&self) -> Result<Record> {
        let mut record = self.bare()?;
        let size = record.puzzle.size();
        if self.entries.size() != size || self.marks.len() != size || self.marks.iter().any(|row| row.len() != size) {
            return Err(Error::Invalid("the work is for another board".into()));
        }
        record.entries = self.entries.filled().next().map(|_| self.entries.clone());
        let mut marks = Marks::new(size)?;
        for at in positions(size) {
            self.marks[at.row][at.column].iter().try_for_each(|&mark| marks.add(at, mark))?;
        }
        record.marks = self.marks.iter().flatten().any(|cell| !cell.is_empty()).then_some(marks);
        Ok(record)
    }

    pub fn answer(&self, puzzle: &Puzzle) -> Answer {
        as_answer(puzzle, self.entries.clone())
    }

    /// The same puzzle with the work in this text, if it is an answer that fills anything in, and what was assumed.
    pub fn answered(self, text: &[u8]) -> Option<(Self, Vec<String>)> {
        let mut record = self.bare().ok()?;
        let attempt = record.read_answer(text).ok()?;
        let givens = sheet_of(&record.puzzle, Grid::new(record.puzzle.size()).ok()?).ok()?.entries();
        let mut entries = Worksheet::of(&record.puzzle, &attempt.answer, None).ok()?.entries();
        givens.filled().for_each(|(at, _)| entries[at] = Cell::Unknown);
        entries.filled().next()?;
        (record.entries, record.marks) = (Some(entries), attempt.marks);
        Some((Self { colours: self.colours, ..Self::new(&record, self.grade).ok()? }, attempt.notes))
    }

    /// Fails if the page could not draw this game.
    pub fn look(&self) -> Result<Look> {
        let Record { puzzle, marks, .. } = match self.with_work() {
            Ok(record) => record,
            Err(fault) => {
                let Some(striped) = self.with_stripes_for_regions() else { return Err(fault) };
                // What follows the count is a guess at a slip in a file.
                let unfinished = fault.to_string().split(';').next().map(String::from);
                return Ok(Look { unfinished, pencilled: None, ..striped.look()? });
            }
        };
        let answer = self.answer(&puzzle);
        let (sheet, broken) = (Worksheet::of(&puzzle, &answer, marks.as_ref())?, clashes(&puzzle, &answer)?);
        let placements = if puzzle.kind() == Kind::Queens { puzzle.size() } else { puzzle.size().pow(2) };
        let is_full =
            sheet.entries().filled().filter(|&(_, cell)| puzzle.kind() != Kind::Queens || cell == Cell::QUEEN).count()
                == placements;
        Ok(Look {
            unfinished: None,
            rules: puzzle.instructions(),
            tallest: if let Puzzle::Skyscrapers(puzzle) = &puzzle { puzzle.tallest() } else { 0 },
            regions: if let Puzzle::Queens(board) = &puzzle { self.region_looks(board) } else { Vec::new() },
            // A full board is judged without a search.
            is_solved: is_full && Solver::new().judge(&puzzle, &answer)?.verdict == Verdict::Correct,
            clashes: broken,
            pencilled: Some(Picture::of(&sheet)),
        })
    }

    fn region_looks(&self, board: &Queens) -> Vec<RegionLook> {
        let look = |region| {
            let own = self.colours.as_ref().and_then(|colours| colours.get(region).copied());
            Some(RegionLook { label: board.region_label(region)?, colour: own.or(board.region_colour(region))? })
        };
        (0..board.size()).filter_map(look).collect()
    }

    /// The same game with a region for each row, if its own regions are a square of numbers that are in range.
    fn with_stripes_for_regions(&self) -> Option<Self> {
        let (rows, size) = (Vec::<Vec<usize>>::deserialize(self.puzzle.get("regions")?).ok()?, self.entries.size());
        let stripes = json!((0..size).map(|row| vec![row; size]).collect::<Vec<_>>());
        let is_square =
            rows.len() == size && rows.iter().all(|row| row.len() == size && row.iter().all(|&region| region < size));
        (is_square && self.puzzle["regions"] != stripes).then(|| {
            let mut striped = self.clone();
            striped.puzzle["regions"] = stripes;
            striped
        })
    }
}
