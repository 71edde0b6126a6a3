//! Differential testing: our own ways of solving against each other, and somebody else's solver against ours.

mod brute_force;
mod cases;
mod examinee;
mod external;
mod protocol;
mod request;
mod shrink;
mod summary;
pub(crate) mod transcript;
mod voices;

pub(crate) use examinee::WRONG_FORM;
pub use examinee::{Examinee, Trial};
pub use protocol::Protocol;
pub use request::Difftest;
pub use summary::DiffSummary;
