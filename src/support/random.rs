//! Seeded randomness, drawn from ChaCha's raw stream so that a seed means the same after a dependency is upgraded.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

pub(crate) struct Random(ChaCha8Rng);

impl Random {
    /// Each `stream` of a seed is independent of the others, so parallel work need not share a generator.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self::for_settings(seed, stream, [])
    }

    /// The same, and also independent of what other settings draw. Settings that are all 0 make no difference.
    pub fn for_settings<const N: usize>(seed: u64, stream: u64, settings: [u8; N]) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..][..N].copy_from_slice(&settings);
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias, at most `bound` in 2⁶⁴, is of no account here.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// `None` if there are no items.
    pub fn pick_by_weight<T>(
        &mut self,
        mut items: impl Iterator<Item = T> + Clone,
        weight: impl Fn(&T) -> usize,
    ) -> Option<T> {
        let drawn = self.below(items.clone().map(|item| weight(&item)).sum());
        let mut passed = 0;
        items.find(|item| {
            passed += weight(item);
            passed > drawn
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The generator has no `Clone` of its own, lest a cipher repeat itself.
impl Clone for Random {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}
