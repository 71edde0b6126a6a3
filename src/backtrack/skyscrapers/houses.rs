//! What stays fixed during a search: the symbols, the houses and their clues.

use super::alphabet::Alphabet;
use super::sweep::Sweep;
use super::sweep_clues::LANES;
use crate::puzzle::{Position, Side, Skyscrapers};

/// A set of houses, by number: rows, then columns, then diagonals and boxes.
pub(super) type HouseSet = u128;

/// Up to this size, more nodes with the sweep alone take less time than fewer with the exact filter.
const SWEEP_SUFFICES: usize = 12;

pub(super) struct House {
    pub cells: [u16; Skyscrapers::MAX_SIZE],
    /// At the first and the last cell; 0 is none.
    pub clues: [usize; 2],
}

pub(super) struct Houses {
    pub alphabet: Alphabet,
    /// How far apart the rows are in the numbering of cells, which leaves each a whole number of vectors.
    pub stride: usize,
    pub list: Vec<House>,
    /// For each cell, the houses that it is in.
    pub through: Vec<HouseSet>,
    /// The rows and columns on which the exact filter earns its cost.
    pub exactly_filtered: u64,
    /// The only houses that the sweep leaves alone.
    pub diagonals: HouseSet,
    pub sweep: Option<Sweep>,
}

impl Houses {
    pub fn new(puzzle: &Skyscrapers) -> Self {
        let size = puzzle.size();
        let stride = size.next_multiple_of(LANES);
        let mut houses = Self {
            stride,
            sweep: None,
            alphabet: Alphabet::new(puzzle),
            list: Vec::with_capacity(3 * size + 2),
            through: vec![0; size * stride],
            exactly_filtered: 0,
            diagonals: 0,
        };
        let clues = |ends: [Side; 2], index| ends.map(|side| puzzle.clue(side, index).unwrap_or(0));
        for row in 0..size {
            houses.add(clues([Side::Left, Side::Right], row), |step| (row, step));
        }
        for column in 0..size {
            houses.add(clues([Side::Top, Side::Bottom], column), |step| (step, column));
        }
        if puzzle.rules().diagonals {
            houses.add([0; 2], |step| (step, step));
            houses.add([0; 2], |step| (size - 1 - step, step));
            houses.diagonals = 0b11 << (2 * size);
        }
        if let Some((high, wide)) = puzzle.rules().boxes {
            for (band, stack) in itertools::iproduct!(0..wide, 0..high) {
                houses.add([0; 2], |step| (band * high + step % high, stack * wide + step / high));
            }
        }
        let clues = houses.list[..2 * size].iter().map(|line| line.clues);
        houses.sweep = Sweep::new(houses.alphabet, puzzle.rules().boxes, clues);
        if houses.sweep.is_some() && size <= SWEEP_SUFFICES {
            houses.exactly_filtered = 0;
        }
        houses
    }

    fn add(&mut self, clues: [usize; 2], cell_at: impl Fn(usize) -> (usize, usize)) {
        let size = self.alphabet.size;
        let member: HouseSet = 1 << self.list.len();
        let mut cells = [0; Skyscrapers::MAX_SIZE];
        for (step, cell) in cells[..size].iter_mut().enumerate() {
            let (row, column) = cell_at(step);
            *cell = Position::new(row, column).index(self.stride) as u16;
            self.through[usize::from(*cell)] |= member;
        }
        if clues != [0; 2] {
            self.exactly_filtered |= member as u64;
        }
        self.list.push(House { cells, clues });
    }

    pub fn all(&self) -> HouseSet {
        (1 << self.list.len()) - 1
    }
}
