//! Counting by meeting in the middle, after Evgeny Kluev's N-Queens-Count-Sol.
//!
//! For each way to split the columns between the top and bottom halves, both halves are listed, and each is reduced
//! to a *key*: its diagonals that cross into the other half. A solution is a pair of disjoint keys.

mod boards;
mod halves;
mod join;
mod key;
mod rotations;
mod shard;
mod signature;
mod splits;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use shard::Shard;

use self::halves::{Job, SplitCounter, Tally};
use self::key::Key;
use self::splits::Splits;
use super::lanes::FEWEST_ROWS;
use super::open::OpenCells;
use crate::backtrack::vectors::Vectors;
use crate::puzzle::{Position, Queens};
use crate::search::{Flow, Run, share_out};
use crate::support::bits;

/// The most keys of one half that are held at a time, which bounds memory on large boards.
const MOST_KEYS: usize = 1 << 22;

/// Smaller boards are done before threads could start.
const THREADS_FROM_SIZE: usize = 12;

pub(super) fn count(size: usize, vectors: Vectors, run: &Run) -> Flow {
    if !run.fundamental {
        return count_shard(size, Shard::WHOLE, vectors, run);
    }
    let total = AtomicU64::new(0);
    let counted = count_with(size, Shard::WHOLE, vectors, run, &|found| {
        total.fetch_add(found, Relaxed);
        Ok(())
    });
    let total = total.into_inner();
    match counted.and_then(|()| rotations::classes(size, total, &run.deadline)) {
        Ok(classes) => run.tally(classes),
        // A class has at most eight members, so this is still a lower bound.
        Err(halt) => run.tally(total.div_ceil(8)).and(Err(halt)),
    }
}

pub(in crate::backtrack) fn count_shard(size: usize, shard: Shard, vectors: Vectors, run: &Run) -> Flow {
    count_with(size, shard, vectors, run, &|found| run.tally(found))
}

fn count_with(size: usize, shard: Shard, vectors: Vectors, run: &Run, tally: Tally) -> Flow {
    Job { size, shard, open: None, vectors, most_keys: MOST_KEYS, run, tally }.run()
}

/// How many splits a board with placed or blocked cells takes. `None` if it cannot be counted here.
pub(super) fn restricted_splits(size: usize) -> Option<u64> {
    (2 * FEWEST_ROWS..=Queens::MAX_COUNTED_SIZE).contains(&size).then(|| Splits::new(size).len_if_restricted())
}

pub(super) fn count_restricted(open: &OpenCells, vectors: Vectors, run: &Run) -> Flow {
    let size = open.size();
    let is_open = |at: Position| open.is_free(at) || open.queens[at.row] == Some(at.column);
    let columns = |row| bits::mask((0..size).map(|column| is_open(Position::new(row, column)))) as u32;
    let rows: Vec<u32> = (0..size).map(columns).collect();
    let tally = &|found| run.tally(found);
    Job { size, shard: Shard::WHOLE, open: Some(&rows), vectors, most_keys: MOST_KEYS, run, tally }.run()
}

impl Job<'_> {
    fn run(&self) -> Flow {
        // The join reads a table for each byte of a key, so it is compiled for a few widths.
        match key::width(self.size) {
            ..=32 => self.count::<u32, 4>(),
            33..=40 => self.count::<u64, 5>(),
            _ => self.count::<u64, 7>(),
        }
    }

    fn count<K: Key, const BYTES: usize>(&self) -> Flow {
        if self.size / 2 < FEWEST_ROWS {
            // The halves are too short for the kernel, so the first shard gets everything.
            let mut tally = |_| (self.tally)(u64::from(self.shard.index() == 1));
            return super::rows::list(self.size, self.run, None, &mut tally);
        }
        let splits = Splits::new(self.size);
        let (mut indices, in_shard) = self.shard.deal(self.open.map_or(splits.len(), |_| splits.len_if_restricted()));
        let split = |index| match self.open {
            Some(open) => splits.restricted(index, open),
            None => Vec::from_iter(splits.get(index)),
        };
        let work = |mut indices: &mut dyn Iterator<Item = u64>| {
            let mut counter = SplitCounter::<K, BYTES>::new(self);
            let end = (&mut indices).try_for_each(|index| {
                split(index).iter().try_for_each(|split| counter.count(split))?;
                self.run.advance(1.0 / in_shard as f64);
                Ok(())
            });
            counter.report();
            end
        };
        if self.size < THREADS_FROM_SIZE { work(&mut indices) } else { share_out(indices, work) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUBLISHED: [u64; 13] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712];

    fn counts<K: Key, const BYTES: usize>(vectors: Vectors, most_keys: usize) -> Vec<u64> {
        let count = |size| {
            let run = Run::default();
            let job = Job {
                size,
                shard: Shard::WHOLE,
                open: None,
                vectors,
                most_keys,
                run: &run,
                tally: &|found| run.tally(found),
            };
            job.count::<K, BYTES>().unwrap();
            run.found()
        };
        (1..=PUBLISHED.len()).map(count).collect()
    }

    #[test]
    fn every_key_width_and_instruction_set_gives_the_published_counts() {
        for vectors in [Vectors::default(), Vectors::portable()] {
            assert_eq!(counts::<u32, 4>(vectors, MOST_KEYS), PUBLISHED);
            assert_eq!(counts::<u64, 5>(vectors, MOST_KEYS), PUBLISHED);
            assert_eq!(counts::<u64, 7>(vectors, MOST_KEYS), PUBLISHED);
        }
    }

    #[test]
    fn a_tight_memory_bound_changes_nothing() {
        let count = |most_keys| {
            let run = Run::default();
            let shard = Shard::new(1, 997).unwrap();
            let tally = &|found| run.tally(found);
            Job { size: 18, shard, open: None, vectors: Vectors::default(), most_keys, run: &run, tally }
                .count::<u32, 4>()
                .unwrap();
            run.found()
        };
        assert!(count(100) > 0);
        assert_eq!(count(100), count(MOST_KEYS));
    }
}
