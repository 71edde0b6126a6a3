//! When to give up: at a time, or when told to.

use std::sync::Arc;
use std::sync::atomic::{
    AtomicBool, AtomicU64,
    Ordering::{Acquire, Relaxed, Release},
};
use std::time::Duration;

// The standard clock panics in a browser. Everywhere else this is the standard clock.
use web_time::Instant;

use super::flow::{Flow, Halt};

/// A switch that stops long calls from another thread. Clones share the switch, and it cannot be turned back.
///
/// A cancelled call ends as one that ran out of time does: with [`End::TimedOut`](crate::End::TimedOut) and the
/// solutions so far, or with [`Error::Undecided`](crate::Error::Undecided).
///
/// ```
/// use skyqueen::{Cancel, End, Solver};
///
/// let (cancel, board) = (Cancel::new(), "queens:27".parse()?);
/// let solver = Solver::new().cancel_with(&cancel);
/// let counting = std::thread::spawn(move || solver.count(&board));
/// cancel.cancel();
/// assert_eq!(counting.join().unwrap()?.end, End::TimedOut);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every call that was given this switch, now or later.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// The time for which a search has been kept waiting, which does not count against its limit. Clones share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stoppage {
    nanoseconds: Arc<AtomicU64>,
    /// How many waits are under way.
    waits: Arc<AtomicU64>,
}

impl Stoppage {
    pub fn during<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.waits.fetch_add(1, Relaxed);
        let started = Instant::now();
        let result = wait();
        self.nanoseconds.fetch_add(started.elapsed().as_nanos() as u64, Relaxed);
        self.waits.fetch_sub(1, Release);
        result
    }

    fn so_far(&self) -> Duration {
        Duration::from_nanos(self.nanoseconds.load(Relaxed))
    }

    /// Until a wait is over, any helper thread finds that there is time enough.
    fn allowance(&self) -> Duration {
        if self.waits.load(Acquire) > 0 { Duration::from_nanos(u64::MAX) } else { self.so_far() }
    }
}

/// The default never passes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Deadline {
    time: Option<Instant>,
    cancel: Option<Cancel>,
    stoppage: Option<Stoppage>,
    /// The waiting that was done before the clock started.
    waited_before: Duration,
}

impl Deadline {
    /// No clock runs yet.
    pub fn new(cancel: Option<Cancel>, stoppage: Stoppage) -> Self {
        Self { cancel, stoppage: Some(stoppage), ..Self::default() }
    }

    /// The same, but with a clock that starts now. `None` keeps whatever clock is running.
    pub fn within(&self, timeout: Option<Duration>) -> Self {
        let Some(time) = timeout.and_then(|timeout| Instant::now().checked_add(timeout)) else { return self.clone() };
        let waited_before = self.stoppage.as_ref().map_or(Duration::ZERO, Stoppage::so_far);
        Self { time: Some(time), waited_before, ..self.clone() }
    }

    pub fn cancelled_by(cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..Self::default() }
    }

    /// `None` if no clock is running.
    pub fn time_left(&self) -> Option<Duration> {
        let waited =
            self.stoppage.as_ref().map_or(Duration::ZERO, Stoppage::allowance).saturating_sub(self.waited_before);
        self.time
            .map(|time| time.checked_add(waited).map_or(waited, |end| end.saturating_duration_since(Instant::now())))
    }

    pub fn can_pass(&self) -> bool {
        self.time.is_some() || self.cancel.is_some()
    }

    pub fn check(&self) -> Flow {
        if self.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            return Err(Halt::Cancelled);
        }
        if self.time_left() == Some(Duration::ZERO) { Err(Halt::OutOfTime) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_waits_since_the_clock_started_are_allowed_for() {
        let stoppage = Stoppage::default();
        let hour = Duration::from_secs(3600);
        stoppage.during(|| stoppage.during(|| stoppage.nanoseconds.fetch_add(hour.as_nanos() as u64, Relaxed)));
        let deadline = Deadline::new(None, stoppage.clone()).within(Some(Duration::ZERO));
        assert!(deadline.check().is_err() && stoppage.during(|| deadline.check().is_ok()));
    }
}
