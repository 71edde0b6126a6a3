//! Places in a text. A parser blames a slice of its input, and the line and column are worked out only on failure.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::note::{Code, Remedy};
use crate::support::error::{Error, ParseError};
use crate::support::id::inert;

pub(crate) type Parsed<T> = Result<T, Fault>;

/// Stands for a byte that is not UTF-8. Unlike the usual replacement, it is no character that a user's text may hold.
pub(crate) const BAD_BYTE: char = '\u{ffff}';

pub(crate) const NOT_UTF8: &str = "this is not UTF-8; save the text as UTF-8";

/// Fails at the first byte that was not UTF-8.
pub(crate) fn ensure_utf8(slice: &str) -> Parsed<()> {
    slice.find(BAD_BYTE).map_or(Ok(()), |at| Err(Fault::new(&slice[at..], NOT_UTF8)))
}

/// What is wrong with a slice of a [`Source`].
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    address: usize,
    cause: String,
    code: Code,
    remedies: Vec<Remedy>,
}

impl Fault {
    pub fn new(slice: &str, cause: impl Display) -> Self {
        Self { address: slice.as_ptr().addr(), cause: cause.to_string(), code: Code::Unreadable, remedies: Vec::new() }
    }

    /// For a text that can be read in several ways, with what would choose among them.
    pub fn doubt(slice: &str, cause: impl Display, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        Self { code: Code::Doubtful, remedies: remedies.into_iter().collect(), ..Self::new(slice, cause) }
    }

    /// Blames the place just past a slice, where something is missing.
    pub fn after(slice: &str, cause: impl Display) -> Self {
        Self::new(&slice[slice.len()..], cause)
    }

    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The same cause at another place, for a fault found in a copy of the text.
    pub fn moved_to(self, slice: &str) -> Self {
        Self { address: slice.as_ptr().addr(), ..self }
    }
}

/// Where a slice starts in the text that it was cut from.
pub(crate) fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// Turns the error of a puzzle's validation into a fault at the text that caused it.
pub(crate) trait Blame<T> {
    fn blame(self, slice: &str) -> Parsed<T>;
}

impl<T> Blame<T> for Result<T, Error> {
    fn blame(self, slice: &str) -> Parsed<T> {
        self.map_err(|error| Fault::new(slice, error))
    }
}

/// A stretch of the input, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Source {
    pub text: String,
    pub line: usize,
    pub column: usize,
}

impl Source {
    /// How many characters of a long line are shown on each side of a fault.
    const CONTEXT: usize = 50;
    /// A cause may quote the input, which can be of any length.
    const LONGEST_CAUSE: usize = 600;

    pub fn new(text: String, line: usize) -> Self {
        Self { text, line, column: 1 }
    }

    /// A slice of the text, in its place.
    pub fn part(&self, slice: &str) -> Self {
        let (line, column) = self.place_after(&self.text[..offset_in(&self.text, slice)]);
        Self { text: slice.into(), line, column }
    }

    fn place_after(&self, before: &str) -> (usize, usize) {
        let (start_of_line, first_column) =
            before.rsplit_once('\n').map_or((before, self.column), |(_, rest)| (rest, 1));
        (self.line + before.matches('\n').count(), first_column + start_of_line.chars().count())
    }

    pub fn error(&self, fault: Fault) -> Error {
        self.locate(fault).into()
    }

    pub fn locate(&self, fault: Fault) -> ParseError {
        let offset = fault.address.wrapping_sub(self.text.as_ptr().addr());
        let (before, after) = self.text.split_at_checked(offset).unwrap_or(("", &self.text));
        let (line, column) = self.place_after(before);
        let start_of_line = before.rsplit_once('\n').map_or(before, |(_, rest)| rest);
        let characters_before = start_of_line.chars().count();
        let shown_before = start_of_line.chars().skip(characters_before.saturating_sub(Self::CONTEXT));
        let shown_after = after.chars().take_while(|&character| character != '\n').take(Self::CONTEXT);
        ParseError {
            line,
            column,
            cause: inert(&fault.cause.chars().take(Self::LONGEST_CAUSE).collect::<String>()),
            excerpt: inert(shown_before.chain(shown_after).collect::<String>().trim_end()),
            excerpt_offset: characters_before.min(Self::CONTEXT),
            id: None,
            place: None,
            code: fault.code,
            remedies: fault.remedies.into(),
        }
    }
}
