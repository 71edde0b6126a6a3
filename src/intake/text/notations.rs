//! Reading a record that says what it is.

use super::junk::{Likeness, Miss};
use crate::format::notation::json;
use crate::format::passed_over::HOW_TO_TYPE;
use crate::format::{Format, ReadOptions, Record, json_text};
use crate::intake::cut::kind::Notation;
use crate::intake::cut::lines::{self, InputLine};
use crate::intake::cut::objects;
use crate::intake::input::Input;
use crate::support::error::ParseError;
use crate::support::source::{BAD_BYTE, Fault, Parsed};

pub(super) fn read(
    notation: Notation,
    first: &InputLine,
    input: &mut Input,
    options: &ReadOptions,
) -> Result<Record, Miss> {
    let end = lines::end_of(notation, first, input)?;
    let source = input.peek_plain(first.start, end);
    input.discard(end);
    let parsed =
        ensure_format(notation.format(), &source.text, options).and_then(|()| notation.parse(&source.text, options));
    let is_abridged = matches!(notation, Notation::TowersSave | Notation::PuzzLinkFile | Notation::Essence);
    parsed.map(|record| Record { is_abridged, read_as: notation.format(), ..record }).map_err(|fault| {
        let likeness = if notation.is_unmistakable(&source.text) { Likeness::Unmistakable } else { Likeness::Shape };
        Miss::new(source.error(fault), likeness)
    })
}

/// The value at the start of the window.
pub(super) fn read_json(input: &mut Input, options: &ReadOptions) -> Result<Record, Miss> {
    let length = objects::length(input)?;
    let mut source = input.peek(0, length);
    input.discard(length);
    if !source.text.is_ascii() {
        source.text = json_text::with_plain_spaces(&source.text);
    }
    let mut id = None;
    let parsed =
        ensure_format(Format::Json, &source.text, options).and_then(|()| json::parse(&source.text, options, &mut id));
    parsed.map(|record| Record { read_as: Format::Json, ..record }).map_err(|fault| {
        let mut error = ParseError { id: id.map(Box::new), ..source.locate(fault) };
        if json::is_meant_as_a_puzzle(&source.text) || source.text.contains(BAD_BYTE) {
            return Miss::new(error.into(), Likeness::Unmistakable);
        }
        if !error.cause.contains(HOW_TO_TYPE) {
            error.cause = format!("{}; {HOW_TO_TYPE}", error.cause);
        }
        Miss::new(error.into(), Likeness::None)
    })
}

fn ensure_format(found: Format, text: &str, options: &ReadOptions) -> Parsed<()> {
    match options.format {
        Some(asked) if asked != found => Err(Fault::new(text.trim_start(), asked.expected_for(found))),
        _ => Ok(()),
    }
}
