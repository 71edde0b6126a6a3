//! Queens with regions as a formula: exactly one queen in each row, column and region, and none that touch.

use itertools::Itertools;

use super::encoded::{Encoded, Purpose};
use super::groups::ClauseGroup;
use super::layout::Layout;
use super::queens::no_queen_on_blocked_cells;
use crate::puzzle::{Position, Queens, Regions};
use crate::sat::cnf::{AtMostOne, Lit};
use crate::search::{Flow, Pace};

pub(super) fn encode(
    board: &Queens,
    regions: &Regions,
    at_most_one: AtMostOne,
    purpose: Purpose,
    pace: Pace,
) -> Flow<Encoded> {
    let size = board.size();
    let groups_of = |at: Position| [at.row, size + at.column, 2 * size + regions.of(at)];
    let mut is_taken = vec![false; 3 * size];
    board.placed().flat_map(groups_of).for_each(|group| is_taken[group] = true);

    let mut encoded = Encoded::new(Layout::Queens { size }, purpose);
    encoded.begin(no_queen_on_blocked_cells);
    let mut queens = vec![Lit::FALSE; size * size];
    let mut groups = vec![Vec::new(); 3 * size];
    for at in Position::all(size) {
        let is_free = !board.is_blocked(at) && groups_of(at).iter().all(|&group| !is_taken[group]);
        if is_free || board.is_placed(at) {
            let queen = encoded.admit(at.index(size), board.is_placed(at));
            if board.is_blocked(at) {
                encoded.cnf.add([!queen]);
            }
            queens[at.index(size)] = queen;
            groups_of(at).into_iter().for_each(|group| groups[group].push(queen));
        }
    }
    for (index, group) in groups.iter().enumerate() {
        encoded.report(pace)?;
        let kind = ["row", "column", "region"][index / size];
        let number = index % size + 1;
        let cells = Position::all(size).filter(|&at| groups_of(at).contains(&index));
        encoded.begin(|| ClauseGroup::new(format!("{kind} {number} has exactly one queen"), cells));
        encoded.cnf.exactly_one(group, at_most_one, &format_args!("the queen of {kind} {number}"));
    }
    // Queens that touch by a side share a line, so only the corners are left.
    for (row, (upper, lower)) in queens.chunks(size).tuple_windows().enumerate() {
        let cells = Position::all(size).skip(row * size).take(2 * size);
        encoded
            .begin(|| ClauseGroup::new(format!("the queens of rows {} and {} do not touch", row + 1, row + 2), cells));
        for left in 0..size - 1 {
            encoded.cnf.add([!upper[left], !lower[left + 1]]);
            encoded.cnf.add([!upper[left + 1], !lower[left]]);
        }
    }
    Ok(encoded)
}
