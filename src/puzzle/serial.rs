//! Positions, cells, grids and facts as serde sees them.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fact::Fact;
use super::grid::{Cell, Grid, Position};
use super::skyscrapers::Side;

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.row, self.column).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(|(row, column)| Self { row, column })
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i16(self.number())
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_number(i16::deserialize(deserializer)?.into(), Grid::MAX_SIZE).map_err(D::Error::custom)
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(Vec::<Vec<i16>>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Fact"))]
pub(crate) enum FactKeys {
    Clue {
        side: Side,
        index: usize,
        value: usize,
        text: String,
    },
    Given {
        row: usize,
        column: usize,
        #[cfg_attr(feature = "typescript", ts(as = "i16"))]
        value: Cell,
        text: String,
    },
    Placed {
        row: usize,
        column: usize,
        text: String,
    },
    Blocked {
        row: usize,
        column: usize,
        text: String,
    },
}

impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.to_string();
        let keys = match *self {
            Self::Clue { side, index, value } => FactKeys::Clue { side, index, value, text },
            Self::Given(Position { row, column }, value) => FactKeys::Given { row, column, value, text },
            Self::Placed(Position { row, column }) => FactKeys::Placed { row, column, text },
            Self::Blocked(Position { row, column }) => FactKeys::Blocked { row, column, text },
        };
        keys.serialize(serializer)
    }
}
