//! A step of reasoning as data, before it is put into words.

use super::board::{Board, Groups};
use super::cells::Cells;
use crate::explain::reasoner::Deduced;
use crate::explain::technique::Technique;
use crate::puzzle::Position;

/// Deductions in order, each with the cells that were free before it.
pub(super) type Path = Vec<(Cells, Deduction)>;

/// The deductions that are needed, each with the cells that it relies on being gone.
pub(super) type Pruned = Vec<(Deduction, Cells)>;

pub(super) enum Deduction {
    /// The group's queen can only be here.
    LastCell(Groups, Position),
    /// Every free cell of the `inner` groups lies in the `outer` ones, which are as many.
    Confined { inner: Groups, outer: Groups },
    /// A queen on any of these cells would attack every free cell of the group.
    WipeOut(Groups, Cells),
    /// However the queens of two lines stand, one of them attacks each of these cells.
    LinePair(Groups, Cells),
    /// A queen here leads by this chain to a contradiction, as long as the `premises` are gone.
    WhatIf { at: Position, chain: Pruned, premises: Cells },
    /// The free cells of the `inner` groups lie in fewer `outer` ones, or there are none.
    NoRoom { inner: Groups, outer: Groups },
}

impl Deduction {
    pub fn placed(&self) -> Option<Position> {
        if let Self::LastCell(_, at) = *self { Some(at) } else { None }
    }

    /// The free cells that it crosses out.
    pub fn removed(&self, board: &Board) -> Cells {
        match *self {
            Self::LastCell(..) | Self::NoRoom { .. } => Cells::default(),
            Self::Confined { inner, outer } => board.free_in(outer) - board.geometry.cells(inner),
            Self::WipeOut(_, cells) | Self::LinePair(_, cells) => board.free & cells,
            Self::WhatIf { at, .. } => board.free & [at].into_iter().collect(),
        }
    }

    pub fn apply_to(&self, board: &mut Board) {
        board.free = board.free - self.removed(board);
        self.placed().into_iter().for_each(|at| board.place(at));
    }
}

impl Deduced for Deduction {
    fn fills_a_cell(&self) -> bool {
        self.placed().is_some()
    }

    fn chain(&self) -> impl ExactSizeIterator<Item = Technique> {
        let chain = if let Self::WhatIf { chain, .. } = self { &chain[..] } else { &[] };
        chain.iter().map(|(step, _)| step.technique())
    }

    fn technique(&self) -> Technique {
        match self {
            Self::LastCell(..) => Technique::LastCell,
            Self::Confined { inner, .. } => match inner.len() {
                1 => Technique::Confined,
                2 => Technique::ConfinedPair,
                _ => Technique::ConfinedSet,
            },
            Self::WipeOut(..) => Technique::WipeOut,
            Self::LinePair(..) => Technique::LinePair,
            Self::WhatIf { .. } => Technique::WhatIf,
            Self::NoRoom { .. } => Technique::Contradiction,
        }
    }
}
