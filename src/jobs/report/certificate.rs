//! A certificate that a puzzle has exactly these solutions.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use super::listing::Listing;
use super::result::Report;
use crate::format::Record;
use crate::puzzle::Solution;
use crate::solve::{End, Outcome, Solver};
use crate::support::error::{Error, Result};
use crate::support::prose::counted;

/// Lists every solution, and proves that there is no other. `create` is asked for a writer for each of three files:
///
/// | Name | Contents |
/// |---|---|
/// | `solutions.json` | The puzzle and all its solutions |
/// | `formula.cnf` | The puzzle's formula, and last a clause that rules out each solution |
/// | `proof.drat` | A DRAT proof that this has no model |
///
/// The solver's time limit is for the whole call, and its limit on solutions does not apply.
///
/// ```
/// use skyqueen::{Queens, Record, Solver, report};
///
/// let outcome = report::certify(&Solver::new(), &Record::new(Queens::new(6)?), |_name| Ok(std::io::sink()))?;
/// assert_eq!(outcome.count, 4);
/// # Ok::<(), skyqueen::Error>(())
/// ```
pub fn certify<W: Write>(
    solver: &Solver,
    record: &Record,
    mut create: impl FnMut(&str) -> io::Result<W>,
) -> Result<Outcome> {
    let solver = solver.clone().limit(None).fundamental(false).until(&solver.deadline());
    let mut formula = solver.formula(&record.puzzle)?.id(record.id.clone());
    let mut solutions = BufWriter::new(create("solutions.json")?);
    let (cnf, proof) = (create("formula.cnf")?, create("proof.drat")?);

    let (mut listing, mut written) = (Listing::for_certificate(record), Ok(()));
    let mut take_down = |solution: &Solution| -> Result<()> {
        let mut text = String::new();
        formula.exclude(solution)?;
        listing.add(solution, &mut text)?;
        Ok(solutions.write_all(text.as_bytes())?)
    };
    let outcome = solver.for_each(&record.puzzle, |solution| {
        written = take_down(solution);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    written?;
    if outcome.end != End::Complete {
        let cause = solver.why_cut_short();
        return Err(Error::Undecided(format!("{cause} after {}", counted(outcome.count, "solution"))));
    }
    solutions.write_all(listing.finish(&Report::listing(record, outcome)).as_bytes())?;
    solutions.flush()?;

    formula.write_dimacs(cnf)?;
    match formula.refute(proof, None)? {
        true => Ok(outcome),
        false => Err(Error::Mismatch("the formula has a model that is not among the solutions listed".into())),
    }
}
