//! Exit codes.

use std::sync::{Mutex, PoisonError};

use skyqueen::Error;
use skyqueen::jobs::Status;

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

pub type Fallible<T = Exit> = skyqueen::Result<T>;

static HIGHEST: Mutex<Exit> = Mutex::new(Exit::Done);

impl Exit {
    /// For a command that counts, to which zero is a result like any other.
    pub fn of_a_count(self) -> Self {
        if self == Self::Negative { Self::Done } else { self }
    }

    /// Makes this count towards the program's exit code, even if the output is closed before the end.
    pub fn record(self) {
        let mut highest = HIGHEST.lock().unwrap_or_else(PoisonError::into_inner);
        *highest = self.max(*highest);
    }

    pub fn highest_recorded() -> Self {
        *HIGHEST.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved | Status::Unique | Status::Correct | Status::Partial => Self::Done,
            Status::Explained | Status::Agreed => Self::Done,
            Status::Unsolvable | Status::Ambiguous | Status::Wrong => Self::Negative,
            Status::Undecided => Self::Undecided,
            Status::Mismatch => Self::Mismatch,
            _ => Self::Invalid,
        }
    }
}

impl From<&Error> for Exit {
    fn from(error: &Error) -> Self {
        Status::from(error).into()
    }
}
