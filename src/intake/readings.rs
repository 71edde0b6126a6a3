//! The other ways to read a text, for a front end that offers them as a choice.

use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;

use super::reader::Reader;
use crate::format::{Format, ReadOptions};
use crate::puzzle::{Puzzle, Rules};
use crate::solve::Solver;
use crate::support::note::{Code, Remedy};

/// A puzzle that is undecided after this may well have a solution.
const GLANCE: Duration = Duration::from_millis(200);

/// How far into a batch a doubt is looked for.
const MOST_RECORDS: usize = 500;

/// Another way to read a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reading {
    /// A few words for it.
    pub label: String,
    /// What to read the text with.
    pub options: ReadOptions,
}

impl Reader<'_> {
    /// The readings that would settle a text's first doubt, or else the fault or the notes of its first record. Each
    /// has been tried: it gives a puzzle, and if the text gave one already, another that has a solution.
    ///
    /// ```
    /// use skyqueen::{Kind, ReadOptions, Reader};
    ///
    /// let readings = Reader::other_readings(". . . .\n".repeat(4).as_bytes(), ReadOptions::default());
    /// assert_eq!(readings[0].options.kind, Some(Kind::Queens));
    /// ```
    pub fn other_readings(text: &[u8], options: ReadOptions) -> Vec<Reading> {
        let mut records = Reader::new(text, options).take(MOST_RECORDS);
        let in_doubt = records.position(|record| record.is_err_and(|error| error.code() == Code::Doubtful));
        let read = |options| Reader::new(text, options).nth(in_doubt.unwrap_or(0));
        let (taken, notes) = match read(options) {
            Some(Ok(record)) => (Some(record.puzzle), record.notes),
            // A clue above the size, or a park, is a fault only for want of a rule.
            Some(Err(error)) if error.code() == Code::Unreadable => {
                (None, vec![error.to_note().settled_by([Remedy::Rule("sums"), Remedy::Rule("parks")])])
            }
            Some(Err(error)) => (None, vec![error.to_note()]),
            None => return Vec::new(),
        };
        let is_worth_offering = |reading: &Reading| match (read(reading.options), &taken) {
            (Some(Ok(other)), Some(taken)) => other.puzzle != *taken && may_have_a_solution(&other.puzzle),
            (other, _) => matches!(other, Some(Ok(_))),
        };
        let readings = notes.iter().flat_map(|note| &note.remedies).flat_map(|&remedy| readings_for(remedy, options));
        readings.unique_by(|reading| reading.label.clone()).filter(is_worth_offering).collect()
    }
}

fn may_have_a_solution(puzzle: &Puzzle) -> bool {
    !matches!(Solver::new().timeout(GLANCE).solve(puzzle), Ok(None))
}

/// Where a remedy leaves a value open, the usual ones.
fn readings_for(remedy: Remedy, options: ReadOptions) -> Vec<Reading> {
    let rules = options.rules;
    let with = |name: String, rules: Rules| Reading { label: format!("With {name}"), options: options.rules(rules) };
    let of_size = |size: usize| Reading { label: format!("{size}×{size}"), options: options.size(size) };
    match remedy {
        Remedy::Format(name) => {
            let format = name.parse().ok();
            let label = match format {
                Some(Format::Codewars) => "Read clockwise".into(),
                Some(Format::Rush01) => "Read as top, bottom, left, right".into(),
                _ => "Read it as it is".into(),
            };
            vec![Reading { label, options: options.format(format) }]
        }
        Remedy::Kind(name) => {
            vec![Reading { label: format!("Read as {name}"), options: options.kind(name.parse().ok()) }]
        }
        Remedy::Sides(names) => {
            let options = options.sides(names.join(",").parse().ok());
            vec![Reading { label: format!("Read as {}", names.join(", ")), options }]
        }
        Remedy::Size(Some(size)) => vec![of_size(size)],
        Remedy::Size(None) => (3..=9).map(of_size).collect(),
        Remedy::Rule("sums") => vec![with("sums".into(), rules.sums(true))],
        Remedy::Rule("diagonals") => vec![with("diagonals".into(), rules.diagonals(true))],
        Remedy::Rule("parks") => vec![with("1 park".into(), rules.parks(1)), with("2 parks".into(), rules.parks(2))],
        Remedy::Rule("boxes") => {
            let boxed = |(high, wide)| with(format!("{high}×{wide} boxes"), rules.boxes((high, wide)));
            [(2, 2), (2, 3), (3, 3)].map(boxed).into()
        }
        _ => Vec::new(),
    }
}
