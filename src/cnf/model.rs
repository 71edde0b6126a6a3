//! Reading what SAT solvers print: `s` and `v` lines, or MiniSat's result file.

use std::io::{BufRead, Read};

use crate::error::Result;
use crate::source::{Fault, Source};

/// The last word of a solver's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LastWord {
    Satisfiable,
    /// There is no model beyond those printed.
    NoMore,
    GaveUp,
}

pub(crate) struct Model {
    /// The value of each variable. MiniSat omits trailing unused ones, which are false here.
    pub values: Vec<bool>,
    /// The line that the model ends on.
    pub line: usize,
}

/// Streams the models in a solver's output.
pub(crate) struct ModelReader<R> {
    input: R,
    variables: usize,
    line_number: usize,
    models: u64,
    verdict: Option<LastWord>,
    /// The model being read, which may be wrapped over many lines.
    pending: Option<Vec<Option<bool>>>,
    /// In MiniSat's file the literals have no `v` before them.
    bare_literals: bool,
}

impl<R: BufRead> ModelReader<R> {
    pub fn new(input: R, variables: usize) -> Self {
        Self { input, variables, line_number: 0, models: 0, verdict: None, pending: None, bare_literals: false }
    }

    pub fn next_model(&mut self) -> Result<Option<Model>> {
        // Room for every literal on one line, and for long comments.
        let longest = 12 * self.variables + (1 << 20);
        let mut bytes = Vec::new();
        loop {
            bytes.clear();
            if self.input.by_ref().take(longest as u64).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            self.line_number += 1;
            let line = Source::new(String::from_utf8_lossy(&bytes).into_owned(), self.line_number);
            if bytes.len() == longest {
                return Err(line.error(Fault::new(&line.text, "this line is too long to be a solver's output")));
            }
            if let Some(values) = self.read_line(line.text.trim()).map_err(|fault| line.error(fault))? {
                self.models += 1;
                return Ok(Some(Model { values, line: self.line_number }));
            }
        }
    }

    /// Call this once `next_model` has returned `None`.
    pub fn verdict(&self) -> Result<LastWord> {
        let cause = match self.verdict {
            _ if self.pending.is_some() => "the last model is cut short: it does not end in 0",
            Some(LastWord::Satisfiable) if self.models == 0 => {
                "the solver says SATISFIABLE and prints no model; MiniSat writes it to the file named after the formula"
            }
            Some(verdict) => return Ok(verdict),
            None if self.models > 0 => return Ok(LastWord::Satisfiable),
            None => "this is not a SAT solver's output: it has no `s` line and no model",
        };
        let end = Source::new(String::new(), self.line_number.max(1));
        Err(end.error(Fault::new(&end.text, cause)))
    }

    fn read_line(&mut self, line: &str) -> std::result::Result<Option<Vec<bool>>, Fault> {
        let words: Vec<&str> = line.split_whitespace().take(4).collect();
        match words[..] {
            ["v", ..] => return self.read_literals(&line[1..]),
            [first, ..] if self.bare_literals && first.parse::<i64>().is_ok() => return self.read_literals(line),
            ["SAT"] => (self.verdict, self.bare_literals) = (Some(LastWord::Satisfiable), true),
            ["s", "SATISFIABLE"] | ["SATISFIABLE"] => self.verdict = Some(LastWord::Satisfiable),
            ["s", "UNSATISFIABLE"] | ["UNSATISFIABLE" | "UNSAT"] => self.verdict = Some(LastWord::NoMore),
            ["s" | "c", "UNKNOWN"] | ["s", "INDETERMINATE"] | ["INDETERMINATE" | "INDET"] => {
                self.verdict = Some(LastWord::GaveUp);
            }
            ["s", "SOLUTIONS", count] if count.parse() == Ok(self.models) => self.verdict = Some(LastWord::NoMore),
            ["s", "SOLUTIONS", count] => {
                return Err(Fault::new(count, format!("the solver counts {count} models and printed {}", self.models)));
            }
            ["s", ..] => return Err(Fault::new(line, "this status line is not one that SAT solvers print")),
            ["p", "cnf", ..] => {
                return Err(Fault::new(line, "this is a formula; give the output of a solver run on it"));
            }
            // Comments, and the statistics that MiniSat prints without a prefix.
            _ => {}
        }
        Ok(None)
    }

    fn read_literals(&mut self, text: &str) -> std::result::Result<Option<Vec<bool>>, Fault> {
        let values = self.pending.get_or_insert_with(|| vec![None; self.variables]);
        let mut words = text.split_whitespace();
        while let Some(word) = words.next() {
            let literal: i64 = word.parse().map_err(|_| Fault::new(word, "expected a literal"))?;
            if literal == 0 {
                if let Some(extra) = words.next() {
                    return Err(Fault::new(extra, "the model goes on after its closing 0"));
                }
                return Ok(self.pending.take().map(|values| values.iter().map(|&value| value == Some(true)).collect()));
            }
            let variable = literal.unsigned_abs();
            let Some(value) = usize::try_from(variable - 1).ok().and_then(|index| values.get_mut(index)) else {
                let cause = format!(
                    "the formula has {} variables; was it encoded from another puzzle or with other options?",
                    self.variables
                );
                return Err(Fault::new(word, cause));
            };
            if value.replace(literal > 0) == Some(literal < 0) {
                return Err(Fault::new(word, format!("variable {variable} is both true and false")));
            }
        }
        Ok(None)
    }
}
