//! Exit codes, and errors as the user sees them.

use std::fmt::Display;

use skyqueen::{Error, Id};

/// Ordered, because a batch exits with the highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Done = 0,
    Negative = 1,
    Invalid = 2,
    Undecided = 3,
    Mismatch = 4,
}

impl Exit {
    pub fn done_if(positive: bool) -> Self {
        if positive { Self::Done } else { Self::Negative }
    }
}

pub type Fallible<T = Exit> = Result<T, Failure>;

#[derive(Debug)]
pub struct Failure {
    pub exit: Exit,
    /// One line.
    pub message: String,
    /// Further lines for a person, such as the offending text.
    pub detail: String,
    /// Of a record that could not be read.
    pub id: Option<Id>,
}

impl Failure {
    pub fn new(exit: Exit, message: impl Display) -> Self {
        Self { exit, message: inert(message), detail: String::new(), id: None }
    }

    pub fn invalid(message: impl Display) -> Self {
        Self::new(Exit::Invalid, message)
    }

    /// Names the file or record that it happened in.
    pub fn at(self, place: impl Display) -> Self {
        Self { message: format!("{}: {}", inert(place), self.message), ..self }
    }

    pub fn for_terminal(&self) -> String {
        format!("\x1b[1;31merror:\x1b[0m {}\n{}", self.message, self.detail)
    }
}

/// File names and other programs' words are no more trusted than ids.
fn inert(text: impl Display) -> String {
    Id::Text(text.to_string()).to_string()
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Undecided(_) => Self::new(Exit::Undecided, error),
            Error::Mismatch(_) => Self::new(Exit::Mismatch, error),
            Error::Parse(fault) => Self {
                detail: format!("  | {}\n  | {:2$}^\n", fault.excerpt, "", fault.excerpt_offset),
                id: fault.id.as_deref().cloned(),
                ..Self::invalid(fault)
            },
            _ => Self::invalid(error),
        }
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::invalid(error)
    }
}
