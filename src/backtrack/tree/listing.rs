//! Listing every solution once, with restarts until the first.
//!
//! An early mistake can trap a search under a huge barren subtree. So until a solution turns up, it starts again now
//! and then, with what the board has learnt about where it fails. Each attempt gets half as much patience again, so
//! one of them is long enough to finish.

use super::board::{Board, Choice};
use super::meter::Meter;
use super::recursion::{Observer, search};
use crate::search::{Emit, Flow, Halt, Move, Run, Tracer};

pub(in crate::backtrack) fn list(mut board: impl Board, run: &Run, tracer: Option<Tracer>, emit: Emit) -> Flow {
    let mut patience = board.patience();
    let mut attempts = Attempts { meter: Meter::new(run, 1.0), emit, tracer, restart_at: patience };
    loop {
        match search(&mut board, 0, &mut attempts) {
            Err(Halt::OutOfNodes) if attempts.is_out_of_patience() => attempts.trace(Move::Restart)?,
            end => return end,
        }
        patience = patience.saturating_add(patience / 2);
        attempts.restart_at = attempts.meter.choices.saturating_add(patience);
        attempts.meter.start_again();
    }
}

struct Attempts<'a, 't> {
    meter: Meter<'a>,
    emit: Emit<'a>,
    tracer: Option<Tracer<'t>>,
    /// The number of choices at which this attempt is given up.
    restart_at: u64,
}

impl Attempts<'_, '_> {
    fn is_out_of_patience(&self) -> bool {
        self.meter.choices >= self.restart_at
    }

    fn trace(&mut self, step: Move) -> Flow {
        self.tracer.as_mut().map_or(Ok(()), |tracer| tracer(step))
    }
}

impl<B: Board> Observer<B> for Attempts<'_, '_> {
    fn dead_end(&mut self, depth: usize) -> Flow {
        self.meter.go_up();
        self.trace(Move::DeadEnd { depth })
    }

    fn solved(&mut self, board: &B, depth: usize) -> Flow {
        // Another attempt would list this solution again.
        self.restart_at = u64::MAX;
        self.meter.go_up();
        self.trace(Move::Solved { depth })?;
        (self.emit)(board.solution())
    }

    fn choosing(&mut self, choice: Choice, depth: usize) -> Flow {
        if self.is_out_of_patience() {
            return Err(Halt::OutOfNodes);
        }
        self.meter.go_down(choice)?;
        self.trace(Move::Choose { depth, at: choice.at, cell: choice.cell, options: choice.options })
    }

    fn undone(&mut self, choice: Choice, depth: usize) -> Flow {
        self.trace(Move::Undo { depth, at: choice.at, cell: choice.cell })
    }
}
