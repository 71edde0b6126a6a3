//! A board with few free cells. Each open row and column numbers its own, and has one short lane for them:
//!
//! ```text
//! . # # . # # # . #   →   1 1 1
//! ```
//!
//! The whole board is then a few vectors, and placing a queen is an AND with [what she spares](super::free_cells).

use std::sync::Arc;

use fearless_simd::{Simd, f32x16, prelude::*, u16x16, u16x32, u32x16};

use super::free_cells::{FreeCells, Lanes, MOST_LINES, Slot};
use super::narrow::PATIENCE;
use super::open::OpenCells;
use crate::backtrack::tree::{Board, Choice};
use crate::backtrack::vectors::{Vectors, vectorized};
use crate::puzzle::Solution;
use crate::search::Work;
use crate::support::bits::{self, wide_ones};

/// What dealing with one tight line costs, with its share of the choosing and copying.
const WORK_PER_LINE: Work = 25;

/// A bit for each line.
type LineSet = u128;

/// [`Lanes`], in registers.
#[derive(Clone, Copy)]
struct Parts<S: Simd>([u16x32<S>; 4]);

impl<S: Simd> Parts<S> {
    #[inline(always)]
    fn load(simd: S, lanes: &Lanes) -> Self {
        let mut parts = [u16x32::splat(simd, 0); 4];
        for (index, part) in parts.iter_mut().enumerate() {
            *part = u16x32::load_array_ref(simd, &lanes.0.as_chunks().0[index]);
        }
        Self(parts)
    }

    #[inline(always)]
    fn store(self, lanes: &mut Lanes) {
        for (index, part) in self.0.iter().enumerate() {
            part.store_array(&mut lanes.0.as_chunks_mut().0[index]);
        }
    }

    /// Keeps the cells that are in either set.
    #[inline(always)]
    fn keep(&mut self, one: Self, other: Self) {
        for (index, part) in self.0.iter_mut().enumerate() {
            *part &= one.0[index] | other.0[index];
        }
    }

    #[inline(always)]
    fn has_empty_line(self) -> bool {
        let [first, second, third, fourth] = self.0;
        first.min(second).min(third.min(fourth)).simd_eq(0).any_true()
    }

    #[inline(always)]
    fn lines_with_at_most(self, cells: usize) -> LineSet {
        let mut lines = 0;
        for (index, &part) in self.0.iter().enumerate() {
            let mut rest = part;
            for _ in 0..cells {
                rest &= rest - 1;
            }
            lines |= LineSet::from(rest.simd_eq(0).to_bitmask()) << (32 * index);
        }
        lines
    }
}

#[derive(Clone, Copy)]
struct State {
    /// A line that has its queen keeps her cell.
    free: Lanes,
    /// The lines that have no queen yet.
    open: LineSet,
    /// The lines whose last two cells have been dealt with.
    paired: LineSet,
}

impl State {
    #[inline(always)]
    fn first_slot(&self, line: usize) -> Slot {
        (line, self.free.0[line % MOST_LINES].trailing_zeros() as usize)
    }

    #[inline(always)]
    fn last_slot(&self, line: usize) -> Slot {
        (line, (self.free.0[line % MOST_LINES] | 1).ilog2() as usize)
    }
}

#[derive(Clone)]
pub(super) struct SparseBoard {
    cells: Arc<FreeCells>,
    /// The column of each row's queen, where the puzzle places one.
    placed: Vec<Option<usize>>,
    vectors: Vectors,
    now: State,
    saved: Vec<State>,
    /// For each line, how much it has had to do with dead ends.
    failures: [f32; MOST_LINES],
    work: Work,
}

impl SparseBoard {
    /// `None` if the board is not sparse enough.
    pub fn new(board: &OpenCells, vectors: Vectors) -> Option<Self> {
        let cells = Arc::new(FreeCells::new(board)?);
        let now = State { free: cells.all, open: !LineSet::MAX.unbounded_shl(cells.lines as u32), paired: 0 };
        Some(Self { cells, placed: board.queens.clone(), vectors, now, saved: Vec::new(), failures: [1.0; _], work: 0 })
    }

    #[inline(always)]
    fn propagate<S: Simd>(&mut self, simd: S) -> bool {
        let cells = &*self.cells;
        let now = &mut self.now;
        let mut free = Parts::load(simd, &now.free);
        while !free.has_empty_line() {
            free.store(&mut now.free);
            // All forced queens go down at once. Two that attack each other leave a line empty.
            let forced = free.lines_with_at_most(1) & now.open;
            let pairs = if forced == 0 { free.lines_with_at_most(2) & now.open & !now.paired } else { 0 };
            if forced | pairs == 0 {
                return true;
            }
            let mut closed = forced;
            for line in wide_ones(forced) {
                let spared = Parts::load(simd, cells.spared_by(now.first_slot(line)));
                free.keep(spared, spared);
                closed |= 1 << cells.crossing(now.first_slot(line));
            }
            // A line with two cells left takes away what a queen on either would.
            for line in wide_ones(pairs) {
                let one = cells.spared_by(now.first_slot(line));
                let other = cells.spared_by(now.last_slot(line));
                free.keep(Parts::load(simd, one), Parts::load(simd, other));
            }
            now.open &= !closed;
            now.paired |= pairs;
            self.work += WORK_PER_LINE * Work::from((forced | pairs).count_ones());
        }
        // A dead end says the more, the fewer queens it took. The power is tuned.
        let weight = (2.0 * now.open.count_ones() as f32 / cells.lines as f32).powi(4);
        wide_ones(free.lines_with_at_most(0)).for_each(|line| self.failures[line] += weight);
        false
    }

    /// The open line with the fewest free cells for how often it has failed.
    #[inline(always)]
    fn tightest<S: Simd>(&self, simd: S) -> Option<usize> {
        // Positive floats order as their bits do, so the line can ride in the lowest bits.
        const LINE_BITS: u32 = MOST_LINES as u32 - 1;
        let mut best = u32x16::splat(simd, 0);
        let mut lines = u32x16::from_fn(simd, |lane| lane as u32);
        for part in 0..self.cells.lines.div_ceil(16).min(MOST_LINES / 16) {
            let free = &self.now.free.0.as_chunks().0[part];
            let failures = &self.failures.as_chunks().0[part];
            let (low, high) = u16x16::load_array_ref(simd, free).count_ones().widen();
            let options: f32x16<S> = low.combine(high).cast_signed().to_float();
            let urgency = f32x16::load_array_ref(simd, failures) / options;
            best = best.max(options.simd_gt(1.0).select(urgency.to_bits() & !LINE_BITS | lines, best));
            lines += 16;
        }
        Some(best.reduce_max()).filter(|&best| best != 0).map(|best| (best & LINE_BITS) as usize)
    }

    /// Takes the cell whose crossing line is tightest, which leaves the others the most room.
    #[inline(always)]
    fn choice_in(&self, line: usize) -> Choice {
        let free = &self.now.free.0;
        let mut best = (u32::MAX, 0);
        for bit in bits::ones(free[line]) {
            best = best.min((free[self.cells.crossing((line, bit))].count_ones(), bit));
        }
        Choice { at: self.cells.position((line, best.1)), cell: None, options: free[line].count_ones() as usize }
    }
}

impl Board for SparseBoard {
    /// Kept out of line, so that the frames of the recursion stay small.
    #[inline(never)]
    fn settle(&mut self) -> bool {
        vectorized!(self.vectors, simd => self.propagate(simd))
    }

    fn choose(&mut self) -> Option<Choice> {
        vectorized!(self.vectors, simd => Some(self.choice_in(self.tightest(simd)?)))
    }

    /// Leaves the row no other cell, which forces the queen.
    fn take(&mut self, choice: Choice) {
        self.saved.push(self.now);
        let [(row, bit), _] = self.cells.slots(choice.at);
        self.now.free.0[row] = 1 << bit;
    }

    fn undo(&mut self) {
        if let Some(before) = self.saved.last() {
            self.now = *before;
            self.saved.truncate(self.saved.len() - 1);
        }
    }

    fn rule_out(&mut self, choice: Choice) {
        self.cells.slots(choice.at).into_iter().for_each(|(line, bit)| self.now.free.0[line] &= !(1 << bit));
    }

    fn solution(&self) -> Solution {
        let mut found = (0..).map(|row| self.cells.position(self.now.first_slot(row)).column);
        Solution::Queens(self.placed.iter().filter_map(|placed| placed.or_else(|| found.next())).collect())
    }

    fn patience(&self) -> u64 {
        PATIENCE
    }

    fn work(&self) -> Work {
        self.work
    }
}
