//! When to give up.

use std::time::{Duration, Instant};

use super::flow::{Flow, Halt};

/// When to give up, if ever.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deadline(Option<Instant>);

impl Deadline {
    pub fn after(timeout: Option<Duration>) -> Self {
        Self(timeout.and_then(|timeout| Instant::now().checked_add(timeout)))
    }

    pub fn is_set(self) -> bool {
        self.0.is_some()
    }

    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn check(self) -> Flow {
        if self.has_passed() { Err(Halt::OutOfTime) } else { Ok(()) }
    }
}
