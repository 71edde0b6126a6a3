//! What a clue says without going through cases: too many buildings would be seen, or too few could be.

use std::slice;

use super::argument::{Method, Study};
use super::board::{Board, Candidate};
use super::deduction::{Deduction, Reason};
use super::geometry::{Group, View};
use super::line::{Choice, Supposition};
use crate::support::bits;
use crate::support::prose::MOST_LISTED;

pub(super) fn at_a_glance<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    let rules = board.geometry.rules;
    group.views.iter().find_map(|view| {
        let plain = placement(board, view).or_else(|| too_tall(board, view));
        // Under the classic rules, those two leave nothing for the clue alone to say.
        plain.or_else(|| (rules.sums || rules.parks > 0).then(|| ruled_out(board, view, Method::FromClue))?)
    })
}

pub(super) fn from_filled_cells<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    begun(board, group).iter().find_map(|view| ruled_out(board, view, Method::FromFilledCells))
}

/// A line with nothing in it has no more to say than its clues did at a glance.
fn begun<'a>(board: &Board, group: &'a Group) -> &'a [View] {
    if group.cells.iter().all(|&cell| board.is_open(cell)) { &[] } else { &group.views }
}

pub(super) fn from_candidates<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    group.views.iter().find_map(|view| ruled_out(board, view, Method::FromCandidates))
}

pub(super) fn after_singles<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    group.views.iter().find_map(|view| ruled_out(board, view, Method::AfterSingles))
}

pub(super) fn all_from_filled_cells<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    begun(board, group).chunks(1).find_map(|view| Deduction::all_from_clues(board, view, Method::FromFilledCells))
}

pub(super) fn all_from_candidates<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    group.views.chunks(1).find_map(|view| Deduction::all_from_clues(board, view, Method::AfterSingles))
}

/// A clue that can no longer be met.
pub(super) fn contradiction<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    group.views.chunks(1).find_map(|view| breached(Study::new(board, view, Method::FromCandidates)))
}

/// The clues of lines with open cells that the filled ones already rule out.
pub(super) fn broken_early<'a>(board: &Board<'a>) -> impl Iterator<Item = Deduction<'a>> {
    let views = board.geometry.groups.iter().flat_map(|group| group.views.chunks(1));
    let unfinished = views.filter(|view| view[0].cells.iter().any(|&cell| board.is_open(cell)));
    unfinished.filter_map(|view| breached(Study::new(board, view, Method::FromFilledCells)))
}

fn breached(study: Study) -> Option<Deduction> {
    study.breach(Supposition::default()).map(|found| Deduction::from_clues(study, Some(found.fault), []))
}

fn placement<'a>(board: &Board<'a>, view: &'a View) -> Option<Deduction<'a>> {
    let geometry = board.geometry;
    let tallest = geometry.tallest;
    let sums = geometry.rules.sums;
    let (least, most) = if sums { (tallest, tallest * (tallest + 1) / 2) } else { (1, tallest) };
    let is_new = |candidate: &Candidate| board.is_open(candidate.cell) && board.allows(candidate.cell, candidate.level);
    if geometry.rules.parks > 0 {
        None
    } else if view.clue == least {
        let first = Some(Candidate { cell: view.cells[0], level: tallest });
        first.filter(is_new).map(|first| Reason::OnlyTheTallest(view).places(first))
    } else if view.clue == most {
        let mut rising = view.cells.iter().zip(1..).map(|(&cell, level)| Candidate { cell, level });
        rising.find(is_new).map(|next| Reason::AllSeen(view).places(next))
    } else {
        None
    }
}

/// The tallest that a building can be with this many cells in front of it, if enough taller ones are to be left.
pub(super) fn height_limit(board: &Board, view: &View, in_front: usize) -> usize {
    (board.geometry.tallest + in_front + 1).saturating_sub(view.clue)
}

fn too_tall<'a>(board: &Board<'a>, view: &'a View) -> Option<Deduction<'a>> {
    let near = view.cells.iter().enumerate().take(if board.geometry.rules.sums { 0 } else { view.clue - 1 });
    let limits = near.map(|(in_front, &cell)| (cell, !bits::below(height_limit(board, view, in_front) + 1)));
    let news = limits.filter(|&(cell, levels)| board.among(cell, levels).next().is_some());
    Deduction::removing(board, news.take(MOST_LISTED), || Reason::TooTall(view))
}

/// The first candidate that breaches the clue, with the others of its cell or of its height that fall for one reason.
fn ruled_out<'a>(board: &Board<'a>, view: &'a View, method: Method) -> Option<Deduction<'a>> {
    let study = Study::new(board, slice::from_ref(view), method);
    let wrong = study.wrong_choices(board);
    let first = *wrong.first()?;
    let fault = study.breach(Supposition::of([first]))?.fault;
    let widened = |is_akin: &dyn Fn(&Choice) -> bool| {
        wrong.iter().copied().filter(is_akin).fold(Supposition::of([first]), |supposed, other| {
            let wider = supposed.or(other);
            let holds =
                wider.choices().count() <= MOST_LISTED && study.breach(wider).is_some_and(|found| found.fault == fault);
            if holds { wider } else { supposed }
        })
    };
    // A line may have several parks, so there is no speaking of where the park stands.
    let of_height = widened(&|other| other.level == first.level && first.level > 0);
    let of_cell = widened(&|other| other.place == first.place);
    let supposed = std::cmp::max_by_key(of_height, of_cell, |supposed| supposed.choices().count());
    Some(Deduction::from_clues(study, Some(fault), supposed.choices()))
}
