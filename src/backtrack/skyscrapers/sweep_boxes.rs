//! Where boxes meet lines. The cells that a box shares with a line are a *strip*.
//!
//! If a line has a height in just one of its strips, or a box does, then that strip must hold it, and it leaves the
//! rest of both. With the singles of the lines, this also does all that singles in the boxes would.

use fearless_simd::{Simd, prelude::*, u8x32, u16x16};

use super::sweep_clues::LANES;

/// How the boxes lie across the lanes, each of which is a line.
pub(super) struct Strips {
    /// The cells of a strip, and the strips of a box.
    length: usize,
    side_by_side: usize,
    /// The order of a vector's bytes that gives each lane the next lane of its box.
    next_in_box: [u8; 2 * LANES],
}

impl Strips {
    pub fn new(length: usize, side_by_side: usize) -> Self {
        let next = |lane: usize| match lane {
            _ if lane >= length * side_by_side => lane,
            _ => lane - lane % side_by_side + (lane + 1) % side_by_side,
        };
        Self { length, side_by_side, next_in_box: std::array::from_fn(|byte| (2 * next(byte / 2) + byte % 2) as u8) }
    }

    /// Whether anything changed.
    #[inline(always)]
    pub fn filter<S: Simd>(&self, simd: S, cells: &mut [u16x16<S>]) -> bool {
        let none = u16x16::splat(simd, 0);
        // A vector for each band of boxes, with the heights that each of its strips may hold.
        let mut strips = [none; LANES];
        let mut on_line = none;
        let mut in_several = none;
        for (strip, band) in strips.iter_mut().zip(cells.chunks_exact(self.length)) {
            for &cell in band {
                *strip |= cell;
            }
            in_several |= on_line & *strip;
            on_line |= *strip;
        }
        let mut held = [none; LANES];
        let mut held_on_line = none;
        for (held, &strip) in held.iter_mut().zip(&strips).take(self.side_by_side) {
            *held = strip & !(in_several & self.rest_of_box(simd, strip));
            held_on_line |= *held;
        }
        let mut removed = none;
        let mut held_earlier = none;
        for ((&held, strip), band) in held.iter().zip(strips).zip(cells.chunks_exact_mut(self.length)) {
            // Where two strips of a line must hold the same height, the later loses it, and its box then fails.
            let taken = held_on_line & !held | held_earlier | self.rest_of_box(simd, held);
            band.iter_mut().for_each(|cell| *cell &= !taken);
            removed |= strip & taken;
            held_earlier |= held;
        }
        removed.simd_ne(0).any_true()
    }

    /// For each strip, what the others of its box have between them.
    #[inline(always)]
    fn rest_of_box<S: Simd>(&self, simd: S, mut strips: u16x16<S>) -> u16x16<S> {
        let mut rest = u16x16::splat(simd, 0);
        for _ in 1..self.side_by_side {
            strips = strips.swizzle_dyn(u8x32::load_array_ref(simd, &self.next_in_box));
            rest |= strips;
        }
        rest
    }
}
