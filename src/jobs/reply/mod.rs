//! What the jobs find, as data that serialises, and as text for people.

mod check;
mod difftest;
mod envelope;
mod explain;
mod index;
mod listing;
mod minimized;
pub(super) mod notes;
mod search;
mod status;
mod steps;
mod trace;

pub use check::{AnswerChecked, Checked, ListChecked, PuzzleChecked};
pub use difftest::DiffSummary;
pub use envelope::{Failure, Finding, Reply};
pub use explain::{Explained, Hinted, NextSteps, Rated};
pub use index::IndexEntry;
pub use listing::Listing;
pub use minimized::Minimized;
pub(super) use search::Purpose;
pub use search::Searched;
pub use status::Status;
