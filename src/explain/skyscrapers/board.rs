//! A player's board, with its pencil marks.

use super::geometry::{Geometry, Group, Levels};
use crate::puzzle::Marks;
use crate::support::bits;

/// A level that a cell may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    pub cell: usize,
    pub level: usize,
}

#[derive(Clone)]
pub(super) struct Board<'a> {
    pub geometry: &'a Geometry<'a>,
    pub candidates: Vec<Levels>,
    /// A cell with one candidate is not filled until a step says so.
    is_filled: Vec<bool>,
    pub changes: Changes,
}

/// The groups that have changed since this was last cleared.
#[derive(Clone, Copy, Default)]
pub(super) struct Changes {
    pub filled: u128,
    pub narrowed: u128,
}

impl<'a> Board<'a> {
    pub fn new(geometry: &'a Geometry) -> Self {
        let cells = geometry.positions.len();
        let mut board = Self {
            geometry,
            candidates: vec![geometry.all_levels; cells],
            is_filled: vec![false; cells],
            changes: Changes::default(),
        };
        for (cell, &at) in geometry.positions.iter().enumerate() {
            geometry.puzzle.givens()[at].level().into_iter().for_each(|level| board.place(Candidate { cell, level }));
        }
        board
    }

    /// An open cell that has marks keeps only those.
    pub fn with_marks(mut self, marks: Option<&Marks>) -> Self {
        for (cell, &at) in self.geometry.positions.iter().enumerate() {
            let marked = marks.map(|marks| marks.levels_at(at)).filter(|&levels| levels != 0 && self.is_open(cell));
            self.candidates[cell] &= marked.unwrap_or(Levels::MAX);
        }
        self
    }

    pub fn is_full(&self) -> bool {
        !self.is_filled.contains(&false)
    }

    pub fn is_open(&self, cell: usize) -> bool {
        !self.is_filled[cell]
    }

    pub fn level(&self, cell: usize) -> Option<usize> {
        self.is_filled[cell].then(|| self.candidates[cell].trailing_zeros() as usize)
    }

    pub fn allows(&self, cell: usize, level: usize) -> bool {
        self.candidates[cell] >> level & 1 == 1
    }

    /// The cells of a group that have this level or still may.
    pub fn places(&self, group: &Group, level: usize) -> impl Iterator<Item = usize> + Clone {
        group.cells.iter().copied().filter(move |&cell| self.allows(cell, level))
    }

    /// The cells of a group that are filled with this level.
    pub fn holders(&self, group: &Group, level: usize) -> impl Iterator<Item = usize> {
        self.places(group, level).filter(|&cell| !self.is_open(cell))
    }

    /// A group through the cell that already has all that it can hold of a level.
    pub fn exhausted_group(&self, Candidate { cell, level }: Candidate) -> Option<&'a Group> {
        self.geometry
            .groups_through(cell)
            .find(|group| self.holders(group, level).count() >= self.geometry.quota(level))
    }

    /// Those of `levels` that an open cell still has.
    pub fn among(&self, cell: usize, levels: Levels) -> impl Iterator<Item = Candidate> + use<> {
        bits::ones(if self.is_open(cell) { self.candidates[cell] & levels } else { 0 })
            .map(move |level| Candidate { cell, level })
    }

    /// Fills a cell, and crosses its level out wherever that is plain to see.
    pub fn place(&mut self, Candidate { cell, level }: Candidate) {
        let geometry = self.geometry;
        self.candidates[cell] = 1 << level;
        self.is_filled[cell] = true;
        self.changes.filled |= geometry.groups_of[cell];
        self.changes.narrowed |= geometry.groups_of[cell];
        for group in geometry.groups_through(cell) {
            if level > 0 || self.holders(group, level).count() == geometry.quota(level) {
                for &peer in &group.cells {
                    if self.is_open(peer) {
                        self.remove(Candidate { cell: peer, level });
                    }
                }
            }
        }
    }

    pub fn remove(&mut self, Candidate { cell, level }: Candidate) {
        if self.allows(cell, level) {
            self.candidates[cell] &= !(1 << level);
            self.changes.narrowed |= self.geometry.groups_of[cell];
        }
    }
}
