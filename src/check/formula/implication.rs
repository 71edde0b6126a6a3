//! Whether one formula implies the clauses of another. This needs no list of solutions, so it works on a board of any
//! size, but only for clauses that have no helpers.

use std::cell::Cell;

use itertools::Itertools;

use super::theirs::{Flaw, Theirs};
use crate::puzzle::Solution;
use crate::sat::cnf::{Cnf, Lit};
use crate::sat::{Layout, Varisat};
use crate::search::{Deadline, Flow, Halt, MILLISECOND, Pace, Work};

/// For each clause. One that follows only by counting, as in the pigeonhole principle, would take for ever.
const PATIENCE: Work = 1000 * MILLISECOND;
const PATIENCE_FOR_A_LINE: Work = 100 * MILLISECOND;

/// `ours` has pairwise clauses, so that a queens formula has no helpers.
pub(super) fn admits(theirs: &Theirs, ours: &Cnf, deadline: &Deadline) -> Flow<Flaw<Vec<usize>>> {
    let breach = |clauses: &[&[Lit]], patience| breach(&theirs.cnf, clauses, theirs.layout, patience, deadline);
    let clauses = without_helpers(ours, theirs.layout);
    let Layout::Queens { size } = theirs.layout else {
        return Ok(unless_partial(breach(&clauses, PATIENCE)?, clauses.len() < ours.clause_count()));
    };
    let is_at_least_one = |clause: &&[Lit]| clause.len() > 1 && clause.iter().all(|literal| literal.is_positive());
    let (lines, others): (Vec<_>, Vec<_>) = clauses.into_iter().partition(is_at_least_one);
    match breach(&others, PATIENCE)? {
        Flaw::Absent => {}
        flaw => return Ok(flaw),
    }
    // With at most one queen on each line, a queen in each row is one in each column, and the other way round. A
    // formula need state only one of the two, and the other then follows by counting alone.
    let is_row = |clause: &&[Lit]| clause.iter().map(|literal| literal.variable() / size).all_equal();
    let (rows, columns): (Vec<_>, Vec<_>) = lines.into_iter().partition(is_row);
    match breach(&rows, PATIENCE_FOR_A_LINE)? {
        Flaw::Unknown => breach(&columns, PATIENCE_FOR_A_LINE),
        settled => Ok(settled),
    }
}

pub(super) fn loses(theirs: &Theirs, ours: &Cnf, deadline: &Deadline) -> Flow<Flaw<Solution>> {
    let clauses = without_helpers(&theirs.cnf, theirs.layout);
    let flaw = breach(ours, &clauses, theirs.layout, PATIENCE, deadline)?;
    Ok(match unless_partial(flaw, clauses.len() < theirs.cnf.clause_count()) {
        Flaw::Found(choices) => Flaw::Found(theirs.layout.solution(choices.into_iter())),
        Flaw::Absent => Flaw::Absent,
        Flaw::Unknown => Flaw::Unknown,
    })
}

fn without_helpers(cnf: &Cnf, layout: Layout) -> Vec<&[Lit]> {
    cnf.clauses().filter(|clause| clause.iter().all(|literal| literal.variable() < layout.choices())).collect()
}

/// Finding nothing among some of the clauses shows nothing.
fn unless_partial<T>(flaw: Flaw<T>, is_partial: bool) -> Flaw<T> {
    if is_partial && matches!(flaw, Flaw::Absent) { Flaw::Unknown } else { flaw }
}

/// The true cell variables of a model of `cnf` that breaks one of the clauses.
fn breach(
    cnf: &Cnf,
    clauses: &[&[Lit]],
    layout: Layout,
    patience: Work,
    deadline: &Deadline,
) -> Flow<Flaw<Vec<usize>>> {
    let left = Cell::new(Work::MAX);
    let watcher = |work| {
        left.set(left.get().saturating_sub(work));
        if left.get() > 0 { Ok(()) } else { Err(Halt::OutOfWork) }
    };
    let mut solver = Varisat::load(cnf, Pace { deadline, watcher: Some(&watcher) })?;
    for clause in clauses {
        left.set(patience);
        solver.assume(clause.iter().map(|&literal| !literal));
        match solver.solve(layout.choices()) {
            Ok(None) => {}
            Ok(Some(choices)) => return Ok(Flaw::Found(choices)),
            Err(Halt::OutOfWork) => return Ok(Flaw::Unknown),
            Err(halt) => return Err(halt),
        }
    }
    Ok(Flaw::Absent)
}
