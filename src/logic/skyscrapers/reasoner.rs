//! Choosing the next step: the easiest technique that helps, and a what-if when none does.

use std::cmp::Reverse;

use itertools::Itertools;

use super::board::{Board, Candidate};
use super::deduction::{Deduction, Path, Reason};
use super::geometry::{Group, Levels};
use super::{arrangements, patterns, sight, singles};
use crate::bits::wide_ones;
use crate::error::Error;
use crate::logic::technique::Grade;
use crate::puzzle::Grid;
use crate::search::{Deadline, Flow};

enum Finder {
    /// Looks at one group. Beyond the easy grade, the groups with the fewest candidates come first.
    InGroup(for<'a> fn(&Board<'a>, &'a Group) -> Option<Deduction<'a>>),
    OnBoard(for<'a> fn(&Board<'a>) -> Option<Deduction<'a>>),
}

const FINDERS: [(Grade, Finder); 11] = [
    (Grade::Easy, Finder::InGroup(singles::contradiction)),
    (Grade::Easy, Finder::InGroup(sight::at_a_glance)),
    (Grade::Easy, Finder::InGroup(singles::naked)),
    (Grade::Easy, Finder::InGroup(singles::hidden)),
    (Grade::Easy, Finder::InGroup(sight::so_far)),
    (Grade::Medium, Finder::InGroup(arrangements::one_clue)),
    (Grade::Medium, Finder::InGroup(patterns::intersection)),
    (Grade::Medium, Finder::InGroup(patterns::set)),
    (Grade::Hard, Finder::OnBoard(patterns::fish)),
    (Grade::Hard, Finder::OnBoard(patterns::chain)),
    (Grade::Hard, Finder::InGroup(arrangements::both_clues)),
];

/// Once an assumption is refuted, this many more are tried in the hope of a shorter chain.
const FURTHER_TRIES: usize = 24;

/// Inside a what-if, only this many assumptions are tried before nesting deeper.
const NESTED_TRIES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    Placement,
    Full,
}

#[derive(Clone)]
pub(super) struct Reasoner {
    deadline: Deadline,
    /// For each finder, the groups that have changed since it found nothing in them.
    unseen: [u128; FINDERS.len()],
}

impl Reasoner {
    pub fn new(deadline: &Deadline) -> Self {
        Self { deadline: deadline.clone(), unseen: [0; FINDERS.len()] }
    }

    pub fn grade_up_to(mut self, mut board: Board, hardest: Grade) -> Flow<Option<Grade>> {
        let mut grade = Grade::Easy;
        while !board.is_full() {
            match self.next(&mut board, hardest)? {
                Some(deduction) if !deduction.is_contradiction() => {
                    grade = grade.max(deduction.technique().grade());
                    deduction.apply_to(&mut board);
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(grade))
    }

    pub fn path<'a>(mut self, mut board: Board<'a>, solution: &Grid, until: Until) -> Flow<Path<'a>> {
        let positions = &board.geometry.positions;
        let is_false = |candidate: &Candidate| solution[positions[candidate.cell]].level() != Some(candidate.level);
        let mut path = Path::new();
        while !board.is_full() {
            let deduction = self.next_or_what_if(&mut board, Some(&is_false))?;
            if deduction.is_contradiction()
                || deduction.placed.iter().any(is_false)
                || !deduction.removed.iter().all(is_false)
            {
                return Err(
                    Error::Mismatch(format!("a {} step goes against the solution", deduction.technique())).into()
                );
            }
            let is_last = until == Until::Placement && deduction.placed.is_some();
            take(&mut board, deduction, &mut path);
            if is_last {
                break;
            }
        }
        Ok(path)
    }

    fn next<'a>(&mut self, board: &mut Board<'a>, hardest: Grade) -> Flow<Option<Deduction<'a>>> {
        let (changed, groups) = (std::mem::take(&mut board.changed), &board.geometry.groups);
        self.unseen.iter_mut().for_each(|unseen| *unseen |= changed);
        let openness =
            |&group: &usize| groups[group].cells.iter().map(|&cell| board.candidates[cell].count_ones()).sum::<u32>();
        for ((grade, finder), unseen) in
            FINDERS.iter().zip(&mut self.unseen).filter(|((grade, _), _)| *grade <= hardest)
        {
            let is_costly = *grade > Grade::Easy;
            while let Some(group) =
                if is_costly { wide_ones(*unseen).min_by_key(openness) } else { wide_ones(*unseen).next() }
            {
                if is_costly {
                    self.deadline.check()?;
                }
                let (found, seen) = match finder {
                    Finder::InGroup(find) => (find(board, &groups[group]), 1 << group),
                    Finder::OnBoard(find) => (find(board), u128::MAX),
                };
                if found.is_some() {
                    return Ok(found);
                }
                *unseen &= !seen;
            }
        }
        Ok(None)
    }

    /// `is_false` says which candidates can lead to a contradiction at all. Under a false assumption, any can.
    fn next_or_what_if<'a>(
        &mut self,
        board: &mut Board<'a>,
        is_false: Option<&dyn Fn(&Candidate) -> bool>,
    ) -> Flow<Deduction<'a>> {
        if let Some(deduction) = self.next(board, Grade::Hard)? {
            return Ok(deduction);
        }
        let suspects = (0..board.candidates.len())
            .flat_map(|cell| board.among(cell, Levels::MAX))
            .filter(is_false.unwrap_or(&|_| true));
        let is_nested = is_false.is_none();
        // Ruling out one of two candidates fills a cell, and tall buildings have the most consequences. The factor
        // keeps the quotient a whole number.
        let promise = |suspect: &Candidate| {
            Reverse((suspect.level + 1).pow(2) * 1000 / board.candidates[suspect.cell].count_ones() as usize)
        };
        let suspects = suspects.sorted_by_key(promise).collect_vec();

        let mut shortest: Option<(Candidate, Path)> = None;
        for &hardest in if is_nested { &[Grade::Medium][..] } else { &[Grade::Medium, Grade::Hard] } {
            let mut tries_left = if is_nested { NESTED_TRIES } else { usize::MAX };
            for &suspect in &suspects {
                if let Some(path) = self.refute(board, suspect, Some(hardest))?
                    && shortest.as_ref().is_none_or(|(_, best)| path.len() < best.len())
                {
                    shortest = Some((suspect, path));
                    tries_left = tries_left.min(if is_nested { 1 } else { FURTHER_TRIES });
                }
                tries_left -= 1;
                if tries_left == 0 {
                    break;
                }
            }
            if shortest.is_some() {
                break;
            }
        }
        if let (None, Some(&suspect)) = (&shortest, suspects.first()) {
            shortest = self.refute(board, suspect, None)?.map(|path| (suspect, path));
        }
        let (suspect, path) =
            shortest.ok_or_else(|| Error::Mismatch("the reasoning finds a second solution".into()))?;
        Ok(Deduction { reason: Reason::WhatIf(path), placed: None, removed: vec![suspect] })
    }

    /// The path from an assumption to a contradiction, by techniques up to `hardest`, or else with what-ifs of its own.
    fn refute<'a>(&self, board: &Board<'a>, assumption: Candidate, hardest: Option<Grade>) -> Flow<Option<Path<'a>>> {
        let (mut reasoner, mut board, mut path) = (self.clone(), board.clone(), Path::new());
        board.place(assumption);
        while !path.last().is_some_and(|(_, deduction)| deduction.is_contradiction()) {
            let deduction = match hardest {
                Some(hardest) => reasoner.next(&mut board, hardest)?,
                None => Some(reasoner.next_or_what_if(&mut board, None)?),
            };
            let Some(deduction) = deduction else { return Ok(None) };
            take(&mut board, deduction, &mut path);
        }
        Ok(Some(path))
    }
}

fn take<'a>(board: &mut Board<'a>, deduction: Deduction<'a>, path: &mut Path<'a>) {
    let before = board.clone();
    deduction.apply_to(board);
    path.push((before, deduction));
}
