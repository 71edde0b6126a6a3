//! A puzzle as a task for a language model: what to ask, and what a reply is worth.

use serde::Deserialize;

use super::control::{Control, Search};
use crate::check::score::{agreement, solves};
use crate::format::Record;
use crate::format::write::task;
use crate::intake::{Claim, Several};
use crate::support::error::Result;
use crate::support::setters::setters;

/// Gives a reply 1 if [`Check`](super::Check) with `last` would call it correct, and else 0. It looks for no reasons.
///
/// ```
/// use skyqueen::jobs::{self, Control, Score};
/// use skyqueen::{Puzzle, Record};
///
/// let record = Record::new("3:1/2/2/3/2/1/1/2/3/2/2/1".parse::<Puzzle>()?);
/// assert!(jobs::prompt(&record)?.contains("<answer>"));
/// let score = |request: Score, reply: &str| request.run(&record, &Control::default(), reply.as_bytes());
/// assert_eq!(score(Score::default(), "So: <answer>312 231 123</answer>")?, 1.0);
/// assert_eq!(score(Score::default(), "I give up.")?, 0.0);
/// assert_eq!(score(Score::default().partial(true), "<answer>312 ... ...</answer>")?, 1.0 / 3.0);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Score {
    /// Where the puzzle has exactly one solution, gives any other answer the share of the open cells, or of the open
    /// rows of queens, that agree with it.
    pub partial: bool,
}

setters!(Score { partial: bool });

impl Score {
    /// No reply is an error. It searches, and so can be cancelled, only for `partial` or to test the word that there is
    /// no solution.
    pub fn run(&self, record: &Record, control: &Control, reply: &[u8]) -> Result<f64> {
        let puzzle = &record.puzzle;
        let solver = Search::default().solver(record, control)?;
        let is_correct = match record.read_claim(reply, Several::TakeLast) {
            Ok(Claim::One(played)) if solves(puzzle, &played.answer) => true,
            Ok(Claim::One(played)) if self.partial => {
                let [only] = &solver.first(2, puzzle)?[..] else { return Ok(0.0) };
                return Ok(agreement(puzzle, &played.answer, only));
            }
            Ok(Claim::All(_)) => solver.solve(puzzle)?.is_none(),
            Ok(Claim::One(_)) | Err(_) => false,
        };
        Ok(f64::from(u8::from(is_correct)))
    }
}

/// The rules, the board and the form of the answer, as [`Score`] reads it. It has neither the puzzle's name nor its
/// grade.
pub fn prompt(record: &Record) -> Result<String> {
    record.ensure_certain()?;
    let puzzle = &record.puzzle;
    Ok([puzzle.instructions().join("\n"), task::board(puzzle), task::form_of_answer(puzzle)].join("\n\n"))
}
