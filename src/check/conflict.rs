//! From many facts that contradict each other to a few.
//!
//! Every subset is solved afresh, so the result does not rest on varisat's cores, which can be wrong.

use super::pare_down::{drop_each, pare_down};
use crate::puzzle::{Fact, House, Position, Puzzle};
use crate::search::{MILLISECOND, Work};
use crate::solve::{Budgets, Solver};
use crate::support::error::{Error, Result};

/// Facts that leave a board without a solution.
pub(super) struct Conflict {
    pub facts: Vec<Fact>,
    /// False if time ran out before each was shown to be needed.
    pub is_minimal: bool,
}

/// `facts` are known to leave `board` without a solution.
pub(super) fn conflict(solver: &Solver, board: &Puzzle, mut facts: Vec<Fact>) -> Result<Conflict> {
    let shrunk = shrink(solver, board, &mut facts);
    facts.sort_unstable();
    match shrunk {
        Ok(()) => Ok(Conflict { facts, is_minimal: true }),
        Err(Error::Undecided(_)) => Ok(Conflict { facts, is_minimal: false }),
        Err(error) => Err(error),
    }
}

/// Those facts of a conflict without which, each alone, the rest of `all` have a solution. Any such fact is in every
/// conflict. The work is limited, since the verdict stands without them.
pub(super) fn suspects(solver: &Solver, board: &Puzzle, all: &[Fact], conflict: &[Fact]) -> Result<Vec<Fact>> {
    const WORK_IN_ALL: Work = 200 * MILLISECOND;
    let mut suspects = Vec::new();
    for &fact in conflict {
        let without = board.clone().with(all.iter().copied().filter(|&other| other != fact));
        match solver.solves_within(WORK_IN_ALL / conflict.len() as Work, &without) {
            Ok(is_solved) => suspects.extend(is_solved.then_some(fact)),
            Err(Error::Undecided(_)) => break,
            Err(error) => return Err(error),
        }
    }
    Ok(suspects)
}

fn shrink(solver: &Solver, board: &Puzzle, facts: &mut Vec<Fact>) -> Result<()> {
    if facts.is_empty() {
        return Ok(());
    }
    let with = |facts: &[Fact]| board.clone().with(facts.iter().copied());
    let trial = solver.clone().budgets(Budgets::FIRST_ANSWER);
    let contradict = |facts: &[Fact]| Ok::<_, Error>(trial.solve(&with(facts))?.is_none());
    // A typo is refuted at a glance, while a large board without it is slow to fill. So the bulk goes on glances
    // alone, and only what is left is solved to the end.
    let plainly_contradict = |facts: &[Fact]| solver.refutes_at_a_glance(&with(facts));
    if plainly_contradict(facts)? {
        // The clues go first: the few that stay show which cells matter, and those cells are tried last.
        let (mut cells, mut clues): (Vec<Fact>, Vec<Fact>) = facts.iter().partition(|fact| fact.position().is_some());
        pare_down(&mut clues, |clues| plainly_contradict(&[clues, &cells].concat()))?;
        sort_towards(&clues, &mut cells, board.size());
        *facts = [cells, clues].concat();
        pare_down(facts, plainly_contradict)?;
        drop_each(facts, contradict)?;
    } else {
        pare_down(facts, contradict)?;
    }
    match solver.solve(&with(facts))? {
        None => Ok(()),
        Some(_) => Err(Error::Mismatch("facts that were taken to contradict each other do not".into())),
    }
}

/// Puts last the cells that the clues look at, and before them those that narrow down an empty cell in their sight.
fn sort_towards(clues: &[Fact], cells: &mut [Fact], size: usize) {
    let sight = |clue: &Fact| match *clue {
        Fact::Clue { side, index, .. } => Some(House::sight(side, index, size)),
        _ => None,
    };
    let in_sight: Vec<Position> = clues.iter().filter_map(sight).flatten().collect();
    let is_empty = |at: &Position| cells.iter().all(|cell| cell.position() != Some(*at));
    let empty: Vec<Position> = in_sight.iter().copied().filter(is_empty).collect();
    let bears_on_empty = |at: Position| empty.iter().any(|empty| empty.row == at.row || empty.column == at.column);
    cells.sort_by_cached_key(|cell| cell.position().map(|at| (in_sight.contains(&at), bears_on_empty(at))));
}
