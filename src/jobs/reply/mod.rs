//! The reply that wraps what a job finds, and each finding as text for people.

mod check;
mod difftest;
mod envelope;
mod explain;
mod index;
mod listing;
mod minimized;
pub(super) mod notes;
mod search;
mod steps;
mod trace;

pub use check::Checked;
pub use envelope::{Failure, Finding, Reply};
pub use index::IndexEntry;
pub use listing::Listing;
pub(super) use search::Purpose;
pub use search::Searched;
