//! A puzzle's formula for other programs: DIMACS out, verified models in, and certificates.

use std::collections::HashSet;
use std::fmt;
use std::io::{BufRead, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use web_time::Instant;

use super::cubes::Cubes;
use super::decode::{Decoder, fault_in};
use super::outcome::{Method, Outcome};
use super::pass::{Fingerprint, Pass, ensure_solves};
use crate::puzzle::{Fact, Puzzle, Solution};
use crate::sat::cnf::{AtMostOne, Cnf, Lit, MAX_CLAUSES, ModelReader};
use crate::sat::{ClauseGroup, Encoding, Exported, Numbering, Purpose, Sat, Style, too_many_clauses, write_refutation};
use crate::search::{Deadline, Emit, Flow, Pace, Run, Stats};
use crate::support::VERSION;
use crate::support::error::{Error, Result};
use crate::support::id::Id;

/// A puzzle in conjunctive normal form, with exactly one model for each solution.
///
/// ```
/// use skyqueen::{AtMostOne, Solver};
///
/// let formula = Solver::new().at_most_one(AtMostOne::Pairwise).formula(&"queens:4".parse()?)?;
/// assert_eq!(formula.clauses().next(), Some(vec![1, 2, 3, 4]));
///
/// let mut dimacs = Vec::new();
/// formula.write_dimacs(&mut dimacs)?;
/// assert!(String::from_utf8_lossy(&dimacs).contains("p cnf 16 84"));
/// # Ok::<(), skyqueen::Error>(())
/// ```
pub struct Formula {
    puzzle: Puzzle,
    exported: Exported,
    stats: Stats,
    id: Option<Id>,
    style: Style,
    is_projected: bool,
    cubes: Vec<Vec<Lit>>,
    excluded: usize,
    deadline: Deadline,
}

impl Formula {
    /// Encodes a puzzle. Fails if the formula would have more than 20 million clauses.
    pub fn new(puzzle: &Puzzle, encoding: Encoding, at_most_one: AtMostOne) -> Result<Self> {
        Self::encode(
            puzzle,
            Sat { encoding, at_most_one, ..Sat::default() },
            Style::default(),
            &Deadline::default(),
            None,
        )
    }

    pub(super) fn encode(
        puzzle: &Puzzle,
        sat: Sat,
        style: Style,
        deadline: &Deadline,
        timeout: Option<Duration>,
    ) -> Result<Self> {
        let started = Instant::now();
        let mut stats = Stats::default();
        let encoded = sat.encode(puzzle, Purpose::Export(style), Pace::unwatched(&deadline.within(timeout)))?;
        encoded.describe(&mut stats);
        let exported = Exported::new(encoded)?;
        stats.elapsed = started.elapsed();
        Ok(Self {
            puzzle: puzzle.clone(),
            exported,
            stats,
            id: None,
            style,
            is_projected: false,
            cubes: Vec::new(),
            excluded: 0,
            deadline: deadline.clone(),
        })
    }

    /// Names the puzzle in the comments.
    #[must_use]
    pub fn id(self, id: Option<Id>) -> Self {
        Self { id, ..self }
    }

    /// Adds the model counting competition's `c t pmc` and `c p show` lines, for the cell variables.
    #[must_use]
    pub fn projected(self, is_projected: bool) -> Self {
        Self { is_projected, ..self }
    }

    pub(crate) fn cnf(&self) -> &Cnf {
        &self.exported.cnf
    }

    /// Splits it into at least this many cubes, where the puzzle has room for them.
    pub(crate) fn in_cubes(mut self, wanted: u64) -> Result<Self> {
        /// The last choice may multiply their number by the size of the board.
        const MOST: u64 = 10_000_000;
        let cubes = Cubes::at_least(wanted.min(MOST), &self.puzzle);
        if cubes.count_up_to(MOST) == MOST {
            return Err(Error::Refused(format!("the cubes would pass the limit of {} million", MOST / 1_000_000)));
        }
        cubes.for_each(&mut |cube| {
            self.cubes.push(self.exported.literals(cube));
            Ok(())
        })?;
        Ok(self)
    }

    /// What each variable means, from variable 1 on. The helpers are among them if [names](crate::jobs::Encode::names)
    /// were asked for.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.exported.meanings()
    }

    /// What its clauses stand for: each run of them, in order, with its rule or clue.
    ///
    /// ```
    /// let formula = skyqueen::Solver::new().formula(&"queens:4".parse()?)?;
    /// let first = &formula.groups()[0];
    /// assert_eq!((first.text.as_str(), first.clauses.len()), ("row 1 has exactly one queen", 7));
    /// assert_eq!(formula.in_words(&[-1, -2]), "not both: r1c1 has a queen, and r1c2 has a queen");
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn groups(&self) -> &[ClauseGroup] {
        &self.exported.groups
    }

    /// A clause over its variables, as a sentence. Helpers have their meanings if [names](crate::jobs::Encode::names)
    /// were asked for.
    pub fn in_words(&self, clause: &[i32]) -> String {
        self.exported.in_words(clause)
    }

    /// What a cell variable, from 1, puts on the board when it is true. A helper puts nothing there.
    ///
    /// ```
    /// use skyqueen::parts::{Fact, Position};
    ///
    /// let formula = skyqueen::Solver::new().formula(&"queens:4".parse()?)?;
    /// assert_eq!(formula.fact(7), Some(Fact::Placed(Position::new(1, 2))));
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn fact(&self, variable: usize) -> Option<Fact> {
        let layout = self.exported.layout;
        (1..=layout.choices()).contains(&variable).then(|| layout.fact(variable - 1))
    }

    /// The clause that [`exclude`](Self::exclude) would add for a solution of its puzzle. It denies each of the
    /// solution's true cell variables.
    pub fn blocking_clause(&self, solution: &Solution) -> Vec<i32> {
        self.exported.blocking_clause(solution).into_iter().map(Lit::to_dimacs).collect()
    }

    /// The formula's size, how many lines took each encoding, and how long it took to make.
    pub fn stats(&self) -> Stats {
        Stats { variables: self.exported.cnf.variables(), clauses: self.exported.cnf.clause_count(), ..self.stats }
    }

    /// The clauses, numbered as in DIMACS: variables count from 1, and a negative number is a negated one.
    pub fn clauses(&self) -> impl Iterator<Item = Vec<i32>> {
        self.exported.cnf.clauses().map(|clause| clause.iter().map(|literal| literal.to_dimacs()).collect())
    }

    /// Writes DIMACS CNF, with comments that map the variables to cells.
    pub fn write_dimacs(&self, out: impl Write) -> Result<()> {
        let counted = if self.style.is_fundamental { "class under rotation and reflection" } else { "solution" };
        let notes = [
            Some(format!("skyqueen: {}", self.puzzle.describe())),
            Some(format!("version: {VERSION}")),
            self.id.as_ref().map(|id| format!("id: {id}")),
            Some(match self.excluded {
                0 if self.style.is_loose => format!("the cell variables have one assignment for each {counted}"),
                0 => format!("the formula has exactly one model for each {counted}"),
                excluded => format!("the last {excluded} clauses each rule out one solution"),
            }),
        ];
        Ok(self.exported.write(
            &notes.into_iter().flatten().collect::<Vec<_>>(),
            self.is_projected,
            &self.cubes,
            out,
        )?)
    }

    /// Reads what a SAT solver printed for this formula, and hands each model to `visit` as a verified solution. Only
    /// the cell variables are looked at, so the formula may have been given more clauses and helpers.
    ///
    /// [`End::Complete`](crate::End) is the solver's word that there are no other models, and
    /// [`End::TimedOut`](crate::End) means that it gave up. A model that is no solution is an error. So is that word,
    /// if a quick count shows that the puzzle has more solutions and none has been [excluded](Self::exclude).
    pub fn decode(&self, output: impl BufRead, visit: impl FnMut(&Solution) -> ControlFlow<()>) -> Result<Outcome> {
        if self.excluded > 0 {
            return self.decode_strictly(output, visit);
        }
        let is_fundamental = self.style.is_fundamental;
        let decoder = Decoder {
            puzzle: &self.puzzle,
            numbering: &Numbering::default(),
            is_fundamental,
            deadline: &self.deadline,
        };
        let (outcome, _is_confirmed) = decoder.decode(output, visit)?;
        Ok(Outcome { stats: Stats { elapsed: outcome.stats.elapsed, ..self.stats() }, ..outcome })
    }

    /// For testing a solver: each model must satisfy every clause, and the solver's word is taken.
    pub(crate) fn decode_strictly(
        &self,
        output: impl BufRead,
        mut visit: impl FnMut(&Solution) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        let started = Instant::now();
        let pass = Pass::list(&self.puzzle, &Run::default(), false, &mut visit, |emit| self.read_models(output, emit))?;
        Ok(Pass { stats: self.stats(), ..pass }.outcome(Method::Sat, started))
    }

    /// `Ok` if the solver says that there are no other models.
    pub(super) fn read_models(&self, output: impl BufRead, emit: Emit) -> Flow {
        let mut reader = ModelReader::new(output, Some(self.exported.cnf.variables()));
        let mut seen = HashSet::new();
        while let Some(model) = reader.next_model()? {
            self.deadline.check()?;
            let solution = self.exported.solution(&model.true_variables).map_err(|clause| {
                let cause = match model.is_closed {
                    _ if clause + self.excluded > self.exported.cnf.clause_count() => {
                        "is one that was ruled out".into()
                    }
                    true => format!("breaks clause {clause}"),
                    false => format!("breaks clause {clause} and does not end in 0; was it cut short?"),
                };
                fault_in(&model, &cause)
            })?;
            if seen.insert(Fingerprint::of(&solution)) {
                emit(solution)?;
            } else if !self.style.is_loose {
                return Err(fault_in(&model, "repeats an earlier one").into());
            }
        }
        reader.ending()
    }

    /// Adds a clause that rules out one solution. Fails if it is not a solution, or the formula is at its limit.
    pub fn exclude(&mut self, solution: &Solution) -> Result<()> {
        ensure_solves(&self.puzzle, solution).map_err(|error| Error::Invalid(error.to_string()))?;
        if self.exported.cnf.clause_count() >= MAX_CLAUSES {
            return Err(too_many_clauses("each solution takes one"));
        }
        self.exported.block(solution);
        self.excluded += 1;
        Ok(())
    }

    /// Writes a DRAT proof that the formula has no model, and returns true; or returns false if it has one.
    pub fn refute(&self, proof: impl Write, timeout: Option<Duration>) -> Result<bool> {
        Ok(write_refutation(&self.exported.cnf, proof, &self.deadline.within(timeout))?)
    }
}

/// The clauses are left out, since there may be millions.
impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Formula").field("puzzle", &self.puzzle).field("stats", &self.stats()).finish_non_exhaustive()
    }
}
