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
//! Most of these have an example on their page.
//!
//! | To | Use |
//! |---|---|
//! | Read or build a puzzle | [`Puzzle`], [`Skyscrapers`], [`Queens`], [`Grid`]; [`Reader`] for a batch |
//! | Read a screenshot | [`Record::from_screenshot`] |
//! | Solve, list or count | [`Solver`], [`Solution`] |
//! | Stop a long call from another thread | [`Cancel`] |
//! | Check a puzzle or a player's answer | [`Diagnosis`], [`Answer`], [`Judgement`] |
//! | Explain, hint or grade | [`Explanation`], [`Grade`], [`Marks`], [`Worksheet`] |
//! | Make new puzzles | [`Generator`], [`QueensGenerator`]; [`Series`] for many |
//! | Write, draw or print | [`Format`], [`Record`], [`Gallery`] |
//! | Get the command line's text and JSON | [`report`] |
//! | Work with other SAT solvers | [`Formula`], [`DiffTest`], [`report::certify`] |
//! | Test a program that solves puzzles | [`Protocol`] |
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
mod jobs;
mod picture;
mod puzzle;
mod sat;
mod search;
mod solve;
mod support;
mod textbook;
mod verify;

pub use backtrack::Shard;
pub use check::{Diagnosis, Examination, Judgement, Verdict, clashes};
pub use difftest::transcript::{Ending, Transcript};
pub use difftest::{CaseOptions, Consensus, DiffTest, Protocol};
pub use explain::{Grade, Step, Technique, Worksheet};
pub use format::{Attempt, Format, ReadOptions, Reader, Record, Submission, draw};
pub use generate::{Generated, GeneratedQueens, Generator, NewPuzzle, QueensGenerator, Series};
pub use jobs::reasoning::{Explanation, Reasoning};
pub use jobs::report;
pub use picture::render::{Gallery, Paper};
pub use puzzle::{Answer, Cell, Fact, Grid, Kind, Marks, Position, Puzzle, Queens, Rules, Side, Skyscrapers, Solution};
pub use sat::Encoding;
pub use sat::cnf::AtMostOne;
pub use search::{Cancel, Move, Progress, Scene, Stats};
pub use solve::{End, Engine, Formula, Method, Outcome, Solver};
pub use support::error::{Error, ParseError, Result};
pub use support::id::Id;
pub use verify::{Violation, clash, verify};
