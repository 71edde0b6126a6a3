//! Why a player's entry is wrong: the steps from it to a dead end.

use super::step::{Area, Step};
use super::technique::{Grade, Technique};
use super::{regions, skyscrapers};
use crate::puzzle::{Cell, Fact, Family, Puzzle};
use crate::search::{Deadline, Flow};

/// A what-if that supposes `entry` on a board that has only right ones, if there is one of at most `longest` steps.
///
/// The entry must break no rule as it stands. `number` is the what-if's place in its list, from 1.
pub(crate) fn refutation(
    board: &Puzzle,
    entry: Fact,
    longest: usize,
    number: usize,
    deadline: &Deadline,
) -> Flow<Option<Step>> {
    let (what, at, cell) = match entry {
        Fact::Given(at, Cell::Park) => ("a park".into(), at, Cell::Park),
        Fact::Given(at, height) => (height.to_string(), at, height),
        Fact::Placed(at) => ("a queen".into(), at, Cell::Unknown),
        Fact::Blocked(at) => ("a cross".into(), at, Cell::Unknown),
        Fact::Clue { .. } => return Ok(None),
    };
    let supposed = board.clone().with([entry]);
    let within = format!("{number}.");
    for hardest in [Grade::Easy, Grade::Medium] {
        let chain = match supposed.family() {
            Family::Skyscrapers(puzzle) => skyscrapers::dead_end(puzzle, hardest, longest, &within, deadline)?,
            Family::Regions(board, regions) => regions::dead_end(board, regions, hardest, longest, &within, deadline)?,
            Family::Queens(_) => None,
        };
        if let Some(chain) = chain {
            let text =
                format!("Suppose {what} at {0}. That leads to a dead end, so {what} at {0} is wrong.", at.short_name());
            let mut step = Step { chain, ..Step::new(Technique::WhatIf, text, Area::cell(at)) };
            if let Fact::Blocked(_) = entry { &mut step.placed } else { &mut step.removed }.push((at, cell));
            return Ok(Some(step));
        }
    }
    Ok(None)
}
