//! What a deduction relies on, besides the puzzle itself.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::argument::{Method, Study};
use super::board::{Board, Candidate};
use super::deduction::{Deduction, Premise, Reason};
use super::geometry::{Group, Levels};
use super::line::Choice;
use crate::search::{Deadline, Flow};
use crate::support::bits;

/// Sets `deduction.premises`. Inside a what-if, `real` is the board before it, whose filled cells cost no step there.
pub(super) fn work_out(deduction: &mut Deduction, board: &Board, real: &Board, deadline: &Deadline) -> Flow {
    let mut gathered = Gathered { board, real, premises: BTreeSet::new() };
    let outside_of =
        |group: &Group, cells: &[usize]| group.cells.iter().copied().filter(|cell| !cells.contains(cell)).collect_vec();
    let placed = deduction.placed.iter();
    match &mut deduction.reason {
        // A what-if's premises were found with its chain.
        Reason::OnlyTheTallest(_) | Reason::AllSeen(_) | Reason::TooTall(_) | Reason::WhatIf(_) => return Ok(()),
        Reason::Clues(study, _) => gathered.line(study, &deduction.removed, deadline)?,
        Reason::NakedSingle => gathered.lacking(placed.map(|placed| placed.cell), Levels::MAX),
        Reason::NoCandidate(cell) => gathered.lacking([*cell], Levels::MAX),
        Reason::HiddenSingle(group) => {
            gathered.lacking(group.cells.clone(), placed.map(|placed| 1 << placed.level).sum())
        }
        Reason::Intersection { group, level } | Reason::NoPlace { group, level } => {
            gathered.lacking(group.cells.clone(), 1 << *level);
        }
        Reason::NakedSet { cells, levels, .. } => gathered.lacking(cells.clone(), !*levels),
        Reason::HiddenSet { group, cells, levels } => gathered.lacking(outside_of(group, cells), *levels),
        Reason::Fish { level, lines, crossing } => {
            let crossed = crossing.iter().flat_map(|line| line.cells.iter().copied()).collect_vec();
            gathered.lacking(lines.iter().flat_map(|line| outside_of(line, &crossed)), 1 << *level);
        }
        Reason::Chain(links) => gathered.lacking(links.iter().map(|link| link.cell), Levels::MAX),
    }
    deduction.premises = gathered.premises;
    Ok(())
}

struct Gathered<'b, 'a> {
    board: &'b Board<'a>,
    real: &'b Board<'a>,
    premises: BTreeSet<Premise>,
}

impl Gathered<'_, '_> {
    /// Relies on these cells lacking whichever of the levels they lack.
    fn lacking(&mut self, cells: impl IntoIterator<Item = usize>, levels: Levels) {
        for cell in cells {
            let absent = bits::ones(levels & self.board.geometry.all_levels & !self.board.candidates[cell]);
            absent.for_each(|level| self.absence(Candidate { cell, level }));
        }
    }

    /// Relies on whatever took a candidate away: a cell that is really filled, where there is one.
    fn absence(&mut self, candidate: Candidate) {
        match filled_cause(self.real, candidate).or_else(|| filled_cause(self.board, candidate)) {
            Some(cells) => self.premises.extend(cells.into_iter().map(Premise::Filled)),
            None => _ = self.premises.insert(Premise::Removed(candidate)),
        }
    }

    /// Puts back each missing candidate of the line in turn, and relies on those without which the argument fails.
    fn line(&mut self, study: &mut Study, removed: &[Candidate], deadline: &Deadline) -> Flow {
        let wrong = study.choices(removed);
        let all_levels = self.board.geometry.all_levels;
        let absent = |(place, levels): (usize, &Levels)| {
            bits::ones(all_levels & !levels).map(move |level| Choice { place, level })
        };
        let absent = study.line.iter().enumerate().flat_map(absent).collect_vec();
        // What takes a step of its own goes first, and what the line's own filled cells show goes last.
        let cells = &study.views[0].cells;
        let holder = |level| cells.iter().copied().find(|&cell| level > 0 && self.board.level(cell) == Some(level));
        let ranked = absent.into_iter().map(|choice| {
            let is_real = filled_cause(self.real, study.candidate(choice)).is_some();
            let is_filled = !self.board.is_open(cells[choice.place]);
            (is_real, is_filled, holder(choice.level).filter(|_| !is_filled), choice)
        });
        for (is_real, _, holder, choice) in
            ranked.sorted_by_key(|&(is_real, is_filled, holder, _)| (is_real, is_filled, holder))
        {
            deadline.check()?;
            // Going through cases on a more open line is slow, and what is plain to see spares no step.
            let is_tried = !is_real || study.method < Method::Ways;
            study.line.toggle(choice);
            if is_tried && study.argue(&wrong).is_some() {
                continue;
            }
            study.line.toggle(choice);
            match holder.filter(|&cell| !is_real || !self.real.is_open(cell)) {
                Some(cell) => _ = self.premises.insert(Premise::Filled(cell)),
                None => self.absence(study.candidate(choice)),
            }
        }
        Ok(())
    }
}

/// The filled cells that rule a candidate out, if there are such.
fn filled_cause(board: &Board, candidate: Candidate) -> Option<Vec<usize>> {
    match board.is_open(candidate.cell) {
        true => board.exhausted_group(candidate).map(|group| board.holders(group, candidate.level).collect()),
        false => Some(vec![candidate.cell]),
    }
}
