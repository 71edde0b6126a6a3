//! Counting the pairs of disjoint keys between two lists.
//!
//! One list is taken in blocks of 256 keys. A block is transposed, and for each byte of a query a table says which of
//! its keys are compatible with that byte:
//!
//! ```text
//! query      [ byte 3 ][ byte 2 ][ byte 1 ][ byte 0 ]
//!                │         │         │         │
//! tables      256 bits & 256 bits & 256 bits & 256 bits  →  one bit for each key disjoint from the query
//! ```
//!
//! Before that, a sieve gathers keys that share a busy bit into the same blocks, which then need no query that has it.

use fearless_simd::{Simd, prelude::*, u8x32, u64x4};

use super::key::{Key, Keys};
use crate::backtrack::vectors::{Vectors, vectorized};
use crate::search::{Deadline, Flow};

/// One key for each bit of a vector.
const BLOCK: usize = 256;

/// Fewer keys than this are joined in milliseconds, so the clock is not read for them.
const MANY_KEYS: usize = 64 * BLOCK;

/// The keys of the halves that are not tied, and of those that are.
pub(super) type Classes<K> = [Keys<K>; 2];

/// What a pair counts for, by the class of its query.
type Weights = [u64; 2];

/// A bit for each key of a block.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Members([u64; 4]);

/// The lists that one level of the sieve works on.
#[derive(Default)]
struct Level<K> {
    with_bit: Keys<K>,
    without_bit: Keys<K>,
    /// The keys that lack every bit so far.
    rest: Keys<K>,
    queries: Classes<K>,
}

pub(super) struct Joiner<K, const BYTES: usize> {
    sieve: Sieve<BYTES>,
    levels: Vec<Level<K>>,
    busiest_bits: Vec<u32>,
}

struct Sieve<const BYTES: usize> {
    vectors: Vectors,
    tables: Box<[[Members; 256]; BYTES]>,
    deadline: Deadline,
    weights: Weights,
}

impl<K: Key, const BYTES: usize> Joiner<K, BYTES> {
    pub fn new(busiest_bits: Vec<u32>, vectors: Vectors) -> Self {
        let tables = Box::new([[Members([0; 4]); 256]; BYTES]);
        let levels = (0..=busiest_bits.len()).map(|_| Level::default()).collect();
        Self { sieve: Sieve { vectors, tables, deadline: Deadline::default(), weights: [0; 2] }, levels, busiest_bits }
    }

    /// The pairs, counted double where neither half is tied.
    pub fn weighted_pairs(&mut self, top: &Classes<K>, bottom: &Classes<K>, deadline: &Deadline) -> Flow<u64> {
        self.sieve.deadline = deadline.clone();
        let mut pairs = |keys, weights: Weights| {
            self.sieve.weights = weights;
            self.sieve.pairs(keys, bottom, &self.busiest_bits, &mut self.levels)
        };
        Ok(pairs(&top[0], [2, 1])? + pairs(&top[1], [1, 1])?)
    }
}

impl<const BYTES: usize> Sieve<BYTES> {
    fn pairs<K: Key>(
        &mut self,
        keys: &Keys<K>,
        queries: &Classes<K>,
        bits: &[u32],
        levels: &mut [Level<K>],
    ) -> Flow<u64> {
        let [level, deeper @ ..] = levels else { unreachable!("there is a level for each bit") };
        let mut pairs = 0;
        let Level { with_bit, without_bit, rest, queries: fewer } = level;
        // Only the keys with a bit go a level down. Going down for the others too would hold most of the queries
        // every time.
        let mut sieved = 0;
        loop {
            let keys = if sieved == 0 { keys } else { &*rest };
            let Some(&bit) = bits.get(sieved).filter(|_| keys.len > BLOCK) else {
                let blocks = keys.as_slice().chunks(BLOCK);
                return Ok(blocks.fold(pairs, |pairs, block| {
                    pairs + vectorized!(self.vectors, simd => self.join(simd, block, queries))
                }));
            };
            if keys.len > MANY_KEYS {
                self.deadline.check()?;
            }
            vectorized!(self.vectors, simd => {
                with_bit.select(simd, keys, bit, true);
                without_bit.select(simd, keys, bit, false);
                // A key may always go with those that are asked every query. Use that to avoid an extra part-filled
                // block.
                if with_bit.len.div_ceil(BLOCK) + without_bit.len.div_ceil(BLOCK) > keys.len.div_ceil(BLOCK) {
                    with_bit.spill(with_bit.len / BLOCK * BLOCK, without_bit);
                }
                if with_bit.len > 0 {
                    for (fewer, queries) in fewer.iter_mut().zip(queries) {
                        fewer.select(simd, queries, bit, false);
                    }
                }
            });
            sieved += 1;
            pairs += self.pairs(with_bit, fewer, &bits[sieved..], deeper)?;
            std::mem::swap(rest, without_bit);
        }
    }

    #[inline(always)]
    fn join<S: Simd, K: Key>(&mut self, simd: S, block: &[K], queries: &Classes<K>) -> u64 {
        self.tabulate(simd, block);
        let mut pairs = 0;
        for (queries, weight) in queries.iter().zip(self.weights) {
            pairs += weight * self.matches(simd, queries.as_slice());
        }
        pairs
    }

    #[inline(always)]
    fn tabulate<S: Simd, K: Key>(&mut self, simd: S, block: &[K]) {
        let present =
            [0, 1, 2, 3].map(|word| crate::support::bits::below(block.len().saturating_sub(64 * word).min(64)));
        for (byte, table) in self.tables.iter_mut().enumerate() {
            let mut bytes = [0; BLOCK];
            for (slot, key) in bytes.iter_mut().zip(block) {
                *slot = key.byte(byte);
            }
            // For each bit of this byte, the keys that lack it.
            let mut lacking = [[0; 4]; 8];
            for (part, bytes) in bytes.as_chunks::<32>().0.iter().enumerate() {
                let bytes = u8x32::load_array_ref(simd, bytes);
                for (bit, lacking) in lacking.iter_mut().enumerate() {
                    lacking[part / 2] |= (bytes & (1 << bit)).simd_eq(0).to_bitmask() << (32 * (part % 2));
                }
            }
            // Each entry combines one for its low four bits with one for its high four.
            let mut nibbles = [[u64x4::load_array(simd, present); 16]; 2];
            for (nibble, lacking) in nibbles.iter_mut().zip(lacking.as_chunks::<4>().0) {
                for value in 1..16usize {
                    let lowest = u64x4::load_array(simd, lacking[value.trailing_zeros() as usize]);
                    nibble[value] = nibble[value & (value - 1)] & lowest;
                }
            }
            for (entries, &high) in table.as_chunks_mut::<16>().0.iter_mut().zip(&nibbles[1]) {
                for (entry, &low) in entries.iter_mut().zip(&nibbles[0]) {
                    (high & low).store_array(&mut entry.0);
                }
            }
        }
    }

    #[inline(always)]
    fn compatible<S: Simd, K: Key>(&self, simd: S, query: &K) -> u64x4<S> {
        let mut members = u64x4::splat(simd, u64::MAX);
        for (byte, table) in self.tables.iter().enumerate() {
            members &= u64x4::load_array_ref(simd, &table[usize::from(query.byte(byte))].0);
        }
        members
    }

    /// Carry-save adders fold eight answers into one word of eights, so that bits are counted once in eight queries.
    #[inline(always)]
    fn matches<S: Simd, K: Key>(&self, simd: S, queries: &[K]) -> u64 {
        let [mut ones, mut twos, mut fours, mut eights] = [u64x4::splat(simd, 0); 4];
        let (groups, rest) = queries.as_chunks::<8>();
        for group in groups {
            let mut carries = [ones; 4];
            for (carry, pair) in carries.iter_mut().zip(group.as_chunks::<2>().0) {
                *carry = add(&mut ones, self.compatible(simd, &pair[0]), self.compatible(simd, &pair[1]));
            }
            let first = add(&mut twos, carries[0], carries[1]);
            let second = add(&mut twos, carries[2], carries[3]);
            eights += add(&mut fours, first, second).count_ones();
        }
        let mut total = (eights << 3) + (fours.count_ones() << 2) + (twos.count_ones() << 1) + ones.count_ones();
        for query in rest {
            total += self.compatible(simd, query).count_ones();
        }
        total.reduce_sum()
    }
}

/// Adds two words into `sum`, bit by bit, and returns the carries.
#[inline(always)]
fn add<S: Simd>(sum: &mut u64x4<S>, first: u64x4<S>, second: u64x4<S>) -> u64x4<S> {
    let either = first ^ second;
    let carry = first & second | either & *sum;
    *sum ^= either;
    carry
}
