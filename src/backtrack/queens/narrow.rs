//! A board that fits in machine words: a mask of free cells for each row and each column, updated four at a time.

use std::ops::RangeInclusive;

use fearless_simd::{Simd, prelude::*, u64x4};

use super::lanes::{Kernel, RowRule};
use super::open::OpenCells;
use crate::backtrack::tree::{Board, Choice};
use crate::backtrack::vectors::{Vectors, vectorized};
use crate::puzzle::{Position, Solution};
use crate::search::{Flow, Run, Work};
use crate::support::bits;

pub(super) const MAX_SIZE: usize = 64;

/// With this many queens to go, counting row by row in vector lanes beats choosing each line with care. With fewer,
/// the lanes stay mostly empty.
const ROWS_FOR_LANES: RangeInclusive<u32> = 6..=13;

/// A board with many free cells is solved in a few hundred choices, unless an early one was a bad one.
pub(super) const PATIENCE: u64 = 1000;

/// What placing a queen costs for each row of the board, with its share of the choosing and copying.
const WORK_PER_LINE: Work = 2;

/// 63, 62, … 1, 0, 1, … 64: a window on it gives each line's distance from a queen.
const DISTANCES: [u64; 2 * MAX_SIZE] = {
    let mut distances = [0; 2 * MAX_SIZE];
    let mut index = 0;
    while index < distances.len() {
        distances[index] = index.abs_diff(MAX_SIZE - 1) as u64;
        index += 1;
    }
    distances
};

/// The rows, or the columns.
#[derive(Clone, Copy)]
struct Lines {
    /// The free cells of each open line; for a closed line, its queen.
    cells: [u64; MAX_SIZE],
    open: u64,
    /// The lines that may have fewer than two free cells.
    tight: u64,
}

impl Lines {
    /// Takes away what a queen on cell `place` of line `line` attacks.
    #[inline(always)]
    fn attack<S: Simd>(&mut self, simd: S, size: usize, line: usize, place: usize) {
        let queen = u64x4::splat(simd, 1 << place);
        let distances = DISTANCES[MAX_SIZE - 1 - line..][..MAX_SIZE].as_chunks::<4>().0;
        let mut tight = 0;
        for (chunk, cells) in self.cells.as_chunks_mut::<4>().0[..size.div_ceil(4)].iter_mut().enumerate() {
            let distance = u64x4::load_array_ref(simd, &distances[chunk]);
            let free = u64x4::load_array_ref(simd, cells) & !(queen | queen << distance | queen >> distance);
            free.store_array(cells);
            tight |= (free & (free - 1)).simd_eq(0).to_bitmask() << (4 * chunk);
        }
        self.cells[line] = 1 << place;
        self.open &= !(1 << line);
        self.tight = tight;
    }
}

#[derive(Clone)]
pub(super) struct NarrowBoard {
    size: usize,
    vectors: Vectors,
    /// The rows and the columns.
    now: [Lines; 2],
    saved: Vec<[Lines; 2]>,
    /// For each row and column, how often it has been the dead end.
    failures: [[f32; MAX_SIZE]; 2],
    kernel: Kernel,
    work: Work,
}

/// The cell at `place` along a row (direction 0) or column (direction 1).
fn cell(direction: usize, line: usize, place: usize) -> Position {
    if direction == 0 { Position::new(line, place) } else { Position::new(place, line) }
}

impl NarrowBoard {
    pub fn new(open: &OpenCells, vectors: Vectors) -> Self {
        let mut now = [Lines { cells: [0; MAX_SIZE], open: 0, tight: u64::MAX }; 2];
        now[0].open = open.rows().map(|row| 1 << row).sum();
        now[1].open = open.columns().map(|column| 1 << column).sum();
        for at in Position::all(open.size()).filter(|&at| open.is_free(at) || open.queens[at.row] == Some(at.column)) {
            now[0].cells[at.row] |= 1 << at.column;
            now[1].cells[at.column] |= 1 << at.row;
        }
        let failures = [[1.0; MAX_SIZE]; 2];
        Self { size: open.size(), vectors, now, saved: Vec::new(), failures, kernel: Kernel::default(), work: 0 }
    }

    /// Whether less than two fifths of the cells in the open rows and columns are free. Boards that are hard to
    /// complete lie well below that, and boards with many solutions well above.
    fn is_sparse(&self) -> bool {
        let rows = &self.now[0];
        let free: u32 = bits::ones(rows.open).map(|row| rows.cells[row].count_ones()).sum();
        5 * free < 2 * rows.open.count_ones().pow(2)
    }

    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, at: Position) {
        self.work += WORK_PER_LINE * self.size as Work;
        self.now[0].attack(simd, self.size, at.row, at.column);
        self.now[1].attack(simd, self.size, at.column, at.row);
    }

    #[inline(always)]
    fn place_forced<S: Simd>(&mut self, simd: S) -> bool {
        loop {
            let mut forced = None;
            for (direction, lines) in self.now.iter().enumerate() {
                for line in bits::ones(lines.tight & lines.open) {
                    match lines.cells[line] {
                        0 => {
                            self.failures[direction][line] += 1.0;
                            return false;
                        }
                        only if only.is_power_of_two() => forced = Some(cell(direction, line, only.ilog2() as usize)),
                        _ => {}
                    }
                }
            }
            match forced {
                Some(at) => self.place(simd, at),
                None => return true,
            }
        }
    }

    /// The direction and number of the open line with the fewest free cells for how often it has failed.
    #[inline(always)]
    fn tightest(&self) -> Option<(usize, usize)> {
        // Positive floats order as their bits do, so the line can ride in the lowest bits.
        const LINE_BITS: u32 = 2 * MAX_SIZE as u32 - 1;
        let mut best = u32::MAX;
        for (direction, lines) in self.now.iter().enumerate() {
            for line in bits::ones(lines.open) {
                let slack = lines.cells[line].count_ones() as f32 / self.failures[direction][line];
                best = best.min(slack.to_bits() & !LINE_BITS | (direction * MAX_SIZE + line) as u32);
            }
        }
        (best != u32::MAX).then_some((best as usize / MAX_SIZE % 2, best as usize % MAX_SIZE))
    }
}

impl Board for NarrowBoard {
    /// Kept out of line, so that the frames of the recursion stay small.
    #[inline(never)]
    fn settle(&mut self) -> bool {
        vectorized!(self.vectors, simd => self.place_forced(simd))
    }

    fn choose(&mut self) -> Option<Choice> {
        let (direction, line) = vectorized!(self.vectors, _ => self.tightest())?;
        let free = self.now[direction].cells[line];
        // The cell whose crossing line is tightest leaves the others the most room.
        let crossing = &self.now[1 - direction].cells;
        let place = vectorized!(self.vectors, _ => bits::ones(free).min_by_key(|&place| crossing[place].count_ones()))?;
        Some(Choice { at: cell(direction, line, place), cell: None, options: free.count_ones() as usize })
    }

    fn take(&mut self, choice: Choice) {
        self.saved.push(self.now);
        vectorized!(self.vectors, simd => self.place(simd, choice.at));
    }

    fn undo(&mut self) {
        if let Some(before) = self.saved.last() {
            self.now = *before;
            self.saved.truncate(self.saved.len() - 1);
        }
    }

    fn rule_out(&mut self, Choice { at, .. }: Choice) {
        for (lines, (line, place)) in self.now.iter_mut().zip([(at.row, at.column), (at.column, at.row)]) {
            lines.cells[line] &= !(1 << place);
            lines.tight |= 1 << line;
        }
    }

    fn solution(&self) -> Solution {
        Solution::Queens(self.now[0].cells[..self.size].iter().map(|queen| queen.trailing_zeros() as usize).collect())
    }

    fn patience(&self) -> u64 {
        PATIENCE
    }

    fn work(&self) -> Work {
        self.work
    }

    fn count_rest(&mut self, run: &Run) -> Option<Flow> {
        let [rows, columns] = &self.now;
        let fits_a_lane = self.size <= u32::BITS as usize;
        // On a sparse board the choice of line prunes far more than the lanes gain.
        if !fits_a_lane || !ROWS_FOR_LANES.contains(&rows.open.count_ones()) || self.is_sparse() {
            return None;
        }
        let mut previous = 0;
        let rule = |row: usize| {
            let gap = (row - std::mem::replace(&mut previous, row)) as u32;
            RowRule { allowed: rows.cells[row] as u32, due: 0, gap }
        };
        let rules: Vec<RowRule> = bits::ones(rows.open).map(rule).collect();
        let end = self.kernel.run(self.vectors, &rules, columns.open as u32, &mut |finished| {
            run.tally(finished.len as u64)?;
            run.deadline.check()
        });
        self.kernel.report(run);
        Some(end)
    }
}
