//! Putting deductions into sentences that a player can check.

mod clues;
mod names;
mod square;

use itertools::Itertools;

use self::names::{Names, level};
use super::board::{Board, Candidate};
use super::deduction::{Deduction, Reason};
use crate::logic::prose::capitalised;
use crate::logic::step::Step;
use crate::puzzle::Cell;
use crate::search::{Deadline, Flow};

/// Replays pruned deductions on the reader's board, which has every candidate that no step told of removing.
pub(super) fn narrate(mut board: Board, deductions: &[Deduction], deadline: &Deadline) -> Flow<Vec<Step>> {
    let step = |deduction: &Deduction| {
        deadline.check()?;
        let named = |found: &Candidate| (board.geometry.positions[found.cell], Cell::from_level(found.level));
        let mut chain = Vec::new();
        if let Reason::WhatIf(deductions) = &deduction.reason {
            let mut assuming = board.clone();
            assuming.place(deduction.removed[0]);
            chain = narrate(assuming, deductions, deadline)?;
        }
        let removed =
            deduction.removed.iter().copied().filter(|gone| board.allows(gone.cell, gone.level)).collect_vec();
        let text = capitalised(&sentence(Names(&board), deduction, &removed));
        let (placed, removed) =
            (deduction.placed.iter().map(named).collect(), removed.iter().map(named).sorted().collect());
        deduction.apply_to(&mut board);
        Ok(Step { technique: deduction.technique(), text, placed, removed, chain })
    };
    deductions.iter().map(step).collect()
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
            let (cell, level) = (names.cell(deduction.removed[0].cell), level(deduction.removed[0].level));
            format!(
                "suppose that {cell} is {level}. The steps below then reach a dead end. So {cell} cannot be {level}."
            )
        }
        Reason::NoCandidate(cell) => {
            format!("now {} has no candidate left{}.", names.cell(*cell), square::exclusions(names, *cell))
        }
        Reason::NoPlace { group, level } => {
            format!("now {} has no room left for {}.", group.house, names.all_of(*level))
        }
    }
}
