//! Records that are JSON objects: alone, one after another, or in an array that is never held whole.

use super::extent::{Extent, Scanner};
use super::{Reader, ensure_format};
use crate::error::{ParseError, Result};
use crate::format::json_text;
use crate::format::name::Format;
use crate::format::notation::json;
use crate::format::record::Record;
use crate::source::Fault;

impl Reader<'_> {
    pub(super) fn starts_json(&mut self, offset: usize) -> Result<bool> {
        let first = self.input.skip_indent(offset)?;
        let Some(bracket @ (b'{' | b'[')) = self.input.byte(first)? else { return Ok(false) };
        let second = self.input.skip_spaces(first + 1)?;
        let second = self.input.byte(second)?;
        Ok(if bracket == b'[' { second == Some(b'{') } else { !second.is_some_and(|byte| byte.is_ascii_digit()) })
    }

    /// Reads the object on the line at `start`, or the first one of the array that opens there.
    pub(super) fn enter_json(&mut self, start: usize) -> Result<Record> {
        let bracket = self.input.skip_spaces(start)?;
        self.input.discard(bracket);
        if self.input.byte(0)? == Some(b'[') {
            self.input.discard(1);
            self.in_json_array = true;
            self.leave_json_array_or_find_element()?;
        }
        self.read_json()
    }

    /// Moves to the array's next element, and returns false if there is none.
    pub(super) fn leave_json_array_or_find_element(&mut self) -> Result<bool> {
        loop {
            let next = self.input.skip_spaces(0)?;
            self.input.discard(next);
            let byte = self.input.byte(0)?;
            self.in_json_array = !matches!(byte, None | Some(b']'));
            match byte {
                Some(b',') => self.input.discard(1),
                Some(b']') => {
                    self.input.discard(1);
                    return Ok(false);
                }
                Some(_) => return Ok(true),
                None => {
                    let end = self.input.peek(0, 0);
                    return Err(end.error(Fault::new(&end.text, "invalid JSON: the array has no closing `]`")));
                }
            }
        }
    }

    pub(super) fn read_json(&mut self) -> Result<Record> {
        let (mut scanner, mut length) = (Scanner::default(), 0);
        let is_scalar = !matches!(self.input.byte(0)?, Some(b'{' | b'['));
        while let Some(byte) = self.input.byte(length)? {
            let ends_scalar = is_scalar && length > 0 && matches!(byte, b',' | b']' | b'{' | b'\n');
            match scanner.feed(byte) {
                Extent::More if !ends_scalar => length += 1,
                Extent::Closed if !ends_scalar => {
                    length += 1;
                    break;
                }
                _ => break,
            }
        }
        let mut source = self.input.peek(0, length);
        self.input.discard(length);
        if !source.text.is_ascii() {
            source.text = json_text::with_plain_spaces(&source.text);
        }
        let mut id = None;
        let parsed = ensure_format(&[Format::Json], &source.text, &self.options).and_then(|()| match scanner.fault() {
            Some(cause) => Err(Fault::new(&source.text, cause)),
            None => json::parse(&source.text, &self.options, &mut id),
        });
        parsed.map_err(|fault| ParseError { id: id.map(Box::new), ..source.locate(fault) }.into())
    }
}
