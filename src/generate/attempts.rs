//! Trying again and again, within limits.

use std::ops::RangeInclusive;

use super::order::Order;
use crate::search::{Flow, Halt};
use crate::support::error::{Error, Result};
use crate::support::prose::counted;

pub(super) fn ensure_size(size: usize, sizes: RangeInclusive<usize>) -> Result<()> {
    if sizes.contains(&size) {
        return Ok(());
    }
    Err(Error::Refused(format!(
        "size {size} is outside the limits of {} to {} for generating",
        sizes.start(),
        sizes.end()
    )))
}

/// `sought` is what to say that no attempt found.
pub(super) fn first_success<T>(
    most: u64,
    sought: &str,
    Order { deadline, closest, .. }: &Order,
    mut attempt: impl FnMut() -> Flow<Option<T>>,
) -> Result<T> {
    for attempts in 0..most {
        match deadline.check().and_then(|()| attempt()) {
            Ok(Some(found)) => return Ok(found),
            Ok(None) => {}
            Err(_) if matches!(deadline.check(), Err(Halt::OutOfTime)) => {
                let progress = match attempts {
                    0 => "before the first attempt was over".into(),
                    _ => format!("after {} had failed", counted(attempts, "attempt")),
                };
                return Err(Error::Undecided(format!(
                    "out of time for making a puzzle, {progress}; no {sought} was found{closest}"
                )));
            }
            Err(halt) => return Err(halt.into()),
        }
    }
    Err(Error::Undecided(format!("{most} attempts found no {sought}{closest}")))
}
