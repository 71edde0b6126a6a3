//! Is this a proper puzzle?

use itertools::Itertools;

use crate::backtrack::Crowd;
use crate::explain::{self, Grade};
use crate::puzzle::{Fact, Family, Puzzle, Queens, Regions, Solution};
use crate::search::MILLISECOND;
use crate::solve::Solver;
use crate::support::error::Result;
use crate::verify::{Violation, clash};

/// Whether a puzzle has exactly one solution, with the evidence.
///
/// ```
/// use skyqueen::{Diagnosis, Solver};
///
/// // Two clues of 1 on one side: both columns would start with the tallest building.
/// let diagnosis = Solver::new().diagnose(&"3:1/1//////////".parse()?)?;
/// assert!(matches!(diagnosis, Diagnosis::Unsolvable(conflict) if conflict.len() == 2));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// It is a proper puzzle.
    Unique(Solution),
    /// Two of its solutions.
    Ambiguous(Solution, Solution),
    /// Clues and givens, or placed queens, that contradict each other, and no longer do once any one is dropped.
    /// It is empty if the size, the rules and the blocked cells alone allow no solution.
    Unsolvable(Vec<Fact>),
}

/// A [`Diagnosis`], with what more there is to say about a puzzle that has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Examination {
    /// The verdict and its evidence.
    pub diagnosis: Diagnosis,
    /// False if time ran out while the conflict was being shrunk, so that some of its facts may not be needed.
    pub is_minimal: bool,
    /// On a queens board, lines or regions that the blocked cells and the conflict's queens leave too little room.
    pub crowding: Option<Violation>,
}

impl From<Diagnosis> for Examination {
    fn from(diagnosis: Diagnosis) -> Self {
        Self { diagnosis, is_minimal: true, crowding: None }
    }
}

const NOT_EVEN_FRACTIONS: &str = "the free cells lie on too few diagonals: even if queens could be cut up and spread \
    over them, one in all for each row and column, some diagonal would hold more than one";

impl Solver {
    /// Judges a puzzle. The time limit is for the whole call.
    #[doc(hidden)]
    pub fn diagnose(&self, puzzle: &Puzzle) -> Result<Diagnosis> {
        let examination = self.examine(puzzle)?;
        if examination.is_minimal { Ok(examination.diagnosis) } else { Err(self.why_cut_short()) }
    }

    /// As [`diagnose`](Self::diagnose), but once a puzzle is known to have no solution, running out of time only leaves
    /// the conflict larger.
    #[doc(hidden)]
    pub fn examine(&self, puzzle: &Puzzle) -> Result<Examination> {
        let solver = self.for_one_task();
        let mut solutions = solver.first(2, puzzle)?.into_iter();
        match (solutions.next(), solutions.next()) {
            (Some(first), Some(second)) => Ok(Diagnosis::Ambiguous(first, second).into()),
            (Some(only), None) => Ok(Diagnosis::Unique(only).into()),
            (None, _) => solver.examine_unsolvable(puzzle),
        }
    }

    fn examine_unsolvable(&self, puzzle: &Puzzle) -> Result<Examination> {
        let (board, mut suspects): (Puzzle, Vec<Fact>) = match puzzle {
            Puzzle::Skyscrapers(puzzle) => (puzzle.cleared().into(), puzzle.facts()),
            Puzzle::Queens(board) => (board.without_queens().into(), board.placed().map(Fact::Placed).collect()),
        };
        let with = |facts: &[Fact]| board.clone().with(facts.iter().copied());
        // A clash that can be seen is the best answer, and spares a search of a nearly empty board for each suspect.
        if let Some(seen) = clash(puzzle) {
            let is_involved = |fact: &Fact| fact.position().is_some_and(|at| seen.cells.contains(&at));
            let involved: Vec<Fact> = suspects.iter().copied().filter(is_involved).collect();
            if clash(&with(&involved)).is_some() {
                suspects = involved;
            }
        }
        let conflict = self.conflict(&board, suspects)?;
        let crowding = match with(&conflict.facts).family() {
            Family::Queens(board) => {
                let by_weights = || self.weights(board, 100 * MILLISECOND).ok()?.filter(|_| clash(puzzle).is_none());
                let crowd =
                    Crowd::on(board, &self.deadline()).map(|crowd| Violation::new(crowd.to_string(), crowd.cells));
                crowd.or_else(|| by_weights().map(|_| Violation::new(NOT_EVEN_FRACTIONS.into(), [])))
            }
            Family::Regions(board, regions) => self.dead_end(board, regions),
            Family::Skyscrapers(_) => None,
        };
        Ok(Examination { diagnosis: Diagnosis::Unsolvable(conflict.facts), is_minimal: conflict.is_minimal, crowding })
    }

    /// The cells from which direct steps reach a dead end, if any do. The verdict stands without them.
    fn dead_end(&self, board: &Queens, regions: &Regions) -> Option<Violation> {
        /// More steps than this are only summed up.
        const MOST_TOLD: usize = 4;
        let steps =
            explain::regions::dead_end(board, regions, Grade::Hard, usize::MAX, "", &self.deadline()).ok()??;
        let mut told = steps.iter().map(|step| step.text.split(" (From").next().unwrap_or_default());
        let text = match steps.len() {
            ..=MOST_TOLD => told.format(" ").to_string(),
            count => format!("{count} forced steps lead to a dead end. {}", told.next_back()?),
        };
        Some(Violation::new(text, steps.iter().flat_map(|step| step.focus.iter().copied()).sorted().dedup()))
    }
}
