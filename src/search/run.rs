//! What an engine is asked, and where it reports.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::deadline::Deadline;
use super::flow::{Flow, Halt};
use super::measures::{Progress, Stats};
use super::moves::Tracer;
use super::work::Work;
use crate::puzzle::{Puzzle, Queens, Solution, Weights};

/// Past this many solutions, the rate at which they come matters more than the wait for the first.
pub(crate) const FEW: u64 = 100;

/// One way to find solutions. An implementation returns `Ok` only when it has covered the whole search space.
pub(crate) trait Searcher {
    /// Hands each solution to `emit`, once, in an order that depends on the puzzle and the run's limit alone.
    fn list(&self, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow;

    /// Adds the number of solutions to the run's tally, faster than listing would, if the engine knows how.
    fn count(&self, _puzzle: &Puzzle, _run: &Run) -> Option<Flow> {
        None
    }
}

/// A listing that can pause, and go on later from where it was.
pub(crate) trait Resumable {
    /// Goes on until its work so far reaches `until`, and then pauses with [`Halt::OutOfWork`]. Any other result is
    /// the end.
    fn resume(&mut self, until: Work, tracer: Option<Tracer>, emit: Emit) -> Flow;
}

pub(crate) type Emit<'a> = &'a mut dyn FnMut(Solution) -> Flow;

/// One engine's run on one puzzle, shared by its threads.
#[derive(Default)]
pub(crate) struct Run {
    /// How many solutions are wanted at most.
    pub limit: Option<u64>,
    /// Whether solutions that are rotations or reflections of each other count as one.
    pub fundamental: bool,
    pub deadline: Deadline,
    /// Makes the backtracker do on a small board what it otherwise keeps for large ones: a listing starts again after a
    /// few choices, a count turns to its end game at once, regions are matched from the start, and a queens
    /// board is weighed.
    pub is_impatient: bool,
    /// It slows varisat down.
    pub counts_conflicts: bool,
    pub progress: Option<Progress>,
    /// The board, and why it has no solution, if that was not found by a search. It is for the verifier.
    pub refutation: OnceLock<(Queens, Weights)>,
    found: AtomicU64,
    stats: Mutex<Stats>,
}

impl Run {
    pub fn new(limit: Option<u64>, deadline: &Deadline) -> Self {
        Self { limit, deadline: deadline.clone(), ..Self::default() }
    }

    /// Whether the run wants so few solutions that reaching the first matters more than the rate.
    pub fn wants_few(&self) -> bool {
        self.limit.is_some_and(|limit| limit <= FEW)
    }

    /// Counts solutions, and halts once there are enough.
    pub fn tally(&self, solutions: u64) -> Flow {
        let total = self.found.fetch_add(solutions, Relaxed) + solutions;
        self.progress.iter().for_each(|progress| progress.reach(total));
        if self.limit.is_some_and(|limit| total >= limit) { Err(Halt::Enough) } else { Ok(()) }
    }

    pub fn found(&self) -> u64 {
        self.found.load(Relaxed).min(self.limit.unwrap_or(u64::MAX))
    }

    /// Reports that this share of the search space has been covered.
    pub fn advance(&self, share: f64) {
        self.progress.iter().for_each(|progress| progress.add(share));
    }

    pub fn reset_progress(&self) {
        self.progress.iter().for_each(Progress::reset);
    }

    pub fn record(&self, update: impl FnOnce(&mut Stats)) {
        update(&mut self.stats.lock().unwrap_or_else(PoisonError::into_inner));
    }

    pub fn stats(&self) -> Stats {
        *self.stats.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
