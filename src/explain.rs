//! Explanations, hints and grades, for puzzles that the engines have shown to be proper ones.

use std::collections::BTreeMap;

use crate::check::{Judgement, Verdict, entries_of};
use crate::error::{Error, Result};
use crate::logic::{self, Grade, Step, Technique};
use crate::puzzle::{Answer, Kind, Puzzle, Solution};
use crate::solve::Solver;

/// The way to a puzzle's solution, or to its next filled cell.
///
/// ```
/// use skyqueen::{Grade, Reasoning, Solver};
///
/// let Reasoning::Explained(explanation) = Solver::new().explain(&"3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?)? else {
///     panic!("this puzzle has one solution");
/// };
/// assert_eq!(explanation.grade, Grade::Easy);
/// explanation.steps.iter().for_each(|step| println!("{}", step.text));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The steps in order, without removals that no placement depends on.
    pub steps: Vec<Step>,
    /// The grade of the hardest technique needed.
    pub grade: Grade,
}

impl Explanation {
    /// How often each technique is used, outside the chains of what-ifs.
    pub fn techniques(&self) -> BTreeMap<Technique, usize> {
        itertools::Itertools::counts_by(self.steps.iter(), |step| step.technique).into_iter().collect()
    }
}

/// What reasoning can say about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reasoning {
    /// The puzzle has one solution, and these steps lead towards it.
    Explained(Explanation),
    /// The player has made a mistake, which comes before any next step.
    Mistaken(Judgement),
    /// The puzzle has several solutions, so finishing it takes a guess.
    Ambiguous,
    /// The puzzle has no solution.
    Unsolvable,
}

impl Solver {
    /// Solves Skyscrapers, or queens with regions, as a person would, and grades the puzzle. The time limit is for the
    /// whole call.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Reasoning> {
        self.for_one_task().reason(puzzle, None, true)
    }

    /// The steps to the next filled cell, from where the player stands. There are none if the board is full.
    pub fn hint(&self, puzzle: &Puzzle, answer: Option<&Answer>) -> Result<Reasoning> {
        self.for_one_task().reason(puzzle, answer, false)
    }

    fn reason(&self, puzzle: &Puzzle, answer: Option<&Answer>, whole: bool) -> Result<Reasoning> {
        if puzzle.kind() == Kind::Queens && puzzle.regions().is_none() {
            return Err(Error::Refused("only Skyscrapers, and queens with regions, can be explained or graded".into()));
        }
        let (solutions, mut start) = (self.first(2, puzzle)?, puzzle.clone());
        if let Some(answer) = answer.filter(|_| !solutions.is_empty()) {
            let judgement = self.judge(puzzle, answer)?;
            if judgement.verdict == Verdict::Wrong {
                return Ok(Reasoning::Mistaken(judgement));
            }
            start = start.with(entries_of(puzzle, answer)?);
        }
        let deadline = &self.deadline();
        let (steps, grade) = match (&start, puzzle.regions(), &solutions[..]) {
            (_, _, []) => return Ok(Reasoning::Unsolvable),
            (Puzzle::Skyscrapers(start), _, [Solution::Skyscrapers(only)]) => {
                logic::skyscrapers::steps(start, only, whole, deadline)?
            }
            (Puzzle::Queens(start), Some(regions), [Solution::Queens(only)]) => {
                logic::regions::steps(start, regions, only, whole, deadline)?
            }
            _ => return Ok(Reasoning::Ambiguous),
        };
        Ok(Reasoning::Explained(Explanation { steps, grade }))
    }
}
