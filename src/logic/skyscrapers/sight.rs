//! What a clue says directly: by itself, and given the buildings that already stand in its line.

use itertools::Itertools;

use super::board::{Board, Candidate};
use super::deduction::{Deduction, Reason};
use super::geometry::{Group, Levels, View};
use crate::bits;

pub(super) fn at_a_glance<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    let glance = |view| {
        placement(board, view).or_else(|| too_tall(board, view, Vec::new())).or_else(|| next_in_line(board, view, 0))
    };
    group.views.iter().find_map(glance)
}

pub(super) fn so_far<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    group.views.iter().find_map(|view| {
        let filled = view.cells.iter().take_while(|&&cell| !board.is_open(cell)).count();
        next_in_line(board, view, filled)
            .or_else(|| one_more(board, view))
            .or_else(|| too_tall(board, view, hidden(board, view)))
    })
}

fn placement<'a>(board: &Board<'a>, view: &'a View) -> Option<Deduction<'a>> {
    let geometry = board.geometry;
    let is_new = |candidate: &Candidate| board.is_open(candidate.cell) && board.allows(candidate.cell, candidate.level);
    if geometry.rules.parks > 0 {
        None
    } else if view.clue == geometry.worth(geometry.tallest) {
        let tallest = Some(Candidate { cell: view.cells[0], level: geometry.tallest });
        tallest.filter(is_new).map(|tallest| Reason::OnlyTheTallest(view).places(tallest))
    } else if view.clue == (1..=geometry.tallest).map(|height| geometry.worth(height)).sum::<usize>() {
        let mut rising = view.cells.iter().zip(1..).map(|(&cell, level)| Candidate { cell, level });
        rising.find(is_new).map(|next| Reason::AllSeen(view).places(next))
    } else {
        None
    }
}

/// The filled cells that a taller building is already known to hide, each with that building's cell.
fn hidden(board: &Board, view: &View) -> Vec<[usize; 2]> {
    let (mut hidden, mut tallest) = (Vec::new(), None);
    for &cell in view.cells.iter().filter(|&&cell| board.level(cell) > Some(0)) {
        match tallest {
            Some(taller) if board.level(taller) > board.level(cell) => hidden.push([cell, taller]),
            _ => tallest = Some(cell),
        }
    }
    hidden
}

/// The most that a clue can see if this height has `before` cells in front of it: each of those, the building itself,
/// and every taller one that is not hidden. For a sum, only the tallest building gives a bound at a glance.
pub(super) fn most_seen(board: &Board, hidden: &[[usize; 2]], before: usize, height: usize) -> Option<usize> {
    let tallest = board.geometry.tallest;
    if board.geometry.rules.sums {
        return (height == tallest).then(|| (tallest.saturating_sub(before)..=tallest).sum());
    }
    Some(before + 1 + tallest - height - hidden.iter().filter(|&&[cell, _]| board.level(cell) > Some(height)).count())
}

fn too_tall<'a>(board: &Board<'a>, view: &'a View, hidden: Vec<[usize; 2]>) -> Option<Deduction<'a>> {
    let is_too_tall = |before, height| most_seen(board, &hidden, before, height).is_some_and(|most| most < view.clue);
    let cells = view.cells.iter().enumerate().take(view.clue);
    let removed =
        cells.flat_map(|(before, &cell)| board.among(cell, !1).filter(move |found| is_too_tall(before, found.level)));
    Deduction::removing(removed.collect_vec(), || Reason::TooTall { view, hidden })
}

/// The heights that the clue sees in the nearest cells, which are filled.
pub(super) fn seen_in(board: &Board, cells: &[usize]) -> Vec<usize> {
    let mut seen = Vec::new();
    for level in cells.iter().filter_map(|&cell| board.level(cell)) {
        if level > seen.last().copied().unwrap_or(0) {
            seen.push(level);
        }
    }
    seen
}

/// The least and the most that the clue would see from a building of this height on, itself included.
pub(super) fn range_from(board: &Board, height: usize) -> (usize, usize) {
    let (tallest, worth) = (board.geometry.tallest, |height| board.geometry.worth(height));
    (worth(height) + if height < tallest { worth(tallest) } else { 0 }, (height..=tallest).map(worth).sum())
}

fn next_in_line<'a>(board: &Board<'a>, view: &'a View, filled: usize) -> Option<Deduction<'a>> {
    let seen = seen_in(board, &view.cells[..filled]);
    let amount: usize = seen.iter().map(|&height| board.geometry.worth(height)).sum();
    let rising: Levels = !bits::below(seen.last().unwrap_or(&0) + 1);
    let removed = board.among(*view.cells.get(filled)?, rising).filter(|candidate| {
        let (least, most) = range_from(board, candidate.level);
        !(amount + least..=amount + most).contains(&view.clue)
    });
    Deduction::removing(removed, || Reason::NextInLine { view, filled })
}

fn one_more<'a>(board: &Board<'a>, view: &'a View) -> Option<Deduction<'a>> {
    if board.geometry.rules.sums || board.geometry.rules.parks > 0 {
        return None;
    }
    let place_of = |height| view.cells.iter().position(|&cell| board.level(cell) == Some(height));
    let (mut tallest, mut nearest, mut seen) = (Vec::new(), view.cells.len(), 0);
    for place in (1..=board.geometry.tallest).rev().map_while(place_of) {
        if seen + 1 == view.clue {
            break;
        }
        tallest.push(view.cells[place]);
        (seen, nearest) = (seen + usize::from(place < nearest), nearest.min(place));
    }
    if seen == 0 || seen + 1 != view.clue || nearest < 2 {
        return None;
    }
    let not_hidden = !bits::below(board.candidates[view.cells[0]].checked_ilog2()? as usize);
    let removed = view.cells[1..nearest].iter().flat_map(|&cell| board.among(cell, not_hidden));
    Deduction::removing(removed, || Reason::OneMore { view, tallest })
}
