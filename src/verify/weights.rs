//! Do these weights prove that a queens board has no solution?

use itertools::Itertools;

use crate::puzzle::{Position, Queens, Weights};

/// What is wrong with them, if anything.
pub(crate) fn fault_in_weights(board: &Queens, weights: &Weights) -> Option<String> {
    let size = board.size();
    let Weights { rows, columns, sums, differences } = weights;
    let lists = [rows, columns, sums, differences];
    if lists.map(Vec::len) != [size, size, 2 * size - 1, 2 * size - 1] {
        return Some("they are for a board of another size".into());
    }
    if sums.iter().chain(differences).any(|&weight| weight < 0) {
        return Some("a diagonal's weight is negative".into());
    }
    if lists.into_iter().flatten().map(|&weight| i128::from(weight)).sum::<i128>() >= 0 {
        return Some("they do not add up to less than 0".into());
    }
    let lines =
        |at: Position| [at.row, at.column, at.row + at.column, at.row + size - 1 - at.column].into_iter().enumerate();
    let queens_on = board.placed().flat_map(lines).counts();
    let is_attacked = |at| {
        lines(at).any(|line| queens_on.get(&line).is_some_and(|&queens| queens > usize::from(board.is_placed(at))))
    };
    let is_light = |at| lines(at).map(|(kind, line)| i128::from(lists[kind][line])).sum::<i128>() < 0;
    let light = Position::all(size).find(|&at| !board.is_blocked(at) && is_light(at) && !is_attacked(at));
    light.map(|at| format!("those of {at} add up to less than 0"))
}
