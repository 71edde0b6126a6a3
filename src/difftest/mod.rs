//! Differential testing: our own ways of solving against each other, and somebody else's solver against ours.

mod brute_force;
mod cases;
mod external;
mod protocol;
mod tester;
pub(crate) mod transcript;
mod voices;

pub use protocol::{CaseOptions, Protocol};
pub use tester::{Consensus, DiffTest};
