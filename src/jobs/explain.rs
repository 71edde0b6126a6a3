//! Hints, explanations and grades.

use serde::Deserialize;

use super::control::{Control, Search, search_setters};
use super::reply::{Reply, notes};
use crate::explain::{self, Explained, Rated};
use crate::format::Record;
use crate::hint::{Hinted, hint};
use crate::intake::Several;
use crate::support::error::Result;
use crate::support::setters::setters;

/// Finds the steps to the next height or queen, from the record's [answer](Record::with_answer) or else its entries.
///
/// A mistake comes before any step. Where no step is forced, as on a plain queens board or in a puzzle with several
/// solutions, it suggests a move of some solution that keeps the player's entries.
///
/// ```
/// use skyqueen::jobs::{Control, Hint};
/// use skyqueen::{Puzzle, Record};
///
/// let record = Record::new("3:1/2/2/3/2/1/1/2/3/2/2/1".parse::<Puzzle>()?).with_entries("3.. ... ...".as_bytes())?;
/// let reply = Hint::default().nudge(true).run(&record, &Control::default())?;
/// println!("{}", reply.to_text(&record));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Hint {
    /// Says only where to look, and with which technique.
    pub nudge: bool,
    /// Of several boards in the answer, takes the last. Otherwise they are a doubt.
    pub last: bool,
    /// How to search.
    #[serde(flatten)]
    pub search: Search,
}

setters!(Hint { nudge: bool, last: bool });
search_setters!(Hint);

impl Hint {
    /// Does the job.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Reply<Hinted>> {
        let played = record.played(Several::taking_last(self.last))?;
        let hinted =
            hint(&self.search.solver(record, control)?, &record.puzzle, &played.answer, played.marks.as_ref())?;
        let hinted = if self.nudge { hinted.into_nudge() } else { hinted };
        Ok(Reply::about(record, hinted).with_notes(played.notes).noting(record, notes::on_work))
    }
}

/// Solves Skyscrapers, or queens with regions, step by step, as a person would.
///
/// ```
/// use skyqueen::jobs::{Control, Explain};
/// use skyqueen::{Puzzle, Record};
///
/// let record = Record::new("3:1/2/2/3/2/1/1/2/3/2/2/1".parse::<Puzzle>()?);
/// let reply = Explain::default().run(&record, &Control::default())?;
/// assert!(reply.summary(&record).ends_with("grade: easy"));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Explain {
    /// How to search.
    #[serde(flatten)]
    pub search: Search,
}

search_setters!(Explain);

impl Explain {
    /// Does the job.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Reply<Explained>> {
        let explained = explain::explain(&self.search.solver(record, control)?, &record.puzzle)?;
        Ok(Reply::about(record, explained).noting(record, notes::on_work))
    }
}

/// Grades and scores a puzzle, and counts the techniques that it takes.
///
/// ```
/// use std::time::Duration;
/// use skyqueen::jobs::{Control, Rate};
/// use skyqueen::{Grade, Puzzle, Record};
///
/// let record = Record::new("3:1/2/2/3/2/1/1/2/3/2/2/1".parse::<Puzzle>()?);
/// let reply = Rate::default().timeout(Duration::from_secs(60)).run(&record, &Control::default())?;
/// assert_eq!(reply.found.grade, Some(Grade::Easy));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rate {
    /// How to search.
    #[serde(flatten)]
    pub search: Search,
}

search_setters!(Rate);

impl Rate {
    /// Does the job.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Reply<Rated>> {
        let rated = explain::rate(&self.search.solver(record, control)?, &record.puzzle)?;
        Ok(Reply::about(record, rated).noting(record, notes::on_work))
    }
}
