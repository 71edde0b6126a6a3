//! Listing and counting solutions.

use std::cell::RefCell;
use std::ops::ControlFlow;

use serde::Deserialize;

use super::control::{Control, Search, search_setters};
use super::reply::{Purpose, Reply, Searched, notes};
use crate::backtrack::Shard;
use crate::format::Record;
use crate::puzzle::Solution;
use crate::search::Scene;
use crate::support::error::Result;
use crate::support::note::{Code, Note};
use crate::support::setters::setters;

/// Finds one solution, or more.
///
/// ```
/// use skyqueen::jobs::{Control, Solve};
/// use skyqueen::{Engine, Queens, Record};
///
/// let board = Record::new(Queens::new(6)?);
/// let reply = Solve::default().all(true).engine(Engine::Sat).run(&board, &Control::default())?;
/// assert_eq!(reply.found.solutions.map(|solutions| solutions.len()), Some(4));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Solve {
    /// Lists every solution.
    pub all: bool,
    /// Lists at most this many.
    pub limit: Option<u64>,
    /// Looks for a second solution.
    pub unique: bool,
    /// On an empty queens board, takes one solution for each class under rotation and reflection.
    pub fundamental: bool,
    /// Also streams each step of the backtracker.
    pub trace: bool,
    /// Reports the time and the size of the search, which differ from run to run.
    pub stats: bool,
    /// How to search.
    #[serde(flatten)]
    pub search: Search,
}

/// A piece of what [`Solve::stream`] finds.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A solution, which has been verified.
    Solution(&'a Solution),
    /// A step of the search.
    Scene(&'a Scene),
}

setters!(Solve { all: bool, limit: impl Into<Option<u64>>, unique: bool, fundamental: bool, trace: bool, stats: bool });
search_setters!(Solve);

impl Solve {
    /// The reply has the solutions.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Reply<Searched>> {
        let mut solutions = Vec::new();
        let mut reply = self.stream(record, control, |event| {
            if let Event::Solution(solution) = event {
                solutions.push(solution.clone());
            }
            ControlFlow::Continue(())
        })?;
        reply.found.solutions = Some(solutions);
        Ok(reply)
    }

    /// Hands over each solution as it is found, until `visit` breaks, and keeps none.
    pub fn stream(
        &self,
        record: &Record,
        control: &Control,
        mut visit: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Result<Reply<Searched>> {
        let solver = self
            .search
            .solver(record, control)?
            .limit(self.most())
            .fundamental(self.fundamental)
            .count_conflicts(self.stats);
        let visit = RefCell::new(&mut visit as &mut dyn FnMut(Event) -> ControlFlow<()>);
        let on_solution = |solution: &Solution| visit.borrow_mut()(Event::Solution(solution));
        let outcome = match self.trace {
            true => solver.narrate(&record.puzzle, |scene| visit.borrow_mut()(Event::Scene(scene)), on_solution)?,
            false => solver.for_each(&record.puzzle, on_solution)?,
        };
        let mut reply = Reply::about(record, Searched::new(Purpose::Listing, outcome, self.stats));
        if self.unique && outcome.count > 1 {
            reply.found.is_not_unique = true;
            reply.notes.push(Note::new(Code::Improper, "not unique: there is a second solution"));
        }
        Ok(reply.with_notes(self.search.unused_options()).noting(record, notes::on_search))
    }

    fn most(&self) -> Option<u64> {
        self.limit.or((!self.all).then_some(1 + u64::from(self.unique)))
    }
}

/// Counts the solutions. If time runs out, the reply has a lower bound.
///
/// ```
/// use skyqueen::jobs::{Control, Count};
/// use skyqueen::{Queens, Record};
///
/// let reply = Count::default().fundamental(true).run(&Record::new(Queens::new(8)?), &Control::default())?;
/// assert_eq!(reply.found.count, 12);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Count {
    /// Stops at this many.
    pub limit: Option<u64>,
    /// On an empty queens board, counts the classes under rotation and reflection.
    pub fundamental: bool,
    /// Counts only this part, for [`Shards`](super::Shards) to add to the others. It deserialises from `[I, K]`.
    pub shard: Option<Shard>,
    /// Reports the time and the size of the search, which differ from run to run.
    pub stats: bool,
    /// How to search.
    #[serde(flatten)]
    pub search: Search,
}

setters!(Count { limit: impl Into<Option<u64>>, fundamental: bool, shard: impl Into<Option<Shard>>, stats: bool });
search_setters!(Count);

impl Count {
    /// Does the job.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Reply<Searched>> {
        let solver = self
            .search
            .solver(record, control)?
            .limit(self.limit)
            .fundamental(self.fundamental)
            .count_conflicts(self.stats);
        let (purpose, outcome) = match self.shard {
            Some(shard) => (Purpose::shard(shard, &record.puzzle), solver.count_shard(&record.puzzle, shard)?),
            None => (Purpose::Count, solver.count(&record.puzzle)?),
        };
        let reply = Reply::about(record, Searched::new(purpose, outcome, self.stats));
        Ok(reply.with_notes(self.search.unused_options()).noting(record, notes::on_search))
    }
}
