//! The techniques in the order in which they are tried, and the groups that each has yet to look at.

use super::board::Board;
use super::deduction::Deduction;
use super::geometry::Group;
use super::{cases, patterns, sight, singles};
use crate::explain::technique::Grade;
use crate::search::{Deadline, Flow};
use crate::support::bits::wide_ones;

type InGroup = for<'a> fn(&Board<'a>, &'a Group) -> Option<Deduction<'a>>;

enum Finder {
    /// Needs only the clues, so it is done with a group once it finds nothing there.
    FromClues(InGroup),
    /// Looks at a group again only when one of its cells is filled.
    FromFilledCells(InGroup),
    /// Beyond the easy grade, the groups with the fewest candidates come first.
    FromCandidates(InGroup),
    OnBoard(for<'a> fn(&Board<'a>) -> Option<Deduction<'a>>),
}

use Finder::{FromCandidates, FromClues, FromFilledCells, OnBoard};
use Grade::{Easy, Hard, Medium};

/// One idea at a time, easiest first. The first two find nothing unless something false is supposed.
const FOR_TELLING: [(Grade, Finder); 15] = [
    (Easy, FromCandidates(singles::contradiction)),
    (Easy, FromCandidates(sight::contradiction)),
    (Easy, FromClues(sight::at_a_glance)),
    (Easy, FromCandidates(singles::naked)),
    (Easy, FromCandidates(singles::hidden)),
    (Easy, FromFilledCells(sight::from_filled_cells)),
    (Medium, FromCandidates(sight::from_candidates)),
    (Medium, FromCandidates(patterns::intersection)),
    (Medium, FromCandidates(patterns::set)),
    (Medium, FromCandidates(sight::after_singles)),
    (Hard, OnBoard(patterns::fish)),
    (Hard, FromCandidates(cases::few_for_one_clue)),
    (Hard, OnBoard(patterns::chain)),
    (Hard, FromCandidates(cases::few_for_both_clues)),
    (Hard, FromCandidates(cases::many)),
];
const CONTRADICTIONS: usize = 2;

/// These get as far, and sooner, since they take all that a line shows in one step and look for no short reason.
const FOR_TRYING: [(Grade, Finder); 11] = [
    (Easy, FromClues(sight::at_a_glance)),
    (Easy, FromCandidates(singles::naked)),
    (Easy, FromCandidates(singles::hidden)),
    (Easy, FromFilledCells(sight::all_from_filled_cells)),
    (Hard, FromCandidates(cases::all_for_one_clue)),
    (Medium, FromCandidates(sight::all_from_candidates)),
    (Medium, FromCandidates(patterns::intersection)),
    (Medium, FromCandidates(patterns::set)),
    (Hard, OnBoard(patterns::fish)),
    (Hard, OnBoard(patterns::chain)),
    (Hard, FromCandidates(cases::all_for_both_clues)),
];

#[derive(Clone)]
pub(super) struct Finders {
    table: &'static [(Grade, Finder)],
    /// For each finder, the groups that have changed since it found nothing in them.
    unseen: [u128; FOR_TELLING.len()],
    /// The finders before this one are left out.
    first: usize,
    pub deadline: Deadline,
}

impl Finders {
    pub fn for_telling(board: &Board, deadline: &Deadline) -> Self {
        let unseen = [u128::MAX >> (u128::BITS as usize - board.geometry.groups.len()); FOR_TELLING.len()];
        Self { table: &FOR_TELLING, unseen, first: CONTRADICTIONS, deadline: deadline.clone() }
    }

    pub fn for_trying(board: &Board, deadline: &Deadline) -> Self {
        Self { table: &FOR_TRYING, first: 0, ..Self::for_telling(board, deadline) }
    }

    /// The same, for going on from here under an assumption.
    pub fn assuming(&self) -> Self {
        Self { first: 0, ..self.clone() }
    }

    /// The first step that helps, by techniques up to `hardest`.
    pub fn next<'a>(&mut self, board: &mut Board<'a>, hardest: Grade) -> Flow<Option<Deduction<'a>>> {
        let changes = std::mem::take(&mut board.changes);
        let groups = &board.geometry.groups;
        for ((_, finder), unseen) in self.table.iter().zip(&mut self.unseen) {
            *unseen |= match finder {
                FromClues(_) => 0,
                FromFilledCells(_) => changes.filled,
                FromCandidates(_) | OnBoard(_) => changes.narrowed,
            };
        }
        let openness =
            |&group: &usize| groups[group].cells.iter().map(|&cell| board.candidates[cell].count_ones()).sum::<u32>();
        let allowed =
            self.table.iter().zip(&mut self.unseen).skip(self.first).filter(|((grade, _), _)| *grade <= hardest);
        for ((grade, finder), unseen) in allowed {
            let is_costly = *grade > Easy;
            while let Some(group) =
                if is_costly { wide_ones(*unseen).min_by_key(openness) } else { wide_ones(*unseen).next() }
            {
                if is_costly {
                    self.deadline.check()?;
                }
                let (found, seen) = match finder {
                    FromClues(find) | FromFilledCells(find) | FromCandidates(find) => {
                        (find(board, &groups[group]), 1 << group)
                    }
                    OnBoard(find) => (find(board), u128::MAX),
                };
                if found.is_some() {
                    return Ok(found);
                }
                *unseen &= !seen;
            }
        }
        Ok(None)
    }
}
