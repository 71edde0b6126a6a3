//! The verdict on a formula, with its evidence.

use serde::Serialize;

use super::culprits::{self, Culprit};
use super::theirs::{Flaw, Flaws, Theirs};
use super::{implication, listing};
use crate::format::to_json;
use crate::puzzle::{Kind, Puzzle, Solution};
use crate::sat::cnf::{AtMostOne, WrittenCnf};
use crate::sat::{Encoding, Numbering};
use crate::solve::{CellValues, Solver};
use crate::support::error::{Error, Result};
use crate::support::prose::counted;
use crate::support::status::Status;
use crate::verify::{Violation, verify};

const MOST_VIOLATIONS: usize = 10;
const MOST_CULPRITS: usize = 6;

/// Whether a formula's models, on the cell variables, are exactly a puzzle's solutions.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct FormulaChecked {
    /// `correct`, or `wrong` with one or both of `admits` and `loses`.
    pub status: Status,
    /// A model that is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub admits: Option<CellValues>,
    /// The first few rules that it breaks.
    pub violations: Vec<Violation>,
    /// A solution that has no model.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loses: Option<Solution>,
    /// The first few of the clauses that rule it out.
    pub clauses: Vec<Culprit>,
    /// How many those are in all.
    #[serde(skip)]
    culprits: usize,
    /// Whether each of them rules it out by itself. If not, they do together.
    #[serde(skip)]
    is_each_enough: bool,
    /// How many cell variables are in no clause.
    #[serde(skip)]
    unused_cells: usize,
}

/// A formula that is neither shown to be wrong nor proved right is [`Error::Undecided`].
pub(crate) fn formula(
    solver: &Solver,
    puzzle: &Puzzle,
    written: &WrittenCnf,
    numbering: &Numbering,
) -> Result<FormulaChecked> {
    let solver = &solver.for_one_task();
    let theirs = Theirs::new(written, puzzle, numbering)?;
    let mut flaws = Flaws { admits: Flaw::Unknown, loses: Flaw::Unknown };
    let tried = match look_for_flaws(solver, puzzle, &theirs, &mut flaws) {
        // One flaw is a verdict, even if time ran out in looking for the other.
        Err(Error::Undecided(_)) if flaws.is_any_found() => 0,
        tried => tried?,
    };
    if !flaws.is_any_found() && (flaws.admits.is_unknown() || flaws.loses.is_unknown()) {
        let so_far = if flaws.admits.is_unknown() { "no fault was found" } else { "it admits nothing wrong" };
        return Err(Error::Undecided(format!(
            "the puzzle has too many solutions to try them all: {so_far}, and it keeps the first {tried}; a smaller \
             puzzle would be decided"
        )));
    }
    let admits = flaws.admits.found().map(|choices| CellValues::new(puzzle, choices.iter().copied()));
    let violations = admits.as_ref().and_then(|board| board.judge(puzzle).err()).unwrap_or_default();
    let loses = flaws.loses.found().cloned();
    if admits.is_some() && violations.is_empty() || loses.as_ref().is_some_and(|lost| !verify(puzzle, lost).is_empty())
    {
        return Err(Error::Mismatch("our own formula and the verifier disagree on a board".into()));
    }
    let (culprits, is_each_enough) =
        loses.as_ref().map(|lost| culprits::find(&theirs, lost, &solver.deadline())).unwrap_or_default();
    Ok(FormulaChecked {
        status: if flaws.is_any_found() { Status::Wrong } else { Status::Correct },
        admits,
        violations: violations.into_iter().take(MOST_VIOLATIONS).collect(),
        loses,
        clauses: culprits::describe(&theirs, &culprits[..culprits.len().min(MOST_CULPRITS)]),
        culprits: culprits.len(),
        is_each_enough,
        unused_cells: theirs.unused_cells(),
    })
}

/// Returns how many solutions were tried.
fn look_for_flaws(solver: &Solver, puzzle: &Puzzle, theirs: &Theirs, flaws: &mut Flaws) -> Result<u64> {
    let has_many = solver.clone().without_race().limit(listing::FEW).count(puzzle)?.count == listing::FEW;
    // Even with few solutions, that no queens attack is far quicker to show pair by pair than by a search.
    if has_many || puzzle.kind() == Kind::Queens {
        match solver.clone().encoding(Encoding::Compact).at_most_one(AtMostOne::Pairwise).formula(puzzle) {
            Ok(ours) => {
                flaws.admits = implication::admits(theirs, ours.cnf(), &solver.deadline())?;
                if has_many {
                    flaws.loses = implication::loses(theirs, ours.cnf(), &solver.deadline())?;
                }
            }
            // The board is too wide for pairs.
            Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
        }
    }
    if flaws.admits.is_unknown() || flaws.loses.is_unknown() {
        listing::settle(solver, puzzle, theirs, flaws)
    } else {
        Ok(0)
    }
}

impl FormulaChecked {
    /// What it comes to, with its boards, for a report that draws none.
    pub(crate) fn in_one_line(&self) -> String {
        let admitted = self.admits.iter().map(|board| format!("admitted: {}", to_json(board)));
        let lost = self.loses.iter().map(|solution| format!("lost: {}", to_json(solution)));
        self.in_words().lines().map(String::from).chain(admitted).chain(lost).collect::<Vec<_>>().join("; ")
    }

    /// What it comes to, with a line for each detail.
    pub(crate) fn in_words(&self) -> String {
        let mut lines = Vec::new();
        if self.admits.is_some() {
            lines.push("the formula admits a board that is no solution".into());
            if self.unused_cells > 0 {
                let unused = counted(self.unused_cells, "cell variable");
                lines.push(format!(
                    "it has no clause for {unused}, so it may be for another size, or need a `numbering`"
                ));
            }
            lines.extend(self.violations.iter().map(Violation::to_string));
        }
        if self.loses.is_some() {
            let which = match (self.culprits, self.is_each_enough) {
                (1, _) => "this clause rules out".into(),
                (count, true) => format!("each of {count} clauses rules out"),
                (count, false) => format!("{count} clauses rule out together"),
            };
            lines.push(format!("the formula loses a solution, which {which}"));
            lines.extend(self.clauses.iter().map(|culprit| format!("line {}: {}", culprit.line, culprit.text)));
        }
        if lines.is_empty() {
            "the formula's models are exactly the puzzle's solutions".into()
        } else {
            lines.join("\n")
        }
    }
}
