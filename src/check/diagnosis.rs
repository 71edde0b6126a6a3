//! Is this a proper puzzle?

use super::pare_down;
use crate::error::Result;
use crate::puzzle::{Fact, Puzzle, Solution};
use crate::solve::{Budgets, Solver};
use crate::verify::clash;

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

impl Solver {
    /// Judges a puzzle. The time limit is for the whole call.
    pub fn diagnose(&self, puzzle: &Puzzle) -> Result<Diagnosis> {
        let solver = self.for_one_task();
        let mut solutions = solver.first(2, puzzle)?.into_iter();
        Ok(match (solutions.next(), solutions.next()) {
            (Some(first), Some(second)) => Diagnosis::Ambiguous(first, second),
            (Some(only), None) => Diagnosis::Unique(only),
            (None, _) => Diagnosis::Unsolvable(solver.contradiction(puzzle)?),
        })
    }

    /// Every subset is solved afresh, so the result does not rest on varisat's cores, which can be wrong.
    fn contradiction(&self, puzzle: &Puzzle) -> Result<Vec<Fact>> {
        let (board, mut suspects): (Puzzle, Vec<Fact>) = match puzzle {
            Puzzle::Skyscrapers(puzzle) => (puzzle.cleared().into(), puzzle.facts()),
            Puzzle::Queens(board) => (board.without_queens().into(), board.placed().map(Fact::Placed).collect()),
        };
        let trial = self.clone().budgets(Budgets::FIRST_ANSWER);
        let contradict = |facts: &[Fact]| Ok(trial.solve(&board.clone().with(facts.iter().copied()))?.is_none());
        // A clash that can be seen is the best answer, and spares a search of a nearly empty board for each suspect.
        if let Some(clash) = clash(puzzle) {
            let is_involved =
                |fact: &Fact| matches!(fact, Fact::Given(at, _) | Fact::Placed(at) if clash.cells.contains(at));
            let involved: Vec<Fact> = suspects.iter().copied().filter(is_involved).collect();
            if contradict(&involved)? {
                suspects = involved;
            }
        }
        pare_down(suspects, contradict)
    }
}
