//! The only module that touches varisat, and the home of its quirks.

use std::io::{self, Write};

use itertools::Itertools;
use varisat::config::SolverConfigUpdate;
use varisat::dimacs::DimacsParser;
use varisat::solver::SolverError;
use varisat::{ExtendFormula, ProofFormat};
use varisat_internal_proof::binary_format::Parser;
use varisat_internal_proof::{DeleteClauseProof, ProofStep};

use crate::sat::cnf::{Cnf, Lit};
use crate::search::{Deadline, Flow, Halt, Pace, Run, Work};
use crate::support::error::{Error, Result};

/// About a millisecond of loading.
const CLAUSES_PER_REPORT: usize = 4096;

/// The [`Work`] of loading a clause, of reading a model's variable, and of the search behind a byte of proof.
const WORK_PER_CLAUSE: Work = 100;
const WORK_PER_VARIABLE: Work = 100;
const WORK_PER_PROOF_BYTE: Work = 120;

/// With 32-bit words, varisat's proof code overflows a shift. That is harmless, but a debug build panics on it, and so
/// can only report, and be stopped, between solutions.
const CAN_WRITE_PROOFS: bool = !cfg!(all(target_pointer_width = "32", debug_assertions));

/// A loaded solver. It is not `Send`, so each worker makes its own.
pub(crate) struct Varisat<'a> {
    inner: varisat::Solver<'a>,
    pace: Pace<'a>,
    clause: Vec<varisat::Lit>,
}

impl<'a> Varisat<'a> {
    pub fn load(cnf: &Cnf, pace: Pace<'a>) -> Flow<Self> {
        Self::fill(keeping(pace), cnf, pace)
    }

    /// The same, and adds its conflicts to the run's statistics if they are wanted.
    pub fn load_for(run: &'a Run, cnf: &Cnf, pace: Pace<'a>) -> Flow<Self> {
        run.record(|stats| stats.has_run_varisat = true);
        if !run.counts_conflicts || !CAN_WRITE_PROOFS {
            return Self::load(cnf, pace);
        }
        let mut inner = varisat::Solver::new();
        inner.write_proof(Paced { out: Conflicts { run, unparsed: Vec::new() }, pace }, ProofFormat::Varisat);
        Self::fill(inner, cnf, pace)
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

    /// From now on, a model must have these literals, and no longer any that were assumed before.
    pub fn assume(&mut self, literals: impl Iterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals.map(|literal| varisat::Lit::from_index(literal.variable(), literal.is_positive())));
        self.inner.assume(&self.clause);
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
    let mut solver = Varisat::fill(inner, cnf, pace)?;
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
    if pace.can_stop() && CAN_WRITE_PROOFS {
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

/// varisat has no statistics, but its proof has a step for each clause that it learns from a conflict.
struct Conflicts<'a> {
    run: &'a Run,
    /// The start of a step whose end is still to come.
    unparsed: Vec<u8>,
}

impl Write for Conflicts<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unparsed.extend_from_slice(bytes);
        let mut parser = Parser::default();
        let mut rest = &self.unparsed[..];
        let mut left = rest.len();
        while let Ok(step) = parser.parse_step(&mut rest) {
            left = rest.len();
            match step {
                ProofStep::AtClause { .. } => self.run.record(|stats| stats.conflicts += 1),
                // The step before this was no conflict: it only shortened the clause that is deleted here.
                ProofStep::DeleteClause { proof: DeleteClauseProof::Simplified, .. } => {
                    self.run.record(|stats| stats.conflicts = stats.conflicts.saturating_sub(1));
                }
                _ => {}
            }
        }
        self.unparsed.drain(..self.unparsed.len() - left);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
