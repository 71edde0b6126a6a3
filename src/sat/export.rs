//! A formula as other programs see it: with a variable for every choice, in the order of the layout.

use std::io::{self, Write};

use itertools::Itertools;

use super::encoded::{Encoded, LineEncoding, too_many_clauses};
use super::groups::{ClauseGroup, clause_in_words};
use super::layout::Layout;
use crate::puzzle::{Cell, Fact, Solution};
use crate::sat::cnf::{Cnf, DimacsWriter, Lit, MAX_CLAUSES};
use crate::support::error::Result;

const BLOCKING: &str = "each of these blocking clauses rules out one solution";

pub(crate) struct Exported {
    pub cnf: Cnf,
    pub layout: Layout,
    /// In order. Together they have every clause.
    pub groups: Vec<ClauseGroup>,
    open: Vec<usize>,
    lines: Vec<LineEncoding>,
    /// What each helper means, if the formula is named.
    helpers: Option<Vec<String>>,
}

/// What the unit clauses at the start stand for.
fn on_sight(layout: Layout) -> &'static str {
    match layout {
        Layout::Queens { .. } => "known on sight: blocked cells, placed queens, and the cells that those rule out",
        Layout::Skyscrapers { .. } => {
            "known on sight: heights too tall to be so near a clue, givens, and what those rule out"
        }
    }
}

impl Exported {
    /// What the encoder folded away comes back as unit clauses.
    pub fn new(encoded: Encoded) -> Result<Self> {
        let choices = encoded.layout.choices();
        let open = encoded.open.len();
        if encoded.cnf.clause_count() + (choices - open) > MAX_CLAUSES {
            return Err(too_many_clauses("an exported formula has a clause for each cell that is ruled out"));
        }
        let mut cnf = Cnf::default();
        let mut open_choices = encoded.open.iter().peekable();
        for choice in 0..choices {
            let variable = cnf.fresh();
            if open_choices.next_if_eq(&&choice).is_none() {
                cnf.add([variable.signed(encoded.settled.binary_search(&choice).is_ok())]);
            }
        }
        let helpers: Vec<Lit> = (open..encoded.cnf.variables()).map(|_| cnf.fresh()).collect();
        let renumber = |literal: &Lit| {
            let choice = encoded.open.get(literal.variable()).map(|&choice| Lit::positive(choice));
            choice.unwrap_or_else(|| helpers[literal.variable() - open]).signed(literal.is_positive())
        };
        let mut groups = vec![ClauseGroup::new(on_sight(encoded.layout), [])];
        let mut coming = encoded.groups.into_iter().flatten().peekable();
        for (index, clause) in encoded.cnf.clauses().enumerate() {
            // Of several groups that start here, only the last has a clause.
            if let Some(group) = coming.peeking_take_while(|group| group.clauses.start <= index).last() {
                groups.push(ClauseGroup { clauses: cnf.clause_count()..0, ..group });
            }
            if clause.is_empty() {
                // Some programs cannot read an empty clause.
                cnf.add([Lit::positive(0)]);
                cnf.add([!Lit::positive(0)]);
            } else {
                cnf.add(clause.iter().map(renumber));
            }
        }
        let mut end = cnf.clause_count();
        for group in groups.iter_mut().rev() {
            group.clauses.end = std::mem::replace(&mut end, group.clauses.start);
        }
        // The helpers now come after every choice, and not only the open ones.
        groups.iter_mut().flat_map(|group| &mut group.candidates).for_each(|row| row.variable += choices - open);
        groups.retain(|group| !group.clauses.is_empty());
        Ok(Self {
            cnf,
            groups,
            layout: encoded.layout,
            open: encoded.open,
            lines: encoded.lines,
            helpers: encoded.cnf.meanings,
        })
    }

    pub fn blocking_clause(&self, solution: &Solution) -> Vec<Lit> {
        self.layout.choices_of(solution).into_iter().map(|choice| !Lit::positive(choice)).collect()
    }

    /// Adds the clause that rules out one solution.
    pub fn block(&mut self, solution: &Solution) {
        let index = self.cnf.clause_count();
        self.cnf.add(self.blocking_clause(solution));
        match self.groups.last_mut().filter(|group| group.text == BLOCKING) {
            Some(group) => group.clauses.end += 1,
            None => self.groups.push(ClauseGroup { clauses: index..index + 1, ..ClauseGroup::new(BLOCKING, []) }),
        }
    }

    /// The board in a model, or the number, from 1, of the first clause that the model breaks.
    pub fn solution(&self, true_variables: &[u32]) -> std::result::Result<Solution, usize> {
        let mut values = vec![false; self.cnf.variables()];
        true_variables.iter().for_each(|&variable| values[variable as usize - 1] = true);
        match self.cnf.clauses().position(|clause| !clause.iter().any(|literal| literal.holds(&values))) {
            Some(broken) => Err(broken + 1),
            None => Ok(self.layout.solution((0..self.layout.choices()).filter(|&choice| values[choice]))),
        }
    }

    /// What each variable means, from the first. Helpers are left out unless the formula is named.
    pub fn meanings(&self) -> impl Iterator<Item = String> {
        (0..self.layout.choices()).map(|choice| self.meaning(choice)).chain(self.helpers.iter().flatten().cloned())
    }

    pub fn in_words(&self, clause: &[i32]) -> String {
        clause_in_words(clause, |variable| {
            let index = (variable as usize).wrapping_sub(1);
            match index.checked_sub(self.layout.choices()) {
                None => self.layout.statement(index),
                Some(helper) => {
                    let meaning = self.helpers.as_ref().and_then(|helpers| helpers.get(helper));
                    meaning.cloned().unwrap_or_else(|| format!("variable {variable} holds"))
                }
            }
        })
    }

    fn meaning(&self, choice: usize) -> String {
        match self.layout.fact(choice) {
            Fact::Given(at, Cell::Park) => format!("{at}, park"),
            Fact::Given(at, height) => format!("{at}, height {height}"),
            queen => queen.to_string(),
        }
    }

    pub fn literals(&self, cube: &[Fact]) -> Vec<Lit> {
        cube.iter().filter_map(|&fact| self.layout.choice(fact)).map(Lit::positive).collect()
    }

    /// `notes` are single lines that head the comments. A projected formula asks a model counter to look at the cell
    /// variables alone. With any cubes it is iCNF.
    pub fn write(&self, notes: &[String], is_projected: bool, cubes: &[Vec<Lit>], out: impl Write) -> io::Result<()> {
        let mut dimacs = DimacsWriter::new(out);
        if is_projected {
            dimacs.comment("t pmc")?;
        }
        notes.iter().try_for_each(|note| dimacs.comment(note))?;
        self.write_key(&mut dimacs)?;
        match cubes {
            [] => dimacs.header(self.cnf.variables(), self.cnf.clause_count()),
            _ => dimacs.incremental_header(),
        }?;
        if is_projected {
            dimacs.comment(format_args!("p show {} 0", (1..=self.layout.choices()).format(" ")))?;
        }
        let mut clauses = self.cnf.clauses();
        for group in &self.groups {
            if self.helpers.is_some() {
                dimacs.comment(format_args!(
                    "clauses {} to {}: {}",
                    group.clauses.start + 1,
                    group.clauses.end,
                    group.text
                ))?;
            }
            clauses.by_ref().take(group.clauses.len()).try_for_each(|clause| dimacs.clause(clause))?;
        }
        cubes.iter().try_for_each(|cube| dimacs.cube(cube))?;
        dimacs.finish()
    }

    fn write_key(&self, dimacs: &mut DimacsWriter<impl Write>) -> io::Result<()> {
        let width = self.layout.slot_width();
        dimacs.comment(format_args!("variables 1 to {} are the cells; the rest are helpers", self.layout.choices()))?;
        dimacs.comment(match self.layout {
            Layout::Queens { size } => format!("a queen on row r, column c (from 1) is variable {size}*(r-1) + c"),
            Layout::Skyscrapers { size, tallest } => format!(
                "height h on row r, column c (from 1) is variable {width}*({size}*(r-1) + c-1) + h{}",
                if width > tallest { format!("; a park is h = {width}") } else { String::new() }
            ),
        })?;
        if self.helpers.is_some() {
            (1..)
                .zip(self.meanings())
                .try_for_each(|(number, text)| dimacs.comment(format_args!("var {number}: {text}")))?;
        } else {
            dimacs.comment("cell variables that are not listed here are set by unit clauses")?;
            for &choice in &self.open {
                dimacs.comment(format_args!("var {}: {}", choice + 1, self.meaning(choice)))?;
            }
        }
        let size = self.lines.len() / 2;
        for (index, encoding) in self.lines.iter().enumerate() {
            let line = format!("{} {}", if index < size { "row" } else { "column" }, index % size + 1);
            dimacs.comment(match encoding {
                LineEncoding::NoClues => format!("{line}: no clues"),
                LineEncoding::Candidates { rows } => format!("{line}: candidates ({rows})"),
                LineEncoding::Compact => format!("{line}: compact"),
            })?;
        }
        Ok(())
    }
}
