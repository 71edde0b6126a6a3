//! A half board, reduced to its diagonals that cross into the other half.
//!
//! ```text
//! key:   [ rising diagonals | falling diagonals ]      2N − 4 bits in all
//! ```
//!
//! On an odd board N − 2 diagonals of each kind cross the middle row. On an even board N − 1 cross the middle, but each
//! of the four outermost has a single cell in one half, in the first or last column. That column belongs to only one
//! half, so two of the four need no bit.

use fearless_simd::{Simd, SimdIntElement, prelude::*, u32x8};

use crate::support::bits;

/// Which of the crossing diagonals the keys of one split have.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// How many of the falling ones, from the left.
    falling: u32,
    /// How many rising ones are left out on the left, and how many follow.
    skipped: u32,
    rising: u32,
}

impl Layout {
    /// On an even board, the top must have the first column.
    pub fn new(size: usize, top: u32) -> Self {
        let each = size as u32 - 2;
        let is_even = size.is_multiple_of(2);
        let shifted = u32::from(is_even && top >> (size - 1) == 0);
        Self { falling: each + shifted, skipped: u32::from(is_even), rising: each - shifted }
    }

    /// Writes eight keys.
    #[inline(always)]
    pub fn pack<S: Simd, K: Key>(self, falling: u32x8<S>, rising: u32x8<S>, out: &mut [K]) {
        let falling = falling & bits::below(self.falling as usize) as u32;
        K::pack(falling, rising >> self.skipped & bits::below(self.rising as usize) as u32, self.falling, out);
    }
}

pub(super) fn width(size: usize) -> usize {
    2 * size.saturating_sub(2)
}

/// The bits of a key, those nearest the centre of the board, which are set most often, first.
pub(super) fn busiest_bits(size: usize) -> Vec<u32> {
    let plane = width(size) / 2;
    let mut bits: Vec<u32> = (0..2 * plane as u32).collect();
    bits.sort_by_key(|&bit| (2 * (bit as usize % plane) + 1).abs_diff(plane));
    bits
}

/// A word wide enough for the keys of a board.
pub(super) trait Key: bytemuck::Pod + Default + Send + Into<u64> + From<bool> + SimdIntElement {
    /// As many keys as fit a register.
    type Vector<S: Simd>: SimdInt<S, Element = Self>;

    /// Counted from the lowest. It is read straight from memory, since shifts get compiled to slow vector extractions.
    #[inline(always)]
    fn byte(&self, index: usize) -> u8 {
        let bytes = bytemuck::bytes_of(self);
        bytes[if cfg!(target_endian = "little") { index } else { bytes.len() - 1 - index }]
    }

    /// Writes eight keys to the start of `out`, with `rising` shifted up by `plane`.
    fn pack<S: Simd>(falling: u32x8<S>, rising: u32x8<S>, plane: u32, out: &mut [Self]);
}

impl Key for u32 {
    type Vector<S: Simd> = S::u32s;

    #[inline(always)]
    fn pack<S: Simd>(falling: u32x8<S>, rising: u32x8<S>, plane: u32, out: &mut [Self]) {
        (falling | rising << plane).store_slice(&mut out[..8]);
    }
}

impl Key for u64 {
    type Vector<S: Simd> = S::u64s;

    #[inline(always)]
    fn pack<S: Simd>(falling: u32x8<S>, rising: u32x8<S>, plane: u32, out: &mut [Self]) {
        let falling = falling.to_array();
        let rising = rising.to_array();
        for (lane, key) in out[..8].iter_mut().enumerate() {
            *key = Self::from(falling[lane]) | Self::from(rising[lane]) << plane;
        }
    }
}

/// A list of keys with spare room at the end, so that it can be read and written eight at a time.
#[derive(Default)]
pub(super) struct Keys<K> {
    store: Vec<K>,
    pub len: usize,
}

impl<K: Key> Keys<K> {
    pub fn as_slice(&self) -> &[K] {
        &self.store[..self.len]
    }

    /// The free space after the keys. Once `more` and a vector of keys are added, the last vector can still be read.
    #[inline(always)]
    pub fn spare(&mut self, more: usize) -> &mut [K] {
        const TWO_VECTORS: usize = 16;
        if self.store.len() < self.len + more + TWO_VECTORS {
            self.store.resize(self.len + more + TWO_VECTORS, K::default());
        }
        &mut self.store[self.len..]
    }

    /// Replaces the list with those of `keys` whose `bit` is as wanted.
    #[inline(always)]
    pub fn select<S: Simd>(&mut self, simd: S, keys: &Self, bit: u32, set: bool) {
        self.len = 0;
        let out = self.spare(keys.len);
        let mut len = 0;
        let mut lanes = 0;
        let width = K::Vector::<S>::LEN;
        let only_bit = K::Vector::<S>::splat(simd, true.into()) << bit;
        let as_wanted = K::Vector::<S>::splat(simd, set.into()) << bit;
        for vector in keys.store[..keys.len.next_multiple_of(width)].chunks_exact(width) {
            let vector = K::Vector::<S>::from_slice(simd, vector);
            let wanted = (vector & only_bit).simd_eq(as_wanted);
            vector.compress(wanted).store_slice(&mut out[len..len + width]);
            lanes = wanted.to_bitmask();
            len += lanes.count_ones() as usize;
        }
        // Lanes past the end are packed last, so they only need to be taken off the length.
        let real_lanes = keys.len.wrapping_sub(1) % width + 1;
        self.len = len - (lanes >> real_lanes).count_ones() as usize;
    }

    /// Of the keys from `start` on, keeps those that are wanted.
    pub fn retain_from(&mut self, start: usize, is_wanted: impl Fn(u64) -> bool) {
        for index in start..std::mem::replace(&mut self.len, start) {
            // No branch: the key is always written, and kept only if it is wanted.
            self.store[self.len] = self.store[index];
            self.len += usize::from(is_wanted(self.store[index].into()));
        }
    }

    /// Moves the keys past `len` to the end of another list.
    #[inline(always)]
    pub fn spill(&mut self, len: usize, other: &mut Self) {
        let moved = &self.store[len..self.len];
        other.spare(moved.len())[..moved.len()].copy_from_slice(moved);
        other.len += moved.len();
        self.len = len;
    }
}
