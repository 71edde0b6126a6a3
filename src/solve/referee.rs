//! The rules of the [race](super::race): who may run, for how long, and whose answer it is.

use super::ledger::{Ledger, Racer};
use super::outcome::Method;
use super::pass::ensure_solves;
use crate::puzzle::{Puzzle, Solution};
use crate::search::{Emit, FEW, Flow, Halt, MILLISECOND, Work};
use crate::support::error::Error;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budgets {
    /// What the backtracker does before the SAT engine starts.
    pub head_start: Work,
    /// What the slower engine may do on top, once the answer is known.
    pub allowance: Work,
}

impl Budgets {
    /// Most puzzles end within the head start, so that no formula is made for those that have many solutions. The
    /// allowance is a wait that nobody notices.
    pub const CONFIRMING: Self = Self { head_start: 10 * MILLISECOND, allowance: 40 * MILLISECOND };

    /// For the many trials of a long task, whose result is confirmed as a whole.
    pub const FIRST_ANSWER: Self = Self { allowance: 0, ..Self::CONFIRMING };

    /// For trials of puzzles that are nearly unique, where the backtracker all but always wins and a race would only
    /// halve its speed.
    pub const BACKTRACKER_FIRST: Self = Self { head_start: 1000 * MILLISECOND, allowance: 0 };
}

impl Default for Budgets {
    fn default() -> Self {
        Self::CONFIRMING
    }
}

/// The backtracker's work for each unit of the SAT engine's. On hard queens boards it is a hundred times the faster.
fn backtracker_share(puzzle: &Puzzle) -> Work {
    match puzzle {
        Puzzle::Skyscrapers(_) => 1,
        Puzzle::Queens(_) => 4,
    }
}

enum Stage {
    Racing,
    /// The other engine has left: it refused the puzzle, or it was behind when the solutions became many.
    Alone(Racer),
    /// One engine has the answer, and the other may confirm it until its work reaches `until`.
    Confirming {
        winner: Racer,
        is_complete: bool,
        until: Work,
    },
    Over(Flow, Method),
}

pub(super) struct Referee<'a, 'e> {
    budgets: Budgets,
    puzzle: &'a Puzzle,
    emit: Emit<'e>,
    ledger: Ledger,
    stage: Stage,
    /// The backtracker needs no such count, since it pauses by itself at whatever limit it is given.
    pub sat_work: Work,
}

impl<'a, 'e> Referee<'a, 'e> {
    pub fn new(budgets: Budgets, puzzle: &'a Puzzle, emit: Emit<'e>) -> Self {
        Self { budgets, puzzle, emit, ledger: Ledger::default(), stage: Stage::Racing, sat_work: 0 }
    }

    /// How much work an engine may have done by now, or `None` if its part is over.
    pub fn limit_of(&self, racer: Racer) -> Option<Work> {
        match self.stage {
            Stage::Racing if racer == Racer::Backtrack => {
                Some(self.budgets.head_start + self.sat_work * backtracker_share(self.puzzle))
            }
            Stage::Racing => Some(Work::MAX),
            Stage::Alone(leader) => (racer == leader).then_some(Work::MAX),
            Stage::Confirming { winner, until, .. } => (racer != winner).then_some(until),
            Stage::Over(..) => None,
        }
    }

    pub fn may_go_on(&self, racer: Racer) -> Flow {
        let has_room = |limit| racer == Racer::Backtrack || self.sat_work < limit;
        if self.limit_of(racer).is_some_and(has_room) { Ok(()) } else { Err(Halt::Enough) }
    }

    pub fn found(&mut self, finder: Racer, solution: Solution) -> Flow {
        // The SAT engine may still hand over what it had found before it was stopped.
        self.may_go_on(finder)?;
        match self.pass_on(finder, solution) {
            Ok(()) => {}
            Err(Halt::Enough) => self.answered(finder, false),
            Err(halt) => self.stage = Stage::Over(Err(halt), finder.method()),
        }
        if matches!(self.stage, Stage::Racing) && self.ledger.distinct > FEW {
            let is_ahead = self.ledger.found_by(finder) >= self.ledger.found_by(finder.other());
            self.leave(if is_ahead { finder.other() } else { finder });
        }
        self.may_go_on(finder)
    }

    /// [`Halt::Enough`] once the finder has answered the caller, or confirmed the answer.
    fn pass_on(&mut self, finder: Racer, solution: Solution) -> Flow {
        let Stage::Confirming { winner, is_complete, .. } = self.stage else {
            return if self.ledger.enter(finder, &solution)? { (self.emit)(solution) } else { Ok(()) };
        };
        ensure_solves(self.puzzle, &solution)?;
        self.ledger.enter(finder, &solution)?;
        let has_as_many = self.ledger.found_by(finder) >= self.ledger.found_by(winner);
        if has_as_many && !is_complete { Err(Halt::Enough) } else { Ok(()) }
    }

    pub fn ended(&mut self, racer: Racer, end: Flow) {
        if self.limit_of(racer).is_none() {
            return;
        }
        match (end.and_then(|()| Ok(self.ledger.complete(racer)?)), &self.stage) {
            (Ok(()), _) => self.answered(racer, true),
            (Err(Halt::Failed(error)), Stage::Racing) if matches!(*error, Error::Refused(_)) => self.leave(racer),
            (Err(Halt::Failed(error)), _) if matches!(*error, Error::Mismatch(_)) => {
                self.stage = Stage::Over(Err(Halt::Failed(error)), racer.method());
            }
            // The answer stands, though it could not be confirmed.
            (Err(_), &Stage::Confirming { winner, is_complete, .. }) => self.stage = over(is_complete, winner.method()),
            (Err(halt), _) => self.stage = Stage::Over(Err(halt), self.leader().method()),
        }
    }

    fn answered(&mut self, racer: Racer, is_complete: bool) {
        self.stage = match self.stage {
            Stage::Confirming { is_complete, .. } => over(is_complete, Method::Both),
            Stage::Racing if self.ledger.distinct <= FEW && self.budgets.allowance > 0 => {
                let so_far = if racer == Racer::Sat { self.limit_of(Racer::Backtrack) } else { Some(self.sat_work) };
                Stage::Confirming { winner: racer, is_complete, until: so_far.unwrap_or(0) + self.budgets.allowance }
            }
            Stage::Racing if !is_complete => over(false, self.leader().method()),
            _ => over(is_complete, racer.method()),
        };
    }

    fn leave(&mut self, racer: Racer) {
        self.ledger.leave(racer);
        self.stage = Stage::Alone(racer.other());
    }

    fn leader(&self) -> Racer {
        let sat_is_ahead = self.ledger.found_by(Racer::Sat) > self.ledger.found_by(Racer::Backtrack);
        if sat_is_ahead { Racer::Sat } else { Racer::Backtrack }
    }

    pub fn verdict(self) -> (Flow, Method) {
        match self.stage {
            Stage::Over(end, method) => (end, method),
            Stage::Confirming { winner, is_complete, .. } => (end_of(is_complete), winner.method()),
            Stage::Racing | Stage::Alone(_) => unreachable!("the last engine to end decides the race"),
        }
    }
}

fn end_of(is_complete: bool) -> Flow {
    if is_complete { Ok(()) } else { Err(Halt::Enough) }
}

fn over(is_complete: bool, method: Method) -> Stage {
    Stage::Over(end_of(is_complete), method)
}
