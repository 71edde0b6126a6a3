//! Reading a player's answer, in any of the shapes that people and this program write one.

use std::io::BufRead;

use super::input::{Input, plain};
use super::notation::json_value::Json;
use super::notation::{header, json};
use super::options::ReadOptions;
use super::read::Reader;
use super::record::Record;
use super::{text, tokens};
use crate::error::{Error, Result};
use crate::puzzle::{Answer, Fact, Grid, Position, Puzzle, Side, Skyscrapers};
use crate::source::{Blame, Fault, Parsed, Source};

impl Answer {
    /// Reads an answer to `puzzle`: plain rows, a nested array, what `solve` printed, or the puzzle in any format with
    /// cells filled in. The puzzle's givens or placed queens need not be repeated.
    pub fn read(input: impl BufRead + Send, puzzle: &Puzzle) -> Result<Self> {
        let mut input = Input::new(input);
        while input.fill()? {}
        let source = Source::new(plain(input.text(0, usize::MAX)), 1);
        if let Some(answer) = bare_answer(&source.text, puzzle).map_err(|fault| source.error(fault))? {
            return Ok(answer);
        }
        filled_in_copy(&source.text, puzzle)
            .map_err(|error| misshapen(&source.text, puzzle).map_or(error, |fault| source.error(fault)))
    }
}

/// An answer that does not restate the puzzle, if the text is one.
fn bare_answer(text: &str, puzzle: &Puzzle) -> Parsed<Option<Answer>> {
    if let Some(json) = json_part(text) {
        match Json::new(json) {
            Ok(object) if object.0.starts_with('{') => return from_result(object, puzzle),
            Ok(list) => return from_json(list, puzzle).map(Some),
            // A row whose first cell is in brackets.
            Err(_) if json.starts_with('[') && !json.contains(',') => {}
            Err(fault) => return Err(fault),
        }
    }
    let size = puzzle.size();
    let Puzzle::Skyscrapers(puzzle) = puzzle else {
        return text::parse_columns(text, size).transpose().map(|queens| queens.map(Answer::Queens));
    };
    let rows: Vec<&str> = rows(text).take(size + 1).collect();
    match rows[..] {
        _ if text.lines().any(header::is_header) => Ok(None),
        // A frame has more rows, unless its top and bottom have no clues.
        _ if rows.len() == size && !is_framed(text, &rows, puzzle) => plain_rows(&rows, puzzle).map(Some),
        [line] if text::count_cells(line) == size * size => {
            grid_of(text::row_cells(line, size * size), puzzle).map(Some)
        }
        _ => Ok(None),
    }
}

/// The text from an opening bracket on, without a title and the comments round it.
fn json_part(text: &str) -> Option<&str> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !text::is_comment(line)).peekable();
    lines.next_if(|line| !line.contains(['[', '{']) && !text::is_cells(line) && !header::is_header(line));
    let first = lines.next().filter(|line| line.starts_with(['[', '{']))?;
    let last = lines.last().unwrap_or(first);
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    Some(&text[offset(first)..offset(last) + last.len()])
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    text::cell_lines(text).filter(|line| text::is_cells(line))
}

/// What is wrong with bare numbers that are no copy of the puzzle. The reader of puzzles would speak of clues.
fn misshapen(text: &str, puzzle: &Puzzle) -> Option<Fault> {
    let (size, first) = (puzzle.size(), text::cell_lines(text).next()?);
    if !text::cell_lines(text).all(|line| text::is_cells(line) && text::count_cells(line) == size) {
        return None;
    }
    let cause = match (puzzle, rows(text).count()) {
        (Puzzle::Skyscrapers(_), found) => format!("the answer needs {size} rows, and this one has {found}"),
        (Puzzle::Queens(_), 1) if first.contains(|character: char| character.is_ascii_digit()) => {
            "these columns can count from 0 or from 1; write them as [1,3,0,2] from 0, or as `columns: 2 4 1 3` from 1"
                .into()
        }
        (Puzzle::Queens(_), _) => return None,
    };
    Some(Fault::new(first.trim_start(), cause))
}

fn is_framed(text: &str, rows: &[&str], puzzle: &Skyscrapers) -> bool {
    let has_no_end_clues =
        [Side::Top, Side::Bottom].iter().all(|&side| puzzle.clues_on(side).iter().all(|&clue| clue == 0));
    text.contains("pzprv3") || has_no_end_clues && rows.iter().any(|row| text::count_cells(row) > puzzle.size())
}

fn plain_rows(rows: &[&str], puzzle: &Skyscrapers) -> Parsed<Answer> {
    let size = puzzle.size();
    let mut words = Vec::new();
    for line in rows {
        let cells = text::row_cells(line, size);
        if cells.len() != size {
            return Err(Fault::new(line.trim_start(), format!("each row of the answer needs {size} cells")));
        }
        words.extend(cells);
    }
    grid_of(words, puzzle)
}

fn grid_of(words: Vec<&str>, puzzle: &Skyscrapers) -> Parsed<Answer> {
    let mut grid = Grid::empty(puzzle.size());
    for (at, word) in Position::all(puzzle.size()).zip(words) {
        grid[at] = tokens::cell(puzzle, word)?;
    }
    Ok(Answer::Skyscrapers(grid))
}

/// The solution in a result of `solve`, unless the object is something else.
fn from_result(object: Json, puzzle: &Puzzle) -> Parsed<Option<Answer>> {
    let mut solutions = None;
    object.members(|key, value| {
        key.string().map(|key| solutions = solutions.or((key == "solutions").then_some(value)))
    })?;
    solutions.map(|solutions| from_json(only_element(solutions)?, puzzle)).transpose()
}

fn only_element(list: Json) -> Parsed<Json> {
    let mut only = list;
    list.exactly(1, "solution", |_, element| {
        only = element;
        Ok(())
    })?;
    Ok(only)
}

fn from_json(list: Json, puzzle: &Puzzle) -> Parsed<Answer> {
    let size = puzzle.size();
    if let Puzzle::Skyscrapers(puzzle) = puzzle {
        return json::parse_grid(list, puzzle).map(Answer::Skyscrapers);
    }
    // LeetCode's output is a list of boards, each a list of strings.
    let list = if list.0[1..].trim_start().starts_with('[') { only_element(list)? } else { list };
    let mut queens = Vec::new();
    list.exactly(size, "rows", |row, element| {
        match element.string() {
            Ok(cells) if cells.chars().count() != size || !cells.chars().all(text::is_mark) => {
                return Err(element.expected(&format!("a row of {size} cells, each Q or `.`")));
            }
            Ok(cells) => {
                let columns = cells.chars().enumerate().filter(|(_, mark)| text::is_queen(*mark));
                queens.extend(columns.map(|(column, _)| Position::new(row, column)));
            }
            Err(_) if element.is_null() => {}
            Err(_) => {
                let at = Position::new(row, element.number("a column")?);
                at.ensure_within(size).blame(element.0)?;
                queens.push(at);
            }
        }
        Ok(())
    })?;
    Ok(Answer::Queens(queens))
}

fn filled_in_copy(text: &str, puzzle: &Puzzle) -> Result<Answer> {
    let mut options = ReadOptions { kind: Some(puzzle.kind()), size: Some(puzzle.size()), ..ReadOptions::default() };
    if let Puzzle::Skyscrapers(puzzle) = puzzle {
        options.rules = puzzle.rules();
    }
    let Record { puzzle: copy, entries, .. } =
        Reader::new(text.as_bytes(), options).only().map_err(|error| match error {
            Error::Invalid(_) => Error::Invalid("expected exactly one answer".into()),
            other => other,
        })?;
    match (copy, puzzle) {
        (Puzzle::Queens(copy), _) => Ok(Answer::Queens(copy.placed().collect())),
        (Puzzle::Skyscrapers(copy), puzzle) => {
            let stated = puzzle.facts();
            if let Some(foreign) =
                copy.facts().iter().find(|fact| matches!(fact, Fact::Clue { .. }) && !stated.contains(fact))
            {
                return Err(Error::Invalid(format!("the answer is for another puzzle: it has {foreign}")));
            }
            let mut grid = entries.unwrap_or_else(|| Grid::empty(copy.size()));
            copy.givens().filled().for_each(|(at, cell)| grid[at] = cell);
            Ok(Answer::Skyscrapers(grid))
        }
    }
}
