//! The solutions of two engines as one list, with each engine held to what the other has found.

use super::outcome::Method;
use crate::puzzle::Solution;
use crate::support::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Racer {
    Sat,
    Backtrack,
}

impl Racer {
    pub fn other(self) -> Self {
        match self {
            Self::Sat => Self::Backtrack,
            Self::Backtrack => Self::Sat,
        }
    }

    pub fn method(self) -> Method {
        match self {
            Self::Sat => Method::Sat,
            Self::Backtrack => Method::Backtrack,
        }
    }

    fn overlooks_a_solution(self) -> Error {
        let one = self.method();
        let other = self.other().method();
        Error::Mismatch(format!("the engines disagree: {one} overlooks a solution that {other} finds"))
    }
}

#[derive(Default)]
pub(super) struct Ledger {
    /// How many solutions each engine has found.
    found: [u64; 2],
    /// How many different solutions that makes.
    pub distinct: u64,
    /// For each engine, the solutions that only the other has found.
    owed: [Vec<Solution>; 2],
    /// The engines that say that they have found all there is.
    is_complete: [bool; 2],
    /// An engine that has left the race is held to nothing, so that a long listing takes no memory.
    has_left: [bool; 2],
}

impl Ledger {
    /// Enters a solution, and returns whether it is a new one.
    pub fn enter(&mut self, finder: Racer, solution: &Solution) -> Result<bool> {
        let own = finder as usize;
        let other = finder.other() as usize;
        self.found[own] += 1;
        if let Some(index) = self.owed[own].iter().position(|owed| owed == solution) {
            self.owed[own].swap_remove(index);
            return Ok(false);
        }
        if self.is_complete[other] {
            return Err(finder.other().overlooks_a_solution());
        }
        if !self.has_left[other] {
            self.owed[other].push(solution.clone());
        }
        self.distinct += 1;
        Ok(true)
    }

    /// Takes an engine's word that it has found every solution.
    pub fn complete(&mut self, racer: Racer) -> Result<()> {
        self.is_complete[racer as usize] = true;
        if self.owed[racer as usize].is_empty() { Ok(()) } else { Err(racer.overlooks_a_solution()) }
    }

    pub fn leave(&mut self, racer: Racer) {
        self.has_left[racer as usize] = true;
    }

    pub fn found_by(&self, racer: Racer) -> u64 {
        self.found[racer as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::Racer::{Backtrack, Sat};
    use super::*;

    fn solution(name: usize) -> Solution {
        Solution::Queens(vec![name])
    }

    #[test]
    fn a_solution_is_new_once_whoever_finds_it_first() {
        let mut ledger = Ledger::default();
        let entries = [(Sat, 1), (Backtrack, 2), (Backtrack, 1), (Sat, 2)];
        let are_new = entries.map(|(finder, name)| ledger.enter(finder, &solution(name)).unwrap());
        assert_eq!((are_new, ledger.distinct), ([true, true, false, false], 2));
        assert!(ledger.complete(Sat).is_ok() && ledger.complete(Backtrack).is_ok());
    }

    #[test]
    fn an_overlooked_solution_is_a_mismatch_whichever_engine_ends_first() {
        for finder in [Sat, Backtrack] {
            let blamed = format!("{} overlooks", finder.other().method());
            let mut found_first = Ledger::default();
            let mut ended_first = Ledger::default();
            found_first.enter(finder, &solution(1)).unwrap();
            assert!(found_first.complete(finder.other()).unwrap_err().to_string().contains(&blamed));
            ended_first.complete(finder.other()).unwrap();
            assert!(ended_first.enter(finder, &solution(1)).unwrap_err().to_string().contains(&blamed));
        }
    }
}
