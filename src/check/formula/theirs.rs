//! Somebody's formula, numbered as ours are: the cell variables first, in the order of the layout.

use rustc_hash::FxHashMap;

use crate::puzzle::{Puzzle, Solution};
use crate::sat::cnf::{Cnf, Lit, WrittenCnf};
use crate::sat::{Layout, Numbering};
use crate::support::error::Result;

pub(super) struct Theirs<'a> {
    pub written: &'a WrittenCnf,
    /// The same clauses, in the same order.
    pub cnf: Cnf,
    pub layout: Layout,
    /// Our literal for each of their variables.
    renumbered: FxHashMap<u32, Lit>,
}

impl<'a> Theirs<'a> {
    pub fn new(written: &'a WrittenCnf, puzzle: &Puzzle, numbering: &Numbering) -> Result<Self> {
        let layout = Layout::of(puzzle);
        let mut cnf = Cnf::default();
        let mut renumbered: FxHashMap<_, _> =
            numbering.variables(layout)?.into_iter().map(|cell| (cell, cnf.fresh())).collect();
        let mut ours = Vec::new();
        for clause in written.clauses() {
            for &literal in clause {
                ours.push(renumbered.entry(literal.unsigned_abs()).or_insert_with(|| cnf.fresh()).signed(literal > 0));
            }
            cnf.add(ours.drain(..));
        }
        Ok(Self { written, cnf, layout, renumbered })
    }

    /// The value of every cell variable in a solution.
    pub fn values_in(&self, solution: &Solution) -> Vec<bool> {
        let mut values = vec![false; self.layout.choices()];
        self.layout.choices_of(solution).into_iter().for_each(|choice| values[choice] = true);
        values
    }

    /// What one of their variables says when it is true.
    pub fn statement(&self, variable: u32) -> String {
        let choice =
            self.renumbered.get(&variable).map(|ours| ours.variable()).filter(|&ours| ours < self.layout.choices());
        choice.map_or_else(|| format!("variable {variable} holds"), |choice| self.layout.statement(choice))
    }

    /// How many cell variables are in no clause.
    pub fn unused_cells(&self) -> usize {
        let mut is_used = vec![false; self.cnf.variables()];
        self.cnf.clauses().flatten().for_each(|literal| is_used[literal.variable()] = true);
        is_used[..self.layout.choices()].iter().filter(|&&is_used| !is_used).count()
    }
}

/// What is known of one way to be wrong.
pub(super) enum Flaw<T> {
    Found(T),
    Absent,
    Unknown,
}

impl<T> Flaw<T> {
    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown)
    }

    pub fn found(&self) -> Option<&T> {
        if let Self::Found(evidence) = self { Some(evidence) } else { None }
    }
}

/// Both ways. What it admits is given by the cell variables that are true.
pub(super) struct Flaws {
    pub admits: Flaw<Vec<usize>>,
    pub loses: Flaw<Solution>,
}

impl Flaws {
    pub fn is_any_found(&self) -> bool {
        self.admits.found().is_some() || self.loses.found().is_some()
    }
}
