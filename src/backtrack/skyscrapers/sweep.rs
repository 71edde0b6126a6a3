//! The [singles](super::singles) and the [relaxed](super::relaxed) filter for sixteen lines at once. The second is in
//! [`sweep_clues`](super::sweep_clues).
//!
//! The filters want a vector to hold one cell of each line, so that walking down the vectors walks along every line.
//! With a vector for each row, they see the columns; transposing the board gives them the rows.
//!
//! ```text
//!              lane 0    lane 1    …
//! vector 0     r1c1      r1c2
//! vector 1     r2c1      r2c2
//! ```
//!
//! The clues cost the most. So only those whose lines have changed are taken, from any side, sixteen to a batch.

use fearless_simd::{Simd, mask16x16, prelude::*, u16x16, u32x16};

use super::alphabet::{Alphabet, Symbols};
use super::sweep_boxes::Strips;
use super::sweep_clues::{Clues, LANES, Skylines, relax};
use crate::support::bits;

/// A vector for each row, or after transposing for each column.
type Square<S> = [u16x16<S>; LANES];

/// The rows, and the columns.
type Lines<S> = [Square<S>; 2];

/// A clue, and the line that it looks along.
#[derive(Clone, Copy)]
struct View {
    /// 0 for a row and 1 for a column.
    direction: usize,
    index: usize,
    from_back: bool,
    clue: u16,
}

/// Working memory.
#[derive(Default)]
pub(super) struct Scratch {
    skylines: Skylines,
    /// For each view, its line as it left it.
    left_as: [[[u16; LANES]; LANES]; 4],
}

pub(super) struct Sweep {
    size: usize,
    /// Smallest clue first, since a batch costs as much as its largest.
    views: Vec<View>,
    /// Along the columns, and along the rows.
    strips: Option<[Strips; 2]>,
}

impl Sweep {
    /// `lines` has the front and back clue of each row, and then of each column. `None` for a puzzle that does not fit
    /// the lanes.
    pub fn new(
        alphabet: Alphabet,
        boxes: Option<(usize, usize)>,
        lines: impl Iterator<Item = [usize; 2]>,
    ) -> Option<Self> {
        let size = alphabet.size;
        if size > LANES || alphabet.parks > 0 || alphabet.sums {
            return None;
        }
        let mut views = Vec::with_capacity(4 * size);
        for (line, [front, back]) in lines.enumerate() {
            let view = |clue, from_back| View { direction: line / size, index: line % size, from_back, clue };
            views.extend([view(front as u16, false), view(back as u16, true)].into_iter().filter(|view| view.clue > 0));
        }
        views.sort_unstable_by_key(|view| view.clue);
        let strips = boxes.map(|(high, wide)| [Strips::new(high, wide), Strips::new(wide, high)]);
        Some(Self { size, views, strips })
    }

    /// Filters the rows, columns and boxes to a fixed point, given the set of lines that have changed since the last
    /// one, rows first. Returns the set that it changed itself; `Err` is a line that cannot be filled. Each row of
    /// `cells` is padded to [`LANES`].
    #[inline(always)]
    pub fn run<S: Simd>(
        &self,
        simd: S,
        cells: &mut [Symbols],
        changed: u64,
        scratch: &mut Scratch,
    ) -> Result<u64, usize> {
        let size = self.size.min(LANES);
        let nothing = u16x16::splat(simd, 0);
        let mut before = [nothing; LANES];
        for (vector, row) in before.iter_mut().zip(cells.as_chunks::<LANES>().0) {
            let (low, high) = u32x16::load_array_ref(simd, row).split();
            *vector = low.narrow(high);
        }
        let mut lines = [before, transposed(before)];
        for (view, left_as) in self.views.iter().zip(scratch.left_as.as_flattened_mut()) {
            let is_as_left = changed >> self.line_of(view) & 1 == 0;
            (if is_as_left { lines[view.direction][view.index] } else { nothing }).store_array(left_as);
        }
        loop {
            self.settle_singles(simd, &mut lines)?;
            let start = lines[0];
            self.follow_clues(simd, &mut lines, scratch)?;
            let by_columns = transposed(lines[1]);
            let mut removed = nothing;
            for row in 0..size {
                lines[0][row] &= by_columns[row];
                removed |= lines[0][row] ^ start[row];
            }
            if !removed.simd_ne(0).any_true() {
                break;
            }
        }
        let mut rows = 0;
        let mut columns = 0;
        for (row, cells) in cells.as_chunks_mut::<LANES>().0.iter_mut().enumerate().take(size) {
            let differing = lines[0][row].simd_ne(before[row]).to_bitmask();
            rows |= u64::from(differing != 0) << row;
            columns |= differing;
            let (low, high) = lines[0][row].widen();
            low.combine(high).store_array(cells);
        }
        Ok(rows | columns << size)
    }

    /// Leaves the rows and the columns in agreement. `Err` is a line that cannot be filled.
    #[inline(always)]
    fn settle_singles<S: Simd>(&self, simd: S, [rows, columns]: &mut Lines<S>) -> Result<(), usize> {
        let size = self.size.min(LANES);
        loop {
            while self.filter_lanes(simd, &mut rows[..size], 0).map_err(|column| size + column)? {}
            *columns = transposed(*rows);
            if !self.filter_lanes(simd, &mut columns[..size], 1)? {
                return Ok(());
            }
            *rows = transposed(*columns);
        }
    }

    /// Whether anything changed. `Err` is a lane that cannot be filled.
    #[inline(always)]
    fn filter_lanes<S: Simd>(&self, simd: S, cells: &mut [u16x16<S>], direction: usize) -> Result<bool, usize> {
        let by_boxes = match &self.strips {
            Some(strips) => strips[direction].filter(simd, cells),
            None => false,
        };
        Ok(singles(simd, cells)? | by_boxes)
    }

    fn line_of(&self, view: &View) -> usize {
        view.direction * self.size + view.index
    }

    /// Applies each clue whose line is no longer as it left it. `Err` is a line that cannot be filled.
    #[inline(always)]
    fn follow_clues<S: Simd>(&self, simd: S, lines: &mut Lines<S>, scratch: &mut Scratch) -> Result<(), usize> {
        let size = self.size.min(LANES);
        let left_as = scratch.left_as.as_flattened_mut();
        let mut waiting = 0u64;
        for (number, (view, left_as)) in self.views.iter().zip(&*left_as).enumerate() {
            let has_changed = lines[view.direction][view.index].simd_ne(u16x16::load_array_ref(simd, left_as));
            waiting |= u64::from(has_changed.any_true()) << number;
        }
        while waiting != 0 {
            let batch = bits::ones(waiting).take(LANES);
            let mut clues = Clues::default();
            let mut sights = [u16x16::splat(simd, 0); LANES];
            let mut from_back = [0; LANES];
            for (lane, number) in batch.clone().enumerate() {
                let view = self.views[number];
                sights[lane] = lines[view.direction][view.index];
                from_back[lane] = u16::from(view.from_back);
                clues.values[lane] = view.clue;
                clues.largest = view.clue.into();
                waiting &= waiting - 1;
            }
            let from_back = u16x16::load_array(simd, from_back).simd_ne(0);
            let mut cells = transposed(sights);
            reverse_lanes(&mut cells[..size], from_back);
            relax(simd, &mut cells[..size], &clues, &mut scratch.skylines);
            // A clue that cannot be met leaves nothing in any cell.
            let broken = cells[0].simd_eq(0).to_bitmask().trailing_zeros() as usize;
            if let Some(number) = batch.clone().nth(broken) {
                return Err(self.line_of(&self.views[number]));
            }
            reverse_lanes(&mut cells[..size], from_back);
            for (number, narrowed) in batch.zip(transposed(cells)) {
                let view = self.views[number];
                lines[view.direction][view.index] &= narrowed;
                narrowed.store_array(&mut left_as[number]);
            }
        }
        Ok(())
    }
}

/// Turns the lines in some lanes end to end.
#[inline(always)]
fn reverse_lanes<S: Simd>(cells: &mut [u16x16<S>], lanes: mask16x16<S>) {
    for near in 0..cells.len() / 2 {
        let far = cells.len() - 1 - near;
        (cells[near], cells[far]) = (lanes.select(cells[far], cells[near]), lanes.select(cells[near], cells[far]));
    }
}

/// Interleaving the two halves of a list rotates the bits of each index by one, so four rounds swap row and column.
#[inline(always)]
fn transposed<S: Simd>(mut board: Square<S>) -> Square<S> {
    for _ in 0..4 {
        let from = board;
        for pair in 0..LANES / 2 {
            (board[2 * pair], board[2 * pair + 1]) = from[pair].interleave(from[pair + LANES / 2]);
        }
    }
    board
}

/// Whether anything changed. `Err` is a lane that has a height twice or nowhere, or an empty cell.
#[inline(always)]
fn singles<S: Simd>(simd: S, cells: &mut [u16x16<S>]) -> Result<bool, usize> {
    let zero = u16x16::splat(simd, 0);
    let [mut settled, mut clash, mut anywhere, mut twice, mut removed] = [zero; 5];
    let mut least = !zero;
    for &cell in cells.iter() {
        let only = (cell & (cell - 1)).simd_eq(0).select(cell, zero);
        clash |= settled & only;
        settled |= only;
    }
    for cell in cells.iter_mut() {
        let taken = (*cell & (*cell - 1)).simd_eq(0).select(zero, *cell & settled);
        *cell ^= taken;
        removed |= taken;
        least = least.min(*cell);
        twice |= anywhere & *cell;
        anywhere |= *cell;
    }
    for cell in cells.iter_mut() {
        let claimed = *cell & !twice;
        clash |= claimed & (claimed - 1);
        let spare = claimed.simd_eq(0).select(zero, *cell & twice);
        *cell ^= spare;
        removed |= spare;
    }
    let broken = ((clash | anywhere ^ bits::below(cells.len()) as u16).simd_ne(0) | least.simd_eq(0)).to_bitmask();
    bits::ones(broken & bits::below(cells.len())).next().map_or(Ok(removed.simd_ne(0).any_true()), Err)
}
