//! Reasons for a verdict: what is wrong with a puzzle, or with an answer to it.

mod answer;
mod conflict;
mod diagnosis;
mod list;
mod pare_down;
mod reasons;
mod unfixed;

pub(crate) use answer::entries_of;
pub use answer::{Judgement, Verdict, clashes};
pub use diagnosis::{Diagnosis, Examination};
pub(crate) use list::{as_solution, faults_in_list};
pub(crate) use pare_down::{drop_each, pare_down};
