//! Leaving out the steps that nothing depends on, by walking a path backwards and noting which cells must be gone.

use super::board::Board;
use super::cells::Cells;
use super::deduction::{Deduction, Path, Pruned};
use crate::explain::reasoner::Deduced;
use crate::puzzle::Position;

/// Keeps every queen, and only those crosses that a queen depends on.
pub(super) fn needed(start: &Board, path: Path) -> Pruned {
    prune(start, path, true).0
}

/// Keeps only the steps that the contradiction at the end depends on.
pub(super) fn to_contradiction(start: &Board, path: Path) -> Pruned {
    prune(start, path, false).0
}

/// The what-if that refutes a queen on this cell, with only the steps that its contradiction depends on.
pub(super) fn what_if(start: &Board, at: Position, path: Path) -> Deduction {
    let (chain, before) = prune(start, path, false);
    Deduction::WhatIf { at, chain, premises: before - start.geometry.attacks(at) }
}

/// Also returns the cells that the kept steps need to be gone before the first of them.
fn prune(start: &Board, path: Path, keeps_queens: bool) -> (Pruned, Cells) {
    let geometry = start.geometry;
    let mut kept = Pruned::new();
    let mut needed = Cells::default();
    for (free, deduction) in path.into_iter().rev() {
        // A queen also accounts for the cells that were crossed out before she came.
        let (gone, accounted_for) = match deduction.placed() {
            Some(at) => (geometry.attacks(at) & free, geometry.attacks(at)),
            None => (deduction.removed(&start.with_free(free)), Cells::default()),
        };
        if (gone & needed).is_empty()
            && !deduction.is_contradiction()
            && !(keeps_queens && deduction.placed().is_some())
        {
            continue;
        }
        let relied_on = match &deduction {
            Deduction::LastCell(groups, _) | Deduction::WipeOut(groups, _) | Deduction::LinePair(groups, _) => {
                geometry.cells(*groups)
            }
            Deduction::Confined { inner, outer } | Deduction::NoRoom { inner, outer } => {
                geometry.cells(*inner) - geometry.cells(*outer)
            }
            Deduction::WhatIf { premises, .. } => *premises,
        };
        needed = (needed - gone - accounted_for) | (relied_on - free);
        kept.push((deduction, relied_on - free));
    }
    kept.reverse();
    (kept, needed)
}
