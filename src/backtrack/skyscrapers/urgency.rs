//! Which cell to branch on.
//!
//! A cell's urgency is `failures × tallest⁴ / options`, where `tallest` is its tallest candidate.
//! Few options make a small tree, and a house that has often been the dead end is where the difficulty lies. Height
//! counts most, since it is the tall buildings that decide what a clue sees; the fourth power is tuned, not derived.
//! A count takes the eighth: few of its branches fail, and its end game is cheapest once the clues are met.

use fearless_simd::{Simd, f32x8, prelude::*, u32x8};

use super::alphabet::Symbols;

/// Positive floats order as their bits do. So a cell's number can ride in the lowest ten bits of its urgency, and one
/// maximum finds both. The number is counted down from this, which gives a tie to the first cell.
const LAST_CELL: u32 = (1 << 10) - 1;

/// The most urgent open cell, if any is open. Both lists are padded to a multiple of eight cells.
#[inline(always)]
pub(super) fn most_urgent<S: Simd>(simd: S, cells: &[Symbols], failures: &[f32], is_counting: bool) -> Option<usize> {
    let mut best = u32x8::splat(simd, 0);
    let mut numbers = u32x8::from_fn(simd, |lane| LAST_CELL - lane as u32);
    for (symbols, failures) in cells.as_chunks::<8>().0.iter().zip(failures.as_chunks::<8>().0) {
        let symbols = u32x8::load_array_ref(simd, symbols);
        // Halved, since the conversion to a float is a signed one.
        let options = as_float(symbols.count_ones());
        let height = as_float(highest_bit(symbols >> 1 | 1) + 2);
        let weight = (height * height) * (height * height);
        let urgency =
            f32x8::load_array_ref(simd, failures) * if is_counting { weight * weight } else { weight } / options;
        let is_open = options.simd_gt(1.0);
        best = best.max(is_open.select(urgency.to_bits() & !LAST_CELL | numbers, best));
        numbers -= 8;
    }
    let best = best.reduce_max();
    (best != 0).then_some((LAST_CELL - (best & LAST_CELL)) as usize)
}

#[inline(always)]
fn as_float<S: Simd>(numbers: u32x8<S>) -> f32x8<S> {
    numbers.cast_signed().to_float()
}

/// AVX2 has no instruction for this, but a float's exponent is the position of its highest bit.
#[inline(always)]
fn highest_bit<S: Simd>(words: u32x8<S>) -> u32x8<S> {
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    const EXPONENT_OF_ONE: u32 = 1f32.to_bits() >> FRACTION_BITS;
    (as_float(words).to_bits() >> FRACTION_BITS) - EXPONENT_OF_ONE
}
