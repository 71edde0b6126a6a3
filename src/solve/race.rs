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
use crate::search::{Emit, Flow, Halt, Pace, Resumable, Run, Work};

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
    listing: Box<dyn Resumable + 'a>,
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::puzzle::Solution;

    /// Whose answer it is, and the solutions, when the backtracker has this much of a start.
    fn finish(head_start: Work, allowance: Work, puzzle: &str) -> (Method, Vec<Solution>) {
        let budgets = Budgets { head_start, allowance };
        let mut solutions = Vec::new();
        let mut collect = |solution| {
            solutions.push(solution);
            Ok(())
        };
        let (end, method) = race(Sat::default(), budgets, &puzzle.parse().unwrap(), &Run::default(), &mut collect);
        end.unwrap();
        (method, solutions)
    }

    #[test]
    fn an_answer_needs_an_allowance_to_be_confirmed() {
        let towers = "6:/3/5/4///3/2/////3///2/4///2/3/2//,c2zf";
        let (method, solutions) = finish(Work::MAX / 4, 0, towers);
        assert_eq!((method, solutions.len()), (Method::Backtrack, 1));
        assert_eq!(finish(Work::MAX / 4, 1, towers), (Method::Backtrack, solutions.clone()));
        assert_eq!(finish(0, Work::MAX / 4, towers), (Method::Both, solutions));
    }

    #[test]
    fn two_engines_that_both_find_solutions_list_each_once() {
        let (_, solutions) = finish(0, 0, r#"{"kind":"skyscrapers","size":4}"#);
        assert_eq!((solutions.len(), solutions.into_iter().collect::<BTreeSet<_>>().len()), (576, 576));
    }
}
