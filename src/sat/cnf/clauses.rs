//! A growing list of clauses.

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
}

impl Cnf {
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
    pub fn or(&mut self, inputs: &[Lit]) -> Lit {
        if inputs.contains(&Lit::TRUE) {
            return Lit::TRUE;
        }
        let mut open = inputs.iter().filter(|&&input| input != Lit::FALSE);
        match (open.next(), open.next()) {
            (None, _) => Lit::FALSE,
            (Some(&only), None) => only,
            (Some(_), Some(_)) => {
                let any = self.fresh();
                for &input in inputs {
                    self.add([!input, any]);
                }
                self.add(inputs.iter().copied().chain([!any]));
                any
            }
        }
    }
}
