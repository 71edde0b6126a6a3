//! The one type that every result has.

use std::fmt;

use serde::Serialize;

use super::body::{Failed, Subject, label};
use super::check::{AnswerChecked, ListChecked, PuzzleChecked};
use super::difftest::DiffSummary;
use super::notes;
use super::reasoning::Reasoned;
use super::search::{Purpose, Searched};
use super::status::Status;
use crate::backtrack::Shard;
use crate::check::{Examination, Judgement};
use crate::format::{Record, to_json};
use crate::jobs::reasoning::{Explanation, Reasoning};
use crate::solve::Outcome;
use crate::support::error::Error;
use crate::verify::Violation;

/// The result of one command on one puzzle. It prints as the command's text and serialises as its JSON, whose keys
/// `docs/commands.md` lists. Later releases may add keys.
///
/// ```
/// use skyqueen::report::Report;
/// use skyqueen::{Engine, Queens, Record, Solver};
///
/// let record = Record::new(Queens::new(8)?);
/// let report = Report::count(&record, Solver::new().engine(Engine::Sat).count(&record.puzzle)?);
/// assert_eq!(report.to_string(), "92");
/// assert_eq!(
///     report.to_json(),
///     r#"{"kind":"queens","size":8,"engine":"sat","status":"solved","count":92,"complete":true}"#
/// );
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[must_use]
pub struct Report<'a> {
    #[serde(flatten)]
    pub(super) subject: Subject,
    #[serde(flatten)]
    pub(super) body: Body<'a>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Body<'a> {
    Search(Of<'a, Searched>),
    Puzzle(Of<'a, PuzzleChecked>),
    Answer(Of<'a, AnswerChecked>),
    List(ListChecked),
    Reasoning(Of<'a, Reasoned>),
    Merge(Searched),
    Difftest(DiffSummary),
    Failure(Failed),
}

/// What was found, with the record that its text and notes are drawn from.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub(super) struct Of<'a, T>(#[serde(skip)] &'a Record, T);

impl<'a> Report<'a> {
    fn about<T>(record: &'a Record, body: fn(Of<'a, T>) -> Body<'a>, found: T) -> Self {
        Self { subject: Subject::of(record), body: body(Of(record, found)) }
    }

    /// How a listing ended. The solutions themselves go through a [`Listing`](super::Listing).
    pub fn listing(record: &'a Record, outcome: Outcome) -> Self {
        Self::about(record, Body::Search, Searched::new(Purpose::Listing, outcome))
    }

    /// The result of [`Solver::count`](crate::Solver::count).
    pub fn count(record: &'a Record, outcome: Outcome) -> Self {
        Self::about(record, Body::Search, Searched::new(Purpose::Count, outcome))
    }

    /// The result of [`Solver::count_shard`](crate::Solver::count_shard). [`Shards`](super::Shards) adds these up.
    pub fn shard(record: &'a Record, shard: Shard, outcome: Outcome) -> Self {
        Self::about(record, Body::Search, Searched::new(Purpose::Shard(shard), outcome))
    }

    /// The result of [`certify`](super::certify), whose files are in `folder`.
    pub fn certificate(record: &'a Record, outcome: Outcome, folder: &str) -> Self {
        Self::about(record, Body::Search, Searched::new(Purpose::Certificate(folder.into()), outcome))
    }

    /// The result of [`Solver::examine`](crate::Solver::examine) or [`Solver::diagnose`](crate::Solver::diagnose).
    pub fn diagnosis(record: &'a Record, diagnosis: impl Into<Examination>) -> Self {
        Self::about(record, Body::Puzzle, PuzzleChecked::new(diagnosis.into()))
    }

    /// The result of [`Solver::judge`](crate::Solver::judge).
    pub fn judgement(record: &'a Record, judgement: Judgement) -> Self {
        Self::about(record, Body::Answer, AnswerChecked::new(judgement))
    }

    /// The result of [`Solver::judge_all`](crate::Solver::judge_all) for a list of this many boards.
    pub fn judgement_of_all(record: &Record, listed: usize, faults: Vec<Violation>) -> Self {
        Self { subject: Subject::of(record), body: Body::List(ListChecked::new(listed, faults)) }
    }

    /// The result of [`Solver::explain`](crate::Solver::explain), with every step.
    pub fn explanation(record: &'a Record, reasoning: Reasoning) -> Self {
        Self::reasoned(record, reasoning, Reasoned::explanation)
    }

    /// The result of [`Solver::explain`](crate::Solver::explain), as a grade and the techniques used.
    pub fn grade(record: &'a Record, reasoning: Reasoning) -> Self {
        Self::reasoned(record, reasoning, Reasoned::grade)
    }

    /// The result of [`Solver::hint`](crate::Solver::hint).
    pub fn hint(record: &'a Record, reasoning: Reasoning) -> Self {
        Self::reasoned(record, reasoning, Reasoned::hint)
    }

    /// The same, with only a [nudge](crate::Step::nudge) towards its first step.
    pub fn nudge(record: &'a Record, mut reasoning: Reasoning) -> Self {
        if let Reasoning::Mistaken(judgement) = &mut reasoning {
            // The chain from a wrong entry may fill in right ones on its way.
            judgement.reasons.clear();
        }
        Self::reasoned(record, reasoning, Reasoned::nudge)
    }

    fn reasoned(record: &'a Record, reasoning: Reasoning, shown: fn(Explanation) -> Reasoned) -> Self {
        let found = match reasoning {
            Reasoning::Mistaken(judgement) => return Self::judgement(record, judgement),
            Reasoning::Explained(explanation) => shown(explanation),
            Reasoning::Ambiguous => Reasoned::improper(Status::Ambiguous),
            Reasoning::Unsolvable => Reasoned::improper(Status::Unsolvable),
        };
        Self::about(record, Body::Reasoning, found)
    }

    /// The result of a differential test.
    pub fn difftest(summary: DiffSummary) -> Self {
        Self { subject: Subject::default(), body: Body::Difftest(summary) }
    }

    /// A call that failed, or without a record, a record that could not be read.
    pub fn failure(record: Option<&Record>, error: &Error) -> Self {
        let id = if let Error::Parse(fault) = error { fault.id.as_deref().cloned() } else { None };
        let subject = record.map_or(Subject { id, ..Subject::default() }, Subject::of);
        Self { subject, body: Body::Failure(Failed::new(error)) }
    }

    /// Whether the JSON of a search has `stats`. They differ from run to run, so by default it has not.
    pub fn with_stats(mut self, shown: bool) -> Self {
        if let Body::Search(Of(_, searched)) = &mut self.body {
            searched.shows_stats = shown;
        }
        self
    }

    /// What the result comes to.
    pub fn status(&self) -> Status {
        match &self.body {
            Body::Search(Of(_, searched)) | Body::Merge(searched) => searched.status(),
            Body::Puzzle(Of(_, checked)) => checked.status(),
            Body::Answer(Of(_, checked)) => checked.status,
            Body::List(checked) => checked.status,
            Body::Reasoning(Of(_, reasoned)) => reasoned.status,
            Body::Difftest(summary) => summary.status,
            Body::Failure(failed) => failed.status,
        }
    }

    /// Remarks to show beside the result, such as that unsolvable clues have a solution in the other order. Finding
    /// that out may take up to a second.
    pub fn notes(&self) -> Vec<String> {
        match self.body {
            _ if self.status() != Status::Unsolvable => Vec::new(),
            Body::Search(Of(record, _)) => notes::on_unsolvable(record),
            Body::Puzzle(Of(record, _)) => {
                notes::on_unsolvable(record).into_iter().chain(notes::on_entries_as_givens(record)).collect()
            }
            Body::Answer(Of(record, _)) | Body::Reasoning(Of(record, _)) => {
                Vec::from_iter(notes::on_entries_as_givens(record))
            }
            _ => Vec::new(),
        }
    }

    /// One line of JSON, exactly as the command line prints it: every character that is not safe to show is escaped.
    pub fn to_json(&self) -> String {
        to_json(self)
    }
}

/// The text has no final line break. Its wording may change between releases.
impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.body {
            Body::Search(Of(record, searched)) => searched.write(&label(record), f),
            Body::Puzzle(Of(record, checked)) => checked.write(record, f),
            Body::Answer(Of(record, checked)) => checked.write(record, f),
            Body::List(checked) => checked.write(f),
            Body::Reasoning(Of(record, reasoned)) => reasoned.write(record, f),
            Body::Merge(searched) => searched.write("", f),
            Body::Difftest(summary) => summary.write(f),
            Body::Failure(failed) => f.write_str(&failed.error),
        }
    }
}
