//! The released way to get a command's text and JSON. It only wraps a [`Reply`], which is the way for new code.

use std::fmt;

use serde::Serialize;

use super::reasoning::Reasoning;
use super::reply::{
    AnswerChecked, Checked, Explained, Failure, Finding, Hinted, ListChecked, Purpose, PuzzleChecked, Rated, Reply,
    Searched, notes,
};
use crate::backtrack::Shard;
use crate::check::{Examination, Judgement};
use crate::format::{Record, to_json};
use crate::search::Stats;
use crate::solve::Outcome;
use crate::support::error::{Error, Result};
use crate::verify::Violation;

pub use super::formula::certify;
pub use super::merge::Shards;
pub use super::reply::{DiffSummary, IndexEntry, Listing, Status};

#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
#[must_use]
pub struct Report<'a> {
    reply: Reply<Body>,
    #[serde(skip)]
    record: Option<&'a Record>,
    #[serde(skip)]
    stats: Option<Stats>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Body {
    Searched(Searched),
    Checked(Checked),
    Hinted(Hinted),
    Explained(Explained),
    Rated(Rated),
    Difftest(DiffSummary),
    Failure(Failure),
    /// A result that may outlive its record, with its text.
    Listed {
        #[serde(skip)]
        text: String,
        #[serde(flatten)]
        found: Checked,
    },
}

impl<'a> Report<'a> {
    fn about(record: &'a Record, body: Body) -> Self {
        Self { reply: Reply::about(record, body), record: Some(record), stats: None }
    }

    fn alone(reply: Reply<Body>) -> Self {
        Self { reply, record: None, stats: None }
    }

    fn search(record: &'a Record, purpose: Purpose, outcome: Outcome) -> Self {
        let report = Self::about(record, Body::Searched(Searched::new(purpose, outcome, false)));
        Self { stats: Some(outcome.stats), ..report }
    }

    fn reasoned(record: &'a Record, reasoning: Reasoning, body: fn(Reasoning) -> Body) -> Self {
        match reasoning {
            Reasoning::Mistaken(judgement) => Self::judgement(record, judgement),
            reasoning => Self::about(record, body(reasoning)),
        }
    }

    pub fn listing(record: &'a Record, outcome: Outcome) -> Self {
        Self::search(record, Purpose::Listing, outcome)
    }

    pub fn count(record: &'a Record, outcome: Outcome) -> Self {
        Self::search(record, Purpose::Count, outcome)
    }

    pub fn shard(record: &'a Record, shard: Shard, outcome: Outcome) -> Self {
        Self::search(record, Purpose::shard(shard, &record.puzzle), outcome)
    }

    pub fn certificate(record: &'a Record, outcome: Outcome, folder: &str) -> Self {
        Self::search(record, Purpose::Certificate(folder.into()), outcome)
    }

    pub fn diagnosis(record: &'a Record, diagnosis: impl Into<Examination>) -> Self {
        Self::about(record, Body::Checked(Checked::Puzzle(PuzzleChecked::new(diagnosis.into()))))
    }

    pub fn judgement(record: &'a Record, judgement: Judgement) -> Self {
        Self::about(record, Body::Checked(Checked::Answer(AnswerChecked::new(judgement))))
    }

    pub fn judgement_of_all(record: &Record, listed: usize, faults: Vec<Violation>) -> Self {
        let checked = Checked::List(ListChecked::new(listed, faults));
        Self::alone(Reply::about(record, Body::Listed { text: checked.text(record), found: checked }))
    }

    pub fn explanation(record: &'a Record, reasoning: Reasoning) -> Self {
        Self::reasoned(record, reasoning, |reasoning| Body::Explained(Explained::of(reasoning)))
    }

    pub fn grade(record: &'a Record, reasoning: Reasoning) -> Self {
        Self::reasoned(record, reasoning, |reasoning| Body::Rated(Rated::of(reasoning)))
    }

    pub fn hint(record: &'a Record, reasoning: Reasoning) -> Self {
        Self::about(record, Body::Hinted(Hinted::of(reasoning)))
    }

    pub fn nudge(record: &'a Record, reasoning: Reasoning) -> Self {
        Self::about(record, Body::Hinted(Hinted::of(reasoning).into_nudge()))
    }

    pub fn difftest(summary: DiffSummary) -> Self {
        Self::alone(Reply::alone(Body::Difftest(summary)))
    }

    pub fn failure(record: Option<&Record>, error: &Error) -> Self {
        Self::alone(Reply::failure(record, error).map(Body::Failure))
    }

    pub fn with_stats(mut self, shown: bool) -> Self {
        if let Body::Searched(searched) = &mut self.reply.found {
            searched.stats = self.stats.filter(|_| shown);
        }
        self
    }

    pub fn status(&self) -> Status {
        match &self.reply.found {
            Body::Searched(found) => found.status,
            Body::Checked(found) | Body::Listed { found, .. } => found.status(),
            Body::Hinted(found) => found.status(),
            Body::Explained(found) => found.status,
            Body::Rated(found) => found.status,
            Body::Difftest(found) => found.status,
            Body::Failure(found) => found.status,
        }
    }

    pub fn notes(&self) -> Vec<String> {
        let reasons = match self.reply.found {
            Body::Searched(_) => notes::on_search,
            Body::Checked(Checked::Puzzle(_)) => notes::on_puzzle,
            _ => notes::on_work,
        };
        let unsolvable = self.record.filter(|_| self.status() == Status::Unsolvable);
        unsolvable.into_iter().flat_map(reasons).map(|note| note.text).collect()
    }

    pub fn to_json(&self) -> String {
        to_json(self)
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match (&self.reply.found, self.record) {
            (Body::Searched(found), Some(record)) => found.text(record),
            (Body::Checked(found), Some(record)) => found.text(record),
            (Body::Hinted(found), Some(record)) => found.text(record),
            (Body::Explained(found), Some(record)) => found.text(record),
            (Body::Rated(found), Some(record)) => found.text(record),
            (Body::Searched(found), None) => found.to_string(),
            (Body::Difftest(found), _) => found.to_string(),
            (Body::Failure(Failure { error: text, .. }) | Body::Listed { text, .. }, _) => text.clone(),
            (_, None) => unreachable!("these are only made about a record"),
        })
    }
}

/// So that a listing can close with one.
#[derive(Serialize)]
#[serde(transparent)]
struct Closing<'r, 'a> {
    body: &'r Body,
    #[serde(skip)]
    report: &'r Report<'a>,
}

impl Finding for Closing<'_, '_> {
    fn status(&self) -> Status {
        self.report.status()
    }

    fn summary(&self, _: &Record) -> String {
        self.report.to_string()
    }

    fn text(&self, record: &Record) -> String {
        self.summary(record)
    }
}

impl Listing<'_> {
    pub fn finish(self, report: &Report) -> String {
        match &report.reply.found {
            Body::Failure(failure) => self.abandon(&report.reply.clone().map(|_| failure.clone())),
            body => self.close(&Reply::alone(Closing { body, report })),
        }
    }
}

impl Shards {
    #[doc(hidden)]
    pub fn total(&self) -> Result<Report<'static>> {
        self.sum().map(|reply| Report::alone(reply.map(Body::Searched)))
    }
}
