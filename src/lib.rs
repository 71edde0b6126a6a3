//! Skyscrapers and N-Queens, solved by a SAT engine and a native backtracker that check each other.
//!
//! The library never prints or exits. With `default-features = false` it needs no command-line dependency.
//!
//! # Solve
//!
//! ```
//! use skyqueen::{Engine, Puzzle, Solution, Solver};
//!
//! let puzzle: Puzzle = "5:3//2/2//////3/2//2//2////4/2".parse()?;
//! let Some(Solution::Skyscrapers(grid)) = Solver::new().engine(Engine::Both).solve(&puzzle)? else {
//!     panic!("this puzzle has a solution");
//! };
//! assert_eq!(grid.filled().count(), 25);
//! # Ok::<(), skyqueen::Error>(())
//! ```
//!
//! # Iterate over solutions, and stop early
//!
//! ```
//! use std::ops::ControlFlow;
//! use skyqueen::{End, Queens, Solution, Solver};
//!
//! let outcome = Solver::new().for_each(&Queens::new(8)?.into(), |solution| match solution {
//!     Solution::Queens(columns) if columns[0] == 3 => ControlFlow::Break(()),
//!     _ => ControlFlow::Continue(()),
//! })?;
//! assert_eq!(outcome.end, End::Stopped);
//! # Ok::<(), skyqueen::Error>(())
//! ```
//!
//! # Count
//!
//! ```
//! use std::time::Duration;
//! use skyqueen::{End, Queens, Solver};
//!
//! let outcome = Solver::new().timeout(Duration::from_secs(600)).count(&Queens::new(12)?.into())?;
//! assert_eq!((outcome.count, outcome.end), (14_200, End::Complete));
//! # Ok::<(), skyqueen::Error>(())
//! ```
//!
//! # Export DIMACS
//!
//! ```
//! use skyqueen::{AtMostOne, Encoding, Formula};
//!
//! let mut dimacs = Vec::new();
//! Formula::new(&"queens:4".parse()?, Encoding::Auto, AtMostOne::Pairwise)?.write_dimacs(&mut dimacs)?;
//! assert!(String::from_utf8_lossy(&dimacs).contains("p cnf 16 84"));
//! # Ok::<(), skyqueen::Error>(())
//! ```
//!
//! # Generate
//!
//! ```
//! use skyqueen::{Format, Generator, Grade, Record, Rules};
//!
//! let generated = Generator::new(6, Rules::default())?.grade(Grade::Hard).generate(2026, 0)?;
//! assert!(Format::Towers.write_puzzle(&Record::new(generated.puzzle))?.starts_with("6:"));
//! # Ok::<(), skyqueen::Error>(())
//! ```
//!
//! # What may change between releases
//!
//! The order of solutions, which puzzle a seed gives, a puzzle's grade and explanation, the numbering of helper
//! variables, what [`Engine::Auto`] picks, and the wording of messages.

mod backtrack;
mod bits;
mod check;
mod cnf;
mod difftest;
mod error;
mod explain;
mod format;
mod generate;
mod id;
mod logic;
mod names;
mod puzzle;
mod random;
mod render;
pub mod report;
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
pub use id::Id;
pub use logic::{Grade, Step, Technique};
pub use puzzle::{Answer, Cell, Fact, Grid, Kind, Position, Puzzle, Queens, Rules, Side, Skyscrapers, Solution};
pub use render::Gallery;
pub use sat::Encoding;
pub use search::{Cancel, Move, Progress, Stats};
pub use solve::{End, Engine, Formula, Method, Outcome, Solver};
pub use verify::{Violation, clash, verify};
