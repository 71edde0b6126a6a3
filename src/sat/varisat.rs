//! The only module that touches varisat, and the home of its quirks.

use std::io::{self, Write};

use itertools::Itertools;
use varisat::config::SolverConfigUpdate;
use varisat::dimacs::DimacsParser;
use varisat::solver::SolverError;
use varisat::{ExtendFormula, ProofFormat};

use crate::sat::cnf::{Cnf, Lit};
use crate::search::{Deadline, Flow, Halt, Pace, Work};
use crate::support::error::{Error, Result};

/// About a millisecond of loading.
const CLAUSES_PER_REPORT: usize = 4096;

/// The [`Work`] of loading a clause, of reading a model's variable, and of the search behind a byte of proof.
const WORK_PER_CLAUSE: Work = 100;
const WORK_PER_VARIABLE: Work = 100;
const WORK_PER_PROOF_BYTE: Work = 120;

/// A loaded solver. It is not `Send`, so each worker makes its own.
pub(super) struct Solver<'a> {
    inner: varisat::Solver<'a>,
    pace: Pace<'a>,
    clause: Vec<varisat::Lit>,
}

impl<'a> Solver<'a> {
    pub fn load(cnf: &Cnf, pace: Pace<'a>) -> Flow<Self> {
        Self::fill(keeping(pace), cnf, pace)
    }

    fn fill(mut inner: varisat::Solver<'a>, cnf: &Cnf, pace: Pace<'a>) -> Flow<Self> {
        // A long memory for which variables matter suits these formulas better than the default of 0.95.
        let config = SolverConfigUpdate { vsids_decay: Some(0.99), ..SolverConfigUpdate::new() };
        inner.config(&config).expect("the decay is within varisat's range");
        // A proof uses the solver's own numbers, which match ours only if the variables are made in order.
        for _ in 0..cnf.variables() {
            inner.new_var();
        }
        let mut solver = Self { inner, pace, clause: Vec::new() };
        for (index, clause) in cnf.clauses().enumerate() {
            if index % CLAUSES_PER_REPORT == 0 {
                pace.spend(WORK_PER_CLAUSE * CLAUSES_PER_REPORT.min(cnf.clause_count() - index) as Work)?;
            }
            solver.add(clause.iter().copied());
        }
        Ok(solver)
    }

    pub fn add(&mut self, clause: impl Iterator<Item = Lit>) {
        self.clause.clear();
        for literal in clause {
            match literal {
                Lit::TRUE => return,
                Lit::FALSE => {}
                _ => self.clause.push(varisat::Lit::from_index(literal.variable(), literal.is_positive())),
            }
        }
        self.inner.add_clause(&self.clause);
    }

    /// The variables below `count` that are true in a model, or `None` if there is no model.
    pub fn solve(&mut self, count: usize) -> Flow<Option<Vec<usize>>> {
        self.pace.spend(WORK_PER_VARIABLE * count as Work)?;
        if !self.inner.solve().map_err(|error| halt(error, self.pace))? {
            return Ok(None);
        }
        let model = self.inner.model().unwrap_or_default();
        let true_variables = model.iter().filter(|literal| literal.is_positive()).map(|literal| literal.index());
        Ok(Some(true_variables.filter(|&variable| variable < count).collect()))
    }
}

/// Writes a DRAT proof that the formula has no model, and returns false if it has one.
///
/// The solver is fresh and runs once: its DRAT output panics on assumptions and on clauses added after a solve.
pub(crate) fn write_refutation(cnf: &Cnf, out: impl Write, deadline: &Deadline) -> Flow<bool> {
    let mut inner = varisat::Solver::new();
    let pace = Pace::unwatched(deadline);
    inner.write_proof(Paced { out, pace }, ProofFormat::Drat);
    let mut solver = Solver::fill(inner, cnf, pace)?;
    let refuted = solver.solve(0)?.is_none();
    solver.inner.close_proof().map_err(|error| halt(error, pace))?;
    Ok(refuted)
}

/// Plays the part of an outside solver: reads DIMACS with varisat's own parser, and prints up to `most` models.
///
/// Each is blocked on all of its variables, so that two models of one solution both show.
pub(crate) fn print_models(dimacs: &[u8], most: u64, deadline: &Deadline) -> Result<String> {
    let pace = Pace::unwatched(deadline);
    let mut solver = keeping(pace);
    let formula = DimacsParser::parse(dimacs).map_err(|error| Error::Invalid(format!("bad DIMACS: {error}")))?;
    solver.new_var_iter(formula.var_count()).count();
    solver.add_formula(&formula);
    let mut printed = String::new();
    for _ in 0..most {
        let Some(model) = solver.solve().map_err(|error| halt(error, pace))?.then(|| solver.model()).flatten() else {
            return Ok(printed + "s UNSATISFIABLE\n");
        };
        printed += &format!("s SATISFIABLE\nv {} 0\n", model.iter().map(|literal| literal.to_dimacs()).format(" "));
        solver.add_clause(&model.iter().map(|&literal| !literal).collect_vec());
    }
    Ok(printed)
}

/// varisat has no limits and tells nothing of its work. But it writes a proof as it goes, and stops when that fails.
fn keeping(pace: Pace) -> varisat::Solver {
    let mut solver = varisat::Solver::new();
    // With 32-bit words, varisat's proof code overflows a shift. That is harmless, but a debug build panics on it, and
    // so can only report, and be stopped, between solutions.
    if pace.can_stop() && !cfg!(all(target_pointer_width = "32", debug_assertions)) {
        solver.write_proof(Paced { out: io::sink(), pace }, ProofFormat::Varisat);
    }
    solver
}

fn halt(error: SolverError, pace: Pace) -> Halt {
    if let Err(halt) = pace.spend(0) {
        return halt;
    }
    match error {
        SolverError::ProofIoError { cause } => Error::Io(cause).into(),
        other => Error::Undecided(format!("the SAT solver stopped: {other}")).into(),
    }
}

struct Paced<'a, W> {
    out: W,
    pace: Pace<'a>,
}

impl<W: Write> Write for Paced<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A solver writes once more as it is dropped, and the watcher must not be set to work in the midst of a panic.
        if std::thread::panicking() || self.pace.spend(WORK_PER_PROOF_BYTE * bytes.len() as Work).is_err() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
