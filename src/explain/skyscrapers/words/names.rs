//! The names of cells, heights and conclusions.

use itertools::Itertools;

use crate::explain::skyscrapers::board::{Board, Candidate};
use crate::explain::skyscrapers::geometry::Levels;
use crate::support::bits;
use crate::support::prose::listed;

pub(super) fn level(level: usize) -> String {
    if level == 0 { "a park".into() } else { level.to_string() }
}

pub(super) fn levels(set: Levels, conjunction: &str) -> String {
    listed(bits::ones(set).map(level), conjunction)
}

/// The reader's board.
#[derive(Clone, Copy)]
pub(super) struct Names<'b, 'a>(pub &'b Board<'a>);

impl Names<'_, '_> {
    pub fn cell(self, cell: usize) -> String {
        self.0.geometry.positions[cell].short_name()
    }

    pub fn cells(self, cells: impl IntoIterator<Item = usize>, conjunction: &str) -> String {
        let in_order = cells.into_iter().sorted_by_key(|&cell| self.0.geometry.positions[cell]);
        listed(in_order.map(|cell| self.cell(cell)), conjunction)
    }

    /// A height, or however many parks a line has.
    pub fn all_of(self, one: usize) -> String {
        match self.0.geometry.quota(one) {
            1 => level(one),
            parks => format!("its {parks} parks"),
        }
    }

    /// "r1c1 and r1c2 cannot be 4; r1c3 cannot be 4 or 5".
    pub fn cannot(self, removed: &[Candidate]) -> String {
        let by_cell = removed.iter().map(|gone| (gone.cell, 1 << gone.level)).into_grouping_map().sum();
        let by_levels = by_cell.into_iter().map(|(cell, set): (usize, Levels)| (set, cell)).into_group_map();
        let first = |cells: &[usize]| cells.iter().map(|&cell| self.0.geometry.positions[cell]).min();
        let parts = by_levels.into_iter().sorted_by_key(|(_, cells)| first(cells));
        parts.map(|(set, cells)| format!("{} cannot be {}", self.cells(cells, "and"), levels(set, "or"))).join("; ")
    }
}
