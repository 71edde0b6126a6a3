//! From a case that fails to a smaller one.

use std::convert::Infallible;

use crate::check::pare_down;
use crate::puzzle::{Fact, Puzzle};

/// The puzzle with clues, givens, queens and blocks removed until none can go without losing the failure.
pub(super) fn shrink_while(puzzle: &Puzzle, mut still_fails: impl FnMut(&Puzzle) -> bool) -> Puzzle {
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
