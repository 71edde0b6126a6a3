//! Formulas in conjunctive normal form. Nothing here knows about puzzles or about a solver.
//!
//! Unless a formula is loose, every helper variable that this module makes is *defined* by its inputs, in both
//! directions. So an encoding built from these parts has exactly one model for each assignment of its inputs that it
//! allows.

mod at_most_one;
mod clauses;
mod counter;
mod dimacs;
mod literal;
mod model;
mod reading;

pub use at_most_one::AtMostOne;
pub(crate) use clauses::{Cnf, MAX_CLAUSES};
pub(crate) use dimacs::DimacsWriter;
pub(crate) use literal::Lit;
pub(crate) use model::{Model, ModelReader};
pub(crate) use reading::WrittenCnf;

#[cfg(test)]
mod tests;
