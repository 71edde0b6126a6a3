//! Printing and deserialising the library's main types, by way of the formats.

use std::fmt;

use itertools::Itertools;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::notation::json;
use super::options::ReadOptions;
use super::record::Record;
use super::{json_text, write};
use crate::puzzle::{Answer, Kind, Position, Puzzle, Queens, Skyscrapers, Solution};
use crate::support::error::{Error, Result};

/// The text format; or JSON for a queen on a blocked cell, which text cannot hold.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write::text::write(&Record::new(self.clone())).unwrap_or_else(|_| json_text::to_json(self)))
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

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                Puzzle::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
            }
        }
    };
}

like_a_puzzle!(Skyscrapers);
like_a_puzzle!(Queens);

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

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skyscrapers(grid) => grid.fmt(f),
            Self::Queens(queens) => queens.iter().map(|at| at.short_name()).format(" ").fmt(f),
        }
    }
}
