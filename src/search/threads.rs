//! Spreading one search over the idle cores.
//!
//! The calling thread always works itself, and takes on helpers while fewer threads are searching than the rayon pool
//! has. Jobs on the pool itself would queue behind another caller's long count, with their own time limit running.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::flow::Flow;

/// The callers and helpers of all searches that are being shared out, in the whole process.
static AT_WORK: AtomicUsize = AtomicUsize::new(0);

/// Counts as one thread at work until it is dropped.
struct Seat;

impl Seat {
    fn take() -> Self {
        AT_WORK.fetch_add(1, Relaxed);
        Self
    }

    fn take_if_free(threads: usize) -> Option<Self> {
        AT_WORK.fetch_update(Relaxed, Relaxed, |busy| (busy < threads).then_some(busy + 1)).ok().map(|_| Self)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        AT_WORK.fetch_sub(1, Relaxed);
    }
}

/// Runs `work` once on each thread, with the items that fall to that thread. The first `Err` ends the supply.
pub(crate) fn share_out<T>(
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut dyn Iterator<Item = T>) -> Flow + Sync,
) -> Flow {
    let threads = rayon::current_num_threads();
    let _seat = Seat::take();
    let supply = Mutex::new(Ok(items));
    let lock = || supply.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || lock().as_mut().ok()?.next();
    let items_left = || lock().as_ref().map_or(0, |items| items.size_hint().0);
    let work_on = |items: &mut dyn Iterator<Item = T>| {
        if let Err(halt) = work(items)
            && let supply @ Ok(_) = &mut *lock()
        {
            *supply = Err(halt);
        }
    };
    // A helper makes way when another caller starts, and the caller looks for new ones before each of its items.
    let help = || work_on(&mut std::iter::from_fn(|| (AT_WORK.load(Relaxed) <= threads).then(next).flatten()));
    thread::scope(|scope| {
        work_on(&mut std::iter::from_fn(|| {
            let item = next()?;
            for seat in std::iter::from_fn(|| Seat::take_if_free(threads)).take(items_left().min(threads)) {
                // Without the helper the work only takes longer.
                let _ = thread::Builder::new().spawn_scoped(scope, move || (help(), drop(seat)));
            }
            Some(item)
        }));
    });
    supply.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::search::flow::Halt;

    #[test]
    fn a_search_finishes_while_another_holds_every_thread() {
        let started = Barrier::new(2);
        let released = AtomicBool::new(false);
        let sum = AtomicUsize::new(0);
        let hold = |item| {
            if item == 0 {
                started.wait();
            }
            while !released.load(Relaxed) {
                thread::yield_now();
            }
            Err(Halt::Enough)
        };
        thread::scope(|scope| {
            let endless = scope.spawn(|| share_out(0.., |mut items| (&mut items).try_for_each(hold)));
            started.wait();
            share_out(1..=100, |items| {
                sum.fetch_add(items.sum(), Relaxed);
                Ok(())
            })
            .unwrap();
            released.store(true, Relaxed);
            assert!(matches!(endless.join().unwrap(), Err(Halt::Enough)));
        });
        assert_eq!(sum.into_inner(), 5050);
    }
}
