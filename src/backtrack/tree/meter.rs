//! What a search has cost, and how far it has come.
//!
//! Progress is an estimate that takes all options of a choice to be equally large. The whole tree has a *share* of 1.
//! A choice among k options passes one kth of its level's share down, and a level's share is done when it ends.

use super::board::Choice;
use crate::search::{Flow, Run};

/// Reading the clock costs about as much as the cheapest choice, so it is not read at each.
const CHOICES_PER_CLOCK_READING: u64 = 16;

/// Less progress than this is saved up, since all threads write to the same gauge.
const LEAST_REPORTED: f64 = 1e-6;

pub(super) struct Meter<'a> {
    run: &'a Run,
    pub choices: u64,
    /// For each level of the recursion, the share that it has yet to search.
    shares: Vec<f64>,
    unreported: f64,
}

impl<'a> Meter<'a> {
    pub fn new(run: &'a Run, share: f64) -> Self {
        Self { run, choices: 0, shares: vec![share], unreported: 0.0 }
    }

    /// Counts a choice, unless the time has run out.
    pub fn go_down(&mut self, choice: Choice) -> Flow {
        if self.choices.is_multiple_of(CHOICES_PER_CLOCK_READING) {
            self.run.deadline.check()?;
        }
        self.choices += 1;
        let share = self.hand_over();
        let passed_down = share / choice.options as f64;
        self.shares.extend([share - passed_down, passed_down]);
        Ok(())
    }

    /// The share of the deepest level.
    pub fn share(&self) -> f64 {
        self.shares.last().copied().unwrap_or(0.0)
    }

    /// The share that the search has left behind.
    pub fn done(&self) -> f64 {
        1.0 - self.shares.iter().sum::<f64>()
    }

    /// Ends the deepest level without counting it as done, and returns its share.
    pub fn hand_over(&mut self) -> f64 {
        self.shares.pop().unwrap_or(0.0)
    }

    /// Ends the deepest level, which is done.
    pub fn go_up(&mut self) {
        self.unreported += self.hand_over();
        if self.unreported >= LEAST_REPORTED || self.shares.is_empty() {
            self.run.advance(std::mem::take(&mut self.unreported));
        }
    }

    /// Forgets all progress, but not the cost.
    pub fn start_again(&mut self) {
        self.shares = vec![1.0];
        self.unreported = 0.0;
        self.run.reset_progress();
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.run.record(|stats| stats.nodes += self.choices);
    }
}
