//! The same puzzle through every way of solving it that there is, until two disagree.

use std::convert::Infallible;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::cases::random_puzzle;
use super::external::{self, ExternalSolver};
use super::voices;
use crate::check::pare_down;
use crate::puzzle::{Fact, Puzzle};
use crate::search::{Cancel, Deadline};
use crate::solve::Formula;
use crate::support::error::{Error, Result};
use crate::support::random::Random;

/// How many solutions every voice agreed that a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consensus {
    /// None.
    Unsolvable,
    /// One.
    Unique,
    /// More.
    Ambiguous,
}

impl Consensus {
    pub(crate) fn of(solutions: usize) -> Self {
        match solutions {
            0 => Self::Unsolvable,
            1 => Self::Unique,
            _ => Self::Ambiguous,
        }
    }
}

/// A differential tester. Its voices are the backtracker, the SAT engine under every encoding, a DIMACS round trip,
/// the same puzzle turned or mirrored, brute force and the textbook engine where the board is small,
/// and any solver of the caller's.
///
/// ```
/// use skyqueen::{Consensus, DiffTest};
///
/// assert_eq!(DiffTest::new().compare(&"queens:3".parse()?)?, Consensus::Unsolvable);
/// DiffTest::new().compare(&DiffTest::case(1, 0, 6)?)?;
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct DiffTest {
    external: Option<ExternalSolver>,
    deadline: Deadline,
}

impl DiffTest {
    /// How many random cases a run has unless it is told otherwise.
    pub const USUAL_CASES: usize = 5000;
    /// The widest random case.
    pub const USUAL_MAX_SIZE: usize = 80;

    /// A tester with the built-in voices.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a voice. `solve` runs a SAT solver on the formula and returns what it printed; it reports a crash or a
    /// time-out as [`Error::Undecided`].
    pub fn external(self, solve: impl Fn(&Formula) -> Result<Vec<u8>> + Send + Sync + 'static) -> Self {
        Self { external: Some(Box::new(solve)), ..self }
    }

    /// Once this switch is thrown, a comparison is undecided, and shrinking stops where it is.
    pub fn cancel_with(self, cancel: &Cancel) -> Self {
        Self { deadline: Deadline::cancelled_by(cancel), ..self }
    }

    /// Random puzzle number `index` of a seed, of any kind and rules, and at most `max_size` wide.
    pub fn case(seed: u64, index: u64, max_size: usize) -> Result<Puzzle> {
        random_puzzle(&mut Random::new(seed, index), 1..=max_size.max(1))
    }

    /// Asks every voice. A disagreement or a panic is [`Error::Mismatch`], and a voice that gives no answer is
    /// [`Error::Undecided`].
    pub fn compare(&self, puzzle: &Puzzle) -> Result<Consensus> {
        let compare = || {
            let reference = voices::compare(puzzle, &self.deadline)?;
            self.external.iter().try_for_each(|solve| external::compare(puzzle, &reference, solve, &self.deadline))?;
            Ok(Consensus::of(reference.solutions.len()))
        };
        catch_unwind(AssertUnwindSafe(compare)).unwrap_or_else(|_| Err(Error::Mismatch("a voice panicked".into())))
    }

    /// The puzzle with clues, givens, queens and blocks removed until none can go without losing the mismatch.
    pub fn shrink(&self, puzzle: &Puzzle) -> Puzzle {
        shrink_while(puzzle, |smaller| matches!(self.compare(smaller), Err(Error::Mismatch(_))))
    }
}

pub(crate) fn shrink_while(puzzle: &Puzzle, mut still_fails: impl FnMut(&Puzzle) -> bool) -> Puzzle {
    let with = |facts: &[Fact]| puzzle.cleared().with(facts.iter().copied());
    let mut facts = puzzle.facts();
    // Dropping one fact can free another that had to stay before.
    loop {
        let before = facts.len();
        let Ok(()) = pare_down(&mut facts, |facts| Ok::<_, Infallible>(still_fails(&with(facts))));
        if facts.len() == before {
            return with(&facts);
        }
    }
}

impl fmt::Debug for DiffTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DiffTest").field("has_external", &self.external.is_some()).finish_non_exhaustive()
    }
}
