//! How a search ends early.

use crate::support::error::Error;

/// `Err` unwinds a search that must end early.
pub(crate) type Flow<T = ()> = Result<T, Halt>;

#[derive(Debug)]
pub(crate) enum Halt {
    /// The caller has all that it wants.
    Enough,
    OutOfTime,
    Cancelled,
    /// A search has done the work that it was allowed.
    OutOfWork,
    Failed(Box<Error>),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(Box::new(error))
    }
}

/// For callers that have no use for a partial result.
impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Failed(error) => *error,
            Halt::Cancelled => Self::Undecided("cancelled".into()),
            Halt::Enough | Halt::OutOfTime | Halt::OutOfWork => Self::Undecided("out of time".into()),
        }
    }
}
