//! Taking step after step, and a what-if where none helps.

use super::board::Board;
use super::cells::Cells;
use super::deduction::{Deduction, Path};
use super::{finders, prune};
use crate::explain::rating::{Rating, SHORT_CHAIN};
use crate::explain::technique::Grade;
use crate::search::{Deadline, Flow};
use crate::support::error::Error;

/// The steps to a full board, or just to its next queen. `solution` has the queens of the only one.
pub(super) fn path(mut board: Board, solution: Cells, whole: bool, deadline: &Deadline) -> Flow<Path> {
    let mut path = Path::new();
    while !board.is_full() && (whole || path.last().is_none_or(|(_, last)| last.placed().is_none())) {
        let deduction = next_or_what_if(&board, board.free - solution, deadline)?;
        let is_sound =
            deduction.placed().is_none_or(|at| solution.has(at)) && (deduction.removed(&board) & solution).is_empty();
        if deduction.is_contradiction() || !is_sound {
            return Err(Error::Mismatch(format!("a {} step goes against the solution", deduction.technique())).into());
        }
        take(&mut board, deduction, &mut path);
    }
    Ok(path)
}

/// Takes the same steps as [`path`], for as long as they are fair.
pub(super) fn rate(mut board: Board, solution: Cells, deadline: &Deadline) -> Flow<Rating> {
    let mut rating = Rating::new(solution.len());
    while !board.is_full() {
        deadline.check()?;
        let (suspects, mut found) = (board.free - solution, finders::next(&board, Grade::Hard));
        if found.is_none() && rating.has_room_for_a_what_if() {
            found = shortest(&board, suspects, Grade::Medium, deadline)?;
        }
        let Some(deduction) = found.filter(|found| found.chain().len() <= SHORT_CHAIN && !found.is_contradiction())
        else {
            return Ok(rating.unfair(suspects.len()));
        };
        rating.add(deduction.technique(), deduction.chain().iter().map(|(step, _)| step.technique()));
        deduction.apply_to(&mut board);
    }
    Ok(rating)
}

fn take(board: &mut Board, deduction: Deduction, path: &mut Path) {
    let free = board.free;
    deduction.apply_to(board);
    path.push((free, deduction));
}

/// `suspects` are the cells on which a queen would lead to a contradiction.
fn next_or_what_if(board: &Board, suspects: Cells, deadline: &Deadline) -> Flow<Deduction> {
    deadline.check()?;
    if let Some(deduction) = finders::next(board, Grade::Hard) {
        return Ok(deduction);
    }
    for hardest in [Grade::Medium, Grade::Hard] {
        if let Some(what_if) = shortest(board, suspects, hardest, deadline)? {
            return Ok(what_if);
        }
    }
    // It takes a what-if inside a what-if, and the tightest group needs the fewest of those.
    let tightest =
        board.open_groups().map(|(_, free)| free).filter(|&free| !(free & suspects).is_empty()).min_by_key(Cells::len);
    let suspect = tightest.and_then(|free| (free & suspects).iter().next());
    let suspect = suspect.ok_or_else(|| Error::Mismatch("the reasoning finds a second solution".into()))?;
    let (mut assuming, mut path) = (board.with_queen(suspect), Path::new());
    while path.last().is_none_or(|(_, last)| !last.is_contradiction()) {
        let deduction = next_or_what_if(&assuming, assuming.free, deadline)?;
        take(&mut assuming, deduction, &mut path);
    }
    Ok(prune::what_if(board, suspect, path))
}

/// The what-if that reaches a contradiction soonest by techniques up to `hardest`.
fn shortest(board: &Board, suspects: Cells, hardest: Grade, deadline: &Deadline) -> Flow<Option<Deduction>> {
    let (mut shortest, mut too_many) = (None, usize::MAX);
    for suspect in suspects.iter() {
        deadline.check()?;
        if let Some(path) = to_dead_end(board.with_queen(suspect), hardest, too_many) {
            (too_many, shortest) = (path.len(), Some((suspect, path)));
        }
    }
    Ok(shortest.map(|(suspect, path)| prune::what_if(board, suspect, path)))
}

/// The steps to a contradiction, if they are fewer than `too_many`.
pub(super) fn to_dead_end(mut assuming: Board, hardest: Grade, too_many: usize) -> Option<Path> {
    let mut path = Path::new();
    while path.last().is_none_or(|(_, last)| !last.is_contradiction()) {
        let deduction = finders::next(&assuming, hardest).filter(|_| path.len() + 1 < too_many)?;
        take(&mut assuming, deduction, &mut path);
    }
    Some(path)
}
