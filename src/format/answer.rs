//! Reading a player's answer, in any of the shapes that people and this program write one.

use std::io::BufRead;

use super::json::{self, Json};
use super::read::{Input, plain};
use super::{ReadOptions, Reader, Record, text, tokens};
use crate::source::{Blame, Fault, Parsed, Source};
use crate::{Answer, Error, Grid, Position, Puzzle, Result, Side, Skyscrapers};

impl Answer {
    /// Reads an answer to `puzzle`: plain rows, a nested array, what `solve` printed, or the puzzle in any format with
    /// cells filled in. The puzzle's givens or placed queens need not be repeated.
    pub fn read(input: impl BufRead + Send, puzzle: &Puzzle) -> Result<Self> {
        let mut input = Input::new(input);
        while input.fill()? {}
        let source = Source::new(plain(input.text(0, usize::MAX)), 1);
        match bare_answer(source.text.trim_matches('\n'), puzzle).map_err(|fault| source.error(fault))? {
            Some(answer) => Ok(answer),
            None => filled_in_copy(&source.text, puzzle),
        }
    }
}

/// An answer that does not restate the puzzle, if the text is one.
fn bare_answer(text: &str, puzzle: &Puzzle) -> Parsed<Option<Answer>> {
    let size = puzzle.size();
    if let Some(json) = text.trim_start().starts_with(['[', '{']).then(|| Json::new(text)) {
        let is_marked_row = text.trim_start().starts_with('[') && !text.contains(',');
        return match json {
            Ok(object) if object.0.starts_with('{') => {
                let mut solutions = None;
                object.members(|key, value| {
                    key.string().map(|key| solutions = solutions.or((key == "solutions").then_some(value)))
                })?;
                solutions.map(|solutions| from_json(only_element(solutions)?, puzzle)).transpose()
            }
            Ok(list) => from_json(list, puzzle).map(Some),
            Err(_) if is_marked_row => Ok(None),
            Err(fault) => Err(fault),
        };
    }
    let rows: Vec<&str> = text::cell_lines(text).filter(|line| text::is_cells(line)).take(size + 3).collect();
    match puzzle {
        Puzzle::Queens(_) => text::parse_columns(text, size).transpose().map(|queens| queens.map(Answer::Queens)),
        // A frame has more rows, unless its top and bottom have no clues.
        Puzzle::Skyscrapers(puzzle) if rows.len() == size && !is_framed(text, &rows, puzzle) => {
            plain_rows(&rows, puzzle).map(Some)
        }
        Puzzle::Skyscrapers(_) => Ok(None),
    }
}

fn is_framed(text: &str, rows: &[&str], puzzle: &Skyscrapers) -> bool {
    let has_no_end_clues =
        [Side::Top, Side::Bottom].iter().all(|&side| puzzle.clues_on(side).iter().all(|&clue| clue == 0));
    text.contains("pzprv3") || has_no_end_clues && rows.iter().any(|row| text::count_cells(row) > puzzle.size())
}

fn plain_rows(rows: &[&str], puzzle: &Skyscrapers) -> Parsed<Answer> {
    let size = puzzle.size();
    let mut grid = Grid::empty(size);
    for (row, line) in rows.iter().enumerate() {
        let words = text::row_cells(line, size);
        if words.len() != size {
            return Err(Fault::new(line.trim_start(), format!("each row of the answer needs {size} cells")));
        }
        for (column, word) in words.into_iter().enumerate() {
            grid[Position::new(row, column)] = tokens::cell(puzzle, word)?;
        }
    }
    Ok(Answer::Skyscrapers(grid))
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
            Ok(cells) if cells.chars().count() != size => {
                return Err(element.expected(&format!("a row of {size} cells")));
            }
            Ok(cells) => {
                let columns = cells.chars().enumerate().filter(|(_, mark)| mark.eq_ignore_ascii_case(&'Q'));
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
                copy.facts().iter().find(|fact| matches!(fact, crate::Fact::Clue { .. }) && !stated.contains(fact))
            {
                return Err(Error::Invalid(format!("the answer is for another puzzle: it has {foreign}")));
            }
            let mut grid = entries.unwrap_or_else(|| Grid::empty(copy.size()));
            copy.givens().filled().for_each(|(at, cell)| grid[at] = cell);
            Ok(Answer::Skyscrapers(grid))
        }
    }
}
