//! Cells, their positions, and a square of them.

use std::{fmt, ops};

use itertools::Itertools;

use crate::support::error::{Error, Result};

/// A cell's place, counted from 0. It displays counted from 1, for people, and serialises as `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "readonly [row: number, column: number]"))]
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

    /// The cells that share a side with this one.
    pub(crate) fn beside(self, size: usize) -> impl Iterator<Item = Self> {
        let Self { row, column } = self;
        let sides =
            [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1)), (row, column + 1), (row + 1, column)];
        sides.into_iter().filter(move |&(row, column)| row.max(column) < size).map(|(row, column)| Self { row, column })
    }

    /// `r2c3`, as explanations name a cell.
    pub(crate) fn short_name(self) -> String {
        format!("r{}c{}", self.row.saturating_add(1), self.column.saturating_add(1))
    }

    pub(crate) fn from_short_name(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let from_one = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        Some(Self::new(from_one(row)?, from_one(column)?))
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

/// What stands in a Skyscrapers cell. It serialises as its [number](Self::number).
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
    /// In a player's entries on a queens board, a queen.
    pub const QUEEN: Self = Self::Height(1);
    /// In a player's entries on a queens board, a cell that is crossed out.
    pub const CROSS: Self = Self::Park;

    /// The number that stands for this in JSON: the height, 0 for unknown, −1 for a park.
    pub fn number(self) -> i16 {
        match self {
            Self::Unknown => 0,
            Self::Park => -1,
            Self::Height(height) => height.into(),
        }
    }

    /// The cell that a [number](Self::number) stands for, if a board of this size could hold it.
    pub(crate) fn from_number(number: i64, size: usize) -> Result<Self> {
        match number {
            0 => Ok(Self::Unknown),
            -1 => Ok(Self::Park),
            _ if (1..=size as i64).contains(&number) => Ok(Self::Height(number as u8)),
            _ => Err(Error::Invalid(format!("height {number} is not between 1 and the size, {size}"))),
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
///
/// It prints as plain rows and serialises as a list of rows, and it parses from either.
///
/// ```
/// use skyqueen::{Cell, Grid, Position};
///
/// let mut grid = Grid::from_rows([[1, 2], [2, 0]])?;
/// assert_eq!(grid.to_string(), "1 2\n2 .");
/// grid[Position::new(1, 1)] = Cell::Height(1);
/// assert_eq!(grid, "[[1,2],[2,1]]".parse()?);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Vec<Vec<i16>>"))]
pub struct Grid {
    size: usize,
    cells: Vec<Cell>,
}

impl Grid {
    pub(crate) const MAX_SIZE: usize = 32;

    /// A grid with nothing filled in. Fails if no Skyscrapers puzzle has this size.
    pub fn new(size: usize) -> Result<Self> {
        match size {
            0 => Err(Error::Invalid("the size must be at least 1".into())),
            1..=Self::MAX_SIZE => Ok(Self::empty(size)),
            _ => Err(Error::Refused(format!("size {size} is over the limit of {} for Skyscrapers", Self::MAX_SIZE))),
        }
    }

    /// A grid of these [numbers](Cell::number). Fails if they are not a square, or a height is above its size.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<[i16]>>) -> Result<Self> {
        let rows: Vec<_> = rows.into_iter().collect();
        let size = rows.len();
        let mut grid = Self::new(rows.len())?;
        for (row, numbers) in rows.iter().map(AsRef::as_ref).enumerate() {
            if numbers.len() != size {
                let cause =
                    format!("row {} has {} cells, and a grid of {size} rows needs {size}", row + 1, numbers.len());
                return Err(Error::Invalid(cause));
            }
            for (at, &number) in (0..).map(|column| Position::new(row, column)).zip(numbers) {
                grid[at] = Cell::from_number(number.into(), size).map_err(|error| error.at(at))?;
            }
        }
        Ok(grid)
    }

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

    /// The same, with these cells filled in over whatever was there. Those off the board are left out.
    pub(crate) fn with(mut self, cells: impl IntoIterator<Item = (Position, Cell)>) -> Self {
        let size = self.size;
        cells.into_iter().filter(|(at, _)| at.row.max(at.column) < size).for_each(|(at, cell)| self[at] = cell);
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Cell::Unknown)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rows().map(|row| row.iter().format(" ")).format("\n"))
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
