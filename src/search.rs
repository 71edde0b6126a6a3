//! What the two engines have in common: the request, the clock, and the tally. No reasoning about puzzles is here.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::error::Error;
use crate::puzzle::{Cell, Position, Puzzle, Solution};

/// One way to find solutions. An implementation returns `Ok` only when it has covered the whole search space.
pub(crate) trait Search {
    /// Hands each solution to `emit`, once, in an order that depends on the puzzle and the run's limit alone.
    fn list(&self, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow;

    /// Adds the number of solutions to the run's tally, faster than listing would, if the engine knows how.
    fn count(&self, _puzzle: &Puzzle, _run: &Run) -> Option<Flow> {
        None
    }
}

pub(crate) type Emit<'a> = &'a mut dyn FnMut(Solution) -> Flow;

/// `Err` unwinds a search that must end early.
pub(crate) type Flow<T = ()> = Result<T, Halt>;

#[derive(Debug)]
pub(crate) enum Halt {
    /// The caller has all that it wants.
    Enough,
    OutOfTime,
    /// A search used up the nodes it was allowed.
    OutOfNodes,
    Failed(Box<Error>),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(Box::new(error))
    }
}

/// For callers that have no use for a partial result.
impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Failed(error) => *error,
            Halt::Enough | Halt::OutOfTime | Halt::OutOfNodes => Self::out_of_time(),
        }
    }
}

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

/// One engine's run on one puzzle, shared by its threads.
#[derive(Default)]
pub(crate) struct Run {
    /// How many solutions are wanted at most.
    pub limit: Option<u64>,
    /// Whether solutions that are rotations or reflections of each other count as one.
    pub fundamental: bool,
    pub deadline: Deadline,
    /// A budget for the backtracker that, unlike a deadline, runs out at the same point on every machine.
    pub most_nodes: Option<u64>,
    pub progress: Option<Progress>,
    found: AtomicU64,
    stats: Mutex<Stats>,
}

impl Run {
    pub fn new(limit: Option<u64>, deadline: Deadline) -> Self {
        Self { limit, deadline, ..Self::default() }
    }

    /// Whether the run wants so few solutions that reaching the first matters more than the rate.
    pub fn wants_few(&self) -> bool {
        are_few(self.limit)
    }

    /// Counts solutions, and halts once there are enough.
    pub fn tally(&self, solutions: u64) -> Flow {
        let total = self.found.fetch_add(solutions, Relaxed) + solutions;
        if self.limit.is_some_and(|limit| total >= limit) { Err(Halt::Enough) } else { Ok(()) }
    }

    pub fn found(&self) -> u64 {
        self.found.load(Relaxed).min(self.limit.unwrap_or(u64::MAX))
    }

    /// Reports that this share of the search space has been covered.
    pub fn advance(&self, share: f64) {
        if let Some(Progress(done)) = &self.progress {
            done.fetch_add((share * Progress::WHOLE) as u64, Relaxed);
        }
    }

    pub fn record(&self, update: impl FnOnce(&mut Stats)) {
        update(&mut self.stats.lock().unwrap_or_else(PoisonError::into_inner));
    }

    pub fn stats(&self) -> Stats {
        *self.stats.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) fn are_few(limit: Option<u64>) -> bool {
    limit.is_some_and(|limit| limit <= 100)
}

/// A gauge that a long count or listing moves, for another thread to read. Clones share the gauge.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    const WHOLE: f64 = (1u64 << 52) as f64;

    /// An estimate, from 0 to 1, of how much of the running engine's search is done.
    pub fn fraction(&self) -> f64 {
        (self.0.load(Relaxed) as f64 / Self::WHOLE).min(1.0)
    }

    pub(crate) fn reset(&self) {
        self.0.store(0, Relaxed);
    }
}

/// What a search cost. A field is 0 if the engine that it describes did not run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Wall-clock time.
    pub elapsed: Duration,
    /// Choices that the backtracker made.
    pub nodes: u64,
    /// Variables in the formula.
    pub variables: usize,
    /// Clauses in the formula.
    pub clauses: usize,
    /// Skyscrapers lines encoded with candidate rows.
    pub candidate_lines: usize,
    /// Skyscrapers lines in the compact encoding.
    pub compact_lines: usize,
}

/// One move of the backtracker. `depth` is the number of choices that are open around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Tries something on a cell, and works out what follows.
    Choose {
        /// How many choices are already open.
        depth: usize,
        /// The cell.
        at: Position,
        /// What is tried there; `None` for a queen.
        cell: Option<Cell>,
        /// How many options there were, this one included.
        options: usize,
    },
    /// The choices so far cannot be completed.
    DeadEnd {
        /// How many choices are open.
        depth: usize,
    },
    /// Takes the latest open choice back, and rules it out.
    Undo {
        /// How many choices stay open.
        depth: usize,
        /// The cell.
        at: Position,
        /// What was tried there; `None` for a queen.
        cell: Option<Cell>,
    },
    /// The board is full.
    Solved {
        /// How many choices are open.
        depth: usize,
    },
    /// Drops every choice and starts again, after a long stretch without a solution.
    Restart,
}
