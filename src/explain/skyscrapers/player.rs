//! Skyscrapers for the [reasoner](crate::explain::reasoner).

use std::cmp::Reverse;

use itertools::Itertools;

use super::board::{Board, Candidate};
use super::deduction::{Deduction, Path};
use super::finders::Finders;
use super::geometry::Levels;
use super::prune;
use crate::explain::reasoner::{IsFalse, Player};
use crate::explain::technique::Grade;
use crate::search::Flow;

pub(super) struct AtBoard<'a> {
    pub board: Board<'a>,
    pub finders: Finders,
}

impl<'a> Player for AtBoard<'a> {
    type Choice = Candidate;
    type Deduction = Deduction<'a>;
    type Snapshot = Board<'a>;

    fn is_done(&self) -> bool {
        self.board.is_full()
    }

    fn next(&mut self, hardest: Grade) -> Flow<Option<Deduction<'a>>> {
        self.finders.next(&mut self.board, hardest)
    }

    fn apply(&mut self, deduction: &Deduction) {
        deduction.apply_to(&mut self.board);
    }

    fn snapshot(&self) -> Board<'a> {
        self.board.clone()
    }

    fn is_sound(&self, deduction: &Deduction, is_false: IsFalse<Self>) -> bool {
        !deduction.placed.iter().any(is_false) && deduction.removed.iter().all(is_false)
    }

    /// Ruling out one of two candidates fills a cell, and tall buildings have the most consequences.
    fn open_choices(&self) -> Vec<Candidate> {
        /// Keeps the quotient a whole number.
        const SCALE: usize = 1000;
        let candidates = &self.board.candidates;
        let promise = |open: &Candidate| (open.level + 1).pow(2) * SCALE / candidates[open.cell].count_ones() as usize;
        let open = (0..candidates.len()).flat_map(|cell| self.board.among(cell, Levels::MAX));
        open.sorted_by_key(|open| Reverse(promise(open))).collect()
    }

    fn supposing(&self, candidate: Candidate) -> Self {
        let mut board = self.board.clone();
        board.place(candidate);
        Self { board, finders: self.finders.assuming() }
    }

    fn what_if(&self, candidate: Candidate, path: Path<'a>) -> Flow<Deduction<'a>> {
        prune::what_if(&self.board, candidate, path, &self.finders.deadline)
    }
}
