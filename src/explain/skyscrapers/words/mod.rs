//! Putting deductions into sentences that a player can check.

mod area;
mod clues;
mod names;
mod square;

use std::collections::BTreeMap;

use itertools::Itertools;

use self::names::{Names, level};
use super::board::{Board, Candidate};
use super::deduction::{Deduction, Premise, Reason};
use crate::explain::reasoner::Deduced;
use crate::explain::step::Step;
use crate::puzzle::Cell;
use crate::search::{Deadline, Flow};
use crate::support::prose::capitalised;

/// Replays pruned deductions on the reader's board, which has every candidate that no step told of removing.
///
/// `within` is the number of the what-if that they are the chain of, if any, with its full stop.
pub(super) fn narrate(
    mut board: Board,
    deductions: &[Deduction],
    within: &str,
    deadline: &Deadline,
) -> Flow<Vec<Step>> {
    let mut shown_by = BTreeMap::new();
    let step = |(deduction, number): (&Deduction, usize)| {
        deadline.check()?;
        let mut step = told(&board, deduction);
        if let Reason::WhatIf(chain) = &deduction.reason {
            let mut assuming = board.clone();
            assuming.place(deduction.removed[0]);
            step.chain = narrate(assuming, chain, &format!("{within}{number}."), deadline)?;
        }
        let step = step.citing(deduction.premises.iter().filter_map(|premise| shown_by.get(premise).copied()), within);
        let is_news =
            |shown: &Premise| !matches!(shown, Premise::Removed(gone) if !board.allows(gone.cell, gone.level));
        shown_by.extend(deduction.conclusions().filter(is_news).map(|shown| (shown, number)));
        deduction.apply_to(&mut board);
        Ok(step)
    };
    deductions.iter().zip(1..).map(step).collect()
}

pub(super) fn told(board: &Board, deduction: &Deduction) -> Step {
    let named = |found: &Candidate| (board.geometry.positions[found.cell], Cell::from_level(found.level));
    let removed = deduction.removed.iter().copied().filter(|gone| board.allows(gone.cell, gone.level)).collect_vec();
    let text = capitalised(&sentence(Names(board), deduction, &removed));
    Step {
        placed: deduction.placed.iter().map(named).collect(),
        removed: removed.iter().map(named).sorted().collect(),
        clues: area::clues(deduction),
        gist: clues::gist(Names(board), deduction, &removed),
        ..Step::new(deduction.technique(), text, area::of(Names(board), deduction))
    }
}

fn sentence(names: Names, deduction: &Deduction, removed: &[Candidate]) -> String {
    let placed = deduction.placed.unwrap_or(Candidate { cell: 0, level: 0 });
    let so_placed = || format!("So {} is {}.", names.cell(placed.cell), level(placed.level));
    match &deduction.reason {
        Reason::OnlyTheTallest(view) => {
            format!("{}: only the tallest building is seen. {}", clues::clue(view), so_placed())
        }
        Reason::AllSeen(view) => {
            format!("{}: every building is seen, in rising order. {}", clues::clue(view), so_placed())
        }
        Reason::TooTall(view) => clues::too_tall(names, view, removed),
        Reason::Clues(study, _) => clues::argued(names, study, removed),
        Reason::NakedSingle => {
            format!(
                "{} has one candidate left{}. {}",
                names.cell(placed.cell),
                square::exclusions(names, placed.cell),
                so_placed()
            )
        }
        Reason::HiddenSingle(group) => format!("{}. {}", square::confined(names, group, placed.level), so_placed()),
        Reason::Intersection { group, level } => square::intersection(names, group, *level, removed),
        Reason::NakedSet { group, cells, levels } => square::naked_set(names, group, cells, *levels, removed),
        Reason::HiddenSet { group, cells, levels } => square::hidden_set(names, group, cells, *levels, removed),
        Reason::Fish { level, lines, crossing } => square::fish(names, *level, lines, crossing, removed),
        Reason::Chain(links) => square::chain(names, links, removed),
        Reason::WhatIf(_) => {
            let cell = names.cell(deduction.removed[0].cell);
            let level = level(deduction.removed[0].level);
            format!("suppose that {cell} is {level}. That leads to a dead end, so {cell} cannot be {level}.")
        }
        Reason::NoCandidate(cell) => {
            format!("now {} has no candidate left{}.", names.cell(*cell), square::exclusions(names, *cell))
        }
        Reason::NoPlace { group, level } => {
            format!("now {} has no room left for {}.", group.house, names.all_of(*level))
        }
    }
}
