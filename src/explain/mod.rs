//! Solving as a person does: always the easiest step that helps, each with its reason.
//!
//! This is apart from the fast engines. The two puzzles share what a step is and how what-ifs are tried, and no
//! technique.

mod mistake;
mod nudge;
mod passage;
mod rating;
mod reasoner;
pub(crate) mod regions;
pub(crate) mod skyscrapers;
mod step;
mod suggestion;
mod technique;
mod whole;
mod worksheet;

pub(crate) use mistake::refutation;
pub use passage::Passage;
pub(crate) use rating::{Rating, SHORT_CHAIN};
pub(crate) use reasoner::Until;
pub use step::Step;
pub(crate) use suggestion::suggestion;
pub use technique::{Grade, Technique};
pub use whole::{Explained, Rated};
pub(crate) use whole::{explain, rate, rating, steps};
pub use worksheet::Worksheet;
