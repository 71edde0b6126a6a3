//! When to give up: at a time, or when told to.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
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
pub(crate) struct Stoppage(Arc<AtomicU64>);

impl Stoppage {
    pub fn during<T>(&self, wait: impl FnOnce() -> T) -> T {
        // Until the wait is over, any helper thread finds that there is time enough.
        let (before, started) = (self.0.swap(u64::MAX, Relaxed), Instant::now());
        let result = wait();
        self.0.store(before.saturating_add(started.elapsed().as_nanos() as u64), Relaxed);
        result
    }
}

/// The default never passes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Deadline {
    time: Option<Instant>,
    cancel: Option<Cancel>,
    stoppage: Option<Stoppage>,
}

impl Deadline {
    /// No clock runs yet.
    pub fn new(cancel: Option<Cancel>, stoppage: Stoppage) -> Self {
        Self { time: None, cancel, stoppage: Some(stoppage) }
    }

    /// The same, but with a clock that starts now. `None` keeps whatever clock is running.
    pub fn within(&self, timeout: Option<Duration>) -> Self {
        let time = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self { time: time.or(self.time), ..self.clone() }
    }

    pub fn cancelled_by(cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..Self::default() }
    }

    /// `None` if no clock is running.
    pub fn time_left(&self) -> Option<Duration> {
        let waited = Duration::from_nanos(self.stoppage.as_ref().map_or(0, |stoppage| stoppage.0.load(Relaxed)));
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
