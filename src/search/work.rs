//! Effort that is counted and never timed, so that a budget runs out at the same point in every run.

use super::deadline::Deadline;
use super::flow::Flow;

/// An engine counts its own steps, and weighs each by about how many nanoseconds it takes. Over the fixtures,
/// the true time is mostly between half and twice that.
pub(crate) type Work = u64;

/// About a millisecond's worth.
pub(crate) const MILLISECOND: Work = 1_000_000;

/// Where a search that cannot pause reports its work as it goes, and learns whether to go on.
#[derive(Clone, Copy)]
pub(crate) struct Pace<'a> {
    pub deadline: &'a Deadline,
    /// Once it has returned `Err`, it always does.
    pub watcher: Option<&'a dyn Fn(Work) -> Flow>,
}

impl<'a> Pace<'a> {
    pub fn unwatched(deadline: &'a Deadline) -> Self {
        Self { deadline, watcher: None }
    }

    pub fn can_stop(self) -> bool {
        self.watcher.is_some() || self.deadline.can_pass()
    }

    pub fn spend(self, work: Work) -> Flow {
        self.deadline.check()?;
        self.watcher.map_or(Ok(()), |watcher| watcher(work))
    }
}
