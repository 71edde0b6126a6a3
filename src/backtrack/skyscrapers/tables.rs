//! The end game of a count: every house as an explicit list of candidate rows, shortest list first.
//!
//! Once few enough candidates are left, each gets a bit of one wide word, and a row is the set of those that it uses:
//!
//! ```text
//! candidate   r1c2=1  r1c2=3  r1c5=1  r1c5=3  r4c2=1 …
//! a row       1       0       0       1       0
//! ```
//!
//! A row stays while all its bits are alive, and a bit stays alive while each of its houses has a row that uses it.

use super::alphabet::{Alphabet, HouseSymbols, Symbols};
use super::houses::{House, Houses};
use crate::bits;

type Bits = u128;

/// A house whose rows take more steps than this to list is too open for the end game.
const MOST_STEPS: usize = 2000;

#[derive(Clone, Copy)]
struct Table {
    /// The candidates of the house's open cells.
    scope: Bits,
    /// Those of them that its rows use.
    used: Bits,
    /// Its rows are `rows[start..end]`. Dropped rows are swapped past the end, so that undoing only restores `end`.
    start: u32,
    end: u32,
}

#[derive(Default)]
pub(super) struct Tables {
    rows: Vec<Bits>,
    /// The tables with more than one row, for each open choice in turn.
    stack: Vec<Table>,
    /// For each open cell, the bit of its lowest candidate.
    first_bit: Vec<u8>,
    pub nodes: u64,
}

impl Tables {
    /// The number of solutions of a settled board, or `None` if it is too open.
    #[inline(always)]
    pub fn count(&mut self, cells: &[Symbols], houses: &Houses) -> Option<u64> {
        let open_candidates = |symbols: Symbols| if symbols.is_power_of_two() { 0 } else { symbols.count_ones() };
        if cells.iter().map(|&symbols| open_candidates(symbols)).sum::<u32>() > Bits::BITS {
            return None;
        }
        self.first_bit.clear();
        self.first_bit.extend(
            cells
                .iter()
                .scan(0, |next, &symbols| Some(std::mem::replace(next, *next + open_candidates(symbols)) as u8)),
        );
        self.rows.clear();
        self.stack.clear();
        for house in &houses.list {
            let start = self.rows.len() as u32;
            let mut open = OpenHouse::new(house, cells, &self.first_bit, houses.alphabet);
            if open.scope != 0 {
                open.list(0, open.missing, open.parks_missing, 0, &mut self.rows)?;
                self.stack.push(Table { scope: open.scope, used: 0, start, end: self.rows.len() as u32 });
            }
        }
        let alive = self.stack.iter().fold(0, |alive, table| alive | table.scope);
        Some(self.count_from(0, alive, true))
    }

    /// Counts with the tables from `first` on.
    fn count_from(&mut self, first: usize, mut alive: Bits, mut is_fresh: bool) -> u64 {
        loop {
            let before = alive;
            for table in &mut self.stack[first..] {
                if is_fresh || table.used & !alive != 0 {
                    if !table.filter(&mut self.rows, alive) {
                        return 0;
                    }
                    alive &= table.used | !table.scope;
                }
            }
            is_fresh = false;
            if alive == before {
                break;
            }
        }
        let mut end = first;
        for index in first..self.stack.len() {
            self.stack[end] = self.stack[index];
            end += usize::from(self.stack[end].end - self.stack[end].start > 1);
        }
        let Some(shortest) = (first..end).min_by_key(|&index| self.stack[index].end - self.stack[index].start) else {
            return 1;
        };
        self.stack.swap(first, shortest);
        let table = self.stack[first];
        let mut solutions = 0;
        for row in table.start..table.end {
            self.nodes += 1;
            self.stack.truncate(end);
            self.stack.extend_from_within(first + 1..end);
            solutions += self.count_from(end, alive & (self.rows[row as usize] | !table.scope), false);
        }
        solutions
    }
}

impl Table {
    /// False if no row is left.
    #[inline(always)]
    fn filter(&mut self, rows: &mut [Bits], alive: Bits) -> bool {
        let (rows, mut kept) = (&mut rows[self.start as usize..self.end as usize], 0);
        self.used = 0;
        for index in 0..rows.len() {
            let stays = rows[index] & !alive == 0;
            self.used |= std::hint::select_unpredictable(stays, rows[index], 0);
            rows.swap(index, kept);
            kept += usize::from(stays);
        }
        self.end = self.start + kept as u32;
        kept > 0
    }
}

/// A house with cells still open, whose rows are listed by filling those one by one.
struct OpenHouse {
    alphabet: Alphabet,
    clues: [usize; 2],
    line: HouseSymbols,
    /// The place, candidates and first bit of each open cell.
    open: Vec<(usize, Symbols, u8)>,
    scope: Bits,
    missing: Symbols,
    parks_missing: usize,
    steps_left: usize,
}

impl OpenHouse {
    fn new(house: &House, cells: &[Symbols], first_bit: &[u8], alphabet: Alphabet) -> Self {
        let (mut line, mut open, mut scope) = (HouseSymbols::default(), Vec::new(), 0);
        let (mut missing, mut parks_missing) = (alphabet.heights, alphabet.parks);
        for (place, cell) in house.cells[..alphabet.size].iter().map(|&cell| usize::from(cell)).enumerate() {
            line[place] = cells[cell];
            if cells[cell].is_power_of_two() {
                missing &= !cells[cell];
                parks_missing -= (cells[cell] & alphabet.park) as usize;
            } else {
                open.push((place, cells[cell], first_bit[cell]));
                scope |= Bits::from(bits::below(cells[cell].count_ones() as usize)) << first_bit[cell];
            }
        }
        Self { alphabet, clues: house.clues, line, open, scope, missing, parks_missing, steps_left: MOST_STEPS }
    }

    fn list(&mut self, filled: usize, missing: Symbols, parks: usize, row: Bits, rows: &mut Vec<Bits>) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let Some(&(place, symbols, first_bit)) = self.open.get(filled) else {
            if self.alphabet.meets(self.clues, &self.line[..self.alphabet.size]) {
                rows.push(row);
            }
            return Some(());
        };
        let available = missing | if parks > 0 { self.alphabet.park } else { 0 };
        for symbol in bits::ones(symbols & available).map(|bit| 1 << bit) {
            self.line[place] = symbol;
            let bit: Bits = 1 << (u32::from(first_bit) + (symbols & (symbol - 1)).count_ones());
            self.list(filled + 1, missing & !symbol, parks - (symbol & self.alphabet.park) as usize, row | bit, rows)?;
        }
        Some(())
    }
}
