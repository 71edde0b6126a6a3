//! Choosing an engine, verifying what it finds, and checking one engine against the other.

mod cell_values;
mod count_shard;
mod cubes;
mod decode;
mod engine;
mod formula;
mod ledger;
mod outcome;
mod outside;
mod pass;
mod probes;
mod race;
mod referee;
mod shards;
mod slots;
mod trace;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

pub use cell_values::CellValues;
pub(crate) use decode::Decoder;
pub use engine::Engine;
pub use formula::Formula;
pub use outcome::{End, Method, Outcome};
pub(crate) use outside::{Runner, of_output};
pub(crate) use race::race;
pub(crate) use referee::Budgets;
pub(crate) use shards::{BY_CUBES, cubes_of};

use web_time::Instant;

use self::outside::SatEngine;
use self::pass::{Pass, ensure_refutes};
use crate::backtrack::{Backtracker, construct, weights_for};
use crate::puzzle::{Puzzle, Queens, Solution, Weights};
use crate::sat::cnf::AtMostOne;
use crate::sat::{Encoding, Sat, Style};
use crate::search::{Cancel, Deadline, FEW, Halt, Progress, Run, Searcher, Work};
use crate::support::error::{Error, Result};
use crate::textbook::Textbook;

/// Past this size, `auto` takes one solution of an empty queens board from the closed form and searches for none.
const LARGEST_SEARCHED: usize = 64;

type Visit<'a> = &'a mut dyn FnMut(&Solution) -> ControlFlow<()>;

/// Settings for solving, and the calls that use them. Every solution is verified before the caller sees it.
///
/// A long count uses as many threads as [`with_threads`](crate::with_threads) allows, or else as the current
/// [rayon](https://docs.rs/rayon) pool has, and shares them with other calls that run at the same time. No result
/// depends on their number.
///
/// ```
/// use std::time::Duration;
/// use skyqueen::{End, Engine, Puzzle, Solver};
///
/// let board: Puzzle = "queens:8".parse()?;
/// let solver = Solver::new().engine(Engine::Both).timeout(Duration::from_secs(600));
/// assert!(solver.solve(&board)?.is_some());
/// assert_eq!(solver.clone().limit(3).solutions(&board)?.len(), 3);
///
/// let outcome = solver.count(&board)?;
/// assert_eq!((outcome.count, outcome.end), (92, End::Complete));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Solver {
    engine: Engine,
    sat: Sat,
    runner: Option<Arc<Runner>>,
    budgets: Budgets,
    is_impatient: bool,
    counts_conflicts: bool,
    limit: Option<u64>,
    fundamental: bool,
    timeout: Option<Duration>,
    /// Its clock runs only when several searches make up one task, and then `timeout` is `None`.
    deadline: Deadline,
    progress: Option<Progress>,
}

impl Solver {
    /// The `auto` engine, without limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the engine.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Sets how the SAT engine encodes Skyscrapers clues.
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self { sat: Sat { encoding, ..self.sat }, ..self }
    }

    /// Sets how the SAT engine encodes "at most one of these".
    pub fn at_most_one(self, at_most_one: AtMostOne) -> Self {
        Self { sat: Sat { at_most_one, ..self.sat }, ..self }
    }

    /// Gives varisat exactly the [`formula`](Self::formula). Otherwise the SAT engine first crosses out what the clues
    /// rule out, and splits a long listing among several formulas.
    pub fn no_presolve(self, no_presolve: bool) -> Self {
        Self { sat: Sat { no_presolve, ..self.sat }, ..self }
    }

    /// Counts varisat's [conflicts](crate::parts::Stats::conflicts), which slows it down.
    pub fn count_conflicts(self, counts_conflicts: bool) -> Self {
        Self { counts_conflicts, ..self }
    }

    /// Puts another SAT solver in varisat's place, for [`Engine::Sat`] and [`Engine::Both`]. [`Engine::Auto`] then
    /// means the first.
    ///
    /// `solve` is given a formula and the time that is left, and returns what the solver printed. It reports a crash or
    /// a time-out as [`Error::Undecided`]. It is called again, with blocking clauses added, while more solutions are
    /// wanted. A model that breaks a clause is [`Error::Mismatch`].
    pub fn external(
        self,
        solve: impl Fn(&Formula, Option<Duration>) -> Result<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        Self { runner: Some(Runner::new(Box::new(solve))), ..self }
    }

    /// Stops a listing or a count at this many solutions, which must be at least 1.
    pub fn limit(self, limit: impl Into<Option<u64>>) -> Self {
        Self { limit: limit.into(), ..self }
    }

    /// Takes one solution for each class under rotation and reflection. Only an empty queens board allows it.
    pub fn fundamental(self, fundamental: bool) -> Self {
        Self { fundamental, ..self }
    }

    /// Gives each call this much time.
    pub fn timeout(self, timeout: impl Into<Option<Duration>>) -> Self {
        Self { timeout: timeout.into(), ..self }
    }

    /// Stops each call once this switch is thrown.
    pub fn cancel_with(self, cancel: &Cancel) -> Self {
        Self { deadline: Deadline::cancelled_by(cancel), ..self }
    }

    /// Reports to this gauge while searching.
    pub fn progress(self, progress: &Progress) -> Self {
        Self { progress: Some(progress.clone()), ..self }
    }

    /// One solution, or `None` if there is none. Running out of time is [`Error::Undecided`].
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Solution>> {
        Ok(self.first(1, puzzle)?.pop())
    }

    /// All solutions, or as many as the [limit](Self::limit) allows. Running out of time is [`Error::Undecided`].
    pub fn solutions(&self, puzzle: &Puzzle) -> Result<Vec<Solution>> {
        let mut solutions = Vec::new();
        let outcome = self.for_each(puzzle, |solution| {
            solutions.push(solution.clone());
            ControlFlow::Continue(())
        })?;
        if outcome.end == End::TimedOut { Err(self.why_cut_short()) } else { Ok(solutions) }
    }

    /// Hands each solution to `visit` as it is found, until there are no more, the limit is reached, time runs out or
    /// `visit` breaks. Memory does not grow with the number of solutions, except with an [outside
    /// solver](Self::external), or for [`fundamental`](Self::fundamental) ones past size 28.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use skyqueen::{End, Solution, Solver};
    ///
    /// let outcome = Solver::new().for_each(&"queens:8".parse()?, |solution| match solution {
    ///     Solution::Queens(columns) if columns[0] == 3 => ControlFlow::Break(()),
    ///     _ => ControlFlow::Continue(()),
    /// })?;
    /// assert_eq!(outcome.end, End::Stopped);
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn for_each(&self, puzzle: &Puzzle, mut visit: impl FnMut(&Solution) -> ControlFlow<()>) -> Result<Outcome> {
        let (started, deadline) = self.start(puzzle)?;
        let list = |engine: &dyn Searcher, limit, visit: Visit| {
            let run = self.run(limit, &deadline);
            Pass::list(puzzle, &run, self.engine == Engine::Both, visit, |emit| engine.list(puzzle, &run, emit))
        };
        let (pass, method) = match self.engine_in_force() {
            Engine::Auto => self.list_by_auto(puzzle, self.limit, &deadline, &mut visit)?,
            Engine::Sat => (list(&self.sat_engine(), self.limit, &mut visit)?, Method::Sat),
            Engine::Backtrack => (list(&Backtracker::default(), self.limit, &mut visit)?, Method::Backtrack),
            Engine::Textbook => (list(&Textbook, self.limit, &mut visit)?, Method::Textbook),
            Engine::Both => {
                let sat = list(&self.sat_engine(), self.limit, &mut visit)?;
                let limit = if sat.end == End::Stopped { Some(sat.count) } else { self.limit };
                let native = list(&Backtracker::default(), limit, &mut |_| ControlFlow::Continue(()))?;
                // The count speaks of the solutions that `visit` saw.
                (Pass { count: sat.count, ..Pass::agreed(sat, native)? }, Method::Both)
            }
        };
        Ok(pass.outcome(method, started))
    }

    /// The number of solutions. If time runs out, the outcome holds a lower bound and says so.
    pub fn count(&self, puzzle: &Puzzle) -> Result<Outcome> {
        let (started, deadline) = self.start(puzzle)?;
        if let (Puzzle::Queens(board), None) = (puzzle, self.limit) {
            ensure_countable(board)?;
        }
        let count = |engine: &dyn Searcher| Pass::count(engine, puzzle, &self.run(self.limit, &deadline));
        let (pass, method) = match self.engine_in_force() {
            Engine::Auto => {
                // A race settles a small count. Of a larger one, it shows which engine is ahead.
                let limit = self.limit.map_or(FEW + 1, |limit| limit.min(FEW + 1));
                match self.list_by_auto(puzzle, Some(limit), &deadline, &mut |_| ControlFlow::Continue(()))? {
                    (few, method) if few.end != End::Stopped || self.limit == Some(limit) => (few, method),
                    (few, Method::Sat) => (count(&self.sat)?.at_least(few.count), Method::Sat),
                    (few, _) => (count(&Backtracker::default())?.at_least(few.count), Method::Backtrack),
                }
            }
            Engine::Sat => (count(&self.sat_engine())?, Method::Sat),
            Engine::Backtrack => (count(&Backtracker::default())?, Method::Backtrack),
            Engine::Textbook => (count(&Textbook)?, Method::Textbook),
            Engine::Both => {
                // The faster counter goes first, for the better lower bound if time runs out.
                let native = count(&Backtracker::default())?;
                (Pass::agreed(count(&self.sat_engine())?, native)?, Method::Both)
            }
        };
        Ok(pass.outcome(method, started))
    }

    /// The puzzle's formula, under this solver's encodings. The time limit is for making it, and its
    /// [`decode`](Formula::decode) and [`refute`](Formula::refute) obey the same [`Cancel`].
    pub fn formula(&self, puzzle: &Puzzle) -> Result<Formula> {
        self.formula_in(Style::default(), puzzle)
    }

    pub(crate) fn formula_in(&self, style: Style, puzzle: &Puzzle) -> Result<Formula> {
        if style.is_fundamental {
            self.clone().fundamental(true).start(puzzle)?;
        }
        Formula::encode(puzzle, self.sat, style, &self.deadline, self.timeout)
    }

    /// A proof by counting that a queens board has no solution, if so much work finds one.
    pub(crate) fn weights(&self, board: &Queens, most: Work) -> Result<Option<Weights>> {
        board.ensure_restrictable()?;
        let weights = weights_for(board, most, &self.deadline())?;
        weights.iter().try_for_each(|weights| ensure_refutes(board, weights))?;
        Ok(weights)
    }

    /// The same engine, with one clock that starts now for all the searches that it makes.
    pub(crate) fn for_one_task(&self) -> Self {
        Self { limit: None, fundamental: false, progress: None, ..self.clone() }.until(&self.deadline())
    }

    /// The backtracker alone in place of `auto`.
    pub(crate) fn without_race(self) -> Self {
        if self.engine == Engine::Auto { self.engine(Engine::Backtrack) } else { self }
    }

    pub(crate) fn run_by(self, runner: Option<Arc<Runner>>) -> Self {
        Self { runner, ..self }
    }

    pub(crate) fn budgets(self, budgets: Budgets) -> Self {
        Self { budgets, ..self }
    }

    /// For differential tests: see [`Run::is_impatient`].
    pub(crate) fn impatient(self) -> Self {
        Self { is_impatient: true, ..self }
    }

    pub(crate) fn until(self, deadline: &Deadline) -> Self {
        Self { deadline: deadline.clone(), timeout: None, ..self }
    }

    /// For a search that starts now.
    pub(crate) fn deadline(&self) -> Deadline {
        self.deadline.within(self.timeout)
    }

    /// The error for a search that ended in [`End::TimedOut`].
    pub(crate) fn why_cut_short(&self) -> Error {
        self.deadline.check().err().unwrap_or(Halt::OutOfTime).into()
    }

    /// Up to `most` solutions; fewer only if there are no more.
    pub(crate) fn first(&self, most: u64, puzzle: &Puzzle) -> Result<Vec<Solution>> {
        self.clone().limit(most).solutions(puzzle)
    }

    /// A race would never ask the caller's solver.
    fn engine_in_force(&self) -> Engine {
        if self.engine == Engine::Auto && self.runner.is_some() { Engine::Sat } else { self.engine }
    }

    fn start(&self, puzzle: &Puzzle) -> Result<(Instant, Deadline)> {
        if self.limit == Some(0) {
            return Err(Error::Invalid("the limit must be at least 1".into()));
        }
        let reason = match puzzle {
            Puzzle::Queens(board) if self.fundamental && !board.is_empty() => {
                "rotating or reflecting a solution need not respect the placed and blocked cells, or the regions"
            }
            Puzzle::Skyscrapers(_) if self.fundamental => {
                "rotating or reflecting a solution need not respect the clues"
            }
            Puzzle::Queens(_) | Puzzle::Skyscrapers(_) => {
                return Ok((Instant::now(), self.deadline()));
            }
        };
        Err(Error::Refused(format!("only an empty queens board has fundamental solutions: {reason}")))
    }

    fn list_by_auto(
        &self,
        puzzle: &Puzzle,
        limit: Option<u64>,
        deadline: &Deadline,
        visit: Visit,
    ) -> Result<(Pass, Method)> {
        let run = self.run(limit, deadline);
        let mut method = Method::Construction;
        let pass = Pass::list(puzzle, &run, false, visit, |emit| match puzzle {
            Puzzle::Queens(board) if board.is_empty() && board.size() > LARGEST_SEARCHED && limit == Some(1) => {
                emit(Solution::Queens(construct(board.size())))
            }
            _ => {
                let end;
                (end, method) = race(self.sat, self.budgets, puzzle, &run, emit);
                end
            }
        })?;
        Ok((pass, method))
    }

    fn sat_engine(&self) -> SatEngine<'_> {
        SatEngine { sat: self.sat, runner: self.runner.as_deref() }
    }

    fn run(&self, limit: Option<u64>, deadline: &Deadline) -> Run {
        let mut run = Run::new(limit, deadline);
        run.fundamental = self.fundamental;
        run.is_impatient = self.is_impatient;
        run.counts_conflicts = self.counts_conflicts;
        run.progress = self.progress.clone();
        run.reset_progress();
        run
    }
}

fn ensure_countable(board: &Queens) -> Result<()> {
    if board.is_empty() && board.size() > Queens::MAX_COUNTED_SIZE {
        let size = board.size();
        let limit = Queens::MAX_COUNTED_SIZE;
        return Err(Error::Refused(format!("size {size} is over the limit of {limit} for counting an empty board")));
    }
    Ok(())
}
