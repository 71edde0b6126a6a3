//! The [singles](super::singles) and the [relaxed](super::relaxed) filter for sixteen lines at once.
//!
//! A vector holds one cell of each line, so walking down the vectors walks along every line. Transposing the board
//! switches between columns and rows.
//!
//! ```text
//!              lane 0    lane 1    …
//! vector 0     r1c1      r1c2           the top clues look down each lane,
//! vector 1     r2c1      r2c2           and the bottom clues look up
//! ```

use fearless_simd::{Simd, prelude::*, u16x16, u32x16};

use super::alphabet::{Alphabet, Symbols};
use crate::bits;

pub(super) const LANES: usize = 16;

type Square<S> = [u16x16<S>; LANES];

/// The clues on one side.
#[derive(Clone, Copy)]
struct Clues {
    values: [u16; LANES],
    largest: usize,
}

/// For each cell of a line and each number seen less one, how tall the tallest up to that cell can be. No more are
/// seen than there are cells, so the entries above the diagonal stay 0.
#[derive(Default)]
#[repr(align(32))]
pub(super) struct Skylines([[[u16; LANES]; LANES]; LANES]);

pub(super) struct Sweep {
    size: usize,
    /// For the rows and for the columns, the clues at the front and at the back.
    clues: [[Clues; 2]; 2],
}

impl Sweep {
    /// `lines` has the front and back clue of each row, and then of each column. `None` for a puzzle that does not fit
    /// the lanes.
    pub fn new(alphabet: Alphabet, lines: impl Iterator<Item = [usize; 2]>) -> Option<Self> {
        let size = alphabet.size;
        if size > LANES || alphabet.parks > 0 || alphabet.sums {
            return None;
        }
        let mut clues = [[Clues { values: [0; LANES], largest: 0 }; 2]; 2];
        for (line, ends) in lines.enumerate() {
            for (side, clue) in clues[line / size].iter_mut().zip(ends) {
                side.values[line % size] = clue as u16;
                side.largest = side.largest.max(clue);
            }
        }
        Some(Self { size, clues })
    }

    /// Filters the rows and columns to a fixed point, and returns the set of those that changed, rows first. `Err` is
    /// one that cannot be filled. Each row of `cells` is padded to [`LANES`].
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, cells: &mut [Symbols], scratch: &mut Skylines) -> Result<u64, usize> {
        let size = self.size.min(LANES);
        let mut before = [u16x16::splat(simd, 0); LANES];
        for (vector, row) in before.iter_mut().zip(cells.as_chunks::<LANES>().0) {
            let (low, high) = u32x16::load_array_ref(simd, row).split();
            *vector = low.narrow(high);
        }
        let (mut board, mut direction, mut is_first) = (before, 1, true);
        loop {
            let changed = self
                .filter_lanes(simd, &mut board[..size], direction, scratch)
                .map_err(|lane| direction * size + lane)?;
            if !changed && !is_first {
                break;
            }
            is_first = false;
            transpose(&mut board);
            direction ^= 1;
        }
        if direction == 0 {
            transpose(&mut board);
        }
        let (mut rows, mut columns) = (0, 0);
        for (row, cells) in cells.as_chunks_mut::<LANES>().0.iter_mut().enumerate().take(size) {
            let differing = board[row].simd_ne(before[row]).to_bitmask();
            (rows, columns) = (rows | u64::from(differing != 0) << row, columns | differing);
            let (low, high) = board[row].widen();
            low.combine(high).store_array(cells);
        }
        Ok(rows | columns << size)
    }

    /// Whether anything changed. `Err` is a lane that cannot be filled.
    #[inline(always)]
    fn filter_lanes<S: Simd>(
        &self,
        simd: S,
        cells: &mut [u16x16<S>],
        direction: usize,
        scratch: &mut Skylines,
    ) -> Result<bool, usize> {
        let zero = u16x16::splat(simd, 0);
        let mut before = [zero; LANES];
        before[..cells.len()].copy_from_slice(cells);
        let mut broken = singles(simd, cells);
        let [front, back] = &self.clues[direction];
        relax::<S, false>(simd, cells, front, scratch);
        relax::<S, true>(simd, cells, back, scratch);
        let (mut removed, mut least) = (zero, !zero);
        for (&cell, before) in cells.iter().zip(before) {
            (removed, least) = (removed | cell ^ before, least.min(cell));
        }
        broken |= least.simd_eq(0).to_bitmask();
        bits::ones(broken & bits::below(cells.len())).next().map_or(Ok(removed.simd_ne(0).any_true()), Err)
    }
}

/// Interleaving the two halves of a list rotates the bits of each index by one, so four rounds swap row and column.
#[inline(always)]
fn transpose<S: Simd>(board: &mut Square<S>) {
    for _ in 0..4 {
        let from = *board;
        for pair in 0..LANES / 2 {
            (board[2 * pair], board[2 * pair + 1]) = from[pair].interleave(from[pair + LANES / 2]);
        }
    }
}

/// Returns the lanes that have a height twice or nowhere.
#[inline(always)]
fn singles<S: Simd>(simd: S, cells: &mut [u16x16<S>]) -> u64 {
    let zero = u16x16::splat(simd, 0);
    let [mut settled, mut clash, mut anywhere, mut twice] = [zero; 4];
    for &cell in cells.iter() {
        let only = (cell & (cell - 1)).simd_eq(0).select(cell, zero);
        clash |= settled & only;
        settled |= only;
    }
    for cell in cells.iter_mut() {
        *cell = (*cell & (*cell - 1)).simd_eq(0).select(*cell, *cell & !settled);
        twice |= anywhere & *cell;
        anywhere |= *cell;
    }
    for cell in cells.iter_mut() {
        let claimed = *cell & !twice;
        clash |= claimed & (claimed - 1);
        *cell = claimed.simd_eq(0).select(*cell, claimed);
    }
    (clash | anywhere ^ bits::below(cells.len()) as u16).simd_ne(0).to_bitmask()
}

#[inline(always)]
fn above_lowest<S: Simd>(heights: u16x16<S>) -> u16x16<S> {
    !(heights ^ (heights - 1))
}

#[inline(always)]
fn below_highest<S: Simd>(heights: u16x16<S>) -> u16x16<S> {
    let mut below = heights >> 1;
    for shift in [1, 2, 4, 8] {
        below |= below >> shift;
    }
    below
}

#[inline(always)]
fn relax<S: Simd, const FROM_BACK: bool>(simd: S, cells: &mut [u16x16<S>], clues: &Clues, scratch: &mut Skylines) {
    let (size, most, zero) = (cells.len().min(LANES), clues.largest.min(LANES), u16x16::splat(simd, 0));
    if most == 0 {
        return;
    }
    let at = |index: usize| if FROM_BACK { size - 1 - index } else { index };
    let (mut high_enough, mut further_on) = ([zero; LANES], zero);
    for index in (0..size).rev() {
        high_enough[index] = !below_highest(!further_on & bits::below(size) as u16) & !bits::below(index) as u16;
        further_on |= cells[at(index)];
    }

    (cells[at(0)] & high_enough[0]).store_array(&mut scratch.0[0][0]);
    for index in 1..size {
        let cell = cells[at(index)];
        let (hiding, mut rising) = (above_lowest(cell), zero);
        for seen in 0..most.min(index + 1) {
            let before = u16x16::load_array_ref(simd, &scratch.0[index - 1][seen]);
            ((before & hiding | rising) & high_enough[index]).store_array(&mut scratch.0[index][seen]);
            rising = cell & above_lowest(before);
        }
    }

    let clue = u16x16::load_array_ref(simd, &clues.values);
    let unclued = clue.simd_eq(0).select(!zero, zero);
    let mut ending_well = [zero; LANES + 1];
    for (seen, tallest) in scratch.0[size - 1][..most].iter().enumerate() {
        ending_well[seen] = clue.simd_eq(seen as u16 + 1).select(u16x16::load_array_ref(simd, tallest), zero);
    }
    for index in (1..size).rev() {
        let cell = cells[at(index)];
        let (hiding, mut all_staying, mut all_rising) = (above_lowest(cell), zero, unclued);
        for seen in 0..most.min(index) {
            let before = u16x16::load_array_ref(simd, &scratch.0[index - 1][seen]);
            let (staying, rising) =
                (before & hiding & ending_well[seen], cell & above_lowest(before) & ending_well[seen + 1]);
            ending_well[seen] = staying | before & below_highest(rising);
            (all_staying, all_rising) = (all_staying | staying, all_rising | rising);
        }
        cells[at(index)] &= all_rising | below_highest(all_staying);
    }
    cells[at(0)] &= ending_well[0] | unclued;
}
