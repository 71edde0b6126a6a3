//! Whether somebody's formula has, on its cell variables, exactly a puzzle's solutions.
//!
//! A formula can be wrong in two ways: it *admits* a board that is no solution, or it *loses* a solution. Each is
//! looked for in two ways, and the first to settle it does.
//!
//! | Way | Admits | Loses | Needs |
//! |---|---|---|---|
//! | [`implication`] | A model of theirs breaks a clause of ours. | A model of ours breaks a clause of theirs. | Clauses without helpers |
//! | [`listing`] | It has a model once all solutions are blocked. | It has no model under a solution. | Few enough solutions |

mod culprits;
mod implication;
mod listing;
mod theirs;
mod verdict;

pub use culprits::Culprit;
pub use verdict::FormulaChecked;
pub(crate) use verdict::formula;
