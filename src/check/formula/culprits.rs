//! The clauses that rule out a lost solution.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::theirs::Theirs;
use crate::check::pare_down::pare_down;
use crate::puzzle::Solution;
use crate::sat::cnf::{Cnf, Lit};
use crate::sat::{Varisat, clause_in_words};
use crate::search::{Deadline, Halt, Pace};

/// Paring down ends once this many clauses have been loaded in all, which is about a second's work.
const MOST_LOADED: usize = 2_000_000;

/// A clause of somebody's formula.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Culprit {
    /// The line that it starts on, from 1. In a list of clauses, its place there.
    pub line: usize,
    /// Its literals.
    pub clause: Vec<i32>,
    /// What it says.
    pub text: String,
}

/// The places of clauses that rule the solution out, and whether each does so by itself.
pub(super) fn find(theirs: &Theirs, solution: &Solution, deadline: &Deadline) -> (Vec<usize>, bool) {
    let values = theirs.values_in(solution);
    let is_cell = |literal: &Lit| literal.variable() < values.len();
    let is_met = |clause: &[Lit]| clause.iter().any(|literal| is_cell(literal) && literal.holds(&values));
    let helpers_of = |clause: &[Lit]| clause.iter().copied().filter(|literal| !is_cell(literal)).collect_vec();
    let unmet = theirs.cnf.clauses().enumerate().filter(|(_, clause)| !is_met(clause));
    let unmet = unmet.map(|(index, clause)| (index, helpers_of(clause))).collect_vec();
    let broken = unmet.iter().filter(|(_, helpers)| helpers.is_empty()).map(|&(index, _)| index).collect_vec();
    if !broken.is_empty() {
        return (broken, true);
    }
    let mut loaded = 0;
    let mut needed = unmet.iter().collect_vec();
    // The clauses that are left when it is cut short still rule the solution out.
    let _cut_short = pare_down(&mut needed, |rest| {
        loaded += rest.len();
        if loaded > MOST_LOADED {
            return Err(Halt::OutOfWork);
        }
        let mut cnf = Cnf::default();
        // Only the helpers that are left get a variable, since each takes as long to load as a clause.
        let mut renumbered = FxHashMap::default();
        for (_, helpers) in rest {
            let literals = helpers.iter().map(|literal| {
                renumbered.entry(literal.variable()).or_insert_with(|| cnf.fresh()).signed(literal.is_positive())
            });
            let clause = literals.collect_vec();
            cnf.add(clause);
        }
        Ok(Varisat::load(&cnf, Pace::unwatched(deadline))?.solve(0)?.is_none())
    });
    (needed.into_iter().map(|&(index, _)| index).collect(), false)
}

/// `places` are ascending.
pub(super) fn describe(theirs: &Theirs, places: &[usize]) -> Vec<Culprit> {
    let clauses = theirs.written.clauses().enumerate().filter(|(index, _)| places.contains(index));
    let describe = |(index, clause): (usize, &[i32])| Culprit {
        line: theirs.written.lines[index],
        clause: clause.to_vec(),
        text: clause_in_words(clause, |variable| theirs.statement(variable)),
    };
    clauses.map(describe).collect()
}
