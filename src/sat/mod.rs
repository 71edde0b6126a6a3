//! The SAT engine: each puzzle as a formula, solved by varisat.
//!
//! It deliberately shares no reasoning with the backtracker or the verifier. Houses, attacks, visibility and
//! candidate rows are all worked out again here, so that the cross-check can fail.

pub(crate) mod cnf;
mod encoded;
mod encoder;
mod enumerate;
mod export;
mod groups;
mod layout;
mod numbering;
mod pigeonholes;
mod queens;
mod regions;
mod skyscrapers;
mod symmetry;
mod varisat;

pub(crate) use self::varisat::{Varisat, print_models, write_refutation};
pub(crate) use encoded::{Purpose, Style, too_many_clauses};
pub(crate) use encoder::Sat;
pub(crate) use export::Exported;
pub(crate) use groups::clause_in_words;
pub use groups::{CandidateRow, ClauseGroup};
pub(crate) use layout::{Choice, Layout};
pub use numbering::Numbering;
pub use skyscrapers::Encoding;
