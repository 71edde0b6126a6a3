//! Queens with regions for the [reasoner](crate::explain::reasoner).

use itertools::Itertools;

use super::board::Board;
use super::cells::Cells;
use super::deduction::{Deduction, Path};
use super::{finders, prune};
use crate::explain::reasoner::{IsFalse, Player};
use crate::explain::technique::Grade;
use crate::puzzle::Position;
use crate::search::{Deadline, Flow};

pub(super) struct AtBoard<'a> {
    pub board: Board<'a>,
    pub deadline: &'a Deadline,
}

impl Player for AtBoard<'_> {
    type Choice = Position;
    type Deduction = Deduction;
    /// The free cells.
    type Snapshot = Cells;

    fn is_done(&self) -> bool {
        self.board.is_full()
    }

    fn next(&mut self, hardest: Grade) -> Flow<Option<Deduction>> {
        self.deadline.check().map(|()| finders::next(&self.board, hardest))
    }

    fn apply(&mut self, deduction: &Deduction) {
        deduction.apply_to(&mut self.board);
    }

    fn snapshot(&self) -> Cells {
        self.board.free
    }

    fn is_sound(&self, deduction: &Deduction, is_false: IsFalse<Self>) -> bool {
        !deduction.placed().iter().any(is_false) && deduction.removed(&self.board).iter().all(|at| is_false(&at))
    }

    /// Ruling out a cell of a tight group brings its queen nearest.
    fn open_choices(&self) -> Vec<Position> {
        let tightest_first = self.board.open_groups().map(|(_, free)| free).sorted_by_key(Cells::len);
        tightest_first.flat_map(Cells::iter).unique().collect()
    }

    fn supposing(&self, at: Position) -> Self {
        Self { board: self.board.with_queen(at), ..*self }
    }

    fn what_if(&self, at: Position, path: Path) -> Flow<Deduction> {
        Ok(prune::what_if(&self.board, at, path))
    }
}
