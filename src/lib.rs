//! Skyscrapers and N-Queens, solved by a SAT engine and a native backtracker that check each other.
//!
//! The library never prints or exits. With `default-features = false` it needs no command-line dependency, and
//! it compiles for `wasm32-unknown-unknown`, where it runs on one thread. A release build for a 32-bit target
//! must leave `overflow-checks` off, since varisat overflows a shift there, harmlessly.
//!
//! ```
//! use skyqueen::{Engine, Puzzle, Solver};
//!
//! // A 5×5, as a game ID of Simon Tatham's Towers: its clues along the top, bottom, left and right.
//! let puzzle: Puzzle = "5:3//2/2//////3/2//2//2////4/2".parse()?;
//! let solutions = Solver::new().engine(Engine::Both).solutions(&puzzle)?;
//! assert_eq!(solutions.len(), 1);
//! assert!(solutions[0].to_string().starts_with("1 5 3 4 2"));
//! # Ok::<(), skyqueen::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Build a puzzle | [`Puzzle`], [`Skyscrapers`], [`Queens`] |
//! | Solve, list or count | [`Solver`], [`Engine`], [`Solution`], [`Outcome`] |
//! | Read and write files, with names and a player's work | [`Reader`], [`Record`], [`Format`] |
//! | Check, hint, explain, grade or minimize a puzzle | [`Puzzle::check`], [`Puzzle::grade`] and the like |
//! | Do those with options, generate, or do anything else that a command does | [`jobs`] |
//! | Work with other SAT solvers | [`Formula`] |
//!
//! [`parts`] has the smaller types that these are made of.
//!
//! # What may change between releases
//!
//! The order of solutions, which puzzle a seed gives, a puzzle's grade, score and explanation, the numbering of helper
//! variables, which engine answers under [`Engine::Auto`], and the wording of messages.

mod backtrack;
mod check;
mod difftest;
mod explain;
mod format;
mod generate;
mod hint;
mod intake;
pub mod jobs;
mod picture;
mod puzzle;
mod sat;
mod search;
mod solve;
mod support;
mod textbook;
mod verify;

pub use format::{Format, Record};
pub use intake::Reader;
pub use puzzle::{Puzzle, Queens, Skyscrapers, Solution};
pub use search::with_threads;
pub use solve::{Engine, Formula, Outcome, Solver};
pub use support::VERSION;
pub use support::error::{Error, Result};

/// The smaller types that puzzles, settings and results are made of.
pub mod parts {
    pub use crate::backtrack::Shard;
    pub use crate::difftest::Protocol;
    pub use crate::difftest::transcript::{Ending, Transcript};
    pub use crate::explain::{Grade, Passage, Step, Technique, Worksheet};
    pub use crate::format::{Extras, ReadOptions, SideOrder};
    pub use crate::intake::Reading;
    pub use crate::picture::render::{Example, Gallery, Paper};
    pub use crate::puzzle::{Answer, Cell, Fact, Grid, Kind, Marks, Position, Rules, Side};
    pub use crate::sat::cnf::AtMostOne;
    pub use crate::sat::{CandidateRow, ClauseGroup, Encoding, Numbering};
    pub use crate::search::{Cancel, Progress, Scene, Stats};
    pub use crate::solve::{CellValues, End, Method};
    pub use crate::support::error::ParseError;
    pub use crate::support::id::Id;
    pub use crate::support::note::{Code, Note, Remedy};
    pub use crate::verify::{Violation, verify};
}

// The commonest of the parts.
pub use parts::{
    Answer, AtMostOne, Cancel, Cell, End, Ending, Gallery, Grade, Grid, Id, Kind, Marks, Position, Protocol,
    ReadOptions, Rules, Scene, Side, Transcript, Worksheet,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(feature = "typescript")]
#[doc(hidden)]
pub use format::RecordKeys;
