//! One engine's pass over a puzzle, with every solution verified, and the comparison of two passes.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

use web_time::Instant;

use super::outcome::{End, Method, Outcome};
use crate::puzzle::{Puzzle, Queens, Solution, Symmetry, Weights};
use crate::search::{Emit, Flow, Halt, Run, Searcher, Stats};
use crate::support::error::{Error, Result};
use crate::verify::{fault_in_weights, verify};

/// A 128-bit hash of a solution. The sum over a set does not depend on order, so two listings of any length can be
/// compared in constant memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint(u128);

impl Fingerprint {
    pub fn of(solution: &impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        solution.hash(&mut hasher);
        let low = hasher.finish();
        hasher.write_u8(1);
        Self(u128::from(hasher.finish()) << 64 | u128::from(low))
    }
}

pub(crate) fn ensure_solves(puzzle: &Puzzle, solution: &Solution) -> Result<()> {
    match verify(puzzle, solution).first() {
        None => Ok(()),
        Some(broken) => Err(Error::Mismatch(format!("the verifier rejects a solution: {broken}"))),
    }
}

pub(super) fn ensure_refutes(board: &Queens, weights: &Weights) -> Result<()> {
    let fault = fault_in_weights(board, weights);
    fault.map_or(Ok(()), |fault| Err(Error::Mismatch(format!("the verifier rejects a board's weights: {fault}"))))
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Pass {
    pub count: u64,
    pub end: End,
    pub is_cancelled: bool,
    pub stats: Stats,
    /// Of all the solutions, if it was asked for.
    pub fingerprint: Fingerprint,
}

impl Pass {
    pub fn list(
        puzzle: &Puzzle,
        run: &Run,
        fingerprinted: bool,
        visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>,
        search: impl FnOnce(Emit) -> Flow,
    ) -> Result<Self> {
        let mut classes = run.fundamental.then(|| Classes::new(puzzle.size(), run.limit));
        let mut sum = 0u128;
        let mut previous = None;
        let flow = search(&mut |mut solution| {
            ensure_solves(puzzle, &solution)?;
            if let Some(classes) = &mut classes {
                let Some(least) = classes.admit(&solution) else { return Ok(()) };
                ensure_solves(puzzle, &least)?;
                solution = least;
            }
            // "Not unique" rests on two solutions being different.
            if previous.as_ref() == Some(&solution) {
                return Err(Error::Mismatch("an engine gave the same solution twice".into()).into());
            }
            if fingerprinted {
                sum = sum.wrapping_add(Fingerprint::of(&solution).0);
            }
            let wants_more = visit(previous.insert(solution)).is_continue();
            run.tally(1).and(if wants_more { Ok(()) } else { Err(Halt::Enough) })
        });
        Ok(Self { fingerprint: Fingerprint(sum), ..Self::ended(flow, run)? })
    }

    /// By the engine's own way to count, or else by listing.
    pub fn count(engine: &dyn Searcher, puzzle: &Puzzle, run: &Run) -> Result<Self> {
        match engine.count(puzzle, run) {
            Some(flow) => Self::ended(flow, run),
            None => Self::list(puzzle, run, false, &mut |_| ControlFlow::Continue(()), |emit| {
                engine.list(puzzle, run, emit)
            }),
        }
    }

    pub fn ended(flow: Flow, run: &Run) -> Result<Self> {
        run.refutation.get().map_or(Ok(()), |(board, weights)| ensure_refutes(board, weights))?;
        let is_cancelled = matches!(flow, Err(Halt::Cancelled));
        let end = match flow {
            Ok(()) => End::Complete,
            Err(Halt::Enough) => End::Stopped,
            Err(Halt::OutOfTime | Halt::Cancelled | Halt::OutOfWork) => End::TimedOut,
            Err(Halt::Failed(error)) => return Err(*error),
        };
        Ok(Self { count: run.found(), end, is_cancelled, stats: run.stats(), fingerprint: Fingerprint::default() })
    }

    /// What the two passes establish together, unless they contradict each other.
    pub fn agreed(sat: Self, native: Self) -> Result<Self> {
        let overtakes = |one: Self, other: Self| other.end == End::Complete && one.count > other.count;
        if overtakes(sat, native) || overtakes(native, sat) {
            let sat = sat.describe();
            let native = native.describe();
            return Err(Error::Mismatch(format!("the engines disagree: sat finds {sat}, backtrack finds {native}")));
        }
        if (sat.end, native.end) == (End::Complete, End::Complete) && sat.fingerprint != native.fingerprint {
            let cause = format!("the engines disagree: each finds {}, but not the same ones", sat.describe());
            return Err(Error::Mismatch(cause));
        }
        Ok(Self {
            count: sat.count.max(native.count),
            end: if native.end == End::TimedOut { native.end } else { sat.end },
            is_cancelled: sat.is_cancelled || native.is_cancelled,
            stats: Stats { nodes: native.stats.nodes, ..sat.stats },
            fingerprint: sat.fingerprint,
        })
    }

    /// For a count that time may have cut shorter than an earlier one.
    pub fn at_least(self, known: u64) -> Self {
        if self.end == End::TimedOut { Self { count: self.count.max(known), ..self } } else { self }
    }

    fn describe(self) -> String {
        let bound = if self.end == End::Complete { "exactly" } else { "at least" };
        format!("{bound} {} solution{}", self.count, if self.count == 1 { "" } else { "s" })
    }

    pub fn outcome(self, method: Method, started: Instant) -> Outcome {
        let Self { count, end, is_cancelled, .. } = self;
        Outcome { count, end, is_cancelled, method, stats: Stats { elapsed: started.elapsed(), ..self.stats } }
    }
}

/// Lets through the least member of each class under rotation and reflection.
struct Classes {
    /// A full listing meets each class's least member, so it needs no memory. A partial one may never meet any.
    seen: Option<HashSet<Fingerprint>>,
}

impl Classes {
    /// A few megabytes of fingerprints. A listing that wants more is long enough to meet least members.
    const MOST_REMEMBERED: u64 = 100_000;

    fn new(size: usize, limit: Option<u64>) -> Self {
        let partial = size > Queens::MAX_COUNTED_SIZE || limit.is_some_and(|limit| limit <= Self::MOST_REMEMBERED);
        Self { seen: partial.then(HashSet::new) }
    }

    fn admit(&mut self, solution: &Solution) -> Option<Solution> {
        let mut images = Symmetry::all().map(|symmetry| symmetry.solution(solution));
        match &mut self.seen {
            Some(seen) => images.min().filter(|least| seen.insert(Fingerprint::of(least))),
            None => images.all(|image| image >= *solution).then(|| solution.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: [usize; 4] = [1, 3, 0, 2];
    const SECOND: [usize; 4] = [2, 0, 3, 1];

    /// The pass of an engine that claims these solutions of the 4×4 board.
    fn claim(solutions: &[[usize; 4]], end: Flow) -> Result<Pass> {
        let search =
            |emit: Emit| solutions.iter().try_for_each(|queens| emit(Solution::Queens(queens.to_vec()))).and(end);
        Pass::list(&Queens::new(4)?.into(), &Run::default(), true, &mut |_| ControlFlow::Continue(()), search)
    }

    fn compare(sat: Result<Pass>, native: Result<Pass>) -> std::result::Result<(u64, End), String> {
        match sat.and_then(|sat| Pass::agreed(sat, native?)) {
            Ok(pass) => Ok((pass.count, pass.end)),
            Err(Error::Mismatch(cause)) => Err(cause),
            Err(other) => panic!("{other}"),
        }
    }

    #[test]
    fn order_and_first_solutions_may_differ() {
        assert_eq!(compare(claim(&[FIRST, SECOND], Ok(())), claim(&[SECOND, FIRST], Ok(()))), Ok((2, End::Complete)));
        let stopped = |queens| claim(&[queens], Err(Halt::Enough));
        assert_eq!(compare(stopped(FIRST), stopped(SECOND)), Ok((1, End::Stopped)));
    }

    #[test]
    fn one_engine_out_of_time_leaves_the_answer_undecided() {
        assert_eq!(compare(claim(&[FIRST], Ok(())), claim(&[], Err(Halt::OutOfTime))), Ok((1, End::TimedOut)));
    }

    #[test]
    fn each_kind_of_disagreement_is_a_mismatch() {
        let cases = [
            (claim(&[FIRST], Err(Halt::Enough)), claim(&[], Ok(())), "backtrack finds exactly 0"),
            (claim(&[FIRST], Ok(())), claim(&[FIRST, SECOND], Err(Halt::OutOfTime)), "backtrack finds at least 2"),
            (claim(&[FIRST], Ok(())), claim(&[SECOND], Ok(())), "not the same ones"),
            (claim(&[[0, 1, 2, 3]], Ok(())), claim(&[FIRST], Ok(())), "the verifier rejects"),
            (claim(&[FIRST, FIRST], Ok(())), claim(&[FIRST, FIRST], Ok(())), "twice"),
        ];
        for (sat, native, words) in cases {
            assert!(compare(sat, native).unwrap_err().contains(words), "{words}");
        }
    }
}
