//! How many threads are at work on searches that are being shared out, in the whole process.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The number of seats taken is in the low half. The high half has the process that took them, because a forked child
/// inherits the number without the threads that would give the seats back.
static SEATS: AtomicU64 = AtomicU64::new(0);

/// Counts as one thread at work until it is dropped.
pub(super) struct Seat(());

impl Seat {
    pub fn take() -> Self {
        // Other platforms cannot fork, and WebAssembly has no process to ask for.
        if cfg!(unix) {
            let process = u64::from(std::process::id());
            let _ = SEATS.fetch_update(Relaxed, Relaxed, |seats| (seats >> 32 != process).then_some(process << 32));
        }
        SEATS.fetch_add(1, Relaxed);
        Self(())
    }

    /// For a helper of a thread that has a seat.
    pub fn take_if_free(threads: usize) -> Option<Self> {
        let one_more = |seats| (taken_of(seats) < threads).then_some(seats + 1);
        SEATS.fetch_update(Relaxed, Relaxed, one_more).ok().map(|_| Self(()))
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        SEATS.fetch_sub(1, Relaxed);
    }
}

pub(super) fn taken() -> usize {
    taken_of(SEATS.load(Relaxed))
}

fn taken_of(seats: u64) -> usize {
    seats as u32 as usize
}
