//! The backtrackers of the two articles that the project grew from, kept as plain as they are there.
//!
//! They are for reading, and a baseline for the tuned engine. Like the other engines, they work out the rules for
//! themselves.

mod narrator;
mod queens;
mod skyscrapers;

use self::narrator::Narrator;
use crate::puzzle::Puzzle;
use crate::search::{Audience, Emit, Flow, Run, Searcher};
use crate::support::error::Error;

/// A line's candidates are drawn from all N! orders of the heights.
const LARGEST_SKYSCRAPERS: usize = 9;

/// Row by row, the first solution of this board already takes 87 million choices.
const LARGEST_QUEENS: usize = 32;

pub(crate) struct Textbook;

impl Textbook {
    /// As [`Searcher::list`], and tells the audience each step.
    pub fn narrate(puzzle: &Puzzle, run: &Run, audience: Option<Audience>, emit: Emit) -> Flow {
        if let Some(what) = Self::cannot_take(puzzle) {
            return Err(Error::Refused(format!("the textbook engine does not take {what}; the others do")).into());
        }
        let mut narrator = Narrator::new(run, audience);
        match puzzle {
            Puzzle::Skyscrapers(puzzle) => skyscrapers::solve(puzzle, &mut narrator, emit),
            Puzzle::Queens(board) => queens::solve(board, &mut narrator, emit),
        }
    }

    /// What is beyond the articles in this puzzle, if anything is.
    pub fn cannot_take(puzzle: &Puzzle) -> Option<String> {
        let largest = match puzzle {
            Puzzle::Skyscrapers(puzzle) if !puzzle.rules().words().is_empty() => {
                return Some(format!("`{}`", puzzle.rules()));
            }
            Puzzle::Skyscrapers(_) => LARGEST_SKYSCRAPERS,
            Puzzle::Queens(_) => LARGEST_QUEENS,
        };
        (puzzle.size() > largest).then(|| format!("{} boards over the limit of {largest}×{largest}", puzzle.kind()))
    }
}

impl Searcher for Textbook {
    fn list(&self, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow {
        Self::narrate(puzzle, run, None, emit)
    }
}
