//! A search of a wide board that, once it drags, gives most of its time to [repairing](super::repair) a grid.
//!
//! A repair may come upon solutions. The search goes on in between, and it alone can say that there are no more.

use std::collections::HashSet;

use super::board::Candidates;
use super::repair::Repair;
use crate::backtrack::tree;
use crate::backtrack::vectors::{Vectors, vectorized};
use crate::puzzle::Solution;
use crate::search::{Emit, FEW, Flow, Halt, MILLISECOND, Resumable, Run, Tracer, Work};

/// The search has this long to itself, which is enough for most boards.
const HEAD_START: Work = 200 * MILLISECOND;
/// From then on, the two take turns of these lengths.
const SEARCH_TURN: Work = MILLISECOND;
const REPAIR_TURN: Work = 5 * MILLISECOND;
/// A repair is charged only this part of its work. It is likelier to win a race than the SAT engine is.
const WORK_PER_CHARGED: Work = 2;

pub(super) struct Aided<'a> {
    run: &'a Run,
    vectors: Vectors,
    search: Box<dyn Resumable + 'a>,
    /// The board before any choice, until the repair takes it.
    board: Option<Candidates>,
    repair: Option<Repair>,
    /// The search's work at the end of its turn.
    turn_ends: Work,
    /// Whether there is no more use for a repair: the search has found a solution, or the repair many.
    is_under_way: bool,
    repaired: HashSet<Solution>,
}

impl<'a> Aided<'a> {
    pub fn new(board: Candidates, vectors: Vectors, run: &'a Run) -> Self {
        let search = tree::listing(board.clone(), run);
        let turn_ends = if run.is_impatient { 0 } else { HEAD_START };
        Self {
            run,
            vectors,
            search,
            board: Some(board),
            repair: None,
            turn_ends,
            is_under_way: false,
            repaired: HashSet::new(),
        }
    }

    fn let_repair(&mut self, emit: Emit) -> Flow {
        if let Some(board) = self.board.take() {
            self.repair = board.into_repair();
        }
        let Some(repair) = &mut self.repair else { return Ok(()) };
        let until = repair.work + if self.run.is_impatient { REPAIR_TURN / 20 } else { REPAIR_TURN };
        self.run.deadline.check()?;
        while !self.is_under_way
            && let Some(solution) = vectorized!(self.vectors, _ => repair.walk(until))
        {
            if self.repaired.insert(solution.clone()) {
                self.is_under_way = self.repaired.len() as u64 > FEW;
                emit(solution)?;
            }
        }
        Ok(())
    }
}

impl Resumable for Aided<'_> {
    fn resume(&mut self, until: Work, tracer: Option<Tracer>, emit: Emit) -> Flow {
        // A trace is there to show the search.
        if tracer.is_some() {
            return self.search.resume(until, tracer, emit);
        }
        loop {
            let allowed = until.saturating_sub(self.repair.as_ref().map_or(0, |repair| repair.work / WORK_PER_CHARGED));
            let pause = if self.is_under_way { allowed } else { allowed.min(self.turn_ends) };
            let Self { search, is_under_way, repaired, .. } = self;
            let end = search.resume(pause, None, &mut |solution| {
                *is_under_way = true;
                if repaired.contains(&solution) { Ok(()) } else { emit(solution) }
            });
            match end {
                Err(Halt::OutOfWork) if pause == self.turn_ends => self.turn_ends += SEARCH_TURN,
                end => return end,
            }
            if !self.is_under_way {
                self.let_repair(emit)?;
            }
        }
    }
}
