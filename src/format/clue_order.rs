//! The two orders of a bare list of 4N clues: that of 42's Rush01 exercise, and that of the Codewars katas.

use itertools::Itertools;

use super::name::Format;
use crate::puzzle::{Fact, Puzzle, Side, Skyscrapers};
use crate::support::error::Result;

pub(crate) fn slots(order: Format, size: usize) -> Vec<(Side, usize)> {
    if order == Format::Rush01 {
        return Side::slots(size).collect();
    }
    let forwards = [Side::Top, Side::Right].into_iter().cartesian_product(0..size);
    forwards.chain([Side::Bottom, Side::Left].into_iter().cartesian_product((0..size).rev())).collect()
}

pub(crate) fn write(puzzle: &Skyscrapers, order: Format) -> Result<String> {
    if !puzzle.givens().is_empty() {
        return Err(order.cannot_hold(&format!("givens: {} would be lost", puzzle.givens().filled().count())));
    }
    let mut clues = slots(order, puzzle.size()).into_iter().map(|(side, index)| puzzle.clue(side, index).unwrap_or(0));
    Ok(if order == Format::Rush01 { clues.join(" ") } else { format!("[{}]", clues.join(", ")) })
}

/// What the list that gave this puzzle would have given in the other order.
pub(crate) fn reorder(puzzle: &Skyscrapers, order: Format) -> (Format, Puzzle) {
    let other = if order == Format::Rush01 { Format::Codewars } else { Format::Rush01 };
    (other, moved(puzzle, order, slots(other, puzzle.size())))
}

/// The same for each other order of sides that run from left to right or top to bottom. One that starts with the left
/// or the right is left out: it is another of these, mirrored in the diagonal.
pub(crate) fn with_sides_moved(puzzle: &Skyscrapers, order: Format) -> Vec<([Side; 4], Puzzle)> {
    let orders = Side::ALL.into_iter().permutations(4).filter_map(|sides| <[Side; 4]>::try_from(sides).ok());
    let others = orders.filter(|sides| matches!(sides[0], Side::Top | Side::Bottom) && *sides != Side::ALL);
    others.map(|sides| (sides, moved(puzzle, order, sides.into_iter().cartesian_product(0..puzzle.size())))).collect()
}

fn moved(puzzle: &Skyscrapers, order: Format, to: impl IntoIterator<Item = (Side, usize)>) -> Puzzle {
    let moves = slots(order, puzzle.size()).into_iter().zip(to);
    let clues =
        moves.filter_map(|(from, (side, index))| Some(Fact::Clue { side, index, value: puzzle.clue(from.0, from.1)? }));
    puzzle.cleared().with(clues).into()
}
