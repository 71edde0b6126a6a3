//! Leaving out the steps that nothing depends on, by walking a path backwards and noting which cells must be gone.

use super::board::Board;
use super::cells::Cells;
use super::deduction::{Deduction, Path};

/// Keeps every queen, and only those crosses that a queen depends on.
pub(super) fn needed(start: &Board, path: Path) -> Path {
    prune(start, path, true).0
}

/// Also returns the cells that the kept steps need to be gone before the first of them.
fn prune(start: &Board, path: Path, keeps_queens: bool) -> (Path, Cells) {
    let (geometry, mut kept, mut needed) = (start.geometry, Path::new(), Cells::default());
    for (free, mut deduction) in path.into_iter().rev() {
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
        let relied_on = match &mut deduction {
            Deduction::LastCell(groups, _) | Deduction::WipeOut(groups, _) | Deduction::LinePair(groups, _) => {
                geometry.cells(*groups)
            }
            Deduction::Confined { inner, outer } | Deduction::NoRoom { inner, outer } => {
                geometry.cells(*inner) - geometry.cells(*outer)
            }
            Deduction::WhatIf(at, chain) => {
                let before;
                (*chain, before) = prune(start, std::mem::take(chain), false);
                before - geometry.attacks(*at)
            }
        };
        needed = (needed - gone - accounted_for) | (relied_on - free);
        kept.push((free, deduction));
    }
    kept.reverse();
    (kept, needed)
}
