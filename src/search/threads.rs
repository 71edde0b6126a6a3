//! Spreading one search over the idle cores.
//!
//! The calling thread always works itself, and takes on helpers while fewer threads are searching than it may use. Jobs
//! on rayon's pool would queue behind another caller's long count, with their own time limit running.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::flow::Flow;
use super::seats::{self, Seat};

thread_local! {
    static STATED: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Puts back what was stated before, even after a panic.
struct Restore(Option<usize>);

impl Drop for Restore {
    fn drop(&mut self) {
        STATED.set(self.0);
    }
}

/// Lets each search that `work` runs use at most this many threads, the calling one included. No pool is started, so no
/// thread outlives its search.
///
/// ```
/// use std::num::NonZeroUsize;
/// use skyqueen::{Puzzle, Solver};
///
/// let board: Puzzle = "queens:8".parse()?;
/// let outcome = skyqueen::with_threads(NonZeroUsize::MIN, || Solver::new().count(&board))?;
/// assert_eq!(outcome.count, 92);
/// # Ok::<(), skyqueen::Error>(())
/// ```
pub fn with_threads<T>(threads: NonZeroUsize, work: impl FnOnce() -> T) -> T {
    let _restore = Restore(STATED.replace(Some(threads.get())));
    work()
}

/// As many as [`with_threads`] has stated, or else as the rayon pool has.
pub(crate) fn most_threads() -> usize {
    STATED.get().unwrap_or_else(rayon::current_num_threads)
}

/// Runs `work` once on each thread, with the items that fall to that thread. The first `Err` ends the supply.
pub(crate) fn share_out<T>(
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut dyn Iterator<Item = T>) -> Flow + Sync,
) -> Flow {
    let threads = most_threads();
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
    let help = || {
        STATED.set(Some(threads));
        work_on(&mut std::iter::from_fn(|| (seats::taken() <= threads).then(next).flatten()));
    };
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
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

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

    #[test]
    fn a_stated_number_of_threads_holds_for_the_helpers_and_ends_with_the_call() {
        let before = most_threads();
        let heard = Mutex::new(Vec::new());
        let work = |items: &mut dyn Iterator<Item = i32>| {
            items.next();
            heard.lock().unwrap().push(most_threads());
            Ok(())
        };
        with_threads(NonZeroUsize::MIN, || share_out(0..4, work)).unwrap();
        assert_eq!(std::mem::take(&mut *heard.lock().unwrap()), [1]);
        // So many that other tests leave some seats free.
        with_threads(NonZeroUsize::new(9999).unwrap(), || share_out(0..4, work)).unwrap();
        assert_eq!(heard.into_inner().unwrap()[..2], [9999; 2]);
        assert_eq!(most_threads(), before);
    }
}
