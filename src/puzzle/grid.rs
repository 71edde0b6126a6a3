//! Cells, their positions, and a square of them.

use std::{fmt, ops};

use crate::error::{Error, Result};

/// A cell's place, counted from 0. It displays counted from 1, for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl Position {
    /// The cell in this row and column.
    pub fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Every cell of a board, row by row.
    pub(crate) fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self { row, column }))
    }

    pub(crate) fn of_queens(columns: &[usize]) -> impl Iterator<Item = Self> + Clone {
        columns.iter().enumerate().map(|(row, &column)| Self { row, column })
    }

    /// The cell's number when a board is read row by row.
    pub(crate) fn index(self, size: usize) -> usize {
        self.row * size + self.column
    }

    pub(crate) fn from_index(index: usize, size: usize) -> Self {
        Self { row: index / size, column: index % size }
    }

    pub(crate) fn ensure_within(self, size: usize) -> Result<()> {
        if self.row < size && self.column < size {
            return Ok(());
        }
        Err(Error::Invalid(format!("{self} is off the {size}×{size} board")))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row.saturating_add(1), self.column.saturating_add(1))
    }
}

/// What stands in a Skyscrapers cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    /// Not filled in.
    #[default]
    Unknown,
    /// No building: never seen, and hiding nothing.
    Park,
    /// A building of this height, from 1.
    Height(u8),
}

impl Cell {
    /// The number that stands for this in JSON: the height, 0 for unknown, −1 for a park.
    pub fn number(self) -> i16 {
        match self {
            Self::Unknown => 0,
            Self::Park => -1,
            Self::Height(height) => height.into(),
        }
    }

    /// A building, or a park for level 0.
    pub(crate) fn from_level(level: usize) -> Self {
        if level == 0 { Self::Park } else { Self::Height(level as u8) }
    }

    /// The height, with 0 for a park.
    pub(crate) fn level(self) -> Option<usize> {
        match self {
            Self::Unknown => None,
            Self::Park => Some(0),
            Self::Height(height) => Some(height.into()),
        }
    }
}

/// The mark used in the text format: the height, `.` or `P`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.pad("."),
            Self::Park => f.pad("P"),
            Self::Height(height) => height.fmt(f),
        }
    }
}

/// A square of cells, indexed by [`Position`]. Indexing off the board panics.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    size: usize,
    cells: Vec<Cell>,
}

impl Grid {
    pub(crate) fn empty(size: usize) -> Self {
        Self { size, cells: vec![Cell::Unknown; size * size] }
    }

    pub(crate) fn from_fn(size: usize, cell_at: impl FnMut(Position) -> Cell) -> Self {
        let mut cells = Vec::with_capacity(size * size);
        cells.extend(Position::all(size).map(cell_at));
        Self { size, cells }
    }

    /// The width and height.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.size)
    }

    /// The cells that are filled in, row by row.
    pub fn filled(&self) -> impl Iterator<Item = (Position, Cell)> {
        Position::all(self.size).zip(self.cells.iter().copied()).filter(|&(_, cell)| cell != Cell::Unknown)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Cell::Unknown)
    }
}

impl ops::Index<Position> for Grid {
    type Output = Cell;

    fn index(&self, at: Position) -> &Cell {
        &self.cells[at.row * self.size..][..self.size][at.column]
    }
}

impl ops::IndexMut<Position> for Grid {
    fn index_mut(&mut self, at: Position) -> &mut Cell {
        &mut self.cells[at.row * self.size..][..self.size][at.column]
    }
}
