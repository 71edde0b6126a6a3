//! Reading one JSON object as a puzzle.

use super::json_value::Json;
use super::linkedin;
use crate::format::options::ReadOptions;
use crate::format::passed_over::HOW_TO_TYPE;
use crate::format::record::{Record, WrittenAnswer};
use crate::format::spaces::plain;
use crate::format::{json_text, tokens};
use crate::puzzle::{Cell, Grid, Kind, Marks, Miscount, Pieces, Position, Queens, Regions, Rules, Side, Skyscrapers};
use crate::support::id::Id;
use crate::support::source::{Blame, Fault, Parsed, Source, ensure_utf8};

/// Each key, and the kind of puzzle that it is for, if not both.
const KEYS: [(&str, Option<Kind>); 19] = {
    let skyscrapers = Some(Kind::Skyscrapers);
    let queens = Some(Kind::Queens);
    [
        ("id", None),
        ("kind", None),
        ("size", None),
        ("top", skyscrapers),
        ("bottom", skyscrapers),
        ("left", skyscrapers),
        ("right", skyscrapers),
        ("givens", skyscrapers),
        ("entries", None),
        ("answer", None),
        ("marks", skyscrapers),
        ("parks", skyscrapers),
        ("sums", skyscrapers),
        ("diagonals", skyscrapers),
        ("boxes", skyscrapers),
        ("regions", queens),
        ("placed", queens),
        ("blocked", queens),
        ("meta", None),
    ]
};

/// Deeper than any puzzle or sensible `meta`. Other programs that read our output have such limits too.
const MAX_DEPTH: usize = 64;

/// Whether a text that does not parse has a key that makes it one of our records, and not somebody else's data.
pub(crate) fn is_meant_as_a_puzzle(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["\"kind\"", "\"size\"", "\"top\"", "queens", "skyscrapers", "\"colorgrid\""].iter().any(|key| text.contains(key))
}

struct Object<'a> {
    whole: Json<'a>,
    values: [Option<Json<'a>>; KEYS.len()],
    /// The first unknown or repeated key. It is reported once the `id` is known.
    bad_key: Option<Fault>,
}

impl<'a> Object<'a> {
    fn new(whole: Json<'a>) -> Parsed<Self> {
        let mut object = Self { whole, values: [None; KEYS.len()], bad_key: None };
        whole.members(|key, value| {
            let name = key.string()?;
            let cause = match KEYS.iter().position(|(known, _)| known.eq_ignore_ascii_case(&name)) {
                Some(index) if object.values[index].replace(value).is_none() => return Ok(()),
                Some(_) => "is given twice",
                None => "is not known; data of your own goes under `meta`",
            };
            object
                .bad_key
                .get_or_insert_with(|| Fault::new(key.0, format!("the key `{}` {cause}", tokens::shorten(&name))));
            Ok(())
        })?;
        Ok(object)
    }

    /// `null` counts as absent.
    fn get(&self, name: &str) -> Option<Json<'a>> {
        self.get_even_null(name).filter(|value| !value.is_null())
    }

    fn get_even_null(&self, name: &str) -> Option<Json<'a>> {
        self.values[KEYS.iter().position(|(known, _)| *known == name)?]
    }

    /// The kind that some key belongs to, if it has a size and all its keys are ours.
    fn kind_by_keys(&self) -> Option<Kind> {
        let is_ours = self.bad_key.is_none() && self.get("size").is_some();
        KEYS.iter().filter(|(name, _)| is_ours && self.get(name).is_some()).find_map(|&(_, owner)| owner)
    }

    fn require(&self, name: &str) -> Parsed<Json<'a>> {
        self.get(name).ok_or_else(|| Fault::new(self.whole.0, format!("the key `{name}` is missing")))
    }
}

/// `id` is set as soon as it is read, so that an error can name its record.
pub(crate) fn parse(text: &str, options: &ReadOptions, id: &mut Option<Id>) -> Parsed<Record> {
    ensure_utf8(text)?;
    if json_text::is_deeper_than(MAX_DEPTH, text) {
        return Err(Fault::new(text, format!("this JSON is nested deeper than the limit of {MAX_DEPTH} levels")));
    }
    // The walk through its keys also finds any fault of syntax, though not where.
    let mut object = Object::new(Json(text.trim())).or_else(|_| Object::new(Json::new(text)?))?;
    *id = object.get("id").map(Json::id).transpose()?;
    let kind = match (object.get("kind"), object.kind_by_keys()) {
        (Some(kind), _) => {
            kind.string()?.parse::<Kind>().map_err(|_| kind.expected("\"skyscrapers\" or \"queens\""))?
        }
        (None, Some(kind)) => kind,
        (None, None) => {
            let cause = format!("the key `kind` is missing, so this is not a puzzle in our JSON; {HOW_TO_TYPE}");
            let record = linkedin::find(object.whole, options)?.ok_or_else(|| Fault::new(object.whole.0, cause))?;
            return Ok(Record { id: id.clone(), is_abridged: true, ..record });
        }
    };
    if let Some(fault) = object.bad_key.take() {
        return Err(fault);
    }
    for (name, _) in KEYS.iter().filter(|(_, owner)| owner.is_some_and(|owner| owner != kind)) {
        if let Some(value) = object.get(name) {
            return Err(Fault::new(value.0, format!("a {} puzzle has no `{name}`", kind.name())));
        }
    }
    let record = match kind {
        Kind::Skyscrapers => parse_skyscrapers(&object, options)?,
        Kind::Queens => parse_queens(&object, options)?,
    };
    // An answer of `null` is a failure to give one, and no request to judge the puzzle.
    let answer = object.get_even_null("answer").map(|answer| Box::new(written_answer(answer)));
    Ok(Record { id: id.clone(), answer, meta: object.get("meta").map(|meta| json_text::compact(meta.0)), ..record })
}

fn written_answer(answer: Json) -> WrittenAnswer {
    let (text, is_json) = match answer.0.starts_with('"').then(|| answer.string()) {
        Some(Ok(text)) => (plain(text.replace("\r\n", "\n")), false),
        _ => (json_text::compact(answer.0), true),
    };
    WrittenAnswer { source: Source::new(text, 1), name: "the answer".into(), is_json, notes: Vec::new() }
}

impl Json<'_> {
    pub fn id(self) -> Parsed<Id> {
        let number = self.0.parse().map(Id::Number);
        number
            .or_else(|_| self.string().map(Id::Text))
            .map_err(|_| self.expected("a string or a whole number as the id"))
    }
}

fn parse_skyscrapers(object: &Object, options: &ReadOptions) -> Parsed<Record> {
    let size_text = object.require("size")?;
    let size = size_text.number("a size")?;
    let rules = Rules {
        parks: object.get("parks").map_or(Ok(0), |parks| parks.number("a number of parks"))?,
        sums: object.get("sums").map_or(Ok(false), Json::boolean)?,
        diagonals: object.get("diagonals").map_or(Ok(false), Json::boolean)?,
        boxes: object.get("boxes").map(|boxes| boxes.pair("numbers, rows and columns")).transpose()?.map(Into::into),
    };
    let mut puzzle = options.skyscrapers(size, rules).blame(size_text.0)?;
    for side in Side::ALL {
        let Some(clues) = object.get(side.name()) else { continue };
        clues.exactly(size, "clues", |index, clue| match clue.is_null() {
            true => Ok(()),
            false => puzzle.set_clue(side, index, clue.number("a clue")?).blame(clue.0),
        })?;
    }
    if let Some(givens) = object.get("givens") {
        parse_heights(givens, &puzzle)?
            .filled()
            .try_for_each(|(at, cell)| puzzle.set_given(at, cell))
            .blame(givens.0)?;
    }
    let entries = object.get("entries").map(|entries| parse_heights(entries, &puzzle)).transpose()?;
    let marks = object.get("marks").map(|marks| parse_marks(marks, &puzzle)).transpose()?;
    Ok(Record { entries, marks, ..Record::new(puzzle) })
}

fn parse_marks(rows: Json, puzzle: &Skyscrapers) -> Parsed<Marks> {
    let mut marks = Marks::new(puzzle.size()).blame(rows.0)?;
    for (at, cell) in Position::all(puzzle.size()).zip(rows.square(puzzle.size())?).filter(|(_, cell)| !cell.is_null())
    {
        cell.elements("a list of heights", |_, mark| marks.add(at, parse_height(mark, puzzle)?).blame(mark.0))?;
    }
    Ok(marks)
}

fn parse_height(cell: Json, puzzle: &Skyscrapers) -> Parsed<Cell> {
    puzzle.cell_of(cell.whole().parse().map_err(|_| cell.expected("a height"))?).blame(cell.0)
}

fn parse_heights(rows: Json, puzzle: &Skyscrapers) -> Parsed<Grid> {
    let size = puzzle.size();
    let mut grid = Grid::empty(size);
    for (at, cell) in Position::all(size).zip(rows.square(size)?).filter(|(_, cell)| !cell.is_null()) {
        grid[at] = parse_height(cell, puzzle)?;
    }
    Ok(grid)
}

fn parse_queens(object: &Object, options: &ReadOptions) -> Parsed<Record> {
    let size = object.require("size")?;
    let mut board = options.queens(size.number("a size")?).blame(size.0)?;
    if let Some(rows) = object.get("regions") {
        Regions::ensure_size(board.size()).blame(size.0)?;
        board = parse_regions(rows, board.size())?;
    }
    for (name, restrict) in [("placed", Queens::place as fn(&mut _, _) -> _), ("blocked", Queens::block)] {
        let Some(cells) = object.get(name) else { continue };
        cells.elements("a list of [row, column]", |_, cell| {
            let [row, column] = cell.pair("numbers, row and column")?;
            restrict(&mut board, Position::new(row, column)).blame(cell.0)
        })?;
    }
    let entries = object.get("entries").map(|entries| parse_queens_entries(entries, board.size())).transpose()?;
    Ok(Record { entries, ..Record::new(board) })
}

fn parse_regions(rows: Json, size: usize) -> Parsed<Queens> {
    // Going cell by cell, which can place a fault, takes as long as solving the puzzle. So it is kept for faults.
    let at_once = serde_json::from_str::<Vec<Vec<usize>>>(rows.0).ok().filter(|rows| rows.len() == size);
    if let Some(board) = at_once.and_then(|rows| Queens::with_regions(rows).ok()) {
        return Ok(board);
    }
    let cells = rows.square(size)?;
    let numbers: Vec<usize> = cells.iter().map(|cell| cell.number("the number of a region")).collect::<Parsed<_>>()?;
    let blame = |Miscount { at, cause }| Fault::new(cells[at.index(size)].0, cause);
    Regions::from_numbers(size, &numbers).map(Queens::from).map_err(blame)
}

fn parse_queens_entries(rows: Json, size: usize) -> Parsed<Grid> {
    if size > Grid::MAX_SIZE {
        let cause = format!("a board wider than {} has no `entries`; list its queens under `placed`", Grid::MAX_SIZE);
        return Err(Fault::new(rows.0, cause));
    }
    let mut pieces = Pieces::default();
    for (at, cell) in Position::all(size).zip(rows.square(size)?) {
        match cell.whole() {
            "1" => pieces.queens.push(at),
            "-1" => pieces.crosses.push(at),
            "0" | "null" => {}
            _ => return Err(cell.expected("1 for a queen, -1 for a cross or 0")),
        }
    }
    Ok(pieces.to_grid(size))
}
