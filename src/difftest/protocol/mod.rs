//! Testing somebody else's puzzle solver: what it is asked, in its own format, and whether its answer is right.

mod cases;
mod form;
mod judge;
mod name;

pub use name::Protocol;
