//! What can go wrong, for the whole library.

use std::{fmt, io};

use super::note::{Code, Note, Remedy};
use crate::support::id::{Id, inert};

/// The result of a library call.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a call gave no answer. A puzzle without a solution is an answer, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value that makes no sense, such as a clue larger than the board.
    #[error("{0}")]
    Invalid(String),
    /// Text that cannot be read, with the place of the fault.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// An input that may not mean the puzzle that it was read as. The note names the readings, and what chooses one.
    #[error("{}", .0.text)]
    Doubtful(Box<Note>),
    /// A sound request that is past a limit, or that the chosen engine or format cannot serve.
    #[error("{0}")]
    Refused(String),
    /// Time or attempts ran out, or the call was cancelled, before there was an answer.
    #[error("{0}")]
    Undecided(String),
    /// The engines disagree, or the verifier rejected a solution. No result of this call can be trusted.
    #[error("{0}")]
    Mismatch(String),
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    /// The same error, with the file or the record that it happened in named first.
    #[must_use]
    pub fn at(self, place: impl fmt::Display) -> Self {
        let place = inert(&place.to_string());
        let placed = |cause: &dyn fmt::Display| format!("{place}: {cause}");
        match self {
            Self::Invalid(cause) => Self::Invalid(placed(&cause)),
            Self::Doubtful(note) => Self::Doubtful(Box::new(Note { text: placed(&note.text), ..*note })),
            Self::Refused(cause) => Self::Refused(placed(&cause)),
            Self::Undecided(cause) => Self::Undecided(placed(&cause)),
            Self::Mismatch(cause) => Self::Mismatch(placed(&cause)),
            Self::Io(error) => Self::Io(io::Error::new(error.kind(), placed(&error))),
            Self::Parse(fault) => {
                let place = fault.place.as_ref().map_or_else(|| place.clone(), |inner| placed(inner));
                Self::Parse(ParseError { place: Some(place.into()), ..fault })
            }
        }
    }

    /// The kind of fault.
    pub fn code(&self) -> Code {
        match self {
            Self::Invalid(_) => Code::Invalid,
            Self::Parse(fault) => fault.code,
            Self::Doubtful(_) => Code::Doubtful,
            Self::Refused(_) => Code::Refused,
            Self::Undecided(_) => Code::Undecided,
            Self::Mismatch(_) => Code::Mismatch,
            Self::Io(_) => Code::Io,
        }
    }

    /// Its code and its sentence, with what would settle it.
    pub fn to_note(&self) -> Note {
        let remedies = match self {
            Self::Parse(fault) => &fault.remedies[..],
            Self::Doubtful(note) => &note.remedies,
            _ => &[],
        };
        Note::new(self.code(), self.to_string()).settled_by(remedies.iter().copied())
    }

    pub(crate) fn doubt(text: impl AsRef<str>, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        Self::Doubtful(Box::new(Note::new(Code::Doubtful, text).settled_by(remedies)))
    }

    pub(crate) fn other_board() -> Self {
        Self::Invalid("the answer is for another board".into())
    }
}

/// A fault in a text: where it is and what is wrong. Every field is safe to show on a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// What is wrong.
    pub cause: String,
    /// The offending line, cut short if it is long.
    pub excerpt: String,
    /// How many characters of `excerpt` come before the fault.
    pub excerpt_offset: usize,
    /// The `id` of the faulty record, if it could be read.
    pub id: Option<Box<Id>>,
    /// What [`Error::at`] has added.
    pub(crate) place: Option<Box<str>>,
    pub(crate) code: Code,
    pub(crate) remedies: Box<[Remedy]>,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(f, "{place}: "))?;
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for ParseError {}
