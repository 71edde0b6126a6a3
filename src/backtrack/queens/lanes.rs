//! The eight-lane kernel: row-by-row backtracking on eight partial boards at once, without a branch.
//!
//! Each row has a queue of partial boards that have reached it, stored field by field:
//!
//! ```text
//!            free columns   attacked from left   attacked from right   cells not yet tried
//! lane 0     1 0 1 1 0 1    0 1 0 1 0 0          0 0 0 0 1 0           1 0 1 0 0 1
//! lane 1     …
//! ```
//!
//! A pass tries the lowest untried cell of each entry. Entries with cells left stay, and children that have a cell in
//! the next row join that row's queue. The search descends whenever that queue is full, which bounds memory. The last
//! three rows, which hold most of the tree, skip the queues.

use fearless_simd::{Simd, prelude::*, u32x8};

use crate::backtrack::vectors::{Vectors, store_chosen, vectorized};
use crate::search::{Flow, Run};

/// The last three rows are finished together, so the kernel takes no fewer.
pub(super) const FEWEST_ROWS: usize = 3;

/// How many entries a pass takes: whole vectors, as many as [`CAPACITY`] allows.
const BATCH: usize = 248;

/// A queue is below one batch before a pass adds at most another, and a store may run a vector past the end. Indexing
/// modulo this never wraps; it only spares the bounds checks.
const CAPACITY: usize = 512;

/// Three columns have six orders, so at least six for each entry of a queue.
const MOST_FINISHED: usize = 8 * CAPACITY;

#[derive(Clone, Copy)]
pub(super) struct RowRule {
    pub allowed: u32,
    /// A column that no later row allows, so that this row must take it if it is still free; or 0.
    pub due: u32,
    /// How far this row is from the one before it.
    pub gap: u32,
}

#[derive(Clone)]
struct Queue {
    /// Free columns, attacks from the left, attacks from the right, untried cells.
    fields: [[u32; CAPACITY + 8]; 4],
    len: usize,
}

impl Queue {
    /// Eight entries from `start` on; those past the end are rubbish.
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, start: usize) -> [u32x8<S>; 4] {
        let [free, left, right, untried] = &self.fields;
        let at = start % CAPACITY;
        [
            u32x8::from_slice(simd, &free[at..at + 8]),
            u32x8::from_slice(simd, &left[at..at + 8]),
            u32x8::from_slice(simd, &right[at..at + 8]),
            u32x8::from_slice(simd, &untried[at..at + 8]),
        ]
    }

    /// Writes the entries that have a cell to try from `start` on, and returns how many they are.
    #[inline(always)]
    fn store_live<S: Simd>(&mut self, start: usize, entries: [u32x8<S>; 4]) -> usize {
        let at = start % CAPACITY;
        store_chosen(entries, entries[3].simd_ne(0), self.fields.each_mut().map(|field| &mut field[at..at + 8]))
    }

    /// With no free column and nothing to try, the lanes past the end drop out by themselves.
    #[inline(always)]
    fn pad(&mut self) {
        self.fields[0][self.len..self.len + 8].fill(0);
        self.fields[3][self.len..self.len + 8].fill(0);
    }

    /// Empties a queue whose entries have three columns left, by trying all six orders of them.
    #[inline(always)]
    fn finish<S: Simd>(&mut self, simd: S, rules: [RowRule; 2], finished: &mut Finished) {
        self.pad();
        let [rightwards, leftwards] = &mut finished.diagonals;
        let mut found = 0;
        for start in (0..std::mem::take(&mut self.len)).step_by(8) {
            let [free, left, right, untried] = self.load(simd, start);
            let upper = free & (free - 1);
            let low = free ^ upper;
            let high = upper & (upper - 1);
            let middle = upper ^ high;
            // The lanes past the end have no columns, and must not pass for having placed them all.
            let all_three = free.max(1);
            for (first, others) in [(low, [middle, high]), (middle, [low, high]), (high, [low, middle])] {
                let left = (left | first) << rules[0].gap;
                let right = (right | first) >> rules[0].gap;
                let safe = !(left | right) & rules[0].allowed;
                for [second, third] in [others, [others[1], others[0]]] {
                    let left = (left | second) << rules[1].gap;
                    let right = (right | second) >> rules[1].gap;
                    let fits = (first & untried | second & safe | third & !(left | right) & rules[1].allowed)
                        .simd_eq(all_three);
                    let at = found % MOST_FINISHED;
                    let out = [&mut rightwards[at..at + 8], &mut leftwards[at..at + 8]];
                    found += store_chosen([left | third, right | third], fits, out);
                }
            }
        }
        finished.len = found;
    }

    /// Tries one cell of each of the last [`BATCH`] entries, and returns how many entries that was.
    #[inline(always)]
    fn pass<S: Simd>(&mut self, simd: S, next: &mut Self, rule: RowRule) -> usize {
        let first = self.len.saturating_sub(BATCH);
        let end = self.len;
        self.pad();
        let mut kept = first;
        let mut children = next.len;
        for start in (first..end).step_by(8) {
            let [free, left, right, untried] = self.load(simd, start);
            let rest = untried & (untried - 1);
            let queen = untried ^ rest;
            kept += self.store_live(kept, [free, left, right, rest]);

            let free = free ^ queen;
            let left = (left | queen) << rule.gap;
            let right = (right | queen) >> rule.gap;
            let mut safe = free & !(left | right) & rule.allowed;
            if rule.due != 0 {
                safe &= (free & rule.due).simd_eq(0).select(safe, u32x8::splat(simd, rule.due));
            }
            children += next.store_live(children, [free, left, right, safe]);
        }
        self.len = kept;
        next.len = children;
        end - first
    }
}

/// Some finished arrangements.
#[derive(Clone)]
pub(super) struct Finished {
    /// Where the queens' diagonals meet the last row, running rightwards and leftwards. A vector of rubbish follows.
    pub diagonals: [Box<[u32; MOST_FINISHED + 8]>; 2],
    pub len: usize,
}

type Collect<'a> = &'a mut dyn FnMut(&Finished) -> Flow;

#[derive(Clone, Default)]
pub(super) struct Kernel {
    queues: Vec<Queue>,
    finished: Option<Finished>,
    nodes: u64,
}

impl Kernel {
    /// Finds every way to give each row one of `columns`, which are as many as the rows.
    pub fn run(&mut self, vectors: Vectors, rows: &[RowRule], columns: u32, collect: Collect) -> Flow {
        if self.queues.len() < rows.len() {
            self.queues.resize(rows.len(), Queue { fields: [[0; CAPACITY + 8]; 4], len: 0 });
        }
        self.queues.iter_mut().for_each(|queue| queue.len = 0);
        let safe = columns & rows[0].allowed & if rows[0].due != 0 { rows[0].due } else { u32::MAX };
        for (field, value) in self.queues[0].fields.iter_mut().zip([columns, 0, 0, safe]) {
            field[0] = value;
        }
        self.queues[0].len = usize::from(safe != 0);
        vectorized!(vectors, simd => self.drain(simd, rows, collect))
    }

    /// Adds the choices made so far to the run's statistics.
    pub fn report(&mut self, run: &Run) {
        run.record(|stats| stats.nodes += std::mem::take(&mut self.nodes));
    }

    /// Works on the deepest full queue, or else on the shallowest one that is not empty.
    #[inline(always)]
    fn drain<S: Simd>(&mut self, simd: S, rows: &[RowRule], collect: Collect) -> Flow {
        let blank = || Finished { diagonals: [(); 2].map(|()| Box::new([0; MOST_FINISHED + 8])), len: 0 };
        let last = rows.len() - FEWEST_ROWS;
        let finished = self.finished.get_or_insert_with(blank);
        let mut row = 0;
        let mut shallowest = 0;
        while shallowest <= last {
            let len = self.queues[row].len;
            if row > shallowest && len < BATCH {
                row -= 1;
            } else if len == 0 {
                shallowest += 1;
                row += 1;
            } else if row == last {
                self.queues[row].finish(simd, [rows[row + 1], rows[row + 2]], finished);
                collect(finished)?;
            } else {
                let (above, below) = self.queues.split_at_mut(row + 1);
                self.nodes += above[row].pass(simd, &mut below[0], rows[row + 1]) as u64;
                row += usize::from(below[0].len >= BATCH);
            }
        }
        Ok(())
    }
}
