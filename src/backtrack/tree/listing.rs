//! Listing every solution once, with restarts until the first.
//!
//! An early mistake can trap a search under a huge barren subtree. So until a solution turns up, its progress is
//! reviewed now and then, and if there is next to none it starts again, with what the board has learnt about where it
//! fails. Each review waits half as long again as the last, so one attempt is long enough to finish.

use super::board::{Board, Choice};
use super::meter::Meter;
use super::recursion::{Observer, search, take_back};
use crate::search::{Emit, Flow, Halt, Move, Resumable, Run, Tracer, Work};

/// The estimate of progress is rough, so the bar is low. A search that is lost makes less by dozens of powers of ten.
const LEAST_PROGRESS: f64 = 1e-5;

pub(in crate::backtrack) fn listing<'a>(board: impl Board + 'a, run: &'a Run) -> Box<dyn Resumable + 'a> {
    let patience = if run.is_impatient { 2 } else { board.patience() };
    let attempt = Attempt {
        meter: Meter::new(run, 1.0),
        open: Vec::new(),
        patience,
        next_review: patience,
        done_at_last_review: 0.0,
        is_lost: false,
    };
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
    /// The number of choices from one review to the next.
    patience: u64,
    next_review: u64,
    done_at_last_review: f64,
    is_lost: bool,
}

impl Attempt<'_> {
    fn review(&mut self) {
        if self.meter.choices >= self.next_review {
            let done = self.meter.done();
            self.is_lost = done - self.done_at_last_review < LEAST_PROGRESS;
            self.patience = self.patience.saturating_add(self.patience / 2);
            self.next_review = self.meter.choices.saturating_add(self.patience);
            self.done_at_last_review = done;
        }
    }

    fn start_again(&mut self, board: &mut impl Board) {
        board.give_up();
        self.open.drain(..).for_each(|_| board.undo());
        self.is_lost = false;
        self.done_at_last_review = 0.0;
        self.meter.start_again();
    }
}

impl<B: Board> Resumable for Paused<'_, B> {
    fn resume(&mut self, until: Work, tracer: Option<Tracer>, emit: Emit) -> Flow {
        let board = &mut self.board;
        let mut turn = Turn { attempt: &mut self.attempt, until, tracer, emit };
        loop {
            match turn.search_on(board) {
                Err(Halt::OutOfWork) if turn.attempt.is_lost => turn.trace(Move::Restart)?,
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
    /// Finishes the deepest level, and then each one above it, whose calls the pause has ended.
    fn search_on<B: Board>(&mut self, board: &mut B) -> Flow {
        loop {
            search(board, self.attempt.open.len(), self)?;
            let Some(&choice) = self.attempt.open.last() else { return Ok(()) };
            take_back(board, choice, self.attempt.open.len() - 1, self)?;
        }
    }

    fn trace(&mut self, step: Move) -> Flow {
        self.tracer.as_mut().map_or(Ok(()), |tracer| tracer(step))
    }
}

impl<B: Board> Observer<B> for Turn<'_, '_, '_, '_> {
    fn dead_end(&mut self, board: &B, depth: usize) -> Flow {
        self.attempt.meter.go_up();
        self.tracer.as_mut().map_or(Ok(()), |tracer| tracer(Move::DeadEnd { depth, reason: &board.obstacle() }))
    }

    fn solved(&mut self, board: &B, depth: usize) -> Flow {
        // Another attempt would list this solution again.
        self.attempt.next_review = u64::MAX;
        self.attempt.meter.go_up();
        self.trace(Move::Solved { depth })?;
        (self.emit)(board.solution())
    }

    fn choosing(&mut self, board: &B, choice: Choice, depth: usize) -> Flow {
        self.attempt.review();
        if self.attempt.is_lost || board.work() >= self.until {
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
