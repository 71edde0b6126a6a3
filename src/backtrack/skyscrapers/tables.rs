//! The end game of a count: every open house as an explicit list of candidate rows, shortest list first.
//!
//! Each house has a lane of one vector, and each of its rows a bit of that lane:
//!
//! ```text
//!              row 1      row 4      column 2   …
//! still alive  0 1 1 1    0 0 1 1    1 1 0 1
//! ```
//!
//! For each row a table says which rows of all houses can stand beside it, so choosing a row is a single AND.

use std::ops::Range;

use fearless_simd::{Simd, prelude::*, u32x16};

use super::alphabet::{HouseSymbols, Symbols};
use super::houses::Houses;
use super::open_house::{MOST_OPEN, Row, RowLister};
use crate::puzzle::Skyscrapers;
use crate::support::bits;

const MOST_HOUSES: usize = 16;
const MOST_ROWS: usize = u32::BITS as usize;

/// With more candidates than this in its open cells, a board seldom has short lists, so none are made.
const MOST_CANDIDATES: u32 = 120;

/// A set of rows, of all houses.
type Rows = [u32; MOST_HOUSES];

/// A house that has open cells.
struct Table {
    /// The numbers of those cells on the board.
    cells: [u16; MOST_OPEN],
    open: usize,
    /// Where its rows are in the list of all.
    rows: Range<usize>,
}

impl Table {
    fn cells(&self) -> impl Iterator<Item = usize> {
        self.cells[..self.open].iter().map(|&cell| cell.into())
    }
}

#[inline(always)]
fn is_open(symbols: Symbols) -> bool {
    symbols & symbols.wrapping_sub(1) != 0
}

#[derive(Default)]
pub(super) struct Tables {
    lister: RowLister,
    tables: Vec<Table>,
    rows: Vec<Row>,
    /// For each cell and each symbol's bit: the rows that put it there, and the rows that cannot stand if it does.
    users: Vec<Rows>,
    victims: Vec<Rows>,
    /// For each table and each of its rows, the rows that can stand beside it.
    compatible: Vec<[Rows; MOST_ROWS]>,
    /// The boards still to count: the rows alive, and the set of tables that have yet to choose one.
    waiting: Vec<(Rows, u64)>,
    pub nodes: u64,
}

impl Tables {
    /// The number of solutions of a settled board, or `None` if it is too open.
    #[inline(always)]
    pub fn count<S: Simd>(&mut self, simd: S, cells: &[Symbols], houses: &Houses) -> Option<u64> {
        let open_candidates = |symbols: Symbols| if is_open(symbols) { symbols.count_ones() } else { 0 };
        if cells.iter().map(|&symbols| open_candidates(symbols)).sum::<u32>() > MOST_CANDIDATES {
            return None;
        }
        self.list_rows(cells, houses)?;
        self.find_victims(simd, cells, houses);
        self.find_compatible(simd, houses.alphabet.size);
        Some(self.search(simd))
    }

    #[inline(always)]
    fn list_rows(&mut self, cells: &[Symbols], houses: &Houses) -> Option<()> {
        self.tables.clear();
        self.rows.clear();
        for house in &houses.list {
            let mut line = HouseSymbols::default();
            let mut places = [0; Skyscrapers::MAX_SIZE];
            let mut open = 0;
            for (place, &cell) in house.cells[..houses.alphabet.size].iter().enumerate() {
                line[place] = cells[usize::from(cell)];
                places[open] = place as u8;
                open += usize::from(is_open(line[place]));
            }
            if open == 0 {
                continue;
            }
            if open > MOST_OPEN || self.tables.len() == MOST_HOUSES {
                return None;
            }
            let start = self.rows.len();
            self.lister.list(line, &places[..open], house.clues, houses.alphabet, &mut self.rows)?;
            if self.rows.len() - start > MOST_ROWS {
                return None;
            }
            let cells = std::array::from_fn(|index| house.cells[usize::from(places[index])]);
            self.tables.push(Table { cells, open, rows: start..self.rows.len() });
        }
        Some(())
    }

    /// A candidate's victims put something else in its cell, or its height elsewhere in one of its houses.
    #[inline(always)]
    fn find_victims<S: Simd>(&mut self, simd: S, cells: &[Symbols], houses: &Houses) {
        let size = houses.alphabet.size;
        let nobody = u32x16::splat(simd, 0);
        self.users.resize(cells.len() * size, Rows::default());
        self.victims.resize(cells.len() * size, Rows::default());
        let open_cells = (0..cells.len()).filter(|&cell| is_open(cells[cell]));
        for cell in open_cells.clone() {
            self.users[cell * size..][..size].fill(Rows::default());
        }
        for (lane, table) in self.tables.iter().enumerate() {
            for (index, row) in self.rows[table.rows.clone()].iter().enumerate() {
                table.cells().zip(row.bits()).for_each(|(cell, bit)| self.users[cell * size + bit][lane] |= 1 << index);
            }
        }
        let users = |cell: usize, bit: usize| u32x16::load_array_ref(simd, &self.users[cell * size + bit]);
        for cell in open_cells {
            let mut in_cell = nobody;
            for bit in bits::ones(cells[cell]) {
                in_cell |= users(cell, bit);
            }
            for bit in bits::ones(cells[cell]) {
                (in_cell & !users(cell, bit)).store_array(&mut self.victims[cell * size + bit]);
            }
        }
        for table in &self.tables {
            let heights = table.cells().fold(0, |all, cell| all | cells[cell]) & houses.alphabet.heights;
            for bit in bits::ones(heights) {
                let mut in_house = nobody;
                for cell in table.cells() {
                    in_house |= users(cell, bit);
                }
                for cell in table.cells() {
                    let victims = &mut self.victims[cell * size + bit];
                    (u32x16::load_array_ref(simd, victims) | in_house & !users(cell, bit)).store_array(victims);
                }
            }
        }
    }

    #[inline(always)]
    fn find_compatible<S: Simd>(&mut self, simd: S, size: usize) {
        self.compatible.resize(MOST_HOUSES, [Rows::default(); MOST_ROWS]);
        for (table, compatible) in self.tables.iter().zip(&mut self.compatible) {
            for (row, compatible) in self.rows[table.rows.clone()].iter().zip(compatible) {
                let mut victims = u32x16::splat(simd, 0);
                for (cell, bit) in table.cells().zip(row.bits()) {
                    victims |= u32x16::load_array_ref(simd, &self.victims[cell * size + bit]);
                }
                (!victims).store_array(compatible);
            }
        }
    }

    /// The recursion is a loop over a stack, since vector code cannot be inlined into itself.
    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S) -> u64 {
        let all = bits::below(self.tables.len());
        let lanes = u32x16::from_fn(simd, |lane| lane as u32);
        let every_row = |lane| self.tables.get(lane).map_or(0, |table: &Table| bits::below(table.rows.len()) as u32);
        self.waiting.push((std::array::from_fn(every_row), all));
        let mut solutions = 0;
        while let Some((alive, mut open)) = self.waiting.pop() {
            let mut alive = u32x16::load_array(simd, alive);
            while alive.simd_eq(0).to_bitmask() & all == 0 {
                if open == 0 {
                    solutions += 1;
                    break;
                }
                let is_single = (alive & (alive - 1)).simd_eq(0);
                let rows = alive.to_array();
                // Each table with one row takes it. Failing that, the shortest takes its first, and the rest wait.
                let mut choosing = is_single.to_bitmask() & open;
                if choosing == 0 {
                    let longer_than_any = u32x16::splat(simd, u32::MAX);
                    let by_length = is_single.select(longer_than_any, alive.count_ones() * MOST_HOUSES as u32 + lanes);
                    let shortest = by_length.reduce_min() as usize % MOST_HOUSES;
                    let mut rest = rows;
                    rest[shortest] &= rest[shortest] - 1;
                    self.waiting.push((rest, open));
                    self.nodes += 1;
                    choosing = 1 << shortest;
                }
                for table in bits::ones(choosing) {
                    let first_row = rows[table % MOST_HOUSES].trailing_zeros() as usize;
                    alive &= u32x16::load_array_ref(simd, &self.compatible[table][first_row % MOST_ROWS]);
                }
                open ^= choosing;
            }
        }
        solutions
    }
}
