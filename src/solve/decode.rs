//! From a SAT solver's models to verified solutions, whoever made the formula. Only the cell variables are looked at.

use std::collections::HashMap;
use std::io::BufRead;
use std::ops::ControlFlow;
use std::time::Duration;

use rustc_hash::FxHashMap;
use web_time::Instant;

use super::cell_values::CellValues;
use super::outcome::{End, Method, Outcome};
use super::pass::{Fingerprint, Pass};
use crate::backtrack::Backtracker;
use crate::puzzle::{Puzzle, Solution};
use crate::sat::cnf::{Model, ModelReader};
use crate::sat::{Choice, Layout, Numbering};
use crate::search::{Deadline, Emit, Flow, Run};
use crate::support::error::{Error, Result};
use crate::support::prose::counted;

/// Counting only bears the solver out, so it must not hold up the answer.
const TIME_TO_COUNT: Duration = Duration::from_secs(2);

/// A count goes no further than this past the solver's.
const MOST_MISSED: u64 = 1_000_000;

pub(crate) struct Decoder<'a> {
    pub puzzle: &'a Puzzle,
    pub numbering: &'a Numbering,
    /// Whether the formula has one model for each class under rotation and reflection.
    pub is_fundamental: bool,
    pub deadline: &'a Deadline,
}

impl Decoder<'_> {
    /// Also says whether a count of our own has confirmed that the models are all the solutions. Fails if it shows
    /// that they are not.
    pub fn decode(
        &self,
        output: impl BufRead,
        mut visit: impl FnMut(&Solution) -> ControlFlow<()>,
    ) -> Result<(Outcome, bool)> {
        let started = Instant::now();
        let pass = Pass::list(self.puzzle, &Run::default(), false, &mut visit, |emit| self.read(output, emit))?;
        let is_confirmed = pass.end == End::Complete && self.confirm(pass.count)?;
        Ok((pass.outcome(Method::Sat, started), is_confirmed))
    }

    fn read(&self, output: impl BufRead, emit: Emit) -> Flow {
        let variables = self.numbering.variables(Layout::of(self.puzzle))?;
        let choice_of: FxHashMap<u32, Choice> = variables.into_iter().zip(0..).collect();
        let mut reader = ModelReader::new(output, None);
        // A solution has several models where helpers are free, and each has the first of them here.
        let mut first_models = HashMap::new();
        while let Some(model) = reader.next_model()? {
            self.deadline.check()?;
            let choices = model.true_variables.iter().filter_map(|variable| choice_of.get(variable).copied());
            let solution = CellValues::new(self.puzzle, choices).judge(self.puzzle).map_err(|broken| {
                let advice = if model.is_closed { "" } else { "; it does not end in 0, so it may have been cut short" };
                fault_in(&model, &format!("is no solution: {}{advice}", broken[0]))
            })?;
            let whole = Fingerprint::of(&model.true_variables);
            match first_models.insert(Fingerprint::of(&solution), whole) {
                None => emit(solution)?,
                Some(earlier) if earlier == whole => return Err(fault_in(&model, "repeats an earlier one").into()),
                Some(_) => {}
            }
        }
        reader.ending()
    }

    fn confirm(&self, listed: u64) -> Result<bool> {
        let mut run = Run::new(Some(listed + MOST_MISSED), &self.deadline.within(Some(TIME_TO_COUNT)));
        run.fundamental = self.is_fundamental;
        let Ok(ours) = Pass::count(&Backtracker::default(), self.puzzle, &run) else { return Ok(false) };
        if ours.count <= listed {
            return Ok(ours.end == End::Complete && ours.count == listed);
        }
        let at_least = if ours.end == End::Complete { "" } else { "at least " };
        Err(Error::Invalid(format!(
            "the solver says that it has found every model, with {}, and the puzzle has {at_least}{}; the formula \
             loses the others, by mistake or by constraints of its own",
            counted(listed, "solution"),
            ours.count,
        )))
    }
}

pub(super) fn fault_in(model: &Model, cause: &str) -> Error {
    Error::Invalid(format!("the model that ends on line {} {cause}", model.line))
}
