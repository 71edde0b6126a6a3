//! Results as JSON lines, and the words that text results share.

use std::fmt::{Display, Write};

use serde::Serialize;
use skyqueen::{End, Id, Outcome, Position, Record, Stats};

use crate::exit::{Exit, Failure};

/// A JSON object that is written key by key, in a fixed order, so that a long list in it can be streamed.
#[must_use]
pub struct Object {
    text: String,
    separator: char,
}

impl Object {
    pub fn new() -> Self {
        Self { text: String::with_capacity(256), separator: '{' }
    }

    /// The rest of an object whose start has been written already.
    pub fn continued() -> Self {
        Self { separator: ',', ..Self::new() }
    }

    /// Starts with the keys that say which puzzle this is about.
    pub fn about(record: &Record) -> Self {
        Self::new().id(record.id.as_ref()).with("kind", record.puzzle.kind().name()).with("size", record.puzzle.size())
    }

    pub fn id(self, id: Option<&Id>) -> Self {
        match id {
            Some(id) => self.with_json("id", id.to_json()),
            None => self,
        }
    }

    pub fn with(self, key: &str, value: impl Serialize) -> Self {
        self.with_json(key, serde_json::to_string(&value).expect("plain data can always be written"))
    }

    pub fn with_json(mut self, key: &str, json: impl Display) -> Self {
        let _ = write!(self.text, "{}\"{key}\":{json}", std::mem::replace(&mut self.separator, ','));
        self
    }

    pub fn with_list(self, key: &str, json: impl IntoIterator<Item = impl Display>) -> Self {
        self.with_json(key, format_args!("[{}]", itertools::join(json, ",")))
    }

    pub fn outcome(self, outcome: &Outcome, show_stats: bool) -> Self {
        let status = match (outcome.end, outcome.count) {
            (End::TimedOut, _) => "undecided",
            (End::Complete, 0) => "unsolvable",
            (End::Complete | End::Stopped, _) => "solved",
        };
        let object = self.with("engine", outcome.method.name()).with("status", status).with("count", outcome.count);
        let object = object.with("complete", outcome.end == End::Complete);
        if show_stats { object.with_json("stats", stats_json(&outcome.stats)) } else { object }
    }

    pub fn failure(self, failure: &Failure) -> Self {
        let object = match failure.exit {
            Exit::Undecided => self.with("status", "undecided").with("complete", false),
            Exit::Mismatch => self.with("status", "mismatch"),
            Exit::Done | Exit::Negative | Exit::Invalid => self.with("status", "invalid"),
        };
        object.with("error", &failure.message)
    }

    /// The text so far, to be [continued](Self::continued).
    pub fn unfinished(self) -> String {
        self.text
    }

    pub fn finish(self) -> String {
        self.text + if self.separator == '{' { "{}" } else { "}" }
    }
}

fn stats_json(stats: &Stats) -> String {
    let object = Object::new().with("seconds", stats.elapsed.as_secs_f64()).with("nodes", stats.nodes);
    let object = object.with("variables", stats.variables).with("clauses", stats.clauses);
    object.with("candidate_lines", stats.candidate_lines).with("compact_lines", stats.compact_lines).finish()
}

/// A line for standard error.
pub fn stats_line(stats: &Stats) -> String {
    format!(
        "stats: {:.3?}, {} nodes, {} variables, {} clauses, {} lines as candidates, {} compact\n",
        stats.elapsed, stats.nodes, stats.variables, stats.clauses, stats.candidate_lines, stats.compact_lines
    )
}

pub fn pairs(cells: &[Position]) -> Vec<[usize; 2]> {
    cells.iter().map(|at| [at.row, at.column]).collect()
}

/// "1 solution", "2 solutions".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// What a line of text starts with, so that the lines of a batch can be told apart.
pub fn label(record: &Record) -> String {
    record.id.as_ref().map(|id| format!("{id}: ")).unwrap_or_default()
}

/// A command line that runs `arguments` on this puzzle again.
pub fn replay(arguments: &str, puzzle: &skyqueen::Puzzle) -> String {
    // A puzzle's JSON has no single quote in it.
    let json = skyqueen::Format::Json.write_puzzle(&Record::new(puzzle.clone())).unwrap_or_default();
    format!("skyqueen {arguments} '{json}'")
}
