//! A set of cells.

use std::ops;

use crate::puzzle::{Position, Regions};
use crate::support::bits;

/// For each row, a bit for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells(pub [u32; Regions::MAX_SIZE]);

impl Cells {
    pub fn has(&self, at: Position) -> bool {
        self.0[at.row] >> at.column & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.columns() == 0
    }

    pub fn len(&self) -> usize {
        bits::ones(self.rows()).map(|row| self.0[row].count_ones() as usize).sum()
    }

    /// The rows that have any of the cells.
    pub fn rows(&self) -> u32 {
        (0..).zip(self.0).fold(0, |rows, (row, columns)| rows | u32::from(columns != 0) << row)
    }

    pub fn columns(&self) -> u32 {
        self.0.iter().fold(0, |all, columns| all | columns)
    }

    /// Row by row.
    pub fn iter(self) -> impl Iterator<Item = Position> + Clone {
        bits::ones(self.rows())
            .flat_map(move |row| bits::ones(self.0[row]).map(move |column| Position::new(row, column)))
    }

    fn merged(self, other: Self, merge: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|row| merge(self.0[row], other.0[row])))
    }
}

impl FromIterator<Position> for Cells {
    fn from_iter<I: IntoIterator<Item = Position>>(positions: I) -> Self {
        let mut cells = Self::default();
        positions.into_iter().for_each(|at| cells.0[at.row] |= 1 << at.column);
        cells
    }
}

impl ops::BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.merged(other, |one, other| one & other)
    }
}

impl ops::BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.merged(other, |one, other| one | other)
    }
}

/// Those of the first that are not in the second.
impl ops::Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.merged(other, |one, other| one & !other)
    }
}
