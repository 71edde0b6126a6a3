//! A differential test: its cases, who is tested on them, and when it is over.

use std::ops::ControlFlow;

use itertools::Either;
use serde::Deserialize;

use super::reply::{DiffSummary, Reply};
use crate::difftest::transcript::Transcript;
use crate::difftest::{CaseOptions, Consensus, DiffTest, Protocol};
use crate::format::Record;
use crate::puzzle::{Kind, Puzzle};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note, Remedy};
use crate::support::setters::setters;

/// A SAT solver that fails this often is not going to say anything useful.
const MOST_UNDECIDED: u64 = 20;

const WRONG_FORM: &str = "the answer is right, but not in the exercise's form";

/// The random cases of a differential test. Each is put to an [`Examinee`], on any thread, and a [`Tally`] takes the
/// trials in order.
///
/// ```
/// use skyqueen::jobs::{Difftest, Examinee, Status, Tally};
///
/// let test: Difftest = serde_json::from_str(r#"{"seed": 1, "cases": 5, "max_size": 5}"#)?;
/// let examinee = Examinee::engines();
/// let mut tally = Tally::new(&examinee, Some(test.seed));
/// for case in test.cases(&examinee)? {
///     if tally.add(examinee.ask(&case?)?).is_break() {
///         break;
///     }
/// }
/// assert_eq!(tally.finish(|case| case.to_string())?.status(), Status::Agreed);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Difftest {
    /// Selects the cases.
    pub seed: u64,
    /// How many; by default 5,000, or as many as a program's protocol has.
    pub cases: Option<usize>,
    /// The widest board.
    pub max_size: Option<usize>,
    /// For a program, only this size.
    pub size: Option<usize>,
    /// For a program, only this kind.
    pub kind: Option<Kind>,
}

setters!(Difftest { seed: u64, max_size: impl Into<Option<usize>>, size: impl Into<Option<usize>>, kind: impl Into<Option<Kind>> });

impl Difftest {
    /// Sets the number of [`cases`](field@Self::cases).
    #[must_use]
    pub fn count(self, cases: impl Into<Option<usize>>) -> Self {
        Self { cases: cases.into(), ..self }
    }

    /// A program's cases come smallest first.
    pub fn cases(&self, examinee: &Examinee) -> Result<impl ExactSizeIterator<Item = Result<Puzzle>> + use<>> {
        let Self { seed, cases: count, max_size, size, kind } = *self;
        Ok(match examinee.who {
            Who::Program(protocol, _) => {
                Either::Left(protocol.cases(CaseOptions { seed, count, size, max_size, kind })?.into_iter().map(Ok))
            }
            Who::Engines(_) if size.is_some() || kind.is_some() => {
                return Err(Error::Invalid("only a program's random cases can have one `size` or `kind`".into()));
            }
            Who::Engines(_) => {
                let max_size = max_size.unwrap_or(DiffTest::USUAL_MAX_SIZE);
                let indices = 0..count.unwrap_or(DiffTest::USUAL_CASES);
                Either::Right(indices.map(move |index| DiffTest::case(seed, index as u64, max_size)))
            }
        })
    }
}

/// Whoever is tested.
#[derive(Debug)]
pub struct Examinee {
    who: Who,
    is_strict: bool,
}

type RunProgram = dyn Fn(&str) -> Result<Transcript> + Send + Sync;

enum Who {
    Engines(DiffTest),
    Program(Protocol, Box<RunProgram>),
}

impl std::fmt::Debug for Who {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Engines(tester) => tester.fmt(f),
            Self::Program(protocol, _) => protocol.fmt(f),
        }
    }
}

/// One case, judged.
#[derive(Debug)]
pub struct Trial {
    case: Puzzle,
    /// What was asked in the case's place, if that was malformed on purpose.
    malformed: Option<String>,
    /// A fault of form that was let pass.
    blemish: Option<String>,
    run: Option<Transcript>,
    /// The error is a mismatch, or why there is no verdict.
    verdict: Result<Consensus>,
}

impl Trial {
    /// Why there is no verdict, if there is none.
    pub fn undecided(&self) -> Option<&Error> {
        self.verdict.as_ref().err().filter(|_| !self.is_mismatch())
    }

    fn is_mismatch(&self) -> bool {
        matches!(self.verdict, Err(Error::Mismatch(_)))
    }
}

impl Examinee {
    /// Our own ways of solving, against each other.
    pub fn engines() -> Self {
        Self { who: Who::Engines(DiffTest::new()), is_strict: false }
    }

    /// Those, and another SAT solver. `solve` runs it on a formula and returns what it printed; it reports a crash or
    /// a time-out as [`Error::Undecided`].
    pub fn sat_solver(solve: impl Fn(&crate::solve::Formula) -> Result<Vec<u8>> + Send + Sync + 'static) -> Self {
        Self { who: Who::Engines(DiffTest::new().external(solve)), is_strict: false }
    }

    /// Somebody else's puzzle solver. `run` runs it on a case, which is one line.
    pub fn program(protocol: Protocol, run: impl Fn(&str) -> Result<Transcript> + Send + Sync + 'static) -> Self {
        Self { who: Who::Program(protocol, Box::new(run)), is_strict: false }
    }

    /// Holds a program to the exact form of its exercise, and gives it any malformed input that the exercise speaks of.
    #[must_use]
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Once this switch is thrown, our own ways of solving give no verdict, and shrinking stops where it is.
    #[must_use]
    pub fn cancel_with(self, cancel: &crate::search::Cancel) -> Self {
        let Who::Engines(tester) = self.who else { return self };
        Self { who: Who::Engines(tester.cancel_with(cancel)), ..self }
    }

    /// An error here is ours, and ends the test. The examinee's own failure is in the trial.
    pub fn ask(&self, case: &Puzzle) -> Result<Trial> {
        let (verdict, run, blemish) = match &self.who {
            Who::Engines(tester) => (tester.compare(case), None, None),
            Who::Program(protocol, run) => {
                let run = run(&protocol.question(case)?)?;
                let verdict = protocol.judge(case, &run);
                match verdict.as_ref().ok().and_then(|_| protocol.fault_of_form(case, &run)) {
                    Some(fault) if self.is_strict => {
                        (Err(Error::Mismatch(format!("{WRONG_FORM}: {fault}"))), Some(run), None)
                    }
                    blemish => (verdict, Some(run), blemish),
                }
            }
        };
        match verdict {
            Err(error) if !matches!(error, Error::Mismatch(_) | Error::Undecided(_)) => Err(error),
            verdict => Ok(Trial { case: case.clone(), malformed: None, blemish, run, verdict }),
        }
    }

    /// The user's own cases, smallest first. Fails if a program's protocol has no way to state one.
    pub fn in_order(&self, mut cases: Vec<Record>) -> Result<Vec<Record>> {
        for case in &cases {
            self.question(&case.puzzle).map_err(|error| case.id.iter().fold(error, Error::at))?;
        }
        cases.sort_by_key(|case| case.puzzle.size());
        Ok(cases)
    }

    fn question(&self, case: &Puzzle) -> Result<String> {
        if let Who::Program(protocol, _) = self.who { protocol } else { Protocol::Json }.question(case)
    }

    /// A mismatch on as small a case as will show one. A hang is not worth waiting for again and again.
    fn shrink(&self, failed: Trial) -> Trial {
        let mismatch_on = |case: &Puzzle| self.ask(case).ok().filter(Trial::is_mismatch);
        let case = match &self.who {
            _ if !failed.is_mismatch() || failed.malformed.is_some() => return failed,
            Who::Engines(tester) => tester.shrink(&failed.case),
            Who::Program(protocol, _) => protocol.shrink(&failed.case, |case| mismatch_on(case).is_some()),
        };
        // Whoever errs at random may not do so again.
        (case != failed.case).then(|| mismatch_on(&case)).flatten().unwrap_or(failed)
    }
}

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
            self.summary.add_time(&self.question_of(&trial), run.elapsed);
        }
        if trial.verdict.is_ok() {
            return ControlFlow::Continue(());
        }
        let is_over = trial.is_mismatch() || trial.run.is_some() || self.summary.undecided == MOST_UNDECIDED;
        let rank = |trial: &Trial| (!trial.is_mismatch(), trial.case.size());
        self.worst = self.worst.take().into_iter().chain([trial]).min_by_key(rank);
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn question_of(&self, trial: &Trial) -> String {
        trial.malformed.clone().unwrap_or_else(|| self.examinee.question(&trial.case).unwrap_or_default())
    }

    /// Malformed input comes last, and is made from the first case, so that replaying that case brings it again.
    fn try_malformed_input(&mut self) -> Result<()> {
        let (Who::Program(protocol, run), Some(case)) = (&self.examinee.who, self.first_case.clone()) else {
            return Ok(());
        };
        for question in protocol.malformed(&case) {
            if self.worst.is_none() {
                let run = run(&question)?;
                let verdict = Protocol::judge_malformed(&run);
                let malformed = Some(question);
                let _is_over =
                    self.add(Trial { case: case.clone(), malformed, blemish: None, run: Some(run), verdict });
            }
        }
        Ok(())
    }

    /// Shrinks any failed case. `replay` says how to run one case again.
    pub fn finish(mut self, replay: impl Fn(&Puzzle) -> String) -> Result<Reply<DiffSummary>> {
        if self.examinee.is_strict {
            self.try_malformed_input()?;
        }
        if let Some(failed) = self.worst.take().map(|failed| self.examinee.shrink(failed))
            && let Err(error) = &failed.verdict
        {
            let question = self.question_of(&failed);
            self.summary.describe_failure(error, &question, failed.run.as_ref(), &replay(&failed.case));
        }
        let gave_up = (self.summary.undecided == MOST_UNDECIDED)
            .then(|| Note::new(Code::Undecided, format!("stopped after {MOST_UNDECIDED} cases without a verdict")));
        let blemish = self
            .first_blemish
            .map(|fault| Note::new(Code::Form, format!("{WRONG_FORM}: {fault}")).settled_by([Remedy::Strict]));
        Ok(Reply { notes: gave_up.into_iter().chain(blemish).collect(), ..Reply::alone(self.summary) })
    }
}
