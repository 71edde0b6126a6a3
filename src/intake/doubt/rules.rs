//! Rules that the words round a puzzle speak of. They are never dropped in silence.

use crate::puzzle::Puzzle;
use crate::support::error::{Error, Result};
use crate::support::note::Remedy;

/// Fails if one of the `named` rules is not in force.
pub(in crate::intake) fn ensure_heeded(puzzle: &Puzzle, named: &[&'static str], as_read: Remedy) -> Result<()> {
    let Puzzle::Skyscrapers(puzzle) = puzzle else { return Ok(()) };
    let is_in_force = |rule: &str| puzzle.rules().words().iter().any(|word| word.starts_with(rule));
    let Some(rule) = named.iter().find(|rule| !is_in_force(rule)) else { return Ok(()) };
    let cause =
        format!("the words above or round this puzzle speak of {rule}, so it can be meant with that rule or without");
    Err(Error::doubt(cause, [Remedy::Rule(rule), as_read]))
}
