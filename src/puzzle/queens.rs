//! A queens board, with any regions, any queens already placed and any cells blocked.

use super::colour::Colour;
use super::grid::Position;
use super::regions::Regions;
use crate::support::error::{Error, Result};

/// An N-Queens puzzle: put one queen in each row so that no two share a column or a diagonal.
///
/// A board [with regions](Self::with_regions) has another rule in place of the diagonals: each region holds one queen,
/// and no two queens touch.
///
/// ```
/// use skyqueen::{Position, Queens, Solution, Solver};
///
/// let mut board = Queens::new(4)?;
/// board.block(Position::new(0, 1))?;
/// assert_eq!(Solver::new().solutions(&board.into())?, [Solution::Queens(vec![2, 0, 3, 1])]);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Queens {
    size: usize,
    placed: CellSet,
    blocked: CellSet,
    regions: Option<Box<Regions>>,
}

impl Queens {
    /// The largest empty board.
    pub const MAX_SIZE: usize = 10_000_000;
    /// The largest board with placed or blocked cells.
    pub const MAX_RESTRICTED_SIZE: usize = 5_000;
    /// The largest empty board whose solutions can all be counted.
    pub const MAX_COUNTED_SIZE: usize = 28;

    /// An empty board. Fails if the size is out of range.
    pub fn new(size: usize) -> Result<Self> {
        if size == 0 {
            return Err(Error::Invalid("the size must be at least 1".into()));
        }
        if size > Self::MAX_SIZE {
            return Err(Error::Refused(format!("size {size} is over the limit of {} for queens", Self::MAX_SIZE)));
        }
        Ok(Self { size, placed: CellSet::default(), blocked: CellSet::default(), regions: None })
    }

    /// A board with the number of each cell's region, from 0. Fails if the rows are not a square of up to 32×32, or
    /// there are not as many regions as rows. A region may be in pieces.
    ///
    /// ```
    /// use skyqueen::{Queens, Solution, Solver};
    ///
    /// let board = Queens::with_regions([[0, 0, 1, 1], [0, 0, 1, 1], [2, 2, 3, 1], [2, 3, 3, 3]])?;
    /// assert_eq!(Solver::new().solve(&board.into())?, Some(Solution::Queens(vec![1, 3, 0, 2])));
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn with_regions(rows: impl IntoIterator<Item = impl AsRef<[usize]>>) -> Result<Self> {
        let rows: Vec<_> = rows.into_iter().collect();
        let size = rows.len();
        let rows = rows.iter().map(AsRef::as_ref);
        Regions::ensure_size(size)?;
        if let Some(row) = rows.clone().position(|row| row.len() != size) {
            return Err(Error::Invalid(format!("row {} does not have {size} cells, one for each row", row + 1)));
        }
        Ok(Regions::from_numbers(size, &rows.flatten().copied().collect::<Vec<_>>())?.into())
    }

    /// The number of a cell's region; `None` on a board without regions, or off the board.
    pub fn region(&self, at: Position) -> Option<usize> {
        self.regions().filter(|_| at.ensure_within(self.size).is_ok()).map(|regions| regions.of(at))
    }

    /// The letter, or the user's own mark, by which drawings and steps name a region.
    pub fn region_label(&self, region: usize) -> Option<String> {
        self.regions().filter(|_| region < self.size).map(|regions| regions.label(region))
    }

    /// A region's red, green and blue: as a screenshot or emoji had them, or else as drawings have them.
    pub fn region_colour(&self, region: usize) -> Option<[u8; 3]> {
        self.regions().filter(|_| region < self.size).map(|regions| regions.colour(region).0)
    }

    /// Gives each region the colour that a player sees, by which steps then name it. Fails unless each has one.
    pub fn set_region_colours(&mut self, colours: &[[u8; 3]]) -> Result<()> {
        if self.regions.is_none() || colours.len() != self.size {
            return Err(Error::Invalid("there must be a colour for each region".into()));
        }
        self.change_regions(|regions| regions.coloured(colours.iter().copied().map(Colour).collect()));
        Ok(())
    }

    /// Does nothing on a board without regions.
    pub(crate) fn change_regions(&mut self, change: impl FnOnce(Regions) -> Regions) {
        self.regions = self.regions.take().map(|regions| change(*regions).into());
    }

    pub(super) fn regions(&self) -> Option<&Regions> {
        self.regions.as_deref()
    }

    /// The width and height of the board.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Requires a queen on a cell. Fails if it is off the board, or the board is too large to restrict.
    pub fn place(&mut self, at: Position) -> Result<()> {
        self.ensure_restrictable().and(at.ensure_within(self.size))?;
        self.placed.insert(at, self.size);
        Ok(())
    }

    /// Forbids a queen on a cell. Fails as [`place`](Self::place) does.
    pub fn block(&mut self, at: Position) -> Result<()> {
        self.ensure_restrictable().and(at.ensure_within(self.size))?;
        self.blocked.insert(at, self.size);
        Ok(())
    }

    /// The queens already placed, row by row.
    pub fn placed(&self) -> impl Iterator<Item = Position> {
        self.placed.iter(self.size)
    }

    /// The blocked cells, row by row.
    pub fn blocked(&self) -> impl Iterator<Item = Position> {
        self.blocked.iter(self.size)
    }

    pub(crate) fn is_placed(&self, at: Position) -> bool {
        self.placed.contains(at, self.size)
    }

    pub(crate) fn is_blocked(&self, at: Position) -> bool {
        self.blocked.contains(at, self.size)
    }

    /// Whether nothing is placed, nothing is blocked, and there are no regions.
    pub fn is_empty(&self) -> bool {
        self.placed.words.is_empty() && self.blocked.words.is_empty() && self.regions.is_none()
    }

    /// The same board with its blocked cells, but no queens.
    pub(crate) fn without_queens(&self) -> Self {
        Self { blocked: self.blocked.clone(), ..self.cleared() }
    }

    /// The same size and regions.
    pub(crate) fn cleared(&self) -> Self {
        Self { size: self.size, placed: CellSet::default(), blocked: CellSet::default(), regions: self.regions.clone() }
    }

    pub(crate) fn ensure_restrictable(&self) -> Result<()> {
        if self.size > Self::MAX_RESTRICTED_SIZE {
            return Err(Error::Refused(format!(
                "size {} is over the limit of {} for a board with placed or blocked cells",
                self.size,
                Self::MAX_RESTRICTED_SIZE
            )));
        }
        Ok(())
    }
}

impl From<Regions> for Queens {
    fn from(regions: Regions) -> Self {
        Self {
            size: regions.size(),
            placed: CellSet::default(),
            blocked: CellSet::default(),
            regions: Some(regions.into()),
        }
    }
}

/// One bit a cell, row by row. It takes no memory while empty, as the largest boards need.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct CellSet {
    words: Vec<u64>,
}

impl CellSet {
    fn insert(&mut self, at: Position, size: usize) {
        self.words.resize((size * size).div_ceil(64), 0);
        self.words[at.index(size) / 64] |= 1 << (at.index(size) % 64);
    }

    fn contains(&self, at: Position, size: usize) -> bool {
        !self.words.is_empty() && self.words[at.index(size) / 64] >> (at.index(size) % 64) & 1 == 1
    }

    fn iter(&self, size: usize) -> impl Iterator<Item = Position> {
        let indices = |(word, &bits): (usize, &u64)| crate::support::bits::ones(bits).map(move |bit| 64 * word + bit);
        self.words.iter().enumerate().flat_map(indices).map(move |index| Position::from_index(index, size))
    }
}
