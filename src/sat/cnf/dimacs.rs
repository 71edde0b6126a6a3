//! Writing DIMACS CNF that strict solvers accept: exact counts, single spaces, no trailer.

use std::fmt::Display;
use std::io::{self, Write};

use super::literal::Lit;

pub(crate) struct DimacsWriter<W: Write>(io::BufWriter<W>);

impl<W: Write> DimacsWriter<W> {
    pub fn new(out: W) -> Self {
        Self(io::BufWriter::new(out))
    }

    /// `text` is one line, and never starts with a user's words: model counters read `c t` and `c p` as directives.
    pub fn comment(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.0, "c {text}")
    }

    pub fn header(&mut self, variables: usize, clauses: usize) -> io::Result<()> {
        writeln!(self.0, "p cnf {variables} {clauses}")
    }

    /// iCNF has cubes after its clauses, and no counts.
    pub fn incremental_header(&mut self) -> io::Result<()> {
        writeln!(self.0, "p inccnf")
    }

    pub fn cube(&mut self, literals: &[Lit]) -> io::Result<()> {
        self.0.write_all(b"a ")?;
        self.clause(literals)
    }

    pub fn clause(&mut self, literals: &[Lit]) -> io::Result<()> {
        for literal in literals {
            write!(self.0, "{} ", literal.to_dimacs())?;
        }
        self.0.write_all(b"0\n")
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}
