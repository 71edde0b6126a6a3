//! What `auto` runs: the two engines side by side, until one has the answer and the other has had a chance to confirm.
//!
//! Neither engine is always the faster, and nothing in a puzzle tells which will be. So they take turns on one thread
//! and do like amounts of [`Work`], which makes the race about twice as slow as its winner alone. varisat cannot
//! pause, but it reports its work as it goes, and the backtracker takes its turns inside those reports.
//!
//! ```text
//! backtracker   ████    ██    ██    █ answer
//! SAT               ██    ██    ██            ██████ confirms, or runs out of its allowance
//! ```

use std::cell::RefCell;

use super::ledger::Racer;
use super::outcome::Method;
use super::referee::{Budgets, Referee};
use crate::backtrack::Backtracker;
use crate::puzzle::Puzzle;
use crate::sat::Sat;
use crate::search::{Emit, Flow, Halt, Listing, Pace, Run, Work};

/// Hands each solution to `emit` once, as soon as either engine finds it. Also says whose answer it is.
pub(crate) fn race(sat: Sat, budgets: Budgets, puzzle: &Puzzle, run: &Run, emit: Emit) -> (Flow, Method) {
    let listing = match Backtracker::default().listing(puzzle, run) {
        Ok(listing) => listing,
        Err(halt) => return (Err(halt), Method::Backtrack),
    };
    let track = RefCell::new(Track { listing, referee: Referee::new(budgets, puzzle, emit) });
    let watcher = |work| track.borrow_mut().let_sat_do(work);
    let sat_end = watcher(0).and_then(|()| {
        let pace = Pace { deadline: &run.deadline, watcher: Some(&watcher) };
        sat.list_at(pace, puzzle, run, &mut |solution| track.borrow_mut().referee.found(Racer::Sat, solution))
    });
    let mut track = track.into_inner();
    track.referee.ended(Racer::Sat, sat_end);
    track.let_backtracker_run();
    track.referee.verdict()
}

struct Track<'a, 'e> {
    listing: Box<dyn Listing + 'a>,
    referee: Referee<'a, 'e>,
}

impl Track<'_, '_> {
    fn let_sat_do(&mut self, work: Work) -> Flow {
        self.referee.sat_work += work;
        self.let_backtracker_run();
        self.referee.may_go_on(Racer::Sat)
    }

    fn let_backtracker_run(&mut self) {
        // A turn that ends with the backtracker alone in the race is followed by one without a limit.
        let mut granted = None;
        while let Some(until) = self.referee.limit_of(Racer::Backtrack).filter(|&until| Some(until) > granted) {
            granted = Some(until);
            match self.listing.resume(until, None, &mut |solution| self.referee.found(Racer::Backtrack, solution)) {
                Err(Halt::OutOfWork) => {}
                end => self.referee.ended(Racer::Backtrack, end),
            }
        }
    }
}
