//! The candidates of every cell: how they are narrowed, and where the search branches.

use std::cell::RefCell;

use fearless_simd::Simd;

use super::exact::ExactFilter;
use super::houses::{HouseSet, Houses};
use super::relaxed::RelaxedFilter;
use super::{Line, Symbols, singles};
use crate::backtrack::tree::{Board, Choice};
use crate::backtrack::vectors::{Vectors, vectorized};
use crate::random::Random;
use crate::{Grid, Position, Skyscrapers, Solution, bits};

#[derive(Default)]
struct Filters {
    relaxed: RelaxedFilter,
    exact: ExactFilter,
}

thread_local! {
    static FILTERS: RefCell<Filters> = RefCell::default();
}

#[derive(Clone)]
pub(super) struct Candidates<'a> {
    houses: &'a Houses,
    vectors: Vectors,
    cells: Vec<Symbols>,
    /// A copy of `cells` for each open choice.
    saved: Vec<Symbols>,
    /// The houses that have changed since the cheap rules, and since the exact filter, last saw them.
    awaiting_cheap: HouseSet,
    awaiting_exact: HouseSet,
    /// For each cell, how often its houses have been the dead end.
    failures: Vec<f32>,
    random: Option<Box<Random>>,
}

impl<'a> Candidates<'a> {
    pub fn new(puzzle: &Skyscrapers, houses: &'a Houses, vectors: Vectors, random: Option<Box<Random>>) -> Self {
        let cells: Vec<Symbols> =
            puzzle.givens().rows().flatten().map(|&given| houses.alphabet.symbols(given)).collect();
        Self {
            houses,
            vectors,
            random,
            failures: vec![2.0; cells.len()],
            saved: Vec::with_capacity(16 * cells.len()),
            cells,
            awaiting_cheap: houses.all(),
            awaiting_exact: houses.all(),
        }
    }

    /// Runs the filters to a fixed point, cheapest first. `Err` names the house that cannot be filled.
    #[inline(always)]
    fn propagate<S: Simd>(&mut self, simd: S, filters: &mut Filters) -> Result<(), usize> {
        let alphabet = self.houses.alphabet;
        loop {
            while self.awaiting_cheap != 0 {
                let house = self.awaiting_cheap.trailing_zeros() as usize;
                self.awaiting_cheap &= !(1 << house);
                let mut line = self.read(house);
                let cells = &mut line[..alphabet.size];
                if !singles::filter(cells, alphabet) {
                    return Err(house);
                }
                self.write(house, cells);
                self.awaiting_cheap &= !(1 << house);
                if self.houses.list[house].clues != [0; 2] {
                    for clue in self.houses.list[house].clues {
                        if clue != 0 && !filters.relaxed.filter(cells, clue, alphabet) {
                            return Err(house);
                        }
                        cells.reverse();
                    }
                    self.write(house, cells);
                }
            }
            let Some(house) = self.tightest_awaiting_line() else { return Ok(()) };
            let mut line = self.read(house);
            let cells = &mut line[..alphabet.size];
            if !filters.exact.filter(simd, cells, self.houses.list[house].clues, alphabet) {
                return Err(house);
            }
            self.write(house, cells);
            self.awaiting_exact &= !(1 << house);
        }
    }

    #[inline(always)]
    fn tightest_awaiting_line(&self) -> Option<usize> {
        let size = self.houses.alphabet.size;
        let candidates = |&house: &usize| -> u32 {
            self.houses.list[house].cells[..size].iter().map(|&cell| self.cells[usize::from(cell)].count_ones()).sum()
        };
        bits::ones((self.awaiting_exact & self.houses.with_clues) as u64).min_by_key(candidates)
    }

    #[inline(always)]
    fn read(&self, house: usize) -> Line {
        let mut line = Line::default();
        for (symbols, &cell) in line.iter_mut().zip(&self.houses.list[house].cells[..self.houses.alphabet.size]) {
            *symbols = self.cells[usize::from(cell)];
        }
        line
    }

    #[inline(always)]
    fn write(&mut self, house: usize, line: &[Symbols]) {
        let mut touched = 0;
        for (&symbols, &cell) in line.iter().zip(&self.houses.list[house].cells) {
            let before = std::mem::replace(&mut self.cells[usize::from(cell)], symbols);
            touched |= if before != symbols { self.houses.through[usize::from(cell)] } else { 0 };
        }
        self.awaiting_cheap |= touched;
        self.awaiting_exact |= touched;
    }

    fn keep(&mut self, at: Position, symbols: Symbols) {
        let cell = at.index(self.houses.alphabet.size);
        self.cells[cell] &= symbols;
        self.awaiting_cheap = self.houses.through[cell];
        self.awaiting_exact = self.houses.through[cell];
    }

    fn symbol_of(&self, choice: Choice) -> Symbols {
        self.houses.alphabet.symbols(choice.cell.unwrap_or_default())
    }
}

impl Board for Candidates<'_> {
    fn settle(&mut self) -> bool {
        let settled =
            FILTERS.with_borrow_mut(|filters| vectorized!(self.vectors, simd => self.propagate(simd, filters)));
        if let Err(house) = settled {
            for &cell in &self.houses.list[house].cells[..self.houses.alphabet.size] {
                self.failures[usize::from(cell)] += 1.0;
            }
        }
        settled.is_ok()
    }

    /// The cell with the fewest symbols for how often its houses have failed, and its tallest symbol.
    fn choose(&mut self) -> Option<Choice> {
        let (mut best, mut best_urgency) = (None, 0.0);
        for (cell, (&symbols, &failures)) in self.cells.iter().zip(&self.failures).enumerate() {
            let urgency = failures / symbols.count_ones() as f32;
            if !symbols.is_power_of_two() && urgency > best_urgency {
                (best, best_urgency) = (Some(cell), urgency);
            }
        }
        let alphabet = self.houses.alphabet;
        let (cell, symbols) = best.map(|cell| (cell, self.cells[cell]))?;
        let options = symbols.count_ones() as usize;
        let skipped = self.random.as_mut().map_or(0, |random| random.below(options));
        let symbol = 1 << bits::ones(symbols).nth_back(skipped)?;
        Some(Choice { at: Position::from_index(cell, alphabet.size), cell: Some(alphabet.cell(symbol)), options })
    }

    fn take(&mut self, choice: Choice) {
        self.saved.extend_from_slice(&self.cells);
        self.keep(choice.at, self.symbol_of(choice));
    }

    fn undo(&mut self) {
        let start = self.saved.len() - self.cells.len();
        self.cells.copy_from_slice(&self.saved[start..]);
        self.saved.truncate(start);
        (self.awaiting_cheap, self.awaiting_exact) = (0, 0);
    }

    fn rule_out(&mut self, choice: Choice) {
        self.keep(choice.at, !self.symbol_of(choice));
    }

    fn solution(&self) -> Solution {
        let alphabet = self.houses.alphabet;
        Solution::Skyscrapers(Grid::from_fn(alphabet.size, |at| alphabet.cell(self.cells[at.index(alphabet.size)])))
    }

    fn patience(&self) -> u64 {
        2 * self.cells.len() as u64
    }
}
