//! Sixteen clues, applied to their lines at once. Each lane of a vector is a line; what follows speaks of one.
//!
//! Walking away from a clue, all that matters is how many buildings have been seen, and the tallest so far. A cell
//! either *hides* behind the tallest so far, which changes neither, or *rises* above it and is seen. A forward pass
//! finds what the tallest can be after each cell, for each number seen. A backward pass keeps the ways that end on the
//! clue, and takes from each cell the heights that none of them uses. With the clue 3:
//!
//! ```text
//! candidates            1 2 3    1 2 3    3 4    1 2 4
//!
//! tallest with 1 seen   1 2 3    2 3      -      -
//!              2 seen            2 3      3 4    4
//!              3 seen                     3 4    4        the one way to end on the clue
//!
//! kept                  1 2      1 2 3    3 4    1 2 4    a first 3 would leave only the 4 to be seen
//! ```
//!
//! The walk forgets which heights it has used, so it may keep too much, but never too little. That is the sense in
//! which it *relaxes* the rules, and why it takes no more than a few instructions for each cell and number seen.

use fearless_simd::{Simd, prelude::*, u16x16};

use crate::support::bits;

pub(super) const LANES: usize = 16;

/// For each line, a set of heights. Bit 0 is height 1.
type Heights<S> = u16x16<S>;

/// The clue of each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Clues {
    pub values: [u16; LANES],
    pub largest: usize,
}

/// What the forward pass finds: for each cell of a line and each number seen less one, how tall the tallest up to that
/// cell can be. No more are seen than there are cells, so the entries above the diagonal stay 0.
#[derive(Default)]
#[repr(align(32))]
pub(super) struct Skylines([[[u16; LANES]; LANES]; LANES]);

/// Narrows the cells, of which the first is nearest the clue.
#[inline(always)]
pub(super) fn relax<S: Simd>(simd: S, cells: &mut [Heights<S>], clues: &Clues, skylines: &mut Skylines) {
    // The bounds change nothing, but they let the compiler drop its index checks.
    let size = cells.len().min(LANES);
    let most_seen = clues.largest.min(LANES);
    let walk = Walk { simd, size, most_seen };
    walk.forward(cells, skylines);
    walk.backward(cells, clues, skylines);
}

#[derive(Clone, Copy)]
struct Walk<S> {
    simd: S,
    size: usize,
    /// No line needs to count further than the largest clue.
    most_seen: usize,
}

impl<S: Simd> Walk<S> {
    /// What little the walk does know of heights not repeating. The tallest up to a cell is at least as high as the
    /// cells are many, and as any height that has no place further on.
    #[inline(always)]
    fn tall_enough(self, cells: &[Heights<S>]) -> [Heights<S>; LANES] {
        let mut further_on = Heights::splat(self.simd, 0);
        let mut tall_enough = [further_on; LANES];
        for passed in (0..self.size).rev() {
            let left_behind = !further_on & bits::below(self.size) as u16;
            tall_enough[passed] = !below_highest(left_behind) & !bits::below(passed) as u16;
            further_on |= cells[passed];
        }
        tall_enough
    }

    #[inline(always)]
    fn forward(self, cells: &[Heights<S>], Skylines(tallest): &mut Skylines) {
        let tall_enough = self.tall_enough(cells);
        (cells[0] & tall_enough[0]).store_array(&mut tallest[0][0]);
        for passed in 1..self.size {
            let cell = cells[passed];
            let can_hide_it = above_lowest(cell);
            // The heights with which the cell rises above a line that has seen one fewer.
            let mut rising = Heights::splat(self.simd, 0);
            let (earlier, later) = tallest.split_at_mut(passed);
            for (before, after) in earlier[passed - 1][..self.most_seen.min(passed + 1)].iter().zip(&mut later[0]) {
                let before = Heights::load_array_ref(self.simd, before);
                ((before & can_hide_it | rising) & tall_enough[passed]).store_array(after);
                rising = cell & above_lowest(before);
            }
        }
    }

    #[inline(always)]
    fn backward(self, cells: &mut [Heights<S>], clues: &Clues, Skylines(tallest): &Skylines) {
        let simd = self.simd;
        let none = Heights::splat(self.simd, 0);
        let clue = Heights::load_array_ref(simd, &clues.values);
        // For each number seen, the tallest so far from which the clue can still be met. At the end, only its own.
        let mut ending_well = [none; LANES + 1];
        for (seen, tallest) in tallest[self.size - 1][..self.most_seen].iter().enumerate() {
            ending_well[seen] = clue.simd_eq(seen as u16 + 1).select(Heights::load_array_ref(simd, tallest), none);
        }
        for passed in (1..self.size).rev() {
            let cell = cells[passed];
            let can_hide_it = above_lowest(cell);
            let mut all_hiding = none;
            let mut all_rising = none;
            for (seen, before) in tallest[passed - 1][..self.most_seen.min(passed)].iter().enumerate() {
                let before = Heights::load_array_ref(simd, before);
                let hiding = before & can_hide_it & ending_well[seen];
                let rising = cell & above_lowest(before) & ending_well[seen + 1];
                ending_well[seen] = hiding | before & below_highest(rising);
                all_hiding |= hiding;
                all_rising |= rising;
            }
            cells[passed] &= all_rising | below_highest(all_hiding);
        }
        // The nearest building is always seen.
        cells[0] &= ending_well[0];
    }
}

/// The heights that are taller than some height of the set.
#[inline(always)]
fn above_lowest<S: Simd>(heights: Heights<S>) -> Heights<S> {
    !(heights ^ (heights - 1))
}

/// The heights that are lower than some height of the set.
#[inline(always)]
fn below_highest<S: Simd>(heights: Heights<S>) -> Heights<S> {
    let mut below = heights >> 1;
    for shift in [1, 2, 4, 8] {
        below |= below >> shift;
    }
    below
}
