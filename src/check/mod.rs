//! Judging a puzzle, an answer to it, a list of all its solutions, or a formula for it, with the reasons for each
//! verdict.

mod answer;
mod conflict;
mod formula;
mod list;
mod pare_down;
mod played;
mod puzzle;
mod reasons;
pub(crate) mod score;
mod unfixed;

pub use answer::AnswerChecked;
pub(crate) use answer::answer;
pub(crate) use formula::formula;
pub use formula::{Culprit, FormulaChecked};
pub use list::ListChecked;
pub(crate) use list::{as_solution, faults_in_list, list};
pub(crate) use pare_down::{drop_each, pare_down};
pub use played::Look;
pub(crate) use played::{entries_of, look};
pub use puzzle::PuzzleChecked;
pub(crate) use puzzle::puzzle;
