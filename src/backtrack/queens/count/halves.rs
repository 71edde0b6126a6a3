//! One split: list both halves as keys, and count the pairs that fit.

use fearless_simd::{Simd, prelude::*, u32x8};

use super::join::{Classes, Joiner};
use super::key::{self, Key, Keys, Layout};
use super::shard::Shard;
use super::splits::{Half, Split};
use crate::backtrack::queens::lanes::{Finished, Kernel};
use crate::backtrack::vectors::{Vectors, vectorized};
use crate::search::{Flow, Run};

/// Takes a number of solutions, and halts once there are enough.
pub(super) type Tally<'a> = &'a (dyn Fn(u64) -> Flow + Sync);

/// What the threads of one count share.
pub(super) struct Job<'a> {
    pub size: usize,
    pub shard: Shard,
    pub vectors: Vectors,
    /// The most keys of one half that are held at a time.
    pub most_keys: usize,
    pub run: &'a Run,
    pub tally: Tally<'a>,
}

/// Lists the ways to fill one half of the board, as keys.
struct HalfKeys<K> {
    kernel: Kernel,
    is_top: bool,
    keys: Classes<K>,
}

impl<K: Key> HalfKeys<K> {
    fn new(is_top: bool) -> Self {
        Self { kernel: Kernel::default(), is_top, keys: Classes::default() }
    }

    /// Hands over the keys in as few lots as the memory bound allows.
    fn list(&mut self, job: &Job, halves: &[Half], layout: Layout, lot: &mut dyn FnMut(&Classes<K>) -> Flow) -> Flow {
        let Self { kernel, is_top, keys } = self;
        let held = |keys: &Classes<K>| keys.iter().map(|keys| keys.len).sum::<usize>();
        keys.iter_mut().for_each(|keys| keys.len = 0);
        for half in halves {
            kernel.run(job.vectors, &half.rows, half.columns, &mut |finished| {
                let (size, queen, class) = (job.size, half.middle_queen, &mut keys[usize::from(half.is_tied)]);
                vectorized!(job.vectors, simd => append_keys(simd, finished, size, queen, *is_top, layout, class));
                if held(keys) >= job.most_keys {
                    lot(keys)?;
                    keys.iter_mut().for_each(|keys| keys.len = 0);
                }
                Ok(())
            })?;
        }
        if held(keys) > 0 { lot(keys) } else { Ok(()) }
    }
}

#[inline(always)]
fn append_keys<S: Simd, K: Key>(
    simd: S,
    finished: &Finished,
    size: usize,
    middle_queen: u32,
    is_top: bool,
    layout: Layout,
    keys: &mut Keys<K>,
) {
    // From one half's last row to the other's.
    let gap = 1 + size as u32 % 2;
    let out = keys.spare(finished.len);
    for start in (0..finished.len).step_by(8) {
        let rightwards = u32x8::from_slice(simd, &finished.diagonals[0][start..start + 8]) | middle_queen >> 1;
        let leftwards = u32x8::from_slice(simd, &finished.diagonals[1][start..start + 8]) >> gap | middle_queen >> 1;
        // A diagonal that runs rightwards going down runs leftwards going up.
        let (falling, rising) = if is_top { (rightwards, leftwards) } else { (leftwards, rightwards) };
        layout.pack(falling, rising, &mut out[start..]);
    }
    keys.len += finished.len;
}

/// One thread's working memory.
pub(super) struct SplitCounter<'a, K, const BYTES: usize> {
    job: &'a Job<'a>,
    top: HalfKeys<K>,
    bottom: HalfKeys<K>,
    joiner: Joiner<K, BYTES>,
}

impl<'a, K: Key, const BYTES: usize> SplitCounter<'a, K, BYTES> {
    pub fn new(job: &'a Job) -> Self {
        let joiner = Joiner::new(key::busiest_bits(job.size), job.vectors);
        Self { job, top: HalfKeys::new(true), bottom: HalfKeys::new(false), joiner }
    }

    pub fn count(&mut self, split: &Split) -> Flow {
        let Self { job, top, bottom, joiner } = self;
        // If the top comes in several lots the bottom is listed again for each, which costs little beside the join.
        top.list(job, &split.tops, split.layout, &mut |tops| {
            bottom.list(job, &split.bottoms, split.layout, &mut |bottoms| {
                (job.tally)(split.weight * joiner.weighted_pairs(tops, bottoms, &job.run.deadline)?)
            })
        })?;
        job.run.deadline.check()
    }

    pub fn report(&mut self) {
        self.top.kernel.report(self.job.run);
        self.bottom.kernel.report(self.job.run);
    }
}
