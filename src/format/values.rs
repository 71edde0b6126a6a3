//! Printing, parsing and deserialising the library's main types, by way of the formats.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};

use super::cut::Reader;
use super::cut::kind::LineKind;
use super::layout::board::lists_columns;
use super::notation::json;
use super::options::ReadOptions;
use super::record::Record;
use super::sheet::Sheet;
use super::{json_text, write};
use crate::puzzle::{Answer, Grid, Kind, Position, Puzzle, Queens, Rules, Skyscrapers, Solution};
use crate::support::error::{Error, Result};

fn read_puzzle(text: &str, kind: Option<Kind>) -> Result<Puzzle> {
    Ok(Reader::new(text.as_bytes(), ReadOptions { kind, ..ReadOptions::default() }).only()?.puzzle)
}

/// The text format; or JSON for a queen on a blocked cell, which text cannot hold.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write::text::write(&Record::new(self.clone())).unwrap_or_else(|_| json_text::to_json(self)))
    }
}

/// Reads exactly one puzzle, in any format that [`Reader`] recognises.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_puzzle(text, None)
    }
}

/// Takes what the JSON format takes, so the data format must be one that describes itself.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let object = json_text::to_json(&serde_json::Map::deserialize(deserializer)?);
        json::parse(&object, &ReadOptions::default(), &mut None).map_err(|fault| D::Error::custom(fault.cause()))
    }
}

/// As a [`Record`] does.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Record::deserialize(deserializer).map(|record| record.puzzle)
    }
}

/// Each kind of puzzle does as [`Puzzle`] does, and refuses the other kind.
macro_rules! like_a_puzzle {
    ($kind:ident) => {
        impl TryFrom<Puzzle> for $kind {
            type Error = Error;

            fn try_from(puzzle: Puzzle) -> Result<Self> {
                match puzzle {
                    Puzzle::$kind(puzzle) => Ok(puzzle),
                    other => Err(Kind::$kind.expected_for(other.kind())),
                }
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                Puzzle::from(self.clone()).fmt(f)
            }
        }

        impl FromStr for $kind {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                read_puzzle(text, Some(Kind::$kind))?.try_into()
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                Puzzle::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
            }
        }
    };
}

like_a_puzzle!(Skyscrapers);
like_a_puzzle!(Queens);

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

/// A queens board past size 100, or with a queen off it, is its list of columns.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skyscrapers(grid) => grid.fmt(f),
            Self::Queens(columns) => match Queens::new(columns.len()) {
                Ok(board) if columns.iter().all(|&column| column < board.size()) => {
                    let queens = Position::of_queens(columns).collect_vec();
                    f.write_str(write::text::draw_queens(&board, &queens, &[]).trim_start())
                }
                _ => f.write_str(&json_text::to_json(columns)),
            },
        }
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

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skyscrapers(grid) => grid.fmt(f),
            Self::Queens(queens) => queens.iter().map(|at| at.short_name()).format(" ").fmt(f),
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
