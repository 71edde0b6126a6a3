//! The groups of cells that hold each height once, as people name them.
//!
//! This serves the verifier and the explanations. The engines take only names from here. Each lists its houses for
//! itself, so that a slip cannot fool the cross-check.

use std::fmt;

use super::grid::Position;
use super::skyscrapers::{Side, Skyscrapers};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum House {
    Row(usize),
    Column(usize),
    FallingDiagonal,
    RisingDiagonal,
    Box { corner: Position, wide: usize },
}

impl House {
    /// Rows, then columns, then whatever the rules add.
    pub fn all(puzzle: &Skyscrapers) -> impl Iterator<Item = Self> + use<> {
        let size = puzzle.size();
        let rules = puzzle.rules();
        let diagonals = [Self::FallingDiagonal, Self::RisingDiagonal].into_iter().filter(move |_| rules.diagonals);
        let boxes = rules.boxes.into_iter().flat_map(move |(high, wide)| {
            let corners = Position::all(size).filter(move |at| at.row % high == 0 && at.column % wide == 0);
            corners.map(move |corner| Self::Box { corner, wide })
        });
        (0..size).map(Self::Row).chain((0..size).map(Self::Column)).chain(diagonals).chain(boxes)
    }

    /// The line that a clue looks along.
    pub fn of_clue(side: Side, index: usize) -> Self {
        match side {
            Side::Top | Side::Bottom => Self::Column(index),
            Side::Left | Side::Right => Self::Row(index),
        }
    }

    pub fn cells(self, size: usize) -> impl Iterator<Item = Position> + Clone {
        (0..size).map(move |step| match self {
            Self::Row(row) => Position::new(row, step),
            Self::Column(column) => Position::new(step, column),
            Self::FallingDiagonal => Position::new(step, step),
            Self::RisingDiagonal => Position::new(step, size - 1 - step),
            Self::Box { corner, wide } => Position::new(corner.row + step / wide, corner.column + step % wide),
        })
    }

    /// The cells in front of a clue, nearest first.
    pub fn sight(side: Side, index: usize, size: usize) -> impl Iterator<Item = Position> + Clone {
        (0..size).map(move |step| match side {
            Side::Top => Position::new(step, index),
            Side::Bottom => Position::new(size - 1 - step, index),
            Side::Left => Position::new(index, step),
            Side::Right => Position::new(index, size - 1 - step),
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(column) => write!(f, "column {}", column + 1),
            Self::FallingDiagonal => f.write_str("the diagonal from the top left"),
            Self::RisingDiagonal => f.write_str("the diagonal from the top right"),
            Self::Box { corner, .. } => write!(f, "the box that starts at {}", corner.short_name()),
        }
    }
}
