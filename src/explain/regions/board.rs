//! The board as a player has it: which cells are still free, and which groups still need a queen.

use super::cells::Cells;
use crate::puzzle::{Position, Queens, Regions};
use crate::support::bits;

/// The kinds of group that hold one queen each. Players look at the regions first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GroupKind {
    Region,
    Row,
    Column,
}

/// Some groups of one kind, as a set of their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Groups {
    pub kind: GroupKind,
    pub members: u32,
}

impl Groups {
    pub fn one(kind: GroupKind, index: usize) -> Self {
        Self { kind, members: 1 << index }
    }

    pub fn len(self) -> usize {
        self.members.count_ones() as usize
    }

    pub fn each(self) -> impl Iterator<Item = Self> + Clone {
        bits::ones(self.members).map(move |index| Self::one(self.kind, index))
    }
}

/// What does not change while a puzzle is solved.
pub(super) struct Geometry<'a> {
    pub regions: &'a Regions,
    /// The cells of each group, by kind.
    groups: [Vec<Cells>; 3],
}

impl<'a> Geometry<'a> {
    pub fn new(regions: &'a Regions) -> Self {
        let mut groups = [(); 3].map(|()| vec![Cells::default(); regions.size()]);
        for at in Position::all(regions.size()) {
            for (of_a_kind, index) in groups.iter_mut().zip([regions.of(at), at.row, at.column]) {
                of_a_kind[index].0[at.row] |= 1 << at.column;
            }
        }
        Self { regions, groups }
    }

    pub fn cells(&self, groups: Groups) -> Cells {
        bits::ones(groups.members)
            .fold(Cells::default(), |cells, index| cells | self.groups[groups.kind as usize][index])
    }

    /// The cells that a queen here would rule out. Her own is not among them.
    pub fn attacks(&self, at: Position) -> Cells {
        let [regions, rows, columns] = &self.groups;
        let mut cells = regions[self.regions.of(at)] | rows[at.row] | columns[at.column];
        let column = 1 << at.column;
        let beside = (column << 1 | column >> 1) & bits::below(rows.len()) as u32;
        cells.0[at.row.saturating_sub(1)..rows.len().min(at.row + 2)].iter_mut().for_each(|row| *row |= beside);
        cells.0[at.row] &= !column;
        cells
    }
}

#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub geometry: &'a Geometry<'a>,
    /// The cells that have no queen, are not attacked, and are not crossed out.
    pub free: Cells,
    /// For each kind, the groups that have no queen.
    open: [u32; 3],
}

impl<'a> Board<'a> {
    /// The puzzle's placed queens must be at peace.
    pub fn new(geometry: &'a Geometry<'a>, puzzle: &Queens) -> Self {
        let all = bits::below(puzzle.size()) as u32;
        let free = geometry.cells(Groups { kind: GroupKind::Row, members: all }) - puzzle.blocked().collect();
        let mut board = Self { geometry, free, open: [all; 3] };
        puzzle.placed().for_each(|at| board.place(at));
        board
    }

    pub fn with_free(&self, free: Cells) -> Self {
        Self { free, ..*self }
    }

    pub fn with_queen(mut self, at: Position) -> Self {
        self.place(at);
        self
    }

    pub fn place(&mut self, at: Position) {
        self.free = self.free - self.geometry.attacks(at);
        self.free.0[at.row] = 0;
        for (open, index) in self.open.iter_mut().zip([self.geometry.regions.of(at), at.row, at.column]) {
            *open &= !(1 << index);
        }
    }

    pub fn is_full(&self) -> bool {
        self.open == [0; 3]
    }

    pub fn open(&self, kind: GroupKind) -> Groups {
        Groups { kind, members: self.open[kind as usize] }
    }

    /// Each group that has no queen, with its free cells.
    pub fn open_groups(&self) -> impl Iterator<Item = (Groups, Cells)> {
        let groups =
            [GroupKind::Region, GroupKind::Row, GroupKind::Column].into_iter().flat_map(|kind| self.open(kind).each());
        groups.map(|group| (group, self.free_in(group)))
    }

    pub fn free_in(&self, groups: Groups) -> Cells {
        self.free & self.geometry.cells(groups)
    }
}
