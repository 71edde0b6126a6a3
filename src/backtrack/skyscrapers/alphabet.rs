//! What a cell may hold, as one bit for each *symbol*: a height, or the park.
//!
//! ```text
//! bit             0     1  2  3 …
//! classic         1     2  3  4 …
//! with parks      park  1  2  3 …
//! ```

use crate::puzzle::{Cell, Skyscrapers};
use crate::support::bits;

/// The symbols that a cell may still hold.
pub(super) type Symbols = u32;

/// The cells of one house, in order; only the first `size` count.
pub(super) type HouseSymbols = [Symbols; Skyscrapers::MAX_SIZE];

/// What every house must hold.
#[derive(Clone, Copy)]
pub(super) struct Alphabet {
    pub size: usize,
    pub parks: usize,
    pub sums: bool,
    /// The park's bit, or 0 if there are no parks.
    pub park: Symbols,
    pub heights: Symbols,
}

impl Alphabet {
    pub fn new(puzzle: &Skyscrapers) -> Self {
        let rules = puzzle.rules();
        let park = Symbols::from(rules.parks > 0);
        let heights = (bits::below(puzzle.tallest()) as Symbols) << park;
        Self { size: puzzle.size(), parks: rules.parks, sums: rules.sums, park, heights }
    }

    /// The height of the symbol at this bit, with 0 for the park.
    #[inline(always)]
    pub fn level(self, bit: usize) -> usize {
        bit + 1 - self.park as usize
    }

    /// What seeing the building at this bit adds to a clue.
    #[inline(always)]
    pub fn worth(self, bit: usize) -> usize {
        if self.sums { self.level(bit) } else { 1 }
    }

    /// Whether a full line shows its front and back clues, where 0 is none.
    #[inline(always)]
    pub fn meets(self, [front, back]: [usize; 2], line: &[Symbols]) -> bool {
        (front == 0 || front == self.shown(line.iter())) && (back == 0 || back == self.shown(line.iter().rev()))
    }

    #[inline(always)]
    fn shown<'a>(self, line: impl Iterator<Item = &'a Symbols>) -> usize {
        let mut tallest = 0;
        let mut seen = 0;
        for &symbol in line {
            tallest = symbol.max(tallest);
            seen |= tallest & self.heights;
        }
        if self.sums { bits::ones(seen).map(|bit| self.level(bit)).sum() } else { seen.count_ones() as usize }
    }

    /// The symbols that agree with a cell: none if it is taller than any building.
    pub fn symbols(self, cell: Cell) -> Symbols {
        match cell {
            Cell::Unknown => self.heights | self.park,
            Cell::Park => self.park,
            Cell::Height(height) => Symbols::unbounded_shl(1 << self.park, u32::from(height) - 1) & self.heights,
        }
    }

    /// The tallest of the symbols.
    pub fn cell(self, symbols: Symbols) -> Cell {
        symbols.checked_ilog2().map_or(Cell::Unknown, |bit| Cell::from_level(self.level(bit as usize)))
    }
}
