//! What the command line and the bindings ask of the library: a request for each command, and its result as data.
//!
//! A request starts from its defaults, and has a method for each option. It also deserialises from an object with the
//! names of its fields. It is run on a [`Record`](crate::Record), under a [`Control`] that can cancel it and follow a
//! count. The [`Reply`] serialises as the command line's JSON, and can also be written as its text.
//!
//! ```
//! use skyqueen::jobs::{Check, Control, Count, Status};
//! use skyqueen::{Engine, Queens, Record};
//!
//! let board = Record::new(Queens::new(4)?);
//! let control = Control::default();
//! assert_eq!(Count::default().engine(Engine::Sat).run(&board, &control)?.found.count, 2);
//!
//! let board = board.with_answer("my answer", "[0,1,2,3]".as_bytes())?;
//! let reply = Check::default().run(&board, &control)?;
//! assert_eq!(reply.status(), Status::Wrong);
//! assert!(reply.summary(&board).starts_with("this answer breaks the rules in 3 places"));
//! # Ok::<(), skyqueen::Error>(())
//! ```
//!
//! | To | Request | Result |
//! |---|---|---|
//! | List or count solutions | [`Solve`], [`Count`], [`Shards`] | [`Searched`] |
//! | Judge a puzzle, or an answer to it | [`Check`] | [`Checked`] |
//! | Judge somebody's formula for it | [`CheckFormula`] | [`FormulaChecked`] |
//! | Follow a player's board without a search | [`look`] | [`Look`] |
//! | Get a player unstuck | [`Hint`], [`Explain`], [`Rate`] | [`Hinted`], [`Explained`], [`Rated`] |
//! | Set a language model a task | [`prompt`], [`Score`] | Text, a number |
//! | Make puzzles | [`Generate`], [`Minimize`] | [`NewPuzzle`], [`Minimized`] |
//! | Write, draw or print them | [`convert`], [`draw`], [`Book`] | Text |
//! | Work with other SAT solvers | [`Encode`], [`Prove`] | [`Formula`](crate::Formula), [`Searched`] |
//! | Test a solver | [`Difftest`] | [`DiffSummary`] |

mod check;
mod control;
mod convert;
mod difftest;
mod explain;
mod formula;
mod generate;
mod merge;
mod minimize;
mod reply;
mod score;
mod shorthand;
mod solve;

pub use check::{Check, CheckFormula, look};
pub use control::{Control, Search};
pub use convert::{Book, convert, draw, ensure_lossless};
pub use difftest::Tally;
pub use explain::{Explain, Hint, Rate};
pub use formula::{Encode, Prove};
pub use merge::Shards;
pub use minimize::Minimize;
pub use reply::{Checked, Failure, Finding, IndexEntry, Listing, Reply, Searched};
pub use score::{Score, prompt};
pub use solve::{Count, Event, Solve};

pub use crate::check::{AnswerChecked, Culprit, FormulaChecked, ListChecked, Look, PuzzleChecked};
pub use crate::difftest::{DiffSummary, Difftest, Examinee, Trial};
pub use crate::explain::{Explained, Rated};
pub use crate::generate::{Clues, Generate, Minimized, NewPuzzle};
pub use crate::hint::{Hinted, NextSteps};
pub use crate::support::status::Status;
