//! The [singles](super::singles) and the [relaxed](super::relaxed) filter for sixteen lines at once. The second is in
//! [`sweep_clues`](super::sweep_clues).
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
use super::sweep_clues::{Clues, LANES, Skylines, relax};
use crate::bits;

/// A vector for each row, or after transposing for each column.
type Square<S> = [u16x16<S>; LANES];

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
        let mut clues = [[Clues::default(); 2]; 2];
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
    pub fn run<S: Simd>(&self, simd: S, cells: &mut [Symbols], skylines: &mut Skylines) -> Result<u64, usize> {
        let size = self.size.min(LANES);
        let mut before = [u16x16::splat(simd, 0); LANES];
        for (vector, row) in before.iter_mut().zip(cells.as_chunks::<LANES>().0) {
            let (low, high) = u32x16::load_array_ref(simd, row).split();
            *vector = low.narrow(high);
        }
        let (mut board, mut direction, mut is_first) = (before, 1, true);
        loop {
            let changed = self
                .filter_lanes(simd, &mut board[..size], direction, skylines)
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
        skylines: &mut Skylines,
    ) -> Result<bool, usize> {
        let zero = u16x16::splat(simd, 0);
        let mut before = [zero; LANES];
        before[..cells.len()].copy_from_slice(cells);
        let mut broken = singles(simd, cells);
        let [front, back] = &self.clues[direction];
        relax::<S, false>(simd, cells, front, skylines);
        relax::<S, true>(simd, cells, back, skylines);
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
