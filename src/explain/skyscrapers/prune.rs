//! Leaving out the steps that nothing depends on, by walking a path backwards and noting what each step needs.

use std::collections::BTreeSet;

use super::argument::Method;
use super::board::{Board, Candidate};
use super::deduction::{Deduction, Path, Premise, Reason};
use super::premises;
use crate::explain::reasoner::Deduced;
use crate::search::{Deadline, Flow};

/// Keeps every placement, and of the other steps only those that a placement depends on.
pub(super) fn needed<'a>(path: Path<'a>, deadline: &Deadline) -> Flow<Vec<Deduction<'a>>> {
    let placed = path.iter().filter_map(|(_, deduction)| deduction.placed);
    let mut wanted = placed.map(|placed| Premise::Filled(placed.cell)).collect();
    prune(path, &mut wanted, None, deadline)
}

/// Keeps only the steps that the contradiction at the end depends on.
pub(super) fn to_contradiction<'a>(path: Path<'a>, deadline: &Deadline) -> Flow<Vec<Deduction<'a>>> {
    prune(path, &mut BTreeSet::new(), None, deadline)
}

/// The what-if that refutes an assumption on the `real` board, with only the steps that its contradiction depends on.
pub(super) fn what_if<'a>(
    real: &Board,
    assumption: Candidate,
    path: Path<'a>,
    deadline: &Deadline,
) -> Flow<Deduction<'a>> {
    let mut premises = BTreeSet::new();
    let chain = prune(path, &mut premises, Some(real), deadline)?;
    premises.remove(&Premise::Filled(assumption.cell));
    Ok(Deduction { premises, ..Reason::WhatIf(chain).removes(vec![assumption]) })
}

/// What is left in `wanted` must hold before the first step.
fn prune<'a>(
    path: Path<'a>,
    wanted: &mut BTreeSet<Premise>,
    real: Option<&Board>,
    deadline: &Deadline,
) -> Flow<Vec<Deduction<'a>>> {
    let mut kept = Vec::new();
    for (board, mut deduction) in path.into_iter().rev() {
        let is_wanted =
            |gone: &Candidate| board.allows(gone.cell, gone.level) && wanted.contains(&Premise::Removed(*gone));
        let fills_a_wanted_cell = deduction.placed.is_some_and(|placed| wanted.contains(&Premise::Filled(placed.cell)));
        if !(deduction.is_contradiction() || fills_a_wanted_cell || deduction.removed.iter().any(is_wanted)) {
            continue;
        }
        // A reason that a player sees is followed to its end, but each candidate of a search is work of its own.
        if matches!(&deduction.reason, Reason::Clues(study, _) if study.method == Method::Search) {
            deduction.removed.retain(is_wanted);
        }
        deduction.conclusions().for_each(|shown| _ = wanted.remove(&shown));
        premises::work_out(&mut deduction, &board, real.unwrap_or(&board), deadline)?;
        wanted.extend(&deduction.premises);
        kept.push(deduction);
    }
    kept.reverse();
    Ok(kept)
}
