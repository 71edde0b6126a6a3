//! Leaving out the steps that nothing depends on, by walking a path backwards and noting what each step needs.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::arrangements::{Arrangements, clues_of, line_of};
use super::board::{Board, Candidate};
use super::deduction::{Deduction, Path, Reason};
use super::geometry::{Group, Levels, View};
use crate::bits;
use crate::search::{Deadline, Flow};

/// What the steps that are kept rely on.
#[derive(Default)]
struct Needs {
    filled: BTreeSet<usize>,
    removed: BTreeSet<Candidate>,
    deadline: Deadline,
}

/// Keeps every placement, and of the removals only those that a placement depends on.
pub(super) fn needed<'a>(path: Path<'a>, deadline: &Deadline) -> Flow<Path<'a>> {
    let filled = path.iter().filter_map(|(_, deduction)| deduction.placed).map(|placed| placed.cell).collect();
    Needs { filled, deadline: deadline.clone(), ..Needs::default() }.prune(path, None)
}

impl Needs {
    /// Inside a what-if, `outside` is the real board, whose filled cells cost nothing to use.
    fn prune<'a>(&mut self, path: Path<'a>, outside: Option<&Board>) -> Flow<Path<'a>> {
        let mut kept = Path::new();
        for (board, mut deduction) in path.into_iter().rev() {
            let is_end = deduction.is_contradiction();
            deduction.removed.retain(|candidate| self.removed.remove(candidate));
            if is_end
                || !deduction.removed.is_empty()
                || deduction.placed.is_some_and(|placed| self.filled.remove(&placed.cell))
            {
                self.add_premises(&board, outside.unwrap_or(&board), &mut deduction)?;
                kept.push((board, deduction));
            }
        }
        kept.reverse();
        Ok(kept)
    }

    fn add_premises(&mut self, board: &Board, real: &Board, deduction: &mut Deduction) -> Flow {
        let mut lacks = |cell: usize, levels: Levels| {
            let absent = bits::ones(levels & board.geometry.all_levels & !board.candidates[cell]);
            absent.for_each(|level| self.add_absence(board, real, Candidate { cell, level }));
        };
        let outside_of = |group: &Group, cells: &[usize]| {
            group.cells.iter().copied().filter(|cell| !cells.contains(cell)).collect_vec()
        };
        match &mut deduction.reason {
            Reason::OnlyTheTallest(_) | Reason::AllSeen(_) => {}
            Reason::TooTall { hidden, .. } => {
                // Only the hidden buildings that are taller than something removed play a part.
                let lowest = deduction.removed.iter().map(|candidate| candidate.level).min();
                hidden.retain(|&[cell, _]| board.level(cell) > lowest && !board.geometry.rules.sums);
                self.filled.extend(hidden.iter().flatten());
            }
            Reason::NextInLine { view, filled } => self.filled.extend(&view.cells[..*filled]),
            Reason::OneMore { view, tallest } => {
                let lowest = deduction.removed.iter().map(|candidate| candidate.level).min().unwrap_or(0);
                lacks(view.cells[0], !bits::below(lowest + 1));
                self.filled.extend(tallest.iter());
            }
            Reason::NakedSingle => deduction.placed.iter().for_each(|placed| lacks(placed.cell, Levels::MAX)),
            Reason::NoCandidate(cell) => lacks(*cell, Levels::MAX),
            Reason::HiddenSingle(group) => {
                itertools::iproduct!(&group.cells, deduction.placed)
                    .for_each(|(&cell, placed)| lacks(cell, 1 << placed.level));
            }
            Reason::Intersection { group, level } | Reason::NoPlace { group, level } => {
                group.cells.iter().for_each(|&cell| lacks(cell, 1 << *level));
            }
            Reason::NakedSet { cells, levels, .. } => cells.iter().for_each(|&cell| lacks(cell, !*levels)),
            Reason::HiddenSet { group, cells, levels } => {
                outside_of(group, cells).into_iter().for_each(|cell| lacks(cell, *levels))
            }
            Reason::Fish { level, lines, crossing } => {
                let crossed = crossing.iter().flat_map(|line| line.cells.iter().copied()).collect_vec();
                lines.iter().flat_map(|line| outside_of(line, &crossed)).for_each(|cell| lacks(cell, 1 << *level));
            }
            Reason::Chain(links) => links.iter().for_each(|link| lacks(link.cell, Levels::MAX)),
            Reason::Arrangements(views) => self.add_line(board, real, views, &deduction.removed)?,
            Reason::WhatIf(path) => {
                // What is placed or removed under the assumption must not be taken for the real thing.
                let mut inner = Self { deadline: self.deadline.clone(), ..Self::default() };
                *path = inner.prune(std::mem::take(path), Some(real))?;
                self.filled.extend(inner.filled.into_iter().filter(|&cell| !board.is_open(cell)));
                self.removed.extend(inner.removed);
            }
        }
        Ok(())
    }

    /// Needs whatever took a candidate away, choosing a cell that is really filled where there is one.
    fn add_absence(&mut self, board: &Board, real: &Board, candidate: Candidate) {
        if is_plain_to_see(real, candidate) {
            return;
        }
        if !board.is_open(candidate.cell) {
            self.filled.insert(candidate.cell);
        } else if let Some(group) = board.exhausted_group(candidate) {
            self.filled.extend(board.holders(group, candidate.level));
        } else {
            self.removed.insert(candidate);
        }
    }

    /// Puts back each missing candidate of a line in turn, and needs only those that would spoil the conclusion.
    fn add_line(&mut self, board: &Board, real: &Board, views: &[View], removed: &[Candidate]) -> Flow {
        let (cells, mut line) = (&views[0].cells, line_of(board, views));
        let place_of = |candidate: &Candidate| cells.iter().position(|&cell| cell == candidate.cell).unwrap_or(0);
        let absent = |&cell: &usize| {
            bits::ones(board.geometry.all_levels & !board.candidates[cell]).map(move |level| Candidate { cell, level })
        };
        let doubtful = cells.iter().flat_map(absent).filter(|&candidate| !is_plain_to_see(real, candidate));
        // What is needed anyway is tried last, so that it is the one to stay.
        let is_needed =
            |candidate: &Candidate| self.removed.contains(candidate) || self.filled.contains(&candidate.cell);
        for candidate in doubtful.sorted_by_key(is_needed) {
            self.deadline.check()?;
            line[place_of(&candidate)] ^= 1 << candidate.level;
            let still_follows =
                Arrangements::of(board.geometry, &line, clues_of(views)).is_some_and(|found| match removed {
                    [] => found.count == 0,
                    _ => removed.iter().all(|gone| found.used[place_of(gone)] >> gone.level & 1 == 0),
                });
            if !still_follows {
                line[place_of(&candidate)] ^= 1 << candidate.level;
                self.add_absence(board, real, candidate);
            }
        }
        Ok(())
    }
}

/// Whether the filled cells alone rule a candidate out.
fn is_plain_to_see(board: &Board, candidate: Candidate) -> bool {
    !board.is_open(candidate.cell) || board.exhausted_group(candidate).is_some()
}
