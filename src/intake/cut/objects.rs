//! Finding where a JSON record ends, so that a batch is streamed and a broken record harms no other.

use std::io::{self, Read};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::kind::LineKind;
use super::lines::{InputLine, text_line_at};
use crate::format::layout::clues::size_of_list;
use crate::format::sheet::Sheet;
use crate::format::sheet::line::words;
use crate::intake::input::Input;
use crate::puzzle::Rules;
use crate::support::error::{Error, Result};
use crate::support::source::Fault;

/// Moves to the next element of an array of records, and returns false if there is none.
pub(in crate::intake) fn find_element(input: &mut Input) -> Result<bool> {
    loop {
        let next = input.skip_spaces(0)?;
        input.discard(next);
        match input.byte(0)? {
            Some(b',') => input.discard(1),
            Some(b']') => {
                input.discard(1);
                return Ok(false);
            }
            Some(_) => return Ok(true),
            None => {
                let end = input.peek(0, 0);
                return Err(end.error(Fault::new(&end.text, "invalid JSON: the array has no closing `]`")));
            }
        }
    }
}

/// The length of the value at the start of the window. Only if it is not valid JSON is its end a matter of judgement.
pub(in crate::intake) fn length(input: &mut Input) -> Result<usize> {
    if !matches!(input.byte(0)?, Some(b'{' | b'[')) {
        return stray_value(input);
    }
    // Nearly always the window has all of it already.
    let mut values = serde_json::Deserializer::from_slice(input.window()).into_iter::<IgnoredAny>();
    if let Some(Ok(_)) = values.next() {
        return Ok(values.byte_offset());
    }
    let mut bytes = Bytes { input, read: 0, failure: None };
    let is_valid = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut bytes)).is_ok();
    match bytes.failure {
        Some(error) => Err(error),
        None if is_valid => Ok(bytes.read),
        None => broken_value(input),
    }
}

/// The window as a reader, which takes in no more of the input than is asked for.
struct Bytes<'i, 'a> {
    input: &'i mut Input<'a>,
    read: usize,
    failure: Option<Error>,
}

impl Read for Bytes<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let byte = self.input.byte(self.read).map_err(|error| self.failure = Some(error)).unwrap_or_default();
        let Some((byte, slot)) = byte.zip(buffer.first_mut()) else { return Ok(0) };
        // JSON from a web page is often indented with no-break spaces. In a string a space does no harm here.
        *slot = if byte.is_ascii() { byte } else { b' ' };
        self.read += 1;
        Ok(1)
    }
}

/// An element of an array that is no object.
fn stray_value(input: &mut Input) -> Result<usize> {
    let mut length = 1;
    while input.byte(length)?.is_some_and(|byte| !matches!(byte, b',' | b']' | b'{' | b'\n')) {
        length += 1;
    }
    Ok(length)
}

/// It ends where its brackets close, or else before the first line that cannot be a part of it.
fn broken_value(input: &mut Input) -> Result<usize> {
    let mut depth = 0usize;
    let mut in_string = false;
    let mut escaped = false;
    // Whether the last thing read leaves room for an object, which can only stand inside `meta`.
    let mut expects_value = false;
    let mut has_meta = false;
    let mut offset = 0;
    while let Some(byte) = input.byte(offset)? {
        offset += 1;
        match byte {
            b'\n' => {
                in_string = false;
                escaped = false;
                if text_line_at(input, offset)?.is_some_and(|line| !continues(&line, expects_value && has_meta)) {
                    break;
                }
            }
            _ if in_string => {
                in_string = escaped || byte != b'"';
                escaped = !escaped && byte == b'\\';
            }
            b'"' => {
                in_string = true;
                has_meta |= input.window()[offset..].starts_with(b"meta\"");
            }
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth <= 1 => break,
            b'}' | b']' => depth -= 1,
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            expects_value = matches!(byte, b':' | b'[' | b',');
        }
    }
    Ok(offset)
}

fn continues(line: &InputLine, allows_object: bool) -> bool {
    let text = line.text.trim();
    let is_whole_list = || {
        let is_list = Sheet::new(text).rows().all(|row| size_of_list(row, Rules::default()) > Some(1));
        is_list && !text.ends_with(',') && !line.text.starts_with(char::is_whitespace)
    };
    match line.kind {
        _ if text.starts_with('{') => allows_object && !(line.kind == LineKind::Json && text.ends_with('}')),
        _ if text.starts_with(['"', '\'', ',', ']', '}']) => true,
        LineKind::Blank | LineKind::Comment | LineKind::Words => true,
        LineKind::Cells => (text.contains([',', '[', ']']) || words(text).count() == 1) && !is_whole_list(),
        LineKind::Json | LineKind::Opens(_) | LineKind::Header => false,
    }
}
