//! Explanations, hints and grades, for puzzles that the engines have shown to be proper ones.

use std::collections::BTreeMap;

use crate::check::{Judgement, Verdict, entries_of};
use crate::explain::{self, Grade, Rating, Step, Technique, Until, Worksheet};
use crate::puzzle::{Answer, Family, Marks, Position, Puzzle, Solution};
use crate::search::{Deadline, Flow};
use crate::solve::Solver;
use crate::support::error::{Error, Result};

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
    /// A number that orders puzzles of one kind and size by effort: from 1000 to 1999 for an easy one, and so on up to
    /// 4999. A hint has none.
    pub score: Option<u32>,
    /// The cells whose pencil marks leave out the true height. The steps ignore their marks.
    pub doubtful: Vec<Position>,
    /// The board that the steps start from.
    pub start: Worksheet,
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
    #[doc(hidden)]
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Reasoning> {
        self.for_one_task().reason(puzzle, None, None, Until::Full)
    }

    /// The grade alone, which for an expert puzzle is far quicker. `None` unless it has exactly one solution.
    #[doc(hidden)]
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Option<Grade>> {
        ensure_explainable(puzzle)?;
        let solver = self.for_one_task();
        let [only] = &solver.first(2, puzzle)?[..] else { return Ok(None) };
        Ok(Some(rate(puzzle, only, &solver.deadline())?.grade))
    }

    /// The steps to the next filled cell, from where the player stands. There are none if the board is full.
    #[doc(hidden)]
    pub fn hint(&self, puzzle: &Puzzle, answer: Option<&Answer>) -> Result<Reasoning> {
        self.hint_with_marks(puzzle, answer, None)
    }

    /// As [`hint`](Self::hint), and never repeats a removal that the player's pencil marks show.
    #[doc(hidden)]
    pub fn hint_with_marks(
        &self,
        puzzle: &Puzzle,
        answer: Option<&Answer>,
        marks: Option<&Marks>,
    ) -> Result<Reasoning> {
        marks.map_or(Ok(()), |marks| marks.ensure_fit(puzzle))?;
        self.for_one_task().reason(puzzle, answer, marks, Until::Placement)
    }

    fn reason(
        &self,
        puzzle: &Puzzle,
        answer: Option<&Answer>,
        marks: Option<&Marks>,
        until: Until,
    ) -> Result<Reasoning> {
        ensure_explainable(puzzle)?;
        let solutions = self.first(2, puzzle)?;
        let mut start = puzzle.clone();
        if let Some(answer) = answer.filter(|_| !solutions.is_empty()) {
            let judgement = self.judge_with_reasons(puzzle, answer, explain::SHORT_CHAIN)?;
            if judgement.verdict == Verdict::Wrong {
                return Ok(Reasoning::Mistaken(judgement));
            }
            start = start.with(entries_of(puzzle, answer)?);
        }
        let only = match &solutions[..] {
            [] => return Ok(Reasoning::Unsolvable),
            [only] => only,
            _ => return Ok(Reasoning::Ambiguous),
        };
        let deadline = &self.deadline();
        let mut doubtful = Vec::new();
        let mut trusted = None;
        if let (Family::Skyscrapers(start), Solution::Skyscrapers(only), Some(marks)) = (start.family(), only, marks) {
            doubtful = marks.misleading(start.givens(), only);
            let unless_doubtful = |at| if doubtful.contains(&at) { 0 } else { marks.levels_at(at) };
            trusted = Some(Marks::from_levels(start.size(), unless_doubtful));
        }
        let (steps, grade) = steps(&start, trusted.as_ref(), only, until, deadline)?;
        let score = if until == Until::Full { Some(rate(puzzle, only, deadline)?.score()) } else { None };
        Ok(Reasoning::Explained(Explanation { steps, grade, score, doubtful, start: Worksheet::new(start, trusted) }))
    }
}

pub(super) fn steps(
    start: &Puzzle,
    marks: Option<&Marks>,
    only: &Solution,
    until: Until,
    deadline: &Deadline,
) -> Flow<(Vec<Step>, Grade)> {
    match (start.family(), only) {
        (Family::Skyscrapers(start), Solution::Skyscrapers(only)) => {
            explain::skyscrapers::steps(start, marks, only, until, deadline)
        }
        (Family::Regions(start, regions), Solution::Queens(only)) => {
            explain::regions::steps(start, regions, only, until, deadline)
        }
        _ => Err(Error::other_board().into()),
    }
}

pub(super) fn ensure_explainable(puzzle: &Puzzle) -> Result<()> {
    let refusal = || Error::Refused("only Skyscrapers, and queens with regions, can be explained or graded".into());
    puzzle.can_be_explained().then_some(()).ok_or_else(refusal)
}

pub(super) fn rate(puzzle: &Puzzle, only: &Solution, deadline: &Deadline) -> Flow<Rating> {
    match (puzzle.family(), only) {
        (Family::Skyscrapers(puzzle), Solution::Skyscrapers(only)) => {
            explain::skyscrapers::rate(puzzle, only, deadline)
        }
        (Family::Regions(board, regions), Solution::Queens(only)) => {
            explain::regions::rate(board, regions, only, deadline)
        }
        _ => Err(Error::other_board().into()),
    }
}
