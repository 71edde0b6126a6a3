//! Judging a puzzle, or a player's work on it.

use std::io::Read;

use serde::Deserialize;

use super::control::{Control, Search, search_setters};
use super::reply::{Checked, Reply, notes};
use crate::check::{self, FormulaChecked, Look};
use crate::explain::SHORT_CHAIN;
use crate::format::Record;
use crate::format::answer::Played;
use crate::intake::{Claim, Several};
use crate::sat::Numbering;
use crate::sat::cnf::WrittenCnf;
use crate::support::error::Result;
use crate::support::setters::setters;

/// Judges the record's [answer](Record::with_answer), or else its entries. Without either, it judges whether the puzzle
/// has exactly one solution.
///
/// ```
/// use skyqueen::jobs::{Check, Checked, Control, Status};
/// use skyqueen::{Queens, Record};
///
/// let record = Record::new(Queens::new(4)?).with_answer("my list", "[[1,3,0,2],[2,0,3,1]]".as_bytes())?;
/// let reply = Check::default().run(&record, &Control::default())?;
/// assert!(matches!(&reply.found, Checked::List(list) if list.listed == 2));
/// assert_eq!(reply.status(), Status::Correct);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Check {
    /// Says more, which takes longer: a puzzle's grade or all its cells that are not yet fixed, and for a wrong entry
    /// a reason of several steps, which may give cells away.
    pub thorough: bool,
    /// Of several boards in the answer, takes the last. Otherwise they are a doubt, unless they list all the solutions.
    pub last: bool,
    /// How to search.
    #[serde(flatten)]
    pub search: Search,
}

setters!(Check { thorough: bool, last: bool });
search_setters!(Check);

impl Check {
    /// Does the job.
    pub fn run(&self, record: &Record, control: &Control) -> Result<Reply<Checked>> {
        let solver = self.search.solver(record, control)?;
        record.ensure_work_is_read()?;
        let puzzle = &record.puzzle;
        let mut notes = Vec::new();
        let checked = match record.claim(Several::taking_last(self.last))? {
            Some(Claim::All(boards)) => Checked::List(check::list(&solver, puzzle, &boards)?),
            Some(Claim::One(played)) => {
                notes = played.notes;
                let longest = if self.thorough { SHORT_CHAIN } else { 1 };
                Checked::Answer(check::answer(&solver, puzzle, &played.answer, played.marks.as_ref(), longest)?)
            }
            None => Checked::Puzzle(check::puzzle(&solver, puzzle, self.thorough)?),
        };
        let on_unsolvable = if let Checked::Puzzle(_) = checked { notes::on_puzzle } else { notes::on_work };
        Ok(Reply::about(record, checked).with_notes(notes).noting(record, on_unsolvable))
    }
}

/// Judges somebody's formula for the puzzle: whether its models, on the cell variables, are exactly the solutions. All
/// its other variables are its own helpers, and may be free.
///
/// ```
/// use skyqueen::jobs::{CheckFormula, Control, Status};
/// use skyqueen::{Queens, Record};
///
/// // This asks for no queen at all, and a 1×1 board needs one.
/// let dimacs = "p cnf 1 1\n-1 0\n".as_bytes();
/// let reply = CheckFormula::default().run(&Record::new(Queens::new(1)?), &Control::default(), ("mine", dimacs))?;
/// assert_eq!(reply.status(), Status::Wrong);
/// assert_eq!(reply.found.violations[0].text, "row 1 has no queen");
/// assert_eq!(reply.found.clauses[0].line, 2);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CheckFormula {
    /// The formula's cell variables.
    pub numbering: Numbering,
    /// How to search for the puzzle's solutions.
    #[serde(flatten)]
    pub search: Search,
}

setters!(CheckFormula { numbering: Numbering });
search_setters!(CheckFormula);

impl CheckFormula {
    /// The formula is DIMACS, or a JSON list of clauses. An error in it is said to be in `name`.
    ///
    /// It is never called correct without proof. If time runs out, or it has helpers and the puzzle too many solutions
    /// to try, that is [`Error::Undecided`](crate::Error::Undecided).
    pub fn run(
        &self,
        record: &Record,
        control: &Control,
        (name, formula): (&str, impl Read),
    ) -> Result<Reply<FormulaChecked>> {
        let solver = self.search.solver(record, control)?;
        let written = WrittenCnf::read(formula).map_err(|error| error.at(name))?;
        let checked = check::formula(&solver, &record.puzzle, &written, &self.numbering)?;
        Ok(Reply::about(record, checked).with_notes(written.notes()))
    }
}

/// Looks at the record's answer, or else its entries. This is quick enough to follow each move of a player.
///
/// ```
/// use skyqueen::{Queens, Record, jobs};
///
/// let record = Record::new(Queens::new(4)?).with_entries("r1c1 r2c2".as_bytes())?;
/// assert_eq!(jobs::look(&record)?.clashes.len(), 1);
/// # Ok::<(), skyqueen::Error>(())
/// ```
pub fn look(record: &Record) -> Result<Look> {
    let Played { answer, marks, .. } = record.played(Several::Doubt)?;
    check::look(&record.puzzle, &answer, marks.as_ref())
}
