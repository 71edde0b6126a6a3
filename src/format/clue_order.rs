//! The two orders of a bare list of 4N clues: that of 42's Rush01 exercise, and that of the Codewars katas.

use itertools::Itertools;

use super::name::Format;
use crate::puzzle::{Fact, Puzzle, Side, Skyscrapers};
use crate::support::error::Result;

pub(super) fn slots(order: Format, size: usize) -> Vec<(Side, usize)> {
    if order == Format::Rush01 {
        return Side::slots(size).collect();
    }
    let forwards = [Side::Top, Side::Right].into_iter().cartesian_product(0..size);
    forwards.chain([Side::Bottom, Side::Left].into_iter().cartesian_product((0..size).rev())).collect()
}

pub(super) fn write(puzzle: &Skyscrapers, order: Format) -> Result<String> {
    if !puzzle.givens().is_empty() {
        return Err(order.cannot_hold(&format!("givens: {} would be lost", puzzle.givens().filled().count())));
    }
    let mut clues = slots(order, puzzle.size()).into_iter().map(|(side, index)| puzzle.clue(side, index).unwrap_or(0));
    Ok(if order == Format::Rush01 { clues.join(" ") } else { format!("[{}]", clues.join(", ")) })
}

/// What the list that gave this puzzle would have given in the other order.
pub(super) fn reorder(puzzle: &Skyscrapers, order: Format) -> (Format, Puzzle) {
    let other = if order == Format::Rush01 { Format::Codewars } else { Format::Rush01 };
    let moves = slots(order, puzzle.size()).into_iter().zip(slots(other, puzzle.size()));
    let clues =
        moves.filter_map(|(from, (side, index))| Some(Fact::Clue { side, index, value: puzzle.clue(from.0, from.1)? }));
    (other, puzzle.cleared().with(clues).into())
}
