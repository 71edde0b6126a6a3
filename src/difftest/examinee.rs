//! Whoever is tested, the cases that are put to them, and what comes of each.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use itertools::Either;

use super::cases::random_puzzle;
use super::external::{self, ExternalSolver};
use super::protocol::Protocol;
use super::request::{Difftest, USUAL_CASES, USUAL_MAX_SIZE};
use super::transcript::Transcript;
use super::voices;
use crate::format::Record;
use crate::puzzle::Puzzle;
use crate::sat::Numbering;
use crate::search::{Cancel, Deadline};
use crate::solve::Formula;
use crate::support::error::{Error, Result};
use crate::support::random::Random;
use crate::support::status::Status;

pub(crate) const WRONG_FORM: &str = "the answer is right, but not in the protocol's form";

/// Whoever is tested.
pub struct Examinee {
    who: Who,
    is_strict: bool,
    numbering: Numbering,
    deadline: Deadline,
}

type RunProgram = dyn Fn(&str) -> Result<Transcript> + Send + Sync;

enum Who {
    /// Our own, and any SAT solver of the caller's.
    Engines(Option<ExternalSolver>),
    Program(Protocol, Box<RunProgram>),
}

/// One case, judged.
#[derive(Debug)]
pub struct Trial {
    pub(crate) case: Puzzle,
    /// What was asked in the case's place, if that was malformed on purpose.
    pub(crate) malformed: Option<String>,
    /// A fault of form that was let pass.
    pub(crate) blemish: Option<String>,
    pub(crate) run: Option<Transcript>,
    /// Whether the case is unsolvable, unique or ambiguous. The error is a mismatch, or why there is no verdict.
    pub(crate) verdict: Result<Status>,
}

impl Trial {
    /// Why there is no verdict, if there is none.
    pub fn undecided(&self) -> Option<&Error> {
        self.verdict.as_ref().err().filter(|_| !self.is_mismatch())
    }

    pub(crate) fn is_mismatch(&self) -> bool {
        matches!(self.verdict, Err(Error::Mismatch(_)))
    }
}

impl Difftest {
    /// A program's cases come smallest first.
    pub fn cases(&self, examinee: &Examinee) -> Result<impl ExactSizeIterator<Item = Result<Puzzle>> + use<>> {
        if let Who::Program(protocol, _) = examinee.who {
            return Ok(Either::Left(protocol.cases(self)?.into_iter().map(Ok)));
        }
        if self.size.is_some() || self.kind.is_some() {
            return Err(Error::Invalid("only a program's random cases can have one `size` or `kind`".into()));
        }
        let seed = self.seed;
        let sizes = 1..=self.max_size.unwrap_or(USUAL_MAX_SIZE).max(1);
        let case = move |index| random_puzzle(&mut Random::new(seed, index as u64), sizes.clone());
        Ok(Either::Right((0..self.cases.unwrap_or(USUAL_CASES)).map(case)))
    }
}

impl Examinee {
    fn new(who: Who) -> Self {
        Self { who, is_strict: false, numbering: Numbering::default(), deadline: Deadline::default() }
    }

    /// Our own ways of solving, against each other: the backtracker, the SAT engine under every encoding, a DIMACS
    /// round trip, the same puzzle turned or mirrored, and on a small board brute force and the textbook engine.
    pub fn engines() -> Self {
        Self::new(Who::Engines(None))
    }

    /// Those, and another SAT solver. `solve` runs it on a formula and returns what it printed; it reports a crash or
    /// a time-out as [`Error::Undecided`].
    pub fn sat_solver(solve: impl Fn(&Formula) -> Result<Vec<u8>> + Send + Sync + 'static) -> Self {
        Self::new(Who::Engines(Some(Box::new(solve))))
    }

    /// Somebody else's puzzle solver. `run` runs it on a case, which is one line.
    pub fn program(protocol: Protocol, run: impl Fn(&str) -> Result<Transcript> + Send + Sync + 'static) -> Self {
        Self::new(Who::Program(protocol, Box::new(run)))
    }

    /// Holds a program to the exact form of its exercise, and gives it any malformed input that the exercise speaks of.
    #[must_use]
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// The cell variables of a program that is an [encoder](Protocol::Dimacs).
    #[must_use]
    pub fn numbering(self, numbering: Numbering) -> Self {
        Self { numbering, ..self }
    }

    /// Once this switch is thrown, our own ways of solving give no verdict, and shrinking stops where it is.
    #[must_use]
    pub fn cancel_with(self, cancel: &Cancel) -> Self {
        Self { deadline: Deadline::cancelled_by(cancel), ..self }
    }

    /// An error here is ours, and ends the test. The examinee's own failure is in the trial.
    pub fn ask(&self, case: &Puzzle) -> Result<Trial> {
        let trial = match &self.who {
            Who::Engines(external) => {
                let verdict = self.compare_voices(case, external.as_ref());
                Trial { case: case.clone(), malformed: None, blemish: None, run: None, verdict }
            }
            Who::Program(protocol, run) => self.judge_run(*protocol, case, run(&protocol.question(case)?)?),
        };
        match trial.verdict {
            Err(error) if !matches!(error, Error::Mismatch(_) | Error::Undecided(_)) => Err(error),
            _ => Ok(trial),
        }
    }

    /// A disagreement or a panic is a mismatch, and a voice that gives no answer leaves it undecided.
    fn compare_voices(&self, case: &Puzzle, external: Option<&ExternalSolver>) -> Result<Status> {
        let compare = || {
            let reference = voices::compare(case, &self.deadline)?;
            if let Some(solve) = external {
                external::compare(case, &reference, solve, &self.deadline)?;
            }
            Ok(Status::of_solutions(reference.solutions.len()))
        };
        catch_unwind(AssertUnwindSafe(compare)).unwrap_or_else(|_| Err(Error::Mismatch("a voice panicked".into())))
    }

    fn judge_run(&self, protocol: Protocol, case: &Puzzle, run: Transcript) -> Trial {
        let mut verdict = protocol.judge_numbered(case, &run, &self.numbering);
        let mut blemish = verdict.as_ref().ok().and_then(|_| protocol.fault_of_form(case, &run));
        if let Some(fault) = blemish.take_if(|_| self.is_strict) {
            verdict = Err(Error::Mismatch(format!("{WRONG_FORM}: {fault}")));
        }
        Trial { case: case.clone(), malformed: None, blemish, run: Some(run), verdict }
    }

    /// For a program that is tested strictly, a trial of each malformed input that can be made from this case.
    pub(crate) fn ask_malformed<'a>(&'a self, case: &'a Puzzle) -> impl Iterator<Item = Result<Trial>> + 'a {
        let program = match &self.who {
            Who::Program(protocol, run) if self.is_strict => Some((protocol, run)),
            _ => None,
        };
        program.into_iter().flat_map(move |(protocol, run)| {
            protocol.malformed(case).into_iter().map(move |question| {
                let run = run(&question)?;
                let verdict = Protocol::judge_malformed(&run);
                Ok(Trial { case: case.clone(), malformed: Some(question), blemish: None, run: Some(run), verdict })
            })
        })
    }

    /// The user's own cases, smallest first. Fails if a program's protocol has no way to state one.
    pub fn in_order(&self, mut cases: Vec<Record>) -> Result<Vec<Record>> {
        for case in &cases {
            self.protocol().question(&case.puzzle).map_err(|error| case.id.iter().fold(error, Error::at))?;
        }
        cases.sort_by_key(|case| case.puzzle.size());
        Ok(cases)
    }

    /// What was asked in a trial, as one line.
    pub(crate) fn question_of(&self, trial: &Trial) -> String {
        trial.malformed.clone().unwrap_or_else(|| self.protocol().question(&trial.case).unwrap_or_default())
    }

    pub(crate) fn protocol(&self) -> Protocol {
        if let Who::Program(protocol, _) = self.who { protocol } else { Protocol::Json }
    }

    /// A mismatch on as small a case as will show one. A hang is not worth waiting for again and again.
    pub(crate) fn shrink(&self, failed: Trial) -> Trial {
        if !failed.is_mismatch() || failed.malformed.is_some() {
            return failed;
        }
        let mismatch_on = |case: &Puzzle| self.ask(case).ok().filter(Trial::is_mismatch);
        let case = self.protocol().shrink(&failed.case, |case| mismatch_on(case).is_some());
        // Whoever errs at random may not do so again.
        (case != failed.case).then(|| mismatch_on(&case)).flatten().unwrap_or(failed)
    }
}

impl fmt::Debug for Examinee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Examinee").field("protocol", &self.protocol()).finish_non_exhaustive()
    }
}
