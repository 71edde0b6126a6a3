//! Techniques that hold for any Latin square, and need no clue.

use std::collections::VecDeque;

use itertools::Itertools;

use super::board::{Board, Candidate};
use super::deduction::{Deduction, Reason};
use super::geometry::{Group, Levels};
use crate::puzzle::House;
use crate::support::bits::{self, mask};

/// Up to 9×9, any larger set or fish is the complement of one this small.
const LARGEST_SET: usize = 4;

/// Calls `visit` with each choice of `size` items that has only `size` members between them, until it finds something.
fn find_tight<T>(items: &[u64], size: usize, visit: &mut impl FnMut(u64, u64) -> Option<T>) -> Option<T> {
    fn extend<T>(
        items: &[u64],
        size: u32,
        chosen: u64,
        union: u64,
        visit: &mut impl FnMut(u64, u64) -> Option<T>,
    ) -> Option<T> {
        if chosen.count_ones() == size {
            return visit(chosen, union);
        }
        let mut later = chosen.checked_ilog2().map_or(0, |last| last as usize + 1)..items.len();
        later.find_map(|item| {
            let union = union | items[item];
            (union.count_ones() <= size).then(|| extend(items, size, chosen | 1 << item, union, visit)).flatten()
        })
    }
    extend(items, size as u32, 0, 0, &mut |chosen, union| {
        (union.count_ones() as usize == size).then(|| visit(chosen, union)).flatten()
    })
}

fn chosen<T: Copy>(items: &[T], set: u64) -> Vec<T> {
    bits::ones(set).map(|index| items[index]).collect()
}

pub(super) fn intersection<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    let geometry = board.geometry;
    if !geometry.rules.diagonals && geometry.rules.boxes.is_none() {
        return None;
    }
    (0..=geometry.tallest).rev().filter(|&level| geometry.quota(level) == 1).find_map(|level| {
        let places = board.places(group, level);
        let peers = geometry.groups_through(places.clone().next()?).flat_map(|other| other.cells.iter().copied());
        let sees_all =
            |&cell: &usize| board.allows(cell, level) && places.clone().all(|place| geometry.are_peers(place, cell));
        let victims = peers.filter(sees_all).sorted().dedup().map(|cell| (cell, 1 << level));
        Deduction::removing(board, victims, || Reason::Intersection { group, level })
    })
}

/// A group's unsettled part as a matching: each cell takes one of the levels, in which a park appears once for each
/// that the group has. Filled parks stay in, so that a set always speaks of all of them.
fn matching(board: &Board, group: &Group) -> (Vec<usize>, Vec<usize>) {
    let cells =
        group.cells.iter().copied().filter(|&cell| board.level(cell).is_none_or(|level| level == 0)).collect_vec();
    let levels = cells.iter().fold(0, |all, &cell| all | board.candidates[cell]);
    (cells, bits::ones(levels).flat_map(|level| std::iter::repeat_n(level, board.geometry.quota(level))).collect())
}

fn as_set(levels: Vec<usize>) -> Levels {
    levels.into_iter().fold(0, |set, level| set | 1 << level)
}

pub(super) fn set<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    let (cells, levels) = matching(board, group);
    let by_cell = cells.iter().map(|&cell| mask(levels.iter().map(|&level| board.allows(cell, level)))).collect_vec();
    let by_level = levels.iter().map(|&level| mask(cells.iter().map(|&cell| board.allows(cell, level)))).collect_vec();
    let mut naked = |members, union| {
        let members = chosen(&cells, members);
        let levels = as_set(chosen(&levels, union));
        let others = cells.iter().filter(|cell| !members.contains(cell)).map(|&cell| (cell, levels));
        Deduction::removing(board, others, || Reason::NakedSet { group, cells: members.clone(), levels })
    };
    let mut hidden = |members, union| {
        let cells = chosen(&cells, union);
        let levels = as_set(chosen(&levels, members));
        let is_whole = bits::ones(levels).map(|level| board.geometry.quota(level)).sum::<usize>() == cells.len();
        let rest = cells.iter().filter(|_| is_whole).map(|&cell| (cell, !levels));
        Deduction::removing(board, rest, || Reason::HiddenSet { group, cells: cells.clone(), levels })
    };
    let mut sizes = 2..=LARGEST_SET.min(cells.len() / 2);
    sizes.find_map(|size| find_tight(&by_cell, size, &mut naked).or_else(|| find_tight(&by_level, size, &mut hidden)))
}

pub(super) fn fish<'a>(board: &Board<'a>) -> Option<Deduction<'a>> {
    let geometry = board.geometry;
    let lines =
        |is_wanted: fn(House) -> bool| geometry.groups.iter().filter(|group| is_wanted(group.house)).collect_vec();
    let mut families =
        [lines(|house| matches!(house, House::Row(_))), lines(|house| matches!(house, House::Column(_)))];
    families.sort_by_key(|family| &family[0].cells);
    let levels = (0..=geometry.tallest).rev().filter(|&level| geometry.quota(level) == 1);
    itertools::iproduct!(2..=LARGEST_SET, levels, [0, 1]).find_map(|(size, level, family)| {
        let open =
            families[family].iter().copied().filter(|line| board.holders(line, level).next().is_none()).collect_vec();
        if open.len() < 2 * size {
            return None;
        }
        let places =
            open.iter().map(|line| mask(line.cells.iter().map(|&cell| board.allows(cell, level)))).collect_vec();
        find_tight(&places, size, &mut |members, union| {
            let others = bits::ones(bits::below(open.len()) & !members).cartesian_product(bits::ones(union));
            let victims = others.map(|(line, place)| (open[line].cells[place], 1 << level));
            Deduction::removing(board, victims, || Reason::Fish {
                level,
                lines: chosen(&open, members),
                crossing: chosen(&families[1 - family], union),
            })
        })
    })
}

/// The shortest chain that removes something.
pub(super) fn chain<'a>(board: &Board<'a>) -> Option<Deduction<'a>> {
    // Where a line has several parks, one of them does not rule out another.
    let unusable = Levels::from(board.geometry.rules.parks > 1);
    let is_link = |&cell: &usize| board.candidates[cell].count_ones() == 2 && board.candidates[cell] & unusable == 0;
    let links = (0..board.candidates.len()).filter(is_link).collect_vec();
    let starts = links.iter().flat_map(|&cell| board.among(cell, Levels::MAX));
    let chains = starts.filter_map(|start| chain_from(board, &links, start));
    let (path, removed) = chains.min_by_key(|(path, _)| path.len())?;
    Some(Reason::Chain(path).removes(removed))
}

/// Follows what happens if `start` is false, breadth first, to another cell that then has its level.
fn chain_from(board: &Board, links: &[usize], start: Candidate) -> Option<(Vec<Candidate>, Vec<Candidate>)> {
    let geometry = board.geometry;
    let without =
        |cell: usize, level: usize| Candidate { cell, level: (board.candidates[cell] ^ 1 << level).ilog2() as usize };
    let peers = (0..board.candidates.len()).filter(|&cell| geometry.are_peers(cell, start.cell));
    let victims = peers.flat_map(|cell| board.among(cell, 1 << start.level)).collect_vec();
    let mut reached = vec![false; board.candidates.len()];
    reached[start.cell] = true;
    let mut paths = VecDeque::from([vec![without(start.cell, start.level)]]);
    while let Some(path) = paths.pop_front() {
        let last = path[path.len() - 1];
        let removed = victims
            .iter()
            .copied()
            .filter(|victim| last.level == start.level && geometry.are_peers(victim.cell, last.cell))
            .collect_vec();
        if !removed.is_empty() {
            return Some((path, removed));
        }
        for &cell in links {
            if board.allows(cell, last.level)
                && geometry.are_peers(cell, last.cell)
                && !std::mem::replace(&mut reached[cell], true)
            {
                paths.push_back([&path[..], &[without(cell, last.level)]].concat());
            }
        }
    }
    None
}
