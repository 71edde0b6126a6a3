//! Dropping what a puzzle does not need.

use serde::Deserialize;

use super::control::{Control, Search, search_setters};
use super::reply::{Reply, notes};
use crate::format::Record;
use crate::generate::{Minimized, minimize};
use crate::support::error::Result;

/// Drops givens and then clues until none can go without losing uniqueness. A solved grid with no clues first gets all
/// of its own. If time runs out, the reply has the puzzle as far as it has come.
///
/// ```
/// use skyqueen::jobs::{Control, Minimize, Status};
/// use skyqueen::{Puzzle, Record};
///
/// let solved = Record::new("1 2 3\n2 3 1\n3 1 2".parse::<Puzzle>()?);
/// let reply = Minimize::default().run(&solved, &Control::default())?;
/// assert_eq!(reply.status(), Status::Unique);
/// println!("{}", reply.found.puzzle.expect("it has one solution").puzzle);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Minimize {
    /// How to search.
    #[serde(flatten)]
    pub search: Search,
}

search_setters!(Minimize);

impl Minimize {
    /// Does the job.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Reply<Minimized>> {
        let minimized = minimize(&self.search.solver(record, control)?, record)?;
        Ok(Reply::about(record, minimized).noting(record, notes::on_work))
    }
}
