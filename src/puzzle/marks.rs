//! A player's pencil marks.

use serde::{Serialize, Serializer};

use super::either::{Kind, Puzzle};
use super::grid::{Cell, Grid, Position};
use crate::support::bits;
use crate::support::error::{Error, Result};

/// For each Skyscrapers cell, the heights that the player thinks it may still have. A cell without marks may have any.
///
/// It serialises as a list of rows, in which each cell is a list of [numbers](Cell::number).
///
/// ```
/// use skyqueen::{Cell, Marks, Position};
///
/// let mut marks = Marks::new(2)?;
/// marks.add(Position::new(0, 1), Cell::Height(2))?;
/// assert_eq!(serde_json::to_string(&marks)?, "[[[],[2]],[[],[]]]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Vec<Vec<Vec<i16>>>"))]
pub struct Marks {
    size: usize,
    /// Row by row: a bit for each height, and bit 0 for a park.
    levels: Vec<u64>,
}

impl Marks {
    /// No marks at all. Fails if no Skyscrapers puzzle has this size.
    pub fn new(size: usize) -> Result<Self> {
        Grid::new(size).map(|_| Self::from_levels(size, |_| 0))
    }

    pub(crate) fn from_levels(size: usize, levels_at: impl FnMut(Position) -> u64) -> Self {
        Self { size, levels: Position::all(size).map(levels_at).collect() }
    }

    /// The width and height.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Pencils a height or a park in. Fails if the board has no such cell or height.
    pub fn add(&mut self, at: Position, mark: Cell) -> Result<()> {
        at.ensure_within(self.size)?;
        let level = Cell::from_number(mark.number().into(), self.size)?.level();
        self.levels[at.index(self.size)] |=
            1 << level.ok_or_else(|| Error::Invalid("a mark is a height or a park".into()))?;
        Ok(())
    }

    /// A cell's marks, lowest first. A cell off the board has none.
    pub fn at(&self, at: Position) -> impl Iterator<Item = Cell> + use<> {
        bits::ones(at.ensure_within(self.size).map_or(0, |()| self.levels_at(at))).map(Cell::from_level)
    }

    pub(crate) fn ensure_fit(&self, puzzle: &Puzzle) -> Result<()> {
        let fits = puzzle.kind() == Kind::Skyscrapers && self.size == puzzle.size();
        fits.then_some(()).ok_or_else(|| Error::Invalid("the pencil marks are for another board".into()))
    }

    pub(crate) fn levels_at(&self, at: Position) -> u64 {
        self.levels[at.index(self.size)]
    }

    /// The empty cells of a board whose marks leave out what its solution has there.
    pub(crate) fn misleading(&self, board: &Grid, solution: &Grid) -> Vec<Position> {
        let misleads = |&at: &Position| self.levels_at(at) != 0 && self.at(at).all(|mark| mark != solution[at]);
        Position::all(self.size).filter(|&at| board[at] == Cell::Unknown).filter(misleads).collect()
    }

    pub(crate) fn without(mut self, marks: &[(Position, Cell)]) -> Self {
        for (at, mark) in marks {
            self.levels[at.index(self.size)] &= !mark.level().map_or(0, |level| 1 << level);
        }
        self
    }

    /// `None` if no cell has a mark.
    pub(crate) fn unless_empty(self) -> Option<Self> {
        self.levels.iter().any(|&levels| levels != 0).then_some(self)
    }
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let cell = |&levels: &u64| bits::ones(levels).map(Cell::from_level).collect::<Vec<_>>();
        serializer.collect_seq(self.levels.chunks(self.size).map(|row| row.iter().map(cell).collect::<Vec<_>>()))
    }
}
