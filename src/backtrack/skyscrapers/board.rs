//! The candidates of every cell: how they are narrowed, and where the search branches.

use std::cell::RefCell;
use std::sync::Arc;

use fearless_simd::Simd;

use super::alphabet::{HouseSymbols, Symbols};
use super::exact::ExactFilter;
use super::houses::{HouseSet, Houses};
use super::relaxed::RelaxedFilter;
use super::repair::Repair;
use super::sweep::Scratch;
use super::tables::Tables;
use super::urgency::most_urgent;
use super::{layers, singles};
use crate::backtrack::tree::{Board, Choice};
use crate::backtrack::vectors::{Vectors, vectorized};
use crate::puzzle::{Fact, Grid, Position, Skyscrapers, Solution};
use crate::search::{Flow, Run, Work};
use crate::support::bits;
use crate::support::random::Random;

/// One for the cell's row and one for its column, so that the first real failure does not outweigh all else.
const FIRST_FAILURES: f32 = 2.0;

/// Few searches hold more choices open than this, so most never grow their stack of saved boards.
const USUAL_DEPTH: usize = 16;

/// A search that is not lost makes under one choice a cell, so the first review comes after twice that.
const PATIENCE_PER_CELL: u64 = 2;

/// With more choices open than this for each row, a search is filling a free board and no longer following clues.
const DEEP_PER_LINE: usize = 4;

/// The [`Work`] of the filters: the sweep's for each cell of the board, the exact filter's for a line, the singles' for
/// each cell of a house, and the relaxed filter's for each such cell and unit of a clue.
const SWEEP_WORK: Work = 20;
const EXACT_WORK: Work = 250;
const SINGLES_WORK: usize = 8;
const RELAXED_WORK: usize = 7;

/// Working memory, kept for each thread from one puzzle to the next.
#[derive(Default)]
struct Filters {
    relaxed: RelaxedFilter,
    exact: ExactFilter,
    tables: Tables,
    sweep: Box<Scratch>,
}

thread_local! {
    static FILTERS: RefCell<Filters> = RefCell::default();
}

#[derive(Clone)]
pub(super) struct Candidates {
    houses: Arc<Houses>,
    vectors: Vectors,
    cells: Vec<Symbols>,
    /// A copy of `cells` for each open choice.
    saved: Vec<Symbols>,
    /// The houses that have changed since the cheap rules, and since the exact filter, last saw them.
    awaiting_cheap: HouseSet,
    awaiting_exact: HouseSet,
    /// For each cell, how often its houses have been the dead end.
    failures: Vec<f32>,
    /// The house that was the latest dead end.
    failed_house: usize,
    random: Option<Box<Random>>,
    is_counting: bool,
    work: Work,
}

impl Candidates {
    pub fn new(puzzle: &Skyscrapers, vectors: Vectors, random: Option<Box<Random>>) -> Self {
        let houses = Arc::new(Houses::new(puzzle));
        let mut cells = vec![0; houses.through.len()];
        for at in Position::all(puzzle.size()) {
            cells[at.index(houses.stride)] = houses.alphabet.symbols(puzzle.givens()[at]);
        }
        Self {
            vectors,
            random,
            failures: vec![FIRST_FAILURES; cells.len()],
            saved: Vec::with_capacity(USUAL_DEPTH * cells.len()),
            cells,
            awaiting_cheap: houses.all(),
            awaiting_exact: houses.all(),
            houses,
            failed_house: 0,
            is_counting: false,
            work: 0,
        }
    }

    pub fn for_counting(self) -> Self {
        Self { is_counting: true, ..self }
    }

    pub fn count_by_layers(mut self, cubes: &[Vec<Fact>], run: &Run) -> Flow {
        if self.settle() { layers::count(&self.cells, &self.houses, cubes, self.vectors, run) } else { Ok(()) }
    }

    pub fn room(mut self) -> f64 {
        self.settle();
        self.cells.iter().map(|symbols| f64::from(symbols.count_ones().max(1))).product::<f64>().ln()
    }

    /// `None` if the filters alone show that there is no solution.
    pub fn into_repair(mut self) -> Option<Repair> {
        self.settle().then(|| Repair::new(&self.cells, self.houses))
    }

    /// Runs the filters to a fixed point, cheapest first. `Err` names the house that cannot be filled.
    #[inline(always)]
    fn propagate<S: Simd>(&mut self, simd: S, filters: &mut Filters) -> Result<(), usize> {
        let alphabet = self.houses.alphabet;
        loop {
            while self.awaiting_cheap != 0 {
                let house = self.awaiting_cheap.trailing_zeros() as usize;
                match &self.houses.sweep {
                    Some(sweep) if house < 2 * alphabet.size => {
                        self.work += SWEEP_WORK * alphabet.size.pow(2) as Work;
                        let changed =
                            sweep.run(simd, &mut self.cells, self.awaiting_cheap as u64, &mut filters.sweep)?;
                        self.awaiting_exact |= HouseSet::from(changed);
                        // It has settled everything but the diagonals, which any change may have touched.
                        self.awaiting_cheap =
                            self.houses.diagonals & if changed == 0 { self.awaiting_cheap } else { !0 };
                    }
                    _ => self.filter_cheaply(house, &mut filters.relaxed)?,
                }
            }
            let lines = self.awaiting_exact as u64 & self.houses.exactly_filtered;
            if lines == 0 {
                return Ok(());
            }
            for house in bits::ones(lines) {
                self.work += EXACT_WORK;
                let mut line = self.read(house);
                let cells = &mut line[..alphabet.size];
                if !filters.exact.filter(simd, cells, self.houses.list[house].clues, alphabet) {
                    return Err(house);
                }
                self.write(house, cells);
                self.awaiting_exact &= !(1 << house);
            }
        }
    }

    #[inline(always)]
    fn filter_cheaply(&mut self, house: usize, relaxed: &mut RelaxedFilter) -> Result<(), usize> {
        let alphabet = self.houses.alphabet;
        let clues = self.houses.list[house].clues;
        self.work += (alphabet.size * (SINGLES_WORK + RELAXED_WORK * (clues[0] + clues[1]))) as Work;
        let mut line = self.read(house);
        let cells = &mut line[..alphabet.size];
        if !singles::filter(cells, alphabet) {
            return Err(house);
        }
        self.write(house, cells);
        self.awaiting_cheap &= !(1 << house);
        if clues != [0; 2] {
            for clue in clues {
                if clue != 0 && !relaxed.filter(cells, clue, alphabet) {
                    return Err(house);
                }
                cells.reverse();
            }
            self.write(house, cells);
        }
        Ok(())
    }

    #[inline(always)]
    fn read(&self, house: usize) -> HouseSymbols {
        let mut line = HouseSymbols::default();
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
        let cell = at.index(self.houses.stride);
        self.cells[cell] &= symbols;
        self.awaiting_cheap = self.houses.through[cell];
        self.awaiting_exact = self.houses.through[cell];
    }

    fn symbol_of(&self, choice: Choice) -> Symbols {
        self.houses.alphabet.symbols(choice.cell.unwrap_or_default())
    }
}

impl Board for Candidates {
    /// Kept out of line, so that the frames of the recursion stay small.
    #[inline(never)]
    fn settle(&mut self) -> bool {
        let settled =
            FILTERS.with_borrow_mut(|filters| vectorized!(self.vectors, simd => self.propagate(simd, filters)));
        if let Err(house) = settled {
            self.failed_house = house;
            for &cell in &self.houses.list[house].cells[..self.houses.alphabet.size] {
                self.failures[usize::from(cell)] += 1.0;
            }
        }
        settled.is_ok()
    }

    fn obstacle(&self) -> String {
        let size = self.houses.alphabet.size;
        let house = match self.failed_house {
            row if row < size => format!("row {}", row + 1),
            column if column < 2 * size => format!("column {}", column - size + 1),
            other if self.houses.diagonals >> other & 1 == 1 => "a diagonal".into(),
            _ => "a box".into(),
        };
        format!("with all that follows from the choices, {house} cannot be filled")
    }

    fn choose(&mut self) -> Option<Choice> {
        let alphabet = self.houses.alphabet;
        let cell = vectorized!(self.vectors, simd => most_urgent(simd, &self.cells, &self.failures, self.is_counting))?;
        let symbols = self.cells[cell];
        let options = symbols.count_ones() as usize;
        let skipped = self.random.as_mut().map_or(0, |random| random.below(options));
        let symbol = 1 << bits::ones(symbols).nth_back(skipped)?;
        Some(Choice { at: Position::from_index(cell, self.houses.stride), cell: Some(alphabet.cell(symbol)), options })
    }

    fn take(&mut self, choice: Choice) {
        self.saved.extend_from_slice(&self.cells);
        self.keep(choice.at, self.symbol_of(choice));
    }

    fn undo(&mut self) {
        let start = self.saved.len() - self.cells.len();
        self.cells.copy_from_slice(&self.saved[start..]);
        self.saved.truncate(start);
        self.awaiting_cheap = 0;
        self.awaiting_exact = 0;
    }

    fn rule_out(&mut self, choice: Choice) {
        self.keep(choice.at, !self.symbol_of(choice));
    }

    fn solution(&self) -> Solution {
        let alphabet = self.houses.alphabet;
        Solution::Skyscrapers(Grid::from_fn(alphabet.size, |at| {
            alphabet.cell(self.cells[at.index(self.houses.stride)])
        }))
    }

    fn count_rest(&mut self, run: &Run) -> Option<Flow> {
        FILTERS.with_borrow_mut(|Filters { tables, .. }| {
            let solutions = vectorized!(self.vectors, simd => tables.count(simd, &self.cells, &self.houses))?;
            run.record(|stats| stats.nodes += std::mem::take(&mut tables.nodes));
            Some(run.tally(solutions))
        })
    }

    /// Failures under a great many choices only show where those choices went wrong, and the next attempt would crowd
    /// its first heights into that corner. It gets a clean slate, stirred so that it takes another way.
    fn give_up(&mut self) {
        if self.saved.len() / self.cells.len() > DEEP_PER_LINE * self.houses.alphabet.size {
            let mut random = Random::new(self.work, 0);
            self.failures.fill_with(|| FIRST_FAILURES + random.below(100) as f32 / 1000.0);
        }
    }

    fn work(&self) -> Work {
        self.work
    }

    fn patience(&self) -> u64 {
        PATIENCE_PER_CELL * self.houses.alphabet.size.pow(2) as u64
    }
}
