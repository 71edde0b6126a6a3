//! Skyscrapers and N-Queens, solved by a SAT engine and a native backtracker that check each other.

mod backtrack;
mod bits;
mod check;
mod cnf;
mod difftest;
mod error;
mod explain;
mod format;
mod generate;
mod logic;
mod puzzle;
mod random;
mod render;
mod sat;
mod search;
mod solve;
mod source;
mod verify;

pub use backtrack::Shard;
pub use check::{Diagnosis, Judgement, Verdict};
pub use cnf::AtMostOne;
pub use difftest::{Consensus, DiffTest};
pub use error::{Error, ParseError, Result};
pub use explain::{Explanation, Reasoning};
pub use format::{Format, ReadOptions, Reader, Record, draw};
pub use generate::{Generated, Generator};
pub use logic::{Grade, Step, Technique};
pub use puzzle::{Answer, Cell, Fact, Grid, Id, Kind, Position, Puzzle, Queens, Rules, Side, Skyscrapers, Solution};
pub use render::Gallery;
pub use sat::Encoding;
pub use search::{Move, Progress, Stats};
pub use solve::{End, Engine, Formula, Method, Outcome, Solver};
pub use verify::{Violation, clash, verify};
