//! A Skyscrapers puzzle: rules, clues and givens.

use super::grid::{Cell, Grid, Position};
use super::rules::Rules;
use crate::support::error::{Error, Result};
use crate::support::names::known_by_name;

/// The edge of the board from which a clue looks in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Side {
    /// Looks down a column. These clues are indexed left to right.
    Top,
    /// Looks up a column. Indexed left to right.
    Bottom,
    /// Looks along a row. Indexed top to bottom.
    Left,
    /// Looks back along a row. Indexed top to bottom.
    Right,
}

impl Side {
    /// The four sides, in the order that most formats list them.
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// Where a clue stands in the square of N + 2 cells that frames the board.
    pub(crate) fn frame_position(self, index: usize, size: usize) -> Position {
        match self {
            Self::Top => Position::new(0, index + 1),
            Self::Bottom => Position::new(size + 1, index + 1),
            Self::Left => Position::new(index + 1, 0),
            Self::Right => Position::new(index + 1, size + 1),
        }
    }

    /// The place of every clue of a board, side by side.
    pub(crate) fn slots(size: usize) -> impl Iterator<Item = (Self, usize)> + Clone {
        Self::ALL.into_iter().flat_map(move |side| (0..size).map(move |index| (side, index)))
    }
}

known_by_name!(Side, Side::ALL);

/// A Skyscrapers puzzle. Each row and column holds every height once, and a clue says how many buildings are seen
/// from its side, where taller ones hide shorter ones.
///
/// ```
/// use skyqueen::{Cell, Position, Rules, Side, Skyscrapers, Solver};
///
/// let mut puzzle = Skyscrapers::new(3, Rules::default())?;
/// puzzle.set_clue(Side::Left, 0, 3)?;
/// puzzle.set_given(Position::new(1, 0), Cell::Height(2))?;
/// let solutions = Solver::new().solutions(&puzzle.into())?;
/// assert_eq!(solutions, ["1 2 3\n2 3 1\n3 1 2".parse()?]);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Skyscrapers {
    rules: Rules,
    /// In the order of [`Side::slots`]; 0 is no clue.
    clues: Vec<u16>,
    givens: Grid,
}

impl Skyscrapers {
    /// The largest size.
    pub const MAX_SIZE: usize = Grid::MAX_SIZE;

    /// A board without clues or givens. Fails if the size is out of range or the rules do not fit it.
    pub fn new(size: usize, rules: Rules) -> Result<Self> {
        let givens = Grid::new(size)?;
        rules.ensure_fit(size)?;
        Ok(Self { rules, clues: vec![0; 4 * size], givens })
    }

    /// The width and height of the board.
    pub fn size(&self) -> usize {
        self.givens.size()
    }

    /// The rules beyond the classic ones.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The height of the tallest building.
    pub fn tallest(&self) -> usize {
        self.size() - self.rules.parks
    }

    /// The clue at `index`, from 0, along a side.
    pub fn clue(&self, side: Side, index: usize) -> Option<usize> {
        self.clues_on(side).get(index).filter(|&&clue| clue != 0).map(|&clue| clue.into())
    }

    /// One side's clues, with 0 for none.
    pub(crate) fn clues_on(&self, side: Side) -> &[u16] {
        &self.clues[side as usize * self.size()..][..self.size()]
    }

    /// Sets a clue, or removes it if `value` is 0. Fails if no board of this size could show it.
    pub fn set_clue(&mut self, side: Side, index: usize, value: usize) -> Result<()> {
        let size = self.size();
        if index >= size {
            return Err(Error::Invalid(format!("the {side} side has only {size} clues")));
        }
        let largest_sum = size * (size + 1) / 2;
        if self.rules.sums && value > largest_sum {
            return Err(Error::Invalid(format!("clue {value} is above {largest_sum}, the sum of all heights")));
        }
        if !self.rules.sums && value > size {
            let advice = if value <= largest_sum { "; sums of heights need the `sums` rule" } else { "" };
            return Err(Error::Invalid(format!("clue {value} is above the size, {size}{advice}")));
        }
        self.clues[side as usize * size + index] = value as u16;
        Ok(())
    }

    /// The cells that the setter filled in.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Sets a given, or removes it with [`Cell::Unknown`]. Fails if no board of this size could hold it.
    pub fn set_given(&mut self, at: Position, cell: Cell) -> Result<()> {
        at.ensure_within(self.size())?;
        self.givens[at] = match cell {
            Cell::Unknown => cell,
            Cell::Park => self.cell_of(-1)?,
            Cell::Height(0) => return Err(Error::Invalid("a height must be at least 1".into())),
            Cell::Height(height) => self.cell_of(height.into())?,
        };
        Ok(())
    }

    /// The cell that a [number](Cell::number) stands for, if a board of this size could hold it.
    pub(crate) fn cell_of(&self, number: i64) -> Result<Cell> {
        match Cell::from_number(number, self.size())? {
            Cell::Park if self.rules.parks == 0 => Err(Error::Invalid("a park needs the `parks` rule".into())),
            cell => Ok(cell),
        }
    }

    /// The same board and rules without clues or givens.
    pub(crate) fn cleared(&self) -> Self {
        Self { rules: self.rules, clues: vec![0; self.clues.len()], givens: Grid::empty(self.size()) }
    }
}
