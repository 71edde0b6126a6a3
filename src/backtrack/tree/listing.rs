//! Listing every solution once, with restarts until the first.
//!
//! An early mistake can trap a search under a huge barren subtree. So until a solution turns up, it starts again now
//! and then, with what the board has learnt about where it fails. Each attempt gets half as much patience again, so
//! one of them is long enough to finish.

use super::board::{Board, Choice};
use super::meter::Meter;
use super::recursion::{Observer, search};
use crate::search::{Emit, Flow, Halt, Listing, Move, Run, Tracer, Work};

pub(in crate::backtrack) fn listing<'a>(board: impl Board + 'a, run: &'a Run) -> Box<dyn Listing + 'a> {
    let patience = board.patience();
    let attempt = Attempt { meter: Meter::new(run, 1.0), open: Vec::new(), patience, restart_at: patience };
    Box::new(Paused { board, attempt })
}

/// A search between two of its turns.
struct Paused<'a, B> {
    board: B,
    attempt: Attempt<'a>,
}

struct Attempt<'a> {
    meter: Meter<'a>,
    /// The choices that stand on the board. They are all that a pause has to keep of the recursion.
    open: Vec<Choice>,
    patience: u64,
    /// The number of choices at which this attempt is given up.
    restart_at: u64,
}

impl Attempt<'_> {
    fn is_out_of_patience(&self) -> bool {
        self.meter.choices >= self.restart_at
    }

    fn start_again(&mut self, board: &mut impl Board) {
        board.give_up();
        self.open.drain(..).for_each(|_| board.undo());
        self.patience = self.patience.saturating_add(self.patience / 2);
        self.restart_at = self.meter.choices.saturating_add(self.patience);
        self.meter.start_again();
    }
}

impl<B: Board> Listing for Paused<'_, B> {
    fn resume(&mut self, until: Work, tracer: Option<Tracer>, emit: Emit) -> Flow {
        let (board, mut turn) = (&mut self.board, Turn { attempt: &mut self.attempt, until, tracer, emit });
        loop {
            match turn.search_on(board) {
                Err(Halt::OutOfWork) if turn.attempt.is_out_of_patience() => turn.trace(Move::Restart)?,
                end => return end,
            }
            turn.attempt.start_again(board);
        }
    }
}

/// One stretch of the search, from a pause to the next.
struct Turn<'a, 'r, 't, 'e> {
    attempt: &'a mut Attempt<'r>,
    until: Work,
    tracer: Option<Tracer<'t>>,
    emit: Emit<'e>,
}

impl Turn<'_, '_, '_, '_> {
    /// Finishes the deepest level, and then each one above it, as the recursion would have done without the pause.
    fn search_on<B: Board>(&mut self, board: &mut B) -> Flow {
        loop {
            search(board, self.attempt.open.len(), self)?;
            let Some(&choice) = self.attempt.open.last() else { return Ok(()) };
            board.undo();
            Observer::<B>::undone(self, choice, self.attempt.open.len() - 1)?;
            board.rule_out(choice);
        }
    }

    fn trace(&mut self, step: Move) -> Flow {
        self.tracer.as_mut().map_or(Ok(()), |tracer| tracer(step))
    }
}

impl<B: Board> Observer<B> for Turn<'_, '_, '_, '_> {
    fn dead_end(&mut self, depth: usize) -> Flow {
        self.attempt.meter.go_up();
        self.trace(Move::DeadEnd { depth })
    }

    fn solved(&mut self, board: &B, depth: usize) -> Flow {
        // Another attempt would list this solution again.
        self.attempt.restart_at = u64::MAX;
        self.attempt.meter.go_up();
        self.trace(Move::Solved { depth })?;
        (self.emit)(board.solution())
    }

    fn choosing(&mut self, board: &B, choice: Choice, depth: usize) -> Flow {
        if self.attempt.is_out_of_patience() || board.work() >= self.until {
            return Err(Halt::OutOfWork);
        }
        self.attempt.meter.go_down(choice)?;
        self.attempt.open.push(choice);
        self.trace(Move::Choose { depth, at: choice.at, cell: choice.cell, options: choice.options })
    }

    fn undone(&mut self, choice: Choice, depth: usize) -> Flow {
        self.attempt.open.pop();
        self.trace(Move::Undo { depth, at: choice.at, cell: choice.cell })
    }
}
