//! The coloured regions of a queens board.

use std::hash::{Hash, Hasher};

use itertools::Itertools;

use super::grid::{Grid, Position};
use crate::puzzle::colour::{self, Colour};
use crate::support::error::{Error, Result};

/// Which region each cell is in. There are as many regions as rows, numbered from 0, and one may be in pieces.
///
/// What the regions are called is no part of the puzzle, and is left out when two are compared.
#[derive(Clone, Debug, Eq)]
pub(crate) struct Regions {
    size: usize,
    cells: Vec<u8>,
    /// The user's own marks, if they are to be kept.
    labels: Vec<String>,
    /// The colours that the user sees, if they are known.
    colours: Vec<Colour>,
}

/// Why some marks do not make a board, and the cell that is likeliest to be wrong.
#[derive(Debug)]
pub(crate) struct Miscount {
    pub at: Position,
    pub cause: String,
}

impl From<Miscount> for Error {
    fn from(miscount: Miscount) -> Self {
        Self::Invalid(miscount.cause)
    }
}

impl Regions {
    /// A player's entries are kept in a [`Grid`], and the engines keep a row in 32 bits.
    pub const MAX_SIZE: usize = Grid::MAX_SIZE;

    pub fn ensure_size(size: usize) -> Result<()> {
        match size {
            0 => Err(Error::Invalid("the size must be at least 1".into())),
            1..=Self::MAX_SIZE => Ok(()),
            _ => Err(Error::Refused(format!("size {size} is over the limit of {} for regions", Self::MAX_SIZE))),
        }
    }

    /// From a mark for each cell, row by row. The regions are numbered in the order of their marks.
    pub fn from_marks<T: Ord>(size: usize, marks: &[T]) -> std::result::Result<Self, Miscount> {
        let distinct = marks.iter().dedup().sorted_unstable().dedup().collect_vec();
        if distinct.len() != size {
            return Err(miscount(size, marks, &distinct));
        }
        let cells = marks.iter().map(|mark| distinct.partition_point(|&other| other < mark) as u8).collect();
        Ok(Self { size, cells, labels: Vec::new(), colours: Vec::new() })
    }

    /// From the number of each cell's region, row by row.
    pub fn from_numbers(size: usize, numbers: &[usize]) -> std::result::Result<Self, Miscount> {
        if let Some((at, number)) = Position::all(size).zip(numbers).find(|&(_, &number)| number >= size) {
            let cause = format!("{at} is in region {number}, and a {size}×{size} board has regions 0 to {}", size - 1);
            return Err(Miscount { at, cause });
        }
        // Every number is in use on nearly every board, and then there is nothing to sort.
        match numbers.iter().fold(0u64, |used, number| used | 1 << number).count_ones() as usize == size {
            true => Ok(Self {
                size,
                cells: numbers.iter().map(|&number| number as u8).collect(),
                labels: Vec::new(),
                colours: Vec::new(),
            }),
            false => Self::from_marks(size, numbers),
        }
    }

    pub fn labelled(self, labels: Vec<String>) -> Self {
        Self { labels, ..self }
    }

    pub fn coloured(self, colours: Vec<Colour>) -> Self {
        Self { colours, ..self }
    }

    /// Empty unless the user has given some.
    pub fn own_labels(&self) -> &[String] {
        &self.labels
    }

    /// Empty unless they are known.
    pub fn own_colours(&self) -> &[Colour] {
        &self.colours
    }

    /// The same regions with each cell moved.
    pub fn moved(&self, image: impl Fn(Position) -> Position) -> Self {
        let mut moved = self.clone();
        Position::all(self.size).for_each(|at| moved.cells[image(at).index(self.size)] = self.of(at) as u8);
        moved
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn of(&self, at: Position) -> usize {
        self.cells[at.index(self.size)].into()
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.size)
    }

    /// Whether the two differ in nothing but their numbering.
    pub fn has_the_shapes_of(&self, other: &Self) -> bool {
        self.size == other.size && self.cells.iter().zip(&other.cells).unique().count() == self.size
    }

    pub fn are_connected(&self) -> bool {
        self.pieces().len() == self.size
    }

    pub fn pieces(&self) -> Vec<Vec<Position>> {
        pieces(self.size, &self.cells)
    }

    /// What stands for a region in a drawing.
    pub fn label(&self, region: usize) -> String {
        let letter = ('A'..='Z').chain('a'..='z').nth(region);
        self.labels.get(region).cloned().unwrap_or_else(|| letter.into_iter().collect())
    }

    /// The user's own colour, or else one of ours.
    pub fn colour(&self, region: usize) -> Colour {
        self.colours.get(region).copied().unwrap_or_else(|| Colour::of_region(region))
    }

    /// The name of the user's own colour, if there is one that no other region has.
    pub fn colour_name(&self, region: usize) -> Option<String> {
        colour::name_among(&self.colours, region)
    }

    /// "the blue region", or "region C".
    pub fn name(&self, region: usize) -> String {
        self.colour_name(region)
            .map_or_else(|| format!("region {}", self.label(region)), |name| format!("the {name} region"))
    }
}

impl PartialEq for Regions {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
    }
}

impl Hash for Regions {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells.hash(state);
    }
}

/// The patches of cells that have the same mark.
fn pieces<T: PartialEq>(size: usize, marks: &[T]) -> Vec<Vec<Position>> {
    pieces_by(size, |one, other| marks[one.index(size)] == marks[other.index(size)])
}

/// The patches that a board falls into, in reading order, given which cells with a common side are joined.
pub(crate) fn pieces_by(size: usize, are_joined: impl Fn(Position, Position) -> bool) -> Vec<Vec<Position>> {
    let mut pieces = Vec::new();
    let mut is_seen = vec![false; size * size];
    let mut is_new = |at: &Position| !std::mem::replace(&mut is_seen[at.index(size)], true);
    for start in Position::all(size) {
        let mut piece = Vec::from_iter(Some(start).filter(&mut is_new));
        let mut done = 0;
        while let Some(&at) = piece.get(done) {
            piece.extend(at.beside(size).filter(|&other| are_joined(at, other)).filter(&mut is_new));
            done += 1;
        }
        pieces.extend((!piece.is_empty()).then_some(piece));
    }
    pieces
}

/// A slip makes one region too many out of a cell, or gives a small region the mark of a distant one.
fn miscount<T: Ord>(size: usize, marks: &[T], distinct: &[&T]) -> Miscount {
    let pieces = pieces(size, marks);
    let mark = |at: Position| &marks[at.index(size)];
    let cells_with = |at: Position| marks.iter().filter(|&other| other == mark(at)).count();
    let suspect = if distinct.len() > size {
        // Of equally rare marks, the last in order is the likeliest not to belong.
        let at = pieces.iter().map(|piece| piece[0]).min_by_key(|&at| (cells_with(at), std::cmp::Reverse(mark(at))));
        at.map(|at| (at, format!("the likely slip is at {at}, whose mark is the rarest")))
    } else {
        let apart =
            pieces.iter().filter(|piece| piece.len() < cells_with(piece[0])).rev().min_by_key(|piece| piece.len());
        apart.map(|piece| {
            (piece[0], format!("the likely slip is at {}, which is apart from the rest of its region", piece[0]))
        })
    };
    let (at, advice) = suspect.unwrap_or_else(|| {
        let at = pieces.iter().max_by_key(|piece| piece.len()).map_or(Position::new(0, 0), |piece| piece[0]);
        (at, format!("two may have run together, as in the largest, which starts at {at}"))
    });
    Miscount {
        at,
        cause: format!("a board of size {size} needs {size} regions, and this one has {}; {advice}", distinct.len()),
    }
}
