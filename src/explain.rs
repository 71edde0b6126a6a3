//! Explanations, hints and grades, for puzzles that the engines have shown to be proper ones.

use std::collections::BTreeMap;

use crate::check::{Judgement, Verdict};
use crate::error::{Error, Result};
use crate::logic::{self, Grade, Step, Technique};
use crate::puzzle::{Answer, Puzzle, Solution};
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
    /// Solves a Skyscrapers puzzle as a person would, and grades it. The time limit is for the whole call.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Reasoning> {
        self.for_one_task().reason(puzzle, None, true)
    }

    /// The steps to the next filled cell, from where the player stands. There are none if the board is full.
    pub fn hint(&self, puzzle: &Puzzle, answer: Option<&Answer>) -> Result<Reasoning> {
        self.for_one_task().reason(puzzle, answer, false)
    }

    fn reason(&self, puzzle: &Puzzle, answer: Option<&Answer>, whole: bool) -> Result<Reasoning> {
        let mut start = puzzle.skyscrapers("explained or graded")?.clone();
        let solutions = self.first(2, puzzle)?;
        if let Some(answer) = answer.filter(|_| !solutions.is_empty()) {
            match self.judge(puzzle, answer)? {
                judgement if judgement.verdict == Verdict::Wrong => return Ok(Reasoning::Mistaken(judgement)),
                Judgement { board: Answer::Skyscrapers(grid), .. } => start = start.with(grid.facts()),
                Judgement { board: Answer::Queens(_), .. } => return Err(Error::other_board()),
            }
        }
        Ok(match &solutions[..] {
            [] => Reasoning::Unsolvable,
            [Solution::Skyscrapers(solution)] => {
                let (steps, grade) = logic::skyscrapers::steps(&start, solution, whole, &self.deadline())?;
                Reasoning::Explained(Explanation { steps, grade })
            }
            _ => Reasoning::Ambiguous,
        })
    }
}
