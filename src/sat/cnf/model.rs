//! Reading what SAT solvers print: `s` and `v` lines, MiniSat's result file, or a bare list of literals.

use std::io::{BufRead, Read};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::clauses::MAX_CLAUSES;
use crate::search::{Flow, Halt};
use crate::support::error::Result;
use crate::support::source::{Fault, Parsed, Source};

/// The last word of a solver's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LastWord {
    Satisfiable,
    /// There is no model beyond those printed.
    NoMore,
    GaveUp,
}

pub(crate) struct Model {
    /// Ascending. Any that the solver leaves out, as MiniSat does unused ones, are false.
    pub true_variables: Vec<u32>,
    /// The line that the model ends on.
    pub line: usize,
    /// False if nothing marks its end. That is how z3 prints a model, and how one looks that was cut short.
    pub is_closed: bool,
}

/// Streams the models in a solver's output.
pub(crate) struct ModelReader<R> {
    input: R,
    /// How many the formula has, if that is known.
    variables: Option<usize>,
    line_number: usize,
    models: u64,
    verdict: Option<LastWord>,
    /// The model being read, which may be wrapped over many lines.
    pending: Option<FxHashMap<u32, bool>>,
    /// Whether clasp has said that it printed every model.
    is_exhausted: bool,
}

impl<R: BufRead> ModelReader<R> {
    pub fn new(input: R, variables: Option<usize>) -> Self {
        Self { input, variables, line_number: 0, models: 0, verdict: None, pending: None, is_exhausted: false }
    }

    pub fn next_model(&mut self) -> Result<Option<Model>> {
        // Room for every literal on one line, and for long comments.
        let longest = 12 * self.variables.unwrap_or(MAX_CLAUSES) + (1 << 20);
        let mut bytes = Vec::new();
        loop {
            bytes.clear();
            if self.input.by_ref().take(longest as u64).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(self.finish_model(false));
            }
            self.line_number += 1;
            let line = Source::new(String::from_utf8_lossy(&bytes).into_owned(), self.line_number);
            if bytes.len() == longest {
                return Err(line.error(Fault::new(&line.text, "this line is too long to be a solver's output")));
            }
            if self.read_line(line.text.trim_start_matches('\u{feff}').trim()).map_err(|fault| line.error(fault))? {
                return Ok(self.finish_model(true));
            }
        }
    }

    fn finish_model(&mut self, is_closed: bool) -> Option<Model> {
        let values = self.pending.take()?.into_iter();
        let true_variables =
            values.filter_map(|(variable, value)| value.then_some(variable)).sorted_unstable().collect();
        self.models += 1;
        Some(Model { true_variables, line: self.line_number, is_closed })
    }

    /// `Ok` if the solver says that there are no other models. Call this once `next_model` has returned `None`.
    pub fn ending(&self) -> Flow {
        match self.verdict()? {
            LastWord::NoMore => Ok(()),
            LastWord::Satisfiable => Err(Halt::Enough),
            LastWord::GaveUp => Err(Halt::OutOfTime),
        }
    }

    fn verdict(&self) -> Result<LastWord> {
        let cause = match self.verdict {
            _ if self.is_exhausted => return Ok(LastWord::NoMore),
            Some(LastWord::Satisfiable) if self.models == 0 => {
                "the solver says SATISFIABLE and prints no model; \
                 MiniSat needs a result file, as in `minisat {cnf} {out}`"
            }
            Some(verdict) => return Ok(verdict),
            None if self.models > 0 => return Ok(LastWord::Satisfiable),
            None => "this is not a SAT solver's output: it has no `s` line and no model",
        };
        let end = Source::new(String::new(), self.line_number.max(1));
        Err(end.error(Fault::new(&end.text, cause)))
    }

    /// True if the line closes a model.
    fn read_line(&mut self, line: &str) -> Parsed<bool> {
        let words: Vec<&str> = line.split_whitespace().take(5).collect();
        match words[..] {
            ["v", ..] => return self.read_literals(&line[1..]),
            [_, ..] if is_only_literals(line) => return self.read_literals(line),
            ["s", "SATISFIABLE"] | ["SATISFIABLE" | "SAT" | "sat"] => self.verdict = Some(LastWord::Satisfiable),
            ["s", "UNSATISFIABLE"] | ["UNSATISFIABLE" | "UNSAT" | "unsat"] => self.verdict = Some(LastWord::NoMore),
            ["s" | "c", "UNKNOWN"] | ["s", "INDETERMINATE"] | ["INDETERMINATE" | "INDET" | "unknown"] => {
                self.verdict = Some(LastWord::GaveUp);
            }
            ["s", "SOLUTIONS", count] if count.parse() == Ok(self.models) => self.verdict = Some(LastWord::NoMore),
            ["s", "SOLUTIONS", count] => {
                return Err(Fault::new(count, format!("the solver counts {count} models and printed {}", self.models)));
            }
            // clasp adds a `+` to the number if there may be more.
            ["c", "Models", ":", count] => self.is_exhausted = self.models > 0 && count.parse() == Ok(self.models),
            ["s", ..] => return Err(Fault::new(line, "this status line is not one that SAT solvers print")),
            ["p", "cnf", ..] => {
                return Err(Fault::new(line, "this is a formula; give the output of a solver run on it"));
            }
            // Comments, and the statistics that MiniSat prints without a prefix.
            _ => {}
        }
        Ok(false)
    }

    fn read_literals(&mut self, text: &str) -> Parsed<bool> {
        if self.verdict == Some(LastWord::NoMore) {
            return Err(Fault::new(text, "this model comes after the solver has said that there is none"));
        }
        let values = self.pending.get_or_insert_default();
        let mut words = literal_words(text);
        while let Some(word) = words.next() {
            let literal: i32 = word.parse().map_err(|_| Fault::new(word, "expected a literal"))?;
            if literal == 0 {
                if let Some(extra) = words.next() {
                    return Err(Fault::new(extra, "the model goes on after its closing 0"));
                }
                return Ok(true);
            }
            let variable = literal.unsigned_abs();
            if let Some(variables) = self.variables.filter(|&variables| variable as usize > variables) {
                return Err(Fault::new(word, format!("the formula has only {variables} variables")));
            }
            if values.insert(variable, literal > 0) == Some(literal < 0) {
                return Err(Fault::new(word, format!("variable {variable} is both true and false")));
            }
        }
        Ok(text.ends_with(']'))
    }
}

/// PySAT and others give a model as a list in brackets.
fn literal_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| mark.is_whitespace() || "[],".contains(mark)).filter(|word| !word.is_empty())
}

/// A bracket by itself is the start or the end of a list that is spread over lines.
fn is_only_literals(line: &str) -> bool {
    line != "[]" && literal_words(line).all(|word| word.parse::<i64>().is_ok())
}
