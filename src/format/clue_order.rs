//! The orders that 4N clues come in, when no frame shows where each belongs.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::name::Format;
use crate::puzzle::{Fact, Side, Skyscrapers};
use crate::support::error::{Error, Result};
use crate::support::note::Remedy;

/// An order of the four sides, each of which runs from left to right or from top to bottom.
///
/// ```
/// use skyqueen::{ReadOptions, Reader, Side, parts::SideOrder};
///
/// let order: SideOrder = "top,left,bottom,right".parse()?;
/// let record = Reader::new("1 0 0 0 0 2 0 0 0 0 0 0".as_bytes(), ReadOptions::default().sides(order)).only()?;
/// assert_eq!(skyqueen::Skyscrapers::try_from(record.puzzle)?.clue(Side::Left, 2), Some(2));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(type = "string | Array<\"top\" | \"bottom\" | \"left\" | \"right\">")
)]
pub struct SideOrder(pub(crate) [Side; 4]);

impl FromStr for SideOrder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides: Option<Vec<Side>> = text.split(',').map(|name| name.trim().parse().ok()).collect();
        let sides = sides.filter(|sides| sides.iter().all_unique()).and_then(|sides| sides.try_into().ok());
        sides.map(Self).ok_or_else(|| Error::Invalid("expected each side once, as in top,left,bottom,right".into()))
    }
}

impl fmt::Display for SideOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().format(",").fmt(f)
    }
}

impl Serialize for SideOrder {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// From its text, or from a list of the sides' names.
impl<'de> Deserialize<'de> for SideOrder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let json = serde_json::Value::deserialize(deserializer)?.to_string();
        json.replace(['[', ']', '"'], "").parse().map_err(D::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ClueOrder {
    Sides(SideOrder),
    /// From the top left, so that the bottom and the left run backwards.
    Clockwise,
}

impl ClueOrder {
    /// That of rush01, and of Towers.
    pub const USUAL: Self = Self::Sides(SideOrder(Side::ALL));

    pub fn of(format: Format) -> Option<Self> {
        match format {
            Format::Rush01 => Some(Self::USUAL),
            Format::Codewars => Some(Self::Clockwise),
            _ => None,
        }
    }

    pub fn slots(self, size: usize) -> Vec<(Side, usize)> {
        match self {
            Self::Sides(SideOrder(sides)) => sides.into_iter().cartesian_product(0..size).collect(),
            Self::Clockwise => {
                let forwards = [Side::Top, Side::Right].into_iter().cartesian_product(0..size);
                forwards.chain([Side::Bottom, Side::Left].into_iter().cartesian_product((0..size).rev())).collect()
            }
        }
    }

    /// What the clues that gave `puzzle` in this order would have given in another.
    pub fn reread(self, puzzle: &Skyscrapers, other: Self) -> Skyscrapers {
        let moves = self.slots(puzzle.size()).into_iter().zip(other.slots(puzzle.size()));
        let clues = moves
            .filter_map(|(from, (side, index))| Some(Fact::Clue { side, index, value: puzzle.clue(from.0, from.1)? }));
        puzzle.cleared().with(clues.chain(puzzle.givens().facts()))
    }

    /// What has a text read in this order.
    pub fn remedy(self) -> Remedy {
        match self {
            Self::USUAL => Format::Rush01.as_remedy(),
            Self::Sides(SideOrder(sides)) => Remedy::Sides(sides.map(Side::name)),
            Self::Clockwise => Format::Codewars.as_remedy(),
        }
    }
}

/// What follows "read".
impl fmt::Display for ClueOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sides(SideOrder(sides)) => write!(f, "as {}", sides.iter().format(", ")),
            Self::Clockwise => f.write_str("clockwise"),
        }
    }
}

/// An order that was taken because nothing stated one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AssumedOrder {
    pub order: ClueOrder,
    pub written_as: Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Spelling {
    OneList,
    FourLists,
    /// In the order top, right, bottom, left, and so perhaps clockwise.
    NamedSides,
}

/// The clues as the one list of `rush01` or `codewars`.
pub(crate) fn write(puzzle: &Skyscrapers, format: Format) -> Result<String> {
    if !puzzle.givens().is_empty() {
        return Err(format.cannot_hold(&format!("givens: {} would be lost", puzzle.givens().filled().count())));
    }
    let slots = ClueOrder::of(format).unwrap_or(ClueOrder::USUAL).slots(puzzle.size());
    let mut clues = slots.into_iter().map(|(side, index)| puzzle.clue(side, index).unwrap_or(0));
    Ok(if format == Format::Rush01 { clues.join(" ") } else { format!("[{}]", clues.join(", ")) })
}
