//! Taking step after step, and a what-if where none helps.

use std::cmp::Reverse;

use itertools::Itertools;

use super::board::{Board, Candidate};
use super::deduction::{Deduction, Path};
use super::finders::Finders;
use super::geometry::Levels;
use super::prune;
use crate::error::Error;
use crate::logic::technique::Grade;
use crate::puzzle::Grid;
use crate::search::Flow;

/// Once an assumption is refuted, this many more are tried in the hope of a shorter chain.
const FURTHER_TRIES: usize = 24;

/// Inside a what-if, only this many assumptions are tried before nesting deeper.
const NESTED_TRIES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    Placement,
    Full,
}

pub(super) fn path<'a>(mut finders: Finders, mut board: Board<'a>, solution: &Grid, until: Until) -> Flow<Path<'a>> {
    let positions = &board.geometry.positions;
    let is_false = |candidate: &Candidate| solution[positions[candidate.cell]].level() != Some(candidate.level);
    let mut path = Path::new();
    while !board.is_full() {
        let deduction = next_or_what_if(&mut finders, &mut board, Some(&is_false))?;
        if deduction.is_contradiction()
            || deduction.placed.iter().any(is_false)
            || !deduction.removed.iter().all(is_false)
        {
            return Err(Error::Mismatch(format!("a {} step goes against the solution", deduction.technique())).into());
        }
        let is_last = until == Until::Placement && deduction.placed.is_some();
        take(&mut board, deduction, &mut path);
        if is_last {
            break;
        }
    }
    Ok(path)
}

/// Takes steps up to `hardest` for as long as there are any, and returns the hardest grade among them.
pub(super) fn advance(finders: &mut Finders, board: &mut Board, hardest: Grade) -> Flow<Grade> {
    let mut grade = Grade::Easy;
    while !board.is_full()
        && let Some(deduction) = finders.next(board, hardest)?.filter(|deduction| !deduction.is_contradiction())
    {
        grade = grade.max(deduction.technique().grade());
        deduction.apply_to(board);
    }
    Ok(grade)
}

/// `is_false` says which candidates can lead to a contradiction at all. Under a false assumption, any can.
fn next_or_what_if<'a>(
    finders: &mut Finders,
    board: &mut Board<'a>,
    is_false: Option<&dyn Fn(&Candidate) -> bool>,
) -> Flow<Deduction<'a>> {
    if let Some(deduction) = finders.next(board, Grade::Hard)? {
        return Ok(deduction);
    }
    let (suspects, is_nested) = (suspects(board, is_false.unwrap_or(&|_| true)), is_false.is_none());
    let mut found = shortest(finders, board, &suspects, Grade::Medium, is_nested)?;
    if found.is_none() && !is_nested {
        found = shortest(finders, board, &suspects, Grade::Hard, false)?;
    }
    if let (None, Some(&suspect)) = (&found, suspects.first()) {
        found = refute(finders, board, suspect, None)?;
    }
    found.ok_or_else(|| Error::Mismatch("the reasoning finds a second solution".into()).into())
}

/// Ruling out one of two candidates fills a cell, and tall buildings have the most consequences, so those come first.
fn suspects(board: &Board, is_false: &dyn Fn(&Candidate) -> bool) -> Vec<Candidate> {
    /// Keeps the quotient a whole number.
    const SCALE: usize = 1000;
    let promise =
        |suspect: &Candidate| (suspect.level + 1).pow(2) * SCALE / board.candidates[suspect.cell].count_ones() as usize;
    let open = (0..board.candidates.len()).flat_map(|cell| board.among(cell, Levels::MAX));
    open.filter(is_false).sorted_by_key(|suspect| Reverse(promise(suspect))).collect()
}

/// The what-if with the shortest chain among those that are tried.
fn shortest<'a>(
    finders: &Finders,
    board: &Board<'a>,
    suspects: &[Candidate],
    hardest: Grade,
    is_nested: bool,
) -> Flow<Option<Deduction<'a>>> {
    let (mut shortest, mut tries_left) = (None::<Deduction>, if is_nested { NESTED_TRIES } else { usize::MAX });
    for &suspect in suspects {
        if let Some(found) = refute(finders, board, suspect, Some(hardest))?
            && shortest.as_ref().is_none_or(|best| found.chain().len() < best.chain().len())
        {
            shortest = Some(found);
            tries_left = tries_left.min(if is_nested { 1 } else { FURTHER_TRIES });
        }
        tries_left -= 1;
        if tries_left == 0 {
            break;
        }
    }
    Ok(shortest)
}

/// The what-if that takes an assumption to a contradiction by techniques up to `hardest`, or else with what-ifs of its
/// own.
fn refute<'a>(
    finders: &Finders,
    real: &Board<'a>,
    assumption: Candidate,
    hardest: Option<Grade>,
) -> Flow<Option<Deduction<'a>>> {
    let mut board = real.clone();
    board.place(assumption);
    let path = to_dead_end(finders.assuming(), board, hardest)?;
    path.map(|path| prune::what_if(real, assumption, path, &finders.deadline)).transpose()
}

/// `None` if techniques up to `hardest` find no contradiction. Without that limit, what-ifs always do.
pub(super) fn to_dead_end<'a>(
    mut finders: Finders,
    mut board: Board<'a>,
    hardest: Option<Grade>,
) -> Flow<Option<Path<'a>>> {
    let mut path = Path::new();
    while !path.last().is_some_and(|(_, deduction)| deduction.is_contradiction()) {
        let deduction = match hardest {
            Some(hardest) => finders.next(&mut board, hardest)?,
            None => Some(next_or_what_if(&mut finders, &mut board, None)?),
        };
        let Some(deduction) = deduction else { return Ok(None) };
        take(&mut board, deduction, &mut path);
    }
    Ok(Some(path))
}

fn take<'a>(board: &mut Board<'a>, deduction: Deduction<'a>, path: &mut Path<'a>) {
    let before = board.clone();
    deduction.apply_to(board);
    path.push((before, deduction));
}
