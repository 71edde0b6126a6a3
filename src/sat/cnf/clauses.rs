//! A growing list of clauses.

use std::fmt;

use super::literal::Lit;

/// The most clauses that a formula may have.
pub(crate) const MAX_CLAUSES: usize = 20_000_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Cnf {
    variables: usize,
    /// The literals of all clauses, one clause after another.
    literals: Vec<Lit>,
    /// Where each clause ends in `literals`.
    ends: Vec<u32>,
    is_loose: bool,
    /// What each helper means, if that is wanted.
    pub meanings: Option<Vec<String>>,
}

impl Cnf {
    /// A loose one ignores [`fix`](Self::fix), and a named one keeps the meanings of its helpers.
    pub fn new(is_loose: bool, is_named: bool) -> Self {
        Self { is_loose, meanings: is_named.then(Vec::new), ..Self::default() }
    }

    pub fn variables(&self) -> usize {
        self.variables
    }

    pub fn clause_count(&self) -> usize {
        self.ends.len()
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[Lit]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| &self.literals[std::mem::replace(&mut start, end as usize)..end as usize])
    }

    pub fn fresh(&mut self) -> Lit {
        self.variables += 1;
        Lit::positive(self.variables - 1)
    }

    /// A variable that stands for nothing on the board. Its meaning is only put into words if it is kept.
    pub fn helper(&mut self, meaning: fmt::Arguments) -> Lit {
        if let Some(meanings) = &mut self.meanings {
            meanings.push(meaning.to_string());
        }
        self.fresh()
    }

    /// Adds a clause that rules out no solution, and only gives a helper one value where it could have either.
    pub fn fix(&mut self, clause: impl IntoIterator<Item = Lit>) {
        if !self.is_loose {
            self.add(clause);
        }
    }

    /// Requires one of the literals. Constants are folded away, which may leave the empty clause.
    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        let start = self.literals.len();
        for literal in clause {
            if literal == Lit::TRUE {
                return self.literals.truncate(start);
            }
            if literal != Lit::FALSE {
                self.literals.push(literal);
            }
        }
        self.ends.push(self.literals.len() as u32);
    }

    /// A literal that holds exactly when one of the inputs does.
    pub fn or(&mut self, inputs: &[Lit], meaning: fmt::Arguments) -> Lit {
        if inputs.contains(&Lit::TRUE) {
            return Lit::TRUE;
        }
        let mut open = inputs.iter().filter(|&&input| input != Lit::FALSE);
        match (open.next(), open.next()) {
            (None, _) => Lit::FALSE,
            (Some(&only), None) => only,
            (Some(_), Some(_)) => {
                let any = self.helper(meaning);
                for &input in inputs {
                    self.add([!input, any]);
                }
                self.add(inputs.iter().copied().chain([!any]));
                any
            }
        }
    }
}
