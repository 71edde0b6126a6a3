//! A formula for a reader: the part that is about some cells or a clue, and its models one by one.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use skyqueen::jobs::{Control, Encode, Event, Search, Solve};
use skyqueen::parts::{CandidateRow, ClauseGroup, Fact, Note, Position, Side};
use skyqueen::{Engine, Formula, Record, Result, Solution};
use skyqueen_common::decided;
use ts_rs::TS;

/// What an excerpt is about. With neither cells nor a clue, it has only the formula's size.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Topic {
    cells: Vec<Position>,
    clue: Option<(Side, usize)>,
    /// How many clauses and candidate rows of each group to give at most.
    limit: Option<usize>,
    #[serde(flatten)]
    search: Search,
}

/// A formula's size, and its part that is about one cell, line or clue.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Excerpt {
    variables: usize,
    /// The first variables are the cells', and the rest are helpers.
    cell_variables: usize,
    clauses: usize,
    /// The variables of the cells that were asked about.
    named: Vec<Variable>,
    groups: Vec<Group>,
}

/// A cell variable.
#[derive(Serialize, TS)]
struct Variable {
    number: usize,
    /// What it says when it is true.
    text: String,
    at: Position,
    /// Its height, or -1 for a park, or 1 for a queen.
    value: i16,
}

/// The clauses of one rule or clue, as far as they are about the cells that were asked about.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Group {
    text: String,
    cells: Vec<Position>,
    clues: Vec<(Side, usize)>,
    /// The counts include what the `limit` leaves out of the lists.
    clause_count: usize,
    clauses: Vec<Clause>,
    candidate_count: usize,
    candidates: Vec<CandidateRow>,
}

/// A clause, in numbers and in words.
#[derive(Serialize, TS)]
struct Clause {
    /// Its place in the formula, from 1.
    number: usize,
    literals: Vec<i32>,
    text: String,
    /// The cell variables among its literals.
    named: Vec<Variable>,
}

/// A model that the SAT solver found.
#[derive(Serialize, TS)]
pub struct Model {
    solution: Solution,
    /// The clause that is then added. It denies each of the model's true cell variables.
    blocking: Clause,
}

impl Variable {
    /// `None` for a helper.
    fn of(formula: &Formula, number: usize) -> Option<Self> {
        let (at, value) = place_and_value(formula, number)?;
        Some(Self { number, text: formula.in_words(&[number as i32]), at, value })
    }
}

fn place_and_value(formula: &Formula, variable: usize) -> Option<(Position, i16)> {
    match formula.fact(variable)? {
        Fact::Given(at, cell) => Some((at, cell.number())),
        Fact::Placed(at) => Some((at, 1)),
        _ => None,
    }
}

impl Clause {
    fn of(formula: &Formula, index: usize, literals: Vec<i32>) -> Self {
        let named = literals.iter().filter_map(|literal| Variable::of(formula, literal.unsigned_abs() as usize));
        Self { number: index + 1, text: formula.in_words(&literals), named: named.collect(), literals }
    }
}

impl Topic {
    pub fn excerpt(&self, record: &Record) -> Result<Excerpt> {
        let has_topic = !self.cells.is_empty() || self.clue.is_some();
        let formula = Encode::default().search(self.search).names(has_topic).run(record, &Control::default())?;
        let cell_variables = (1..).take_while(|&variable| formula.fact(variable).is_some()).count();
        let own_variables = (1..=cell_variables).filter(|&variable| self.has_variable(&formula, variable));
        let named = own_variables.filter_map(|variable| Variable::of(&formula, variable)).collect();

        let mut clauses = formula.clauses().enumerate();
        let mut groups = Vec::new();
        for group in formula.groups().iter().filter(|group| has_topic && self.touches(group)) {
            let from_its_start = clauses.by_ref().skip_while(|(index, _)| *index < group.clauses.start);
            groups.push(self.part_of(&formula, group, from_its_start.take(group.clauses.len())));
        }
        groups.retain(|group| group.clause_count > 0);
        let size = formula.stats();
        Ok(Excerpt { variables: size.variables, cell_variables, clauses: size.clauses, named, groups })
    }

    fn has_variable(&self, formula: &Formula, variable: usize) -> bool {
        place_and_value(formula, variable).is_some_and(|(at, _)| self.cells.contains(&at))
    }

    /// What is known on sight has no cells of its own, and may be about any.
    fn touches(&self, group: &ClauseGroup) -> bool {
        match self.clue {
            _ if group.cells.is_empty() => true,
            Some(clue) => group.clues.contains(&clue),
            None => self.cells.iter().all(|at| group.cells.contains(at)),
        }
    }

    fn part_of(&self, formula: &Formula, group: &ClauseGroup, all: impl Iterator<Item = (usize, Vec<i32>)>) -> Group {
        let limit = self.limit.unwrap_or(usize::MAX);
        let is_wanted_whole = !group.clues.is_empty() && self.clue.is_some() || group.cells.len() == self.cells.len();
        let is_ours = |literal: &i32| self.has_variable(formula, literal.unsigned_abs() as usize);
        let mut wanted = all.filter(|(_, literals)| is_wanted_whole || literals.iter().any(is_ours));
        let first = wanted.by_ref().take(limit);
        let clauses = Vec::from_iter(first.map(|(index, literals)| Clause::of(formula, index, literals)));
        Group {
            text: group.text.clone(),
            cells: group.cells.clone(),
            clues: group.clues.clone(),
            clause_count: clauses.len() + wanted.count(),
            clauses,
            candidate_count: group.candidates.len(),
            candidates: group.candidates.iter().take(limit).cloned().collect(),
        }
    }
}

/// Gives varisat the formula as it is exported, and hands over every model but the first `skip`, until `visit` breaks.
pub fn models(
    record: &Record,
    search: Search,
    skip: usize,
    mut visit: impl FnMut(Model) -> ControlFlow<()>,
) -> Result<Vec<Note>> {
    let control = &Control::default();
    let formula = Encode::default().search(search).run(record, control)?;
    let solve = Solve::default().search(search).engine(Engine::Sat).no_presolve(true).all(true);
    let mut found = 0;
    let reply = solve.stream(record, control, |event| {
        let Event::Solution(solution) = event else { return ControlFlow::Continue(()) };
        found += 1;
        if found <= skip {
            return ControlFlow::Continue(());
        }
        let index = formula.stats().clauses + found - 1;
        let blocking = Clause::of(&formula, index, formula.blocking_clause(solution));
        visit(Model { solution: solution.clone(), blocking })
    });
    Ok(decided(reply?)?.notes)
}
