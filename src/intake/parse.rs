//! Parsing the library's main types from whatever the reader takes.

use std::str::FromStr;

use serde::de::DeserializeOwned;

use super::cut::kind::LineKind;
use super::reader::Reader;
use crate::format::ReadOptions;
use crate::format::layout::board::lists_columns;
use crate::format::sheet::Sheet;
use crate::puzzle::{Answer, Grid, Kind, Position, Puzzle, Queens, Rules, Skyscrapers, Solution};
use crate::support::error::{Error, Result};

fn read_puzzle(text: &str, kind: Option<Kind>) -> Result<Puzzle> {
    Ok(Reader::new(text.as_bytes(), ReadOptions { kind, ..ReadOptions::default() }).only()?.puzzle)
}

/// Reads exactly one puzzle, in any format that [`Reader`] recognises.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_puzzle(text, None)
    }
}

impl FromStr for Skyscrapers {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_puzzle(text, Some(Kind::Skyscrapers))?.try_into()
    }
}

impl FromStr for Queens {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_puzzle(text, Some(Kind::Queens))?.try_into()
    }
}

/// The value, if the text is JSON.
fn from_json<T: DeserializeOwned>(text: &str) -> Option<Result<T>> {
    let parse = || serde_json::from_str(text).map_err(|error| Error::Invalid(error.to_string()));
    text.trim_start().starts_with(['[', '{']).then(parse)
}

/// What a filled board is an answer to, as far as its text shows: its header, or else its rows.
fn puzzle_of(text: &str) -> Result<Puzzle> {
    let sheet = Sheet::new(text);
    let first = text.lines().map(LineKind::of).find(|&kind| kind != LineKind::Blank);
    if let Some(list) = sheet.rows().find(|&row| lists_columns(row)) {
        return Ok(Queens::new(list.cells().count())?.into());
    }
    let size = sheet.rows().count();
    match first {
        Some(LineKind::Cells) if text.contains(['Q', 'q']) => Ok(Queens::new(size)?.into()),
        Some(LineKind::Cells) if sheet.square(size, "").is_ok() => {
            Ok(Skyscrapers::new(size, Rules { parks: usize::from(size > 1), ..Rules::default() })?.into())
        }
        Some(LineKind::Header | LineKind::Opens(_)) => text.parse(),
        _ => Err(Error::Invalid("expected a square of cells with a line for each row, or JSON".into())),
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        from_json(text).unwrap_or_else(|| match Answer::read(text.as_bytes(), &puzzle_of(text)?)? {
            Answer::Skyscrapers(grid) => Ok(grid),
            Answer::Queens(_) => Err(Kind::Skyscrapers.expected_for(Kind::Queens)),
        })
    }
}

impl FromStr for Solution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(solution) = from_json(text) {
            return solution;
        }
        let puzzle = puzzle_of(text)?;
        match Answer::read(text.as_bytes(), &puzzle)? {
            Answer::Skyscrapers(grid) => Ok(Self::Skyscrapers(grid)),
            Answer::Queens(queens) if queens.iter().map(|at| at.row).eq(0..puzzle.size()) => {
                Ok(Self::Queens(queens.iter().map(|at| at.column).collect()))
            }
            _ => Err(Error::Invalid("a solution has one queen in each row".into())),
        }
    }
}

/// Also reads whatever a [`Solution`] parses from.
impl FromStr for Answer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_whitespace().map(Position::from_short_name).collect() {
            Some(queens) => Ok(Self::Queens(queens)),
            None => match from_json(text).filter(|_| text.contains('{')) {
                Some(answer) => answer,
                None => text.parse::<Solution>().map(Self::from),
            },
        }
    }
}
