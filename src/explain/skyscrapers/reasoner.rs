//! Taking step after step, and a what-if where none helps.

use std::cmp::Reverse;

use itertools::Itertools;

use super::board::{Board, Candidate};
use super::deduction::{Deduction, Path};
use super::finders::Finders;
use super::geometry::{Geometry, Levels};
use super::prune;
use crate::explain::rating::{Rating, SHORT_CHAIN};
use crate::explain::technique::Grade;
use crate::puzzle::Grid;
use crate::search::Flow;
use crate::support::error::Error;

/// How many assumptions are tried in the search for a what-if.
#[derive(Clone, Copy)]
struct Tries {
    /// Before giving up.
    at_first: usize,
    /// Once one is refuted, in the hope of a shorter chain.
    further: usize,
}

impl Tries {
    const THOROUGH: Self = Self { at_first: usize::MAX, further: 23 };
    /// Finds the same what-if, if it finds any.
    const FOR_RATING: Self = Self { at_first: 24, ..Self::THOROUGH };
    /// Inside a what-if, before nesting deeper.
    const NESTED: Self = Self { at_first: 8, further: 0 };
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    Placement,
    Full,
}

pub(super) fn path<'a>(mut finders: Finders, mut board: Board<'a>, solution: &Grid, until: Until) -> Flow<Path<'a>> {
    let (is_false, mut path) = (&false_in(solution, board.geometry), Path::new());
    while !board.is_full() {
        let deduction = next_or_what_if(&mut finders, &mut board, Some(is_false))?;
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

fn false_in(solution: &Grid, geometry: &Geometry) -> impl Fn(&Candidate) -> bool {
    |candidate| solution[geometry.positions[candidate.cell]].level() != Some(candidate.level)
}

/// Takes the same steps as [`path`], for as long as they are fair.
pub(super) fn rate(mut finders: Finders, mut board: Board, solution: &Grid) -> Flow<Rating> {
    let (is_false, mut rating) = (false_in(solution, board.geometry), Rating::new(board.candidates.len()));
    while !board.is_full() {
        let mut found = finders.next(&mut board, Grade::Hard)?;
        if found.is_none() && rating.has_room_for_a_what_if() {
            found = shortest(&finders, &board, &suspects(&board, &is_false), Grade::Medium, Tries::FOR_RATING)?;
        }
        let Some(deduction) = found.filter(|found| found.chain().len() <= SHORT_CHAIN && !found.is_contradiction())
        else {
            return Ok(rating.unfair(suspects(&board, &is_false).len()));
        };
        rating.add(deduction.technique(), deduction.chain().iter().map(Deduction::technique));
        deduction.apply_to(&mut board);
    }
    Ok(rating)
}

/// Takes steps up to `hardest` for as long as there are any.
pub(super) fn advance(finders: &mut Finders, board: &mut Board, hardest: Grade) -> Flow {
    while !board.is_full()
        && let Some(deduction) = finders.next(board, hardest)?.filter(|deduction| !deduction.is_contradiction())
    {
        deduction.apply_to(board);
    }
    Ok(())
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
    let mut found =
        shortest(finders, board, &suspects, Grade::Medium, if is_nested { Tries::NESTED } else { Tries::THOROUGH })?;
    if found.is_none() && !is_nested {
        found = shortest(finders, board, &suspects, Grade::Hard, Tries::THOROUGH)?;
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
    tries: Tries,
) -> Flow<Option<Deduction<'a>>> {
    let (mut shortest, mut end) = (None::<Deduction>, tries.at_first);
    for (tried, &suspect) in suspects.iter().enumerate() {
        if tried == end {
            break;
        }
        let Some(found) = refute(finders, board, suspect, Some(hardest))? else { continue };
        if shortest.is_none() {
            end = tried + 1 + tries.further;
        }
        shortest = shortest.into_iter().chain([found]).min_by_key(|what_if| what_if.chain().len());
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
