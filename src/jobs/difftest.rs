//! Adding up the trials of a differential test, and saying when it is over.

use std::ops::ControlFlow;

use super::reply::Reply;
use crate::difftest::Protocol;
use crate::difftest::{DiffSummary, Examinee, Trial, WRONG_FORM};
use crate::puzzle::Puzzle;
use crate::support::error::Result;
use crate::support::note::{Code, Note, Remedy};

/// A SAT solver that fails this often is not going to say anything useful.
const MOST_UNDECIDED: u64 = 20;

/// The trials so far.
#[derive(Debug)]
pub struct Tally<'a> {
    examinee: &'a Examinee,
    summary: DiffSummary,
    /// A mismatch, or else the smallest case without a verdict.
    worst: Option<Trial>,
    first_case: Option<Puzzle>,
    first_blemish: Option<String>,
}

impl<'a> Tally<'a> {
    /// `seed` is that of any random cases.
    pub fn new(examinee: &'a Examinee, seed: Option<u64>) -> Self {
        Self { examinee, summary: DiffSummary::new(seed), worst: None, first_case: None, first_blemish: None }
    }

    /// Breaks once the test is over: at a mismatch, at a program's first failure, or after many cases without a
    /// verdict.
    pub fn add(&mut self, trial: Trial) -> ControlFlow<()> {
        self.summary.add(&trial.verdict);
        self.first_case.get_or_insert_with(|| trial.case.clone());
        self.first_blemish = self.first_blemish.take().or_else(|| trial.blemish.clone());
        if let Some(run) = &trial.run {
            self.summary.add_time(&self.examinee.question_of(&trial), run.elapsed);
        }
        if trial.verdict.is_ok() {
            return ControlFlow::Continue(());
        }
        let is_over = trial.is_mismatch() || trial.run.is_some() || self.summary.undecided == MOST_UNDECIDED;
        let rank = |trial: &Trial| (!trial.is_mismatch(), trial.case.size());
        self.worst = self.worst.take().into_iter().chain([trial]).min_by_key(rank);
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Malformed input comes last, and is made from the first case, so that replaying that case brings it again.
    fn try_malformed_input(&mut self) -> Result<()> {
        let Some(case) = self.first_case.clone().filter(|_| self.worst.is_none()) else { return Ok(()) };
        for trial in self.examinee.ask_malformed(&case) {
            if self.add(trial?).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Shrinks any failed case. `replay` says how to run one case again.
    pub fn finish(mut self, replay: impl Fn(&Puzzle) -> String) -> Result<Reply<DiffSummary>> {
        self.try_malformed_input()?;
        if let Some(failed) = self.worst.take().map(|failed| self.examinee.shrink(failed))
            && let Err(error) = &failed.verdict
        {
            let question = self.examinee.question_of(&failed);
            // The verdict on a formula names the clauses that matter, which its first lines would bury.
            let is_formula = self.examinee.protocol() == Protocol::Dimacs && failed.is_mismatch();
            let run = failed.run.as_ref().filter(|_| !is_formula);
            self.summary.describe_failure(error, &question, run, &replay(&failed.case));
        }
        let gave_up = (self.summary.undecided == MOST_UNDECIDED)
            .then(|| Note::new(Code::Undecided, format!("stopped after {MOST_UNDECIDED} cases without a verdict")));
        let blemish = self
            .first_blemish
            .map(|fault| Note::new(Code::Form, format!("{WRONG_FORM}: {fault}")).settled_by([Remedy::Strict]));
        Ok(Reply { notes: gave_up.into_iter().chain(blemish).collect(), ..Reply::alone(self.summary) })
    }
}
