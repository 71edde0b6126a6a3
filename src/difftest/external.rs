//! Somebody else's SAT solver as a voice.

use super::voices::{Heard, some_formula};
use crate::puzzle::Puzzle;
use crate::search::Deadline;
use crate::solve::{Formula, of_output};
use crate::support::error::Result;

/// Runs another SAT solver on a formula, and returns what it printed. A crash or a time-out is `Error::Undecided`.
pub(super) type ExternalSolver = Box<dyn Fn(&Formula) -> Result<Vec<u8>> + Send + Sync>;

/// The solver gets the formula as it is, and then with every solution ruled out, when it must find no model.
pub(super) fn compare(puzzle: &Puzzle, reference: &Heard, solve: &ExternalSolver, deadline: &Deadline) -> Result<()> {
    let ask = |formula: &Formula, expected: &Heard, name: &str| {
        expected.hear(name, |visit| formula.decode_strictly(&solve(formula)?[..], visit).map_err(of_output))
    };
    let mut formula = some_formula(puzzle, deadline)?;
    ask(&formula, reference, "the external solver")?;
    if reference.complete && !reference.solutions.is_empty() {
        reference.solutions.iter().try_for_each(|solution| formula.exclude(solution))?;
        let none = Heard { solutions: Default::default(), complete: true };
        ask(&formula, &none, "the external solver, with every solution ruled out")?;
    }
    Ok(())
}
