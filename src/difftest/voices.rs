//! The built-in voices, each held against the backtracker's listing.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;
use std::time::Duration;

use itertools::Itertools;

use super::brute_force;
use crate::backtrack::{Backtracker, Shard, WHOLE};
use crate::puzzle::{Fact, Family, Kind, Puzzle, Solution, Symmetry};
use crate::sat::cnf::AtMostOne;
use crate::sat::{Encoding, Style, print_models};
use crate::search::{Deadline, Run};
use crate::solve::{Budgets, End, Engine, Formula, Outcome, Solver, cubes_of};
use crate::support::error::{Error, Result};
use crate::textbook::Textbook;

/// Enough for the SAT engine to split into cubes, and for the backtracker to use its counting code.
const MOST_SOLUTIONS: u64 = 300;

/// What the slower voices are asked for when there are more solutions than can be compared.
const A_FEW: u64 = 3;

/// Each model of the DIMACS round trip is blocked on all its variables, which makes a long listing slow.
const MOST_MODELS: u64 = 20;

/// For one voice. A case takes milliseconds, so this only turns a hang into a report.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Candidate lists of wider boards take too long to be part of every case.
const LARGEST_FOR_CANDIDATES: usize = 10;

/// A wider queens board has too many ways to split its columns.
const LARGEST_HALVED: usize = 15;

/// The empty queens board of this size has 14,200 solutions.
pub(super) const LARGEST_LISTED_IN_FULL: usize = 12;

/// Up to this size the textbook engine takes a few milliseconds.
fn largest_for_textbook(kind: Kind) -> usize {
    match kind {
        Kind::Skyscrapers => 5,
        Kind::Queens => 10,
    }
}

/// What one voice says.
pub(super) struct Heard {
    pub solutions: BTreeSet<Solution>,
    /// Whether it claims that there are no others.
    pub complete: bool,
}

pub(super) type Visit<'a> = &'a mut dyn FnMut(&Solution) -> ControlFlow<()>;

/// Prefixes an error with the voice that it came from.
fn from_voice(name: &str, error: Error) -> Error {
    match error {
        Error::Undecided(cause) => Error::Undecided(format!("{name}: {cause}")),
        Error::Io(_) => error,
        other => Error::Mismatch(format!("{name}: {other}")),
    }
}

fn finished(name: &str, outcome: Result<Outcome>) -> Result<Outcome> {
    let in_time = |outcome: Outcome| {
        if outcome.end == End::TimedOut { Err(Error::Undecided("gave up".into())) } else { Ok(outcome) }
    };
    outcome.and_then(in_time).map_err(|error| from_voice(name, error))
}

impl Heard {
    pub fn from(name: &str, list: impl FnOnce(Visit) -> Result<Outcome>) -> Result<Self> {
        let mut solutions = BTreeSet::new();
        let listed = list(&mut |solution| {
            solutions.insert(solution.clone());
            ControlFlow::Continue(())
        });
        match finished(name, listed)? {
            outcome if outcome.count == solutions.len() as u64 => {
                Ok(Self { solutions, complete: outcome.end == End::Complete })
            }
            _ => Err(Error::Mismatch(format!("{name} lists a solution twice"))),
        }
    }

    fn describe(&self) -> String {
        format!("{} {}", if self.complete { "exactly" } else { "at least" }, self.solutions.len())
    }

    /// Whoever claims to have all solutions must have those of the other.
    pub fn hear(&self, name: &str, list: impl FnOnce(Visit) -> Result<Outcome>) -> Result<()> {
        self.agrees_with(name, &Self::from(name, list)?)
    }

    fn agrees_with(&self, name: &str, other: &Self) -> Result<()> {
        let covers = |one: &Self, other: &Self| !one.complete || one.solutions.is_superset(&other.solutions);
        if covers(self, other) && covers(other, self) {
            return Ok(());
        }
        let ours = self.describe();
        let theirs = other.describe();
        Err(Error::Mismatch(format!("the solutions differ: backtrack finds {ours}, and {name} finds {theirs}")))
    }

    fn agrees_with_count(&self, name: &str, counted: Result<Outcome>) -> Result<()> {
        let outcome = finished(name, counted)?;
        self.agrees_with_number(name, outcome.count, outcome.end == End::Complete)
    }

    fn agrees_with_number(&self, name: &str, count: u64, complete: bool) -> Result<()> {
        if (count, complete) == (self.solutions.len() as u64, self.complete) {
            return Ok(());
        }
        Err(Error::Mismatch(format!("backtrack lists {}, and {name} is {count}", self.describe())))
    }
}

/// One of the options, by the puzzle alone, so that replaying a puzzle makes the same choices.
pub(super) fn choice_for<T: Copy>(puzzle: &Puzzle, options: &[T]) -> T {
    let mut hasher = DefaultHasher::new();
    (puzzle.size(), puzzle.facts(), options.len()).hash(&mut hasher);
    options[hasher.finish() as usize % options.len()]
}

fn encodings(puzzle: &Puzzle) -> &'static [Encoding] {
    match puzzle {
        Puzzle::Queens(_) => &[Encoding::Auto],
        Puzzle::Skyscrapers(_) if puzzle.size() > LARGEST_FOR_CANDIDATES => &[Encoding::Auto, Encoding::Compact],
        Puzzle::Skyscrapers(_) => &[Encoding::Auto, Encoding::Compact, Encoding::Candidates],
    }
}

/// The encodings take turns from case to case, so that a case stays quick.
fn some_encodings(puzzle: &Puzzle, deadline: &Deadline) -> Solver {
    let solver = Solver::new().until(deadline).encoding(choice_for(puzzle, encodings(puzzle)));
    solver.at_most_one(choice_for(puzzle, AtMostOne::ALL))
}

pub(super) fn some_formula(puzzle: &Puzzle, deadline: &Deadline) -> Result<Formula> {
    some_encodings(puzzle, deadline).formula(puzzle)
}

fn round_trip(formula: &Formula, most: u64, deadline: &Deadline, visit: Visit) -> Result<Outcome> {
    let mut dimacs = Vec::new();
    formula.write_dimacs(&mut dimacs)?;
    formula.decode_strictly(print_models(&dimacs, most, deadline)?.as_bytes(), visit)
}

/// Returns what the backtracker says, once every other voice has agreed.
pub(super) fn compare(puzzle: &Puzzle, deadline: &Deadline) -> Result<Heard> {
    let native = Solver::new().until(deadline).engine(Engine::Backtrack).timeout(TIME_LIMIT).limit(MOST_SOLUTIONS);
    let reference = Heard::from("backtrack", |visit| native.for_each(puzzle, visit))?;
    let counter = native.clone().limit((!reference.complete).then_some(MOST_SOLUTIONS));
    reference.agrees_with_count("its count", counter.count(puzzle))?;

    if reference.complete {
        reference.agrees_with_count("its count by the end game", counter.impatient().count(puzzle))?;
        compare_unvisited(puzzle, &reference, deadline)?;
        compare_shards(puzzle, &reference, &native)?;
    }

    let brute_force =
        brute_force::solutions(puzzle).map(|all| Heard { solutions: all.into_iter().collect(), complete: true });
    brute_force.iter().try_for_each(|heard| reference.agrees_with("brute force", heard))?;

    let limit = if reference.complete { MOST_SOLUTIONS } else { A_FEW };
    for &encoding in encodings(puzzle) {
        let sat = native.clone().engine(Engine::Sat).encoding(encoding);
        let sat = if encoding == Encoding::Auto { sat } else { sat.limit(limit) };
        reference.hear(&format!("sat with the {encoding} encoding"), |visit| sat.for_each(puzzle, visit))?;
    }

    if Textbook::cannot_take(puzzle).is_none() && puzzle.size() <= largest_for_textbook(puzzle.kind()) {
        let textbook = native.clone().engine(Engine::Textbook).limit(limit);
        reference.hear("textbook", |visit| textbook.for_each(puzzle, visit))?;
    }

    // With a head start the backtracker would win every case alone, so `auto` also runs without one.
    let neck_and_neck = Budgets { head_start: 0, ..Budgets::CONFIRMING };
    let auto = native.clone().engine(Engine::Auto).budgets(choice_for(puzzle, &[Budgets::CONFIRMING, neck_and_neck]));
    reference.hear("auto", |visit| auto.for_each(puzzle, visit))?;

    let method = choice_for(puzzle, AtMostOne::ALL);
    let style = Style { is_loose: choice_for(puzzle, &[false, false, false, false, true]), ..Style::default() };
    reference.hear(&format!("the DIMACS round trip with the {method} at-most-one"), |visit| {
        let formula = some_encodings(puzzle, deadline).formula_in(style, puzzle)?;
        round_trip(&formula, limit.min(MOST_MODELS), deadline, visit)
    })?;

    let symmetry = choice_for(puzzle, &Symmetry::all().skip(1).collect_vec());
    let images = Heard {
        solutions: reference.solutions.iter().map(|solution| symmetry.solution(solution)).collect(),
        ..reference
    };
    let restarting = native.clone().limit(limit).impatient();
    images.hear("the turned puzzle", |visit| restarting.for_each(&symmetry.puzzle(puzzle), visit))?;

    if puzzle.is_empty_board() {
        compare_empty_board(puzzle, &reference, native.limit(None))?;
    }
    Ok(reference)
}

/// The counts that visit no solution: by layers, by merging or by halves. The first two also take a shard's cubes.
fn compare_unvisited(puzzle: &Puzzle, reference: &Heard, deadline: &Deadline) -> Result<()> {
    if matches!(puzzle.family(), Family::Queens(board) if board.size() > LARGEST_HALVED) {
        return Ok(());
    }
    let count = |cubes: &[Vec<Fact>]| {
        let run = Run::new(None, deadline);
        Backtracker::default().count_unvisited(puzzle, cubes, &run).map(|end| end.map(|()| run.found())).transpose()
    };
    let Some(whole) = count(WHOLE)? else { return Ok(()) };
    reference.agrees_with_number("its count without visits", whole, true)?;
    if choice_for(puzzle, &Vec::from_iter(0..5)) == 0 {
        let cubes = [cubes_of(puzzle, Shard::new(1, 2)?), cubes_of(puzzle, Shard::new(2, 2)?)].concat();
        count(&cubes)?
            .iter()
            .try_for_each(|&sum| reference.agrees_with_number("that count of all cubes", sum, true))?;
    }
    Ok(())
}

/// Now and then, since each shard is hundreds of small counts. The SAT engine takes the shards of an empty board.
fn compare_shards(puzzle: &Puzzle, reference: &Heard, native: &Solver) -> Result<()> {
    let engine = if puzzle.is_empty_board() {
        Engine::Sat
    } else if puzzle.size() <= LARGEST_FOR_CANDIDATES && choice_for(puzzle, &Vec::from_iter(0..11)) == 0 {
        Engine::Backtrack
    } else {
        return Ok(());
    };
    let count = |index| {
        finished("a shard", native.clone().engine(engine).limit(None).count_shard(puzzle, Shard::new(index, 2)?))
    };
    reference.agrees_with_number("the sum of its shards", count(1)?.count + count(2)?.count, true)
}

/// An empty queens board is counted by its symmetries, in more ways the larger it is.
fn compare_empty_board(puzzle: &Puzzle, reference: &Heard, native: Solver) -> Result<()> {
    if !reference.complete {
        if puzzle.size() > LARGEST_LISTED_IN_FULL {
            return Ok(());
        }
        let all = Heard::from("backtrack", |visit| native.for_each(puzzle, visit))?;
        return all.agrees_with_count("its count", native.count(puzzle));
    }
    let least = |solution| Symmetry::all().map(|symmetry| symmetry.solution(solution)).min();
    let classes = Heard { solutions: reference.solutions.iter().filter_map(least).collect(), complete: true };
    let fundamental = native.fundamental(true);
    classes.agrees_with_count("the fundamental count", fundamental.count(puzzle))?;
    classes.hear("the formula with symmetry breaking", |visit| {
        let deadline = fundamental.deadline();
        let style = Style { is_fundamental: true, ..Style::default() };
        round_trip(&some_encodings(puzzle, &deadline).formula_in(style, puzzle)?, MOST_SOLUTIONS, &deadline, visit)
    })?;
    classes.hear("the fundamental listing", |visit| fundamental.for_each(puzzle, visit))
}
