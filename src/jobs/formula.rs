//! A puzzle's formula for other programs: writing it, reading their models, and certificates.

use std::io::{self, BufRead, BufWriter, Write};
use std::num::NonZeroU64;
use std::ops::ControlFlow;

use serde::Deserialize;

use super::control::{Control, Search, search_setters};
use super::reply::{Listing, Purpose, Reply, Searched, notes};
use crate::format::{Record, to_json};
use crate::puzzle::{Family, Solution};
use crate::sat::{Numbering, Style};
use crate::search::{MILLISECOND, Stats, Work};
use crate::solve::{Decoder, End, Formula, Method, Outcome, Solver};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note, Remedy};
use crate::support::prose::counted;
use crate::support::setters::setters;
use crate::verify::clash;

/// Makes a puzzle's formula, which has one model for each solution.
///
/// ```
/// use skyqueen::jobs::{Control, Encode};
/// use skyqueen::{AtMostOne, Queens, Record};
///
/// let request = Encode::default().at_most_one(AtMostOne::Sequential).names(true);
/// let formula = request.run(&Record::new(Queens::new(8)?), &Control::default())?;
/// formula.write_dimacs(std::io::stdout())?;
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Encode {
    /// Tells a model counter which variables are the cells.
    pub project: bool,
    /// Leaves out the clauses that only fix helpers, so that each at-most-one is its paper's own. A solution may then
    /// have several models, so this implies `project`.
    pub loose: bool,
    /// Says what every variable means, helpers included, and what each group of clauses stands for.
    pub names: bool,
    /// On an empty queens board, keeps one model for each class under rotation and reflection.
    pub fundamental: bool,
    /// Splits the formula into at least this many cubes, and writes it as iCNF. Each solution is in exactly one.
    pub cubes: Option<NonZeroU64>,
    /// For [`decode`](Self::decode): the cell variables of a formula that is not ours.
    pub numbering: Numbering,
    /// The encodings.
    #[serde(flatten)]
    pub search: Search,
}

setters!(Encode {
    project: bool,
    loose: bool,
    names: bool,
    fundamental: bool,
    cubes: impl Into<Option<NonZeroU64>>,
    numbering: Numbering,
});
search_setters!(Encode);

impl Encode {
    /// Does the job.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Formula> {
        if self.numbering != Numbering::default() {
            return Err(Error::Invalid(
                "a `numbering` is for decoding; our own formulas have only the usual one".into(),
            ));
        }
        let style = Style { is_loose: self.loose, is_named: self.names, is_fundamental: self.fundamental };
        let formula = self.search.solver(record, control)?.formula_in(style, &record.puzzle)?;
        let formula = formula.id(record.id.clone()).projected(self.project || self.loose);
        self.cubes.into_iter().try_fold(formula, |formula, wanted| formula.in_cubes(wanted.get()))
    }

    /// Reads what a SAT solver printed for any formula of the puzzle, and hands each model to `visit` as a verified
    /// solution. An error in it is said to be in `name`. Of the options, only `numbering` and `fundamental` matter.
    ///
    /// If the solver says that there is no other model, and a quick count finds more solutions, that is an error.
    pub fn decode(
        &self,
        record: &Record,
        control: &Control,
        (name, output): (&str, impl BufRead),
        visit: impl FnMut(&Solution) -> ControlFlow<()>,
    ) -> Result<Reply<Searched>> {
        if self.fundamental && !record.puzzle.is_empty_board() {
            return Err(Error::Refused("only an empty queens board has fundamental solutions".into()));
        }
        let deadline = self.search.solver(record, control)?.deadline();
        let decoder = Decoder {
            puzzle: &record.puzzle,
            numbering: &self.numbering,
            is_fundamental: self.fundamental,
            deadline: &deadline,
        };
        let (outcome, is_confirmed) = decoder.decode(output, visit).map_err(|error| error.at(name))?;
        let mut reply =
            Reply::about(record, Searched::new(Purpose::Listing, outcome, false)).noting(record, notes::on_search);
        if reply.found.complete && !is_confirmed {
            reply.notes.push(Note::new(Code::Unproven, "that there is no other model is the solver's word"));
        }
        Ok(reply)
    }
}

/// Lists every solution, and proves that there is no other.
///
/// ```
/// use std::fs::File;
/// use skyqueen::jobs::{Control, Prove};
/// use skyqueen::{Queens, Record};
///
/// let folder = tempfile::tempdir()?;
/// let create = |name: &str| File::create(folder.path().join(name));
/// let reply = Prove::default().run(&Record::new(Queens::new(6)?), &Control::default(), create)?;
/// assert_eq!(reply.found.count, 4);
/// assert!(folder.path().join("proof.drat").exists());
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Prove {
    /// What the reply calls the folder that has the files.
    pub output: String,
    /// For a queens board that counting refutes: writes `weights.json` in place of the formula and its proof.
    pub weights: bool,
    /// How to search. The time limit is for the whole job.
    #[serde(flatten)]
    pub search: Search,
}

setters!(Prove { output: impl Into<String>, weights: bool });
search_setters!(Prove);

impl Prove {
    /// `create` is asked for a writer for each of three files, or with `weights` for the first and `weights.json`:
    ///
    /// | Name | Contents |
    /// |---|---|
    /// | `solutions.json` | The puzzle and all its solutions |
    /// | `formula.cnf` | The puzzle's formula, and last a clause that rules out each solution |
    /// | `proof.drat` | A DRAT proof that this has no model |
    pub fn run<W: Write>(
        &self,
        record: &Record,
        control: &Control,
        create: impl FnMut(&str) -> io::Result<W>,
    ) -> Result<Reply<Searched>> {
        let solver = self.search.solver(record, control)?;
        let outcome = if self.weights { weigh(&solver, record, create) } else { certify(&solver, record, create) }?;
        let certified = Searched::new(Purpose::Certificate(self.output.clone()), outcome, false);
        Ok(Reply::about(record, certified).noting(record, notes::on_search))
    }

    /// Advice to give before the job starts, where its proof would take exponentially many steps.
    pub fn advice(&self, record: &Record) -> Option<Note> {
        let Family::Queens(board) = record.puzzle.family() else { return None };
        let is_plain = self.weights || board.is_empty() || clash(&record.puzzle).is_some();
        let weights = (!is_plain).then(|| Solver::new().weights(board, 20 * MILLISECOND).ok()?).flatten();
        let text = "counting shows that this board has no solution, and a SAT solver may never find a proof of that";
        weights.map(|_| Note::new(Code::Improper, text).settled_by([Remedy::Weights]))
    }
}

fn weigh<W: Write>(solver: &Solver, record: &Record, mut create: impl FnMut(&str) -> io::Result<W>) -> Result<Outcome> {
    /// Nearly always, the shares settle or run away in far less.
    const MOST_WORK: Work = 10_000 * MILLISECOND;
    let Family::Queens(board) = record.puzzle.family() else {
        return Err(Error::Refused("only a queens board without regions has weights".into()));
    };
    let Some(weights) = solver.weights(board, MOST_WORK)? else {
        return Err(Error::Undecided("no weights were found that refute this board".into()));
    };
    let outcome = Outcome {
        count: 0,
        end: End::Complete,
        is_cancelled: false,
        method: Method::Backtrack,
        stats: Stats::default(),
    };
    let none =
        Listing::for_certificate(record).close(&Reply::about(record, Searched::new(Purpose::Listing, outcome, false)));
    create("solutions.json")?.write_all(none.as_bytes())?;
    create("weights.json")?.write_all((to_json(&weights) + "\n").as_bytes())?;
    Ok(outcome)
}

fn certify<W: Write>(
    solver: &Solver,
    record: &Record,
    mut create: impl FnMut(&str) -> io::Result<W>,
) -> Result<Outcome> {
    let solver = solver.clone().until(&solver.deadline());
    let mut formula = solver.formula(&record.puzzle)?.id(record.id.clone());
    let mut solutions = BufWriter::new(create("solutions.json")?);
    let cnf = create("formula.cnf")?;
    let proof = create("proof.drat")?;

    let mut listing = Listing::for_certificate(record);
    let mut written = Ok(());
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
    solutions
        .write_all(listing.close(&Reply::about(record, Searched::new(Purpose::Listing, outcome, false))).as_bytes())?;
    solutions.flush()?;

    formula.write_dimacs(cnf)?;
    match formula.refute(proof, None)? {
        true => Ok(outcome),
        false => Err(Error::Mismatch("the formula has a model that is not among the solutions listed".into())),
    }
}
