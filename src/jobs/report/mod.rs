//! Results as a front end shows them: a status, text for people, and the JSON that the command line prints.
//!
//! ```
//! use skyqueen::report::{Report, Status};
//! use skyqueen::{Queens, Record, Solver};
//!
//! let record = Record::new(Queens::new(4)?);
//! let report = Report::diagnosis(&record, Solver::new().diagnose(&record.puzzle)?);
//! assert_eq!(report.status(), Status::Ambiguous);
//! assert!(report.to_string().starts_with("ambiguous: here are two solutions"));
//! assert!(report.to_json().starts_with(r#"{"kind":"queens","size":4,"status":"ambiguous""#));
//! # Ok::<(), skyqueen::Error>(())
//! ```

mod body;
mod certificate;
mod check;
mod difftest;
mod index;
mod listing;
mod notes;
mod reasoning;
mod result;
mod search;
mod shards;
mod status;
mod steps;
mod trace;

pub use certificate::certify;
pub use difftest::DiffSummary;
pub use index::IndexEntry;
pub use listing::Listing;
pub use result::Report;
pub use shards::Shards;
pub use status::Status;
