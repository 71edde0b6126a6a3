//! One split: list both halves as keys, and count the pairs that fit.

use fearless_simd::{Simd, prelude::*, u32x8};

use super::join::{Classes, Joiner};
use super::key::{self, Key, Keys, Layout};
use super::shard::Shard;
use super::splits::{Half, Split};
use crate::backtrack::queens::lanes::{Finished, Kernel};
use crate::backtrack::vectors::{Vectors, vectorized};
use crate::search::{Flow, Halt, Run};

/// Takes a number of solutions, and halts once there are enough.
pub(super) type Tally<'a> = &'a (dyn Fn(u64) -> Flow + Sync);

/// What the threads of one count share.
pub(super) struct Job<'a> {
    pub size: usize,
    pub shard: Shard,
    /// The open columns of each row, unless the board is empty.
    pub open: Option<&'a [u32]>,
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

    /// Lists the keys that `wanted` takes. Whenever the memory bound is reached, `when_full` says whether to go on
    /// afresh. False if it did not.
    fn list(
        &mut self,
        job: &Job,
        (halves, layout): (&[Half], Layout),
        wanted: Pattern,
        when_full: &mut dyn FnMut(&Classes<K>) -> Flow<bool>,
    ) -> Flow<bool> {
        let Self { kernel, is_top, keys } = self;
        keys.iter_mut().for_each(|keys| keys.len = 0);
        for half in halves {
            let end = kernel.run(job.vectors, &half.rows, half.columns, &mut |finished| {
                let size = job.size;
                let queen = half.middle_queen;
                let class = &mut keys[usize::from(half.is_tied)];
                let before = class.len;
                vectorized!(job.vectors, simd => append_keys(simd, finished, size, queen, *is_top, layout, class));
                if wanted.mask != 0 {
                    class.retain_from(before, |key| key & wanted.mask == wanted.bits);
                }
                if keys[0].len + keys[1].len >= job.most_keys {
                    when_full(keys)?.then_some(()).ok_or(Halt::OutOfWork)?;
                    keys.iter_mut().for_each(|keys| keys.len = 0);
                }
                Ok(())
            });
            match end {
                Err(Halt::OutOfWork) => return Ok(false),
                end => end?,
            }
        }
        Ok(true)
    }
}

/// The keys that have these `bits` of the `mask`, and none of its others.
#[derive(Clone, Copy, Default)]
struct Pattern {
    mask: u64,
    bits: u64,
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
        self.count_tops(split, Pattern::default())
    }

    /// Tops that are too many to hold are listed again in two parts, by their next busiest bit. The sieve would part
    /// them there anyway, so it gains as much as on the whole list. The bottoms may come in any lots.
    fn count_tops(&mut self, split: &Split, pattern: Pattern) -> Flow {
        let Self { job, top, bottom, joiner } = self;
        job.run.deadline.check()?;
        if !top.list(job, (&split.tops, split.layout), pattern, &mut |_| Ok(false))? {
            let bit = 1 << key::busiest_bits(job.size)[pattern.mask.count_ones() as usize];
            return [0, bit].into_iter().try_for_each(|set| {
                self.count_tops(split, Pattern { mask: pattern.mask | bit, bits: pattern.bits | set })
            });
        }
        if top.keys.iter().all(|keys| keys.len == 0) {
            return Ok(());
        }
        let mut join = |bottoms: &Classes<K>| {
            (job.tally)(split.weight * joiner.weighted_pairs(&top.keys, bottoms, &job.run.deadline)?).map(|()| true)
        };
        bottom.list(job, (&split.bottoms, split.layout), Pattern { mask: pattern.bits, bits: 0 }, &mut join)?;
        join(&bottom.keys).map(drop)
    }

    pub fn report(&mut self) {
        self.top.kernel.report(self.job.run);
        self.bottom.kernel.report(self.job.run);
    }
}
