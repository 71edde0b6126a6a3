//! What the Python and JavaScript packages share: the library's jobs, asked for in JSON and answered in JSON.
//!
//! Both give a plain value where the command line gives a search's result, so a search that is cut short is an error.

use std::borrow::Cow;
use std::io::Cursor;
use std::ops::ControlFlow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use skyqueen::jobs::{
    self, Check, CheckFormula, Control, Count, Encode, Event, Explain, Finding, Generate, Hint, Minimize, Rate, Reply,
    Score, Searched, Solve, Status,
};
use skyqueen::parts::{Note, Position};
use skyqueen::{Error, Format, Reader, Record, Result, Solution};

/// What a job comes to.
#[derive(Serialize)]
pub struct Told<T> {
    value: T,
    notes: Vec<Note>,
    summary: Option<String>,
    text: Option<String>,
}

impl<T: Finding> Told<Reply<T>> {
    /// A reply, which keeps its own notes, with its words.
    pub fn in_words(reply: Reply<T>, record: &Record) -> Self {
        let summary = Some(reply.summary(record));
        let text = Some(reply.to_text(record));
        Self { value: reply, notes: Vec::new(), summary, text }
    }
}

pub fn to_json(value: impl Serialize) -> Result<String> {
    serde_json::to_string(&value).map_err(|error| Error::Invalid(error.to_string()))
}

fn plain(value: impl Serialize, notes: Vec<Note>) -> Result<String> {
    to_json(Told { value, notes, summary: None, text: None })
}

/// The notes of a reply that were not told when its record was read.
fn news(notes: Vec<Note>, record: &Record) -> Vec<Note> {
    notes.into_iter().filter(|note| !record.notes().contains(note)).collect()
}

/// The error's note, and as `reason`, its sentence without any line and column.
pub fn fault(error: &Error) -> String {
    let mut note = json!(error.to_note());
    note["reason"] = if let Error::Parse(fault) = error { json!(fault.cause) } else { note["text"].clone() };
    note.to_string()
}

/// A fault names the option that is at fault.
pub fn options<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        let alone = |(key, value): (String, Value)| {
            let cause = T::deserialize(json!({ &key: value })).err()?;
            Some(Error::Invalid(cause.to_string()).at(key))
        };
        let each: Map<_, _> = serde_json::from_str(json).unwrap_or_default();
        each.into_iter().find_map(alone).unwrap_or_else(|| Error::Invalid(format!("the options: {error}")))
    })
}

pub fn reader(source: Vec<u8>, asked: &str) -> Result<Reader<'static>> {
    Ok(Reader::new(Cursor::new(source), options(asked)?))
}

pub fn answered<'a>(record: &'a Record, answer: Option<&[u8]>) -> Result<Cow<'a, Record>> {
    answer.map_or(Ok(Cow::Borrowed(record)), |answer| record.clone().with_answer("the answer", answer).map(Cow::Owned))
}

/// What a puzzle's attributes show.
pub fn about(record: &Record) -> Result<String> {
    let Record { puzzle, id, .. } = record;
    let meta = record.meta().and_then(|meta| serde_json::from_str::<&serde_json::value::RawValue>(meta).ok());
    to_json((puzzle.kind(), puzzle.size(), id, meta, record.notes(), record.doubt()))
}

/// The record that had this JSON and these extras.
pub fn restore(json: &str, extras: &str) -> Result<Record> {
    Record::restore(json, options(extras)?)
}

/// For work that answers for a record without one of the library's jobs, which would ask this itself.
pub fn ensure_certain(record: &Record) -> Result<()> {
    record.doubt().map_or(Ok(()), |doubt| Err(Error::Doubtful(Box::new(doubt.clone()))))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Writing {
    format: Option<Format>,
    marked: Vec<Position>,
}

/// `input` is an answer or a reply, or for `decode` a model, or for `check_formula` a formula.
pub fn ask(record: &Record, job: &str, asked: &str, input: Option<&[u8]>, control: &Control) -> Result<String> {
    let record = &*answered(record, input.filter(|_| !matches!(job, "decode" | "check_formula" | "score")))?;
    let formula = || options::<Encode>(asked)?.run(record, control);
    match job {
        "solve" => {
            let reply = decided(options::<Solve>(asked)?.run(record, control)?)?;
            plain(reply.found.solutions.iter().flatten().next(), news(reply.notes, record))
        }
        "count" => {
            let reply = decided(options::<Count>(asked)?.run(record, control)?)?;
            // As text, since it may be more than JavaScript's numbers hold.
            plain(reply.found.count.to_string(), news(reply.notes, record))
        }
        "stats" => {
            let reply = decided(options::<Count>(asked)?.stats(true).run(record, control)?)?;
            plain(reply.found.stats, news(reply.notes, record))
        }
        "check_formula" => {
            let theirs = ("the formula", input.unwrap_or_default());
            to_json(Told::in_words(options::<CheckFormula>(asked)?.run(record, control, theirs)?, record))
        }
        "check" => to_json(Told::in_words(options::<Check>(asked)?.run(record, control)?, record)),
        "hint" => to_json(Told::in_words(options::<Hint>(asked)?.run(record, control)?, record)),
        "explain" => to_json(Told::in_words(options::<Explain>(asked)?.run(record, control)?, record)),
        "grade" => to_json(Told::in_words(options::<Rate>(asked)?.run(record, control)?, record)),
        "clauses" => plain(Vec::from_iter(formula()?.clauses()), Vec::new()),
        "names" => {
            let encode = options::<Encode>(asked)?.names(true);
            plain(Vec::from_iter(encode.run(record, control)?.names()), Vec::new())
        }
        "dimacs" => {
            let mut text = Vec::new();
            formula()?.write_dimacs(&mut text)?;
            plain(String::from_utf8_lossy(&text), Vec::new())
        }
        "decode" => {
            let mut first = None;
            let keep = |solution: &Solution| {
                first = Some(solution.clone());
                ControlFlow::Break(())
            };
            let output = ("the model", input.unwrap_or_default());
            let reply = decided(options::<Encode>(asked)?.decode(record, control, output, keep)?)?;
            plain(first, news(reply.notes, record))
        }
        "to" => {
            let (text, notes) = jobs::convert(record, options::<Writing>(asked)?.format.unwrap_or(Format::Text))?;
            plain(text, notes)
        }
        "draw" => plain(jobs::draw(record, &options::<Writing>(asked)?.marked)?, Vec::new()),
        "score" => plain(options::<Score>(asked)?.run(record, control, input.unwrap_or_default())?, Vec::new()),
        "prompt" => plain(jobs::prompt(record)?, Vec::new()),
        "instructions" => plain(record.puzzle.instructions(), Vec::new()),
        _ => Err(Error::Invalid(format!("there is no job `{job}`"))),
    }
}

/// Hands over each solution until `visit` breaks, and returns the notes.
pub fn list(
    record: &Record,
    asked: &str,
    control: &Control,
    mut visit: impl FnMut(&Solution) -> ControlFlow<()>,
) -> Result<Vec<Note>> {
    let solve = options::<Solve>(asked)?.all(true);
    let reply = solve.stream(record, control, |event| match event {
        Event::Solution(solution) => visit(solution),
        _ => ControlFlow::Continue(()),
    });
    Ok(news(decided(reply?)?.notes, record))
}

pub fn minimize(record: &Record, asked: &str, control: &Control) -> Result<Record> {
    let reply = options::<Minimize>(asked)?.run(record, control)?;
    match (reply.status(), reply.summary(record), reply.found.puzzle) {
        (Status::Undecided, summary, _) => Err(Error::Undecided(summary)),
        (_, summary, minimal) => minimal.ok_or(Error::Invalid(summary)),
    }
}

/// The iterator's `size_hint` tells when the last puzzle has been taken.
pub fn generate(asked: &str, control: &Control) -> Result<impl Iterator<Item = Result<Record>> + use<>> {
    let request = options::<Generate>(asked)?;
    let total = usize::try_from(request.total()).unwrap_or(usize::MAX);
    Ok(request.run(control)?.take(total).map(|made| Ok(made?.record)))
}

pub fn decided(reply: Reply<Searched>) -> Result<Reply<Searched>> {
    if reply.status() == Status::Undecided { Err(Error::Undecided(reply.found.to_string())) } else { Ok(reply) }
}
