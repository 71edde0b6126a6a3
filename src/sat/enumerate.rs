//! Every solution, by blocking clauses.
//!
//! A solver slows down as blocking clauses pile up. So once one has found its share, the rest of its search space is
//! split into *cubes*: copies of the puzzle with one more thing fixed, each encoded afresh for a new solver.

use std::cell::Cell;
use std::collections::VecDeque;

use itertools::Itertools;

use super::encoded::{Encoded, Purpose, Style};
use super::encoder::Sat;
use super::export::Exported;
use super::layout::{Choice, Layout};
use super::pigeonholes::is_overcrowded;
use super::varisat::Varisat;
use crate::puzzle::{Fact, Family, Puzzle, Solution};
use crate::sat::cnf::Lit;
use crate::search::{Emit, Flow, Halt, MILLISECOND, Pace, Run, Searcher, share_out};

/// How many solutions a solver finds before its cube is split: about where the blocking clauses have cost it as much
/// as a fresh formula would. A queens cube is cheap to encode and far tighter than its parent, so that is sooner.
fn solutions_per_solver(layout: Layout) -> usize {
    match layout {
        Layout::Queens { .. } => 24,
        Layout::Skyscrapers { .. } => 200,
    }
}

/// Cubes are searched in rounds, whose solutions are held back until the round ends. The size of a round does not
/// depend on the number of threads, so neither does the order of the solutions.
fn cubes_per_round(clauses: usize) -> usize {
    /// Each cube is encoded and loaded afresh. With this many clauses between them, a round is over in under a second.
    const CLAUSES_PER_ROUND: usize = 400_000;
    const FEWEST: usize = 2;
    const MOST: usize = 32;
    (CLAUSES_PER_ROUND / (clauses + 1)).clamp(FEWEST, MOST)
}

struct Cube {
    fixed: Vec<Fact>,
    /// The solutions inside it that were found before it was split off.
    known: Vec<Vec<Choice>>,
    /// Its part of the whole search space, for progress reports.
    share: f64,
}

impl Searcher for Sat {
    fn list(&self, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow {
        self.list_at(Pace::unwatched(&run.deadline), puzzle, run, emit)
    }
}

/// A cube's solutions, and the cubes that hold any others.
type Harvest = (Vec<Solution>, Vec<Cube>);

impl Sat {
    /// As [`Searcher::list`], but gives up with [`Halt::OutOfWork`] after about what a large formula takes to load.
    pub fn glance(self, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow {
        let spent = Cell::new(0);
        let watcher = |work| {
            spent.set(spent.get() + work);
            if spent.get() < 30 * MILLISECOND { Ok(()) } else { Err(Halt::OutOfWork) }
        };
        self.list_at(Pace { deadline: &run.deadline, watcher: Some(&watcher) }, puzzle, run, emit)
    }

    /// As [`Searcher::list`]. Watched work stays on this thread, so that it is reported in the same order every time.
    pub fn list_at(self, pace: Pace, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow {
        if self.no_presolve {
            return self.list_as_exported(pace, puzzle, run, emit);
        }
        if matches!(puzzle.family(), Family::Queens(board) if is_overcrowded(board)) {
            return Ok(());
        }
        let whole = self.encode(puzzle, Purpose::Solving, pace)?;
        run.record(|stats| whole.describe(stats));
        let everything = Cube { fixed: Vec::new(), known: Vec::new(), share: 1.0 };
        let mut waiting = VecDeque::from(everything.search(whole, run, pace, emit)?);

        let search_each = |cubes: &mut dyn Iterator<Item = (Cube, &mut Harvest)>, pace: Pace| {
            for (cube, (found, parts)) in cubes {
                let encoded = self.encode(&puzzle.clone().with(cube.fixed.iter().copied()), Purpose::Solving, pace)?;
                *parts = cube.search(encoded, run, pace, &mut |solution| {
                    found.push(solution);
                    Ok(())
                })?;
            }
            Ok(())
        };
        while !waiting.is_empty() {
            let width = waiting.len().min(cubes_per_round(run.stats().clauses));
            let mut round: Vec<Harvest> = (0..width).map(|_| Harvest::default()).collect();
            let mut cubes = waiting.drain(..width).zip(&mut round);
            let searched = match pace.watcher {
                Some(_) => search_each(&mut cubes, pace),
                None => share_out(&mut cubes, |cubes| search_each(cubes, Pace::unwatched(&run.deadline))),
            };
            drop(cubes);
            let (found, parts): (Vec<_>, Vec<_>) = round.into_iter().unzip();
            found.into_iter().flatten().try_for_each(&mut *emit).and(searched)?;
            // Newest first, which bounds the queue as a depth-first search would.
            parts.into_iter().flatten().rev().for_each(|part| waiting.push_front(part));
        }
        Ok(())
    }

    /// The plain way, for comparing encodings: one solver, the formula that other programs get, and blocking clauses.
    fn list_as_exported(self, pace: Pace, puzzle: &Puzzle, run: &Run, emit: Emit) -> Flow {
        let encoded = self.encode(puzzle, Purpose::Export(Style::default()), pace)?;
        run.record(|stats| encoded.describe(stats));
        let exported = Exported::new(encoded)?;
        let Exported { cnf, layout, .. } = &exported;
        run.record(|stats| {
            stats.variables = cnf.variables();
            stats.clauses = cnf.clause_count();
        });
        let mut solver = Varisat::load_for(run, cnf, pace)?;
        while let Some(choices) = solver.solve(layout.choices())? {
            emit(layout.solution(choices.iter().copied()))?;
            solver.add(choices.into_iter().map(|choice| !Lit::positive(choice)));
            run.record(|stats| stats.blocking_clauses += 1);
        }
        Ok(())
    }
}

impl Cube {
    /// Emits new solutions, and returns the cubes that hold any others.
    fn search(mut self, encoded: Encoded, run: &Run, pace: Pace, emit: Emit) -> Flow<Vec<Self>> {
        let mut solver = Varisat::load_for(run, &encoded.cnf, pace)?;
        for solution in &self.known {
            solver.add(solution.iter().map(|&choice| !encoded.literal(choice)));
        }
        while self.known.len() < solutions_per_solver(encoded.layout) {
            let Some(variables) = solver.solve(encoded.open.len())? else {
                run.advance(self.share);
                return Ok(Vec::new());
            };
            let chosen = variables.iter().map(|&variable| encoded.open[variable]);
            let choices: Vec<Choice> = chosen.merge(encoded.settled.iter().copied()).collect();
            emit(encoded.layout.solution(choices.iter().copied()))?;
            // Each slot has exactly one choice, so the true literals alone identify the solution.
            solver.add(variables.into_iter().map(|variable| !Lit::positive(variable)));
            run.record(|stats| stats.blocking_clauses += 1);
            self.known.push(choices);
        }
        Ok(self.split(&encoded))
    }

    /// Splits on the slot where the known solutions are spread most evenly; for queens, on the most central open row,
    /// where a queen attacks the most.
    fn split(self, encoded: &Encoded) -> Vec<Self> {
        let width = encoded.layout.slot_width();
        let largest_part = |&slot: &usize| {
            let mut sizes = vec![0; width];
            self.known.iter().for_each(|solution| sizes[solution[slot] % width] += 1);
            sizes.into_iter().max()
        };
        let open_slots = encoded.open.iter().map(|choice| choice / width).dedup();
        let slot = match encoded.layout {
            Layout::Queens { size } => open_slots.min_by_key(|row| (2 * row + 1).abs_diff(size)),
            Layout::Skyscrapers { .. } => open_slots.min_by_key(largest_part),
        };
        let choices: Vec<Choice> = encoded.open.iter().copied().filter(|choice| Some(choice / width) == slot).collect();
        let part = |&choice: &Choice| Self {
            fixed: self.fixed.iter().copied().chain([encoded.layout.fact(choice)]).collect(),
            known: self.known.iter().filter(|solution| solution[choice / width] == choice).cloned().collect(),
            share: self.share / choices.len() as f64,
        };
        choices.iter().map(part).collect()
    }
}
