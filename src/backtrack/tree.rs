//! The recursion itself: choose, go deeper, undo. Each puzzle supplies a [`Board`].

use rayon::prelude::*;

use crate::puzzle::{Cell, Position, Solution};
use crate::search::{Emit, Flow, Halt, Move, Progress, Run};

pub(crate) type Tracer<'a> = &'a mut dyn FnMut(Move) -> Flow;

/// Something to try on a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub at: Position,
    /// `None` is a queen.
    pub cell: Option<Cell>,
    /// How many options the cell or line has, this one included.
    pub options: usize,
}

/// A position in the search, which can be stepped forwards and back.
pub(super) trait Board: Clone + Send {
    /// Works out what follows from the changes since the last call. False at a dead end.
    fn settle(&mut self) -> bool;

    /// The most constrained thing to try on a settled board, or `None` if it is full.
    fn choose(&mut self) -> Option<Choice>;

    /// Remembers the position, then makes the choice.
    fn take(&mut self, choice: Choice);

    /// Returns to the position that the latest open `take` remembered.
    fn undo(&mut self);

    fn rule_out(&mut self, choice: Choice);

    fn solution(&self) -> Solution;

    /// How many choices the first attempt may make before the search starts again.
    fn patience(&self) -> u64;

    /// Tallies all solutions of a settled board, if it is narrow enough for a faster method than branching.
    fn count_rest(&mut self, _run: &Run) -> Option<Flow> {
        None
    }
}

/// Subtrees smaller than this share of the whole are the unit for progress reports and for threads.
const PART: f64 = 1.0 / 500.0;

const MOST_PARTS_HELD: usize = 2048;

/// Room for the filters and the caller's visitor below the deepest choice.
const STACK_RESERVE: usize = 512 << 10;
const STACK_SEGMENT: usize = 4 << 20;

enum Goal<'a, B> {
    List(Emit<'a>),
    Count,
    /// Count, but set the parts aside, each with its share.
    Split(&'a mut Vec<(B, f64)>),
}

struct Walk<'a, 't, B> {
    board: B,
    run: &'a Run,
    goal: Goal<'a, B>,
    tracer: Option<Tracer<'t>>,
    nodes: u64,
    /// The node count at which this attempt is given up.
    restart_at: u64,
}

/// Lists every solution once.
///
/// An early mistake can trap a search under a huge barren subtree, so until the first solution turns up it starts
/// again now and then, with more patience each time and with what the board has learnt about where it fails.
pub(super) fn list(board: impl Board, run: &Run, tracer: Option<Tracer>, emit: Emit) -> Flow {
    let mut patience = board.patience();
    let mut walk = Walk::new(board, run, Goal::List(emit));
    walk.tracer = tracer;
    loop {
        walk.restart_at = walk.nodes.saturating_add(patience);
        match walk.explore(0, 1.0) {
            Err(Halt::OutOfNodes) if walk.restart_at <= walk.nodes => walk.trace(Move::Restart)?,
            end => return end,
        }
        run.progress.iter().for_each(Progress::reset);
        patience = patience.saturating_add(patience / 2);
    }
}

/// Tallies every solution, on all threads.
pub(super) fn count(board: impl Board, run: &Run) -> Flow {
    let mut parts = Vec::new();
    Walk::new(board, run, Goal::Split(&mut parts)).explore(0, 1.0)?;
    count_parts(parts, run)
}

fn count_parts(parts: Vec<(impl Board, f64)>, run: &Run) -> Flow {
    if parts.is_empty() {
        return Ok(());
    }
    // One part a job: their sizes differ too much for the pool to deal them out in runs.
    parts.into_par_iter().with_max_len(1).try_for_each(|(board, share)| {
        run.deadline.check().and(run.tally(0))?;
        Walk::new(board, run, Goal::Count).explore(0, share)
    })
}

impl<'a, B: Board> Walk<'a, '_, B> {
    fn new(board: B, run: &'a Run, goal: Goal<'a, B>) -> Self {
        Self { board, run, goal, tracer: None, nodes: 0, restart_at: u64::MAX }
    }

    /// `share` is this subtree's estimated part of the whole, or 0 if it is too small to report.
    fn explore(&mut self, depth: usize, mut share: f64) -> Flow {
        while let Some(choice) = self.next_choice(depth)? {
            let part = share / choice.options as f64;
            share -= part;
            self.board.take(choice);
            // The widest boards recurse thousands deep, which the caller's stack may not have room for.
            let below = stacker::maybe_grow(STACK_RESERVE, STACK_SEGMENT, || self.descend(depth + 1, part));
            self.board.undo();
            below?;
            self.trace(Move::Undo { depth, at: choice.at, cell: choice.cell })?;
            self.board.rule_out(choice);
        }
        if share > 0.0 {
            self.run.advance(share);
        }
        Ok(())
    }

    fn descend(&mut self, depth: usize, share: f64) -> Flow {
        match &mut self.goal {
            Goal::Split(parts) if share < PART => {
                parts.push((self.board.clone(), share));
                if parts.len() == MOST_PARTS_HELD {
                    count_parts(std::mem::take(parts), self.run)?;
                }
            }
            _ if share > 0.0 && share < PART * PART => {
                self.explore(depth, 0.0)?;
                self.run.advance(share);
            }
            _ => self.explore(depth, share)?,
        }
        Ok(())
    }

    /// `None` when nothing is left to try here. It is kept out of line so that the recursion's frames stay small.
    #[inline(never)]
    fn next_choice(&mut self, depth: usize) -> Flow<Option<Choice>> {
        if !self.board.settle() {
            self.trace(Move::DeadEnd { depth })?;
            return Ok(None);
        }
        let Some(choice) = self.board.choose() else {
            self.trace(Move::Solved { depth })?;
            self.restart_at = u64::MAX;
            match &mut self.goal {
                Goal::List(emit) => emit(self.board.solution())?,
                Goal::Count | Goal::Split(_) => self.run.tally(1)?,
            }
            return Ok(None);
        };
        if matches!(self.goal, Goal::Count)
            && let Some(counted) = self.board.count_rest(self.run)
        {
            return counted.map(|()| None);
        }
        if self.nodes >= self.restart_at || self.run.most_nodes.is_some_and(|most| self.nodes >= most) {
            return Err(Halt::OutOfNodes);
        }
        if self.nodes.is_multiple_of(16) {
            self.run.deadline.check()?;
        }
        self.nodes += 1;
        self.trace(Move::Choose { depth, at: choice.at, cell: choice.cell, options: choice.options })?;
        Ok(Some(choice))
    }

    fn trace(&mut self, step: Move) -> Flow {
        self.tracer.as_mut().map_or(Ok(()), |tracer| tracer(step))
    }
}

impl<B> Drop for Walk<'_, '_, B> {
    fn drop(&mut self) {
        self.run.record(|stats| stats.nodes += self.nodes);
    }
}
