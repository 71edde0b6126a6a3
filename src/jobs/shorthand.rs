//! The commonest jobs, with their default options, as methods of [`Puzzle`].

use crate::check::{self, AnswerChecked, PuzzleChecked};
use crate::explain::{self, Explained, Rated};
use crate::format::Record;
use crate::generate::{Minimized, minimize};
use crate::hint::{Hinted, NextSteps, hint};
use crate::puzzle::{Answer, Puzzle};
use crate::solve::Solver;
use crate::support::error::Result;

impl Puzzle {
    /// Whether it has exactly one solution, with the evidence. [`Check`](super::Check) has more options.
    ///
    /// ```
    /// use skyqueen::{Puzzle, jobs::Status};
    ///
    /// // Two clues of 1 on one side: both columns would start with the tallest building.
    /// let checked = "3:1/1//////////".parse::<Puzzle>()?.check()?;
    /// assert_eq!(checked.status, Status::Unsolvable);
    /// assert_eq!(checked.conflict.map(|clues| clues.len()), Some(2));
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn check(&self) -> Result<PuzzleChecked> {
        check::puzzle(&Solver::new(), self, false)
    }

    /// Whether an answer is right, or can still become so.
    ///
    /// ```
    /// use skyqueen::{Position, Puzzle, jobs::Status};
    ///
    /// let puzzle: Puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
    /// let checked = puzzle.check_answer(&"3 2 .\n. . .\n. . .".parse()?)?;
    /// assert_eq!(checked.status, Status::Wrong);
    /// assert_eq!(checked.wrong, [Position::new(0, 1)]);
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn check_answer(&self, answer: &Answer) -> Result<AnswerChecked> {
        check::answer(&Solver::new(), self, answer, None, 1)
    }

    /// The steps to its first height or queen. [`Hint`](super::Hint) goes on from a player's entries.
    ///
    /// ```
    /// let puzzle: skyqueen::Puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
    /// assert!(puzzle.hint()?.steps[0].text.contains("is 3"));
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn hint(&self) -> Result<NextSteps> {
        Ok(match hint(&Solver::new(), self, &self.blank_answer(), None)? {
            Hinted::Steps(next) => next,
            // With no entries, the mistake is the puzzle's own.
            Hinted::Mistake(_) => NextSteps::unsolvable(),
        })
    }

    /// All the steps to its solution, as [`Explain`](super::Explain) finds them.
    ///
    /// ```
    /// let puzzle: skyqueen::Puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
    /// for step in puzzle.explain()?.steps {
    ///     println!("{}", step.text);
    /// }
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn explain(&self) -> Result<Explained> {
        explain::explain(&Solver::new(), self)
    }

    /// How hard it is, as [`Rate`](super::Rate) finds it. Only a puzzle with exactly one solution has a grade.
    ///
    /// ```
    /// use skyqueen::{Grade, Puzzle};
    ///
    /// let puzzle: Puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
    /// assert_eq!(puzzle.grade()?.grade, Some(Grade::Easy));
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn grade(&self) -> Result<Rated> {
        explain::rate(&Solver::new(), self)
    }

    /// The same puzzle without the clues and givens that it does not need, as [`Minimize`](super::Minimize) finds it.
    ///
    /// ```
    /// let puzzle: skyqueen::Puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
    /// let minimal = puzzle.minimize()?.puzzle.expect("it has one solution");
    /// assert_ne!(minimal.puzzle, puzzle);
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn minimize(&self) -> Result<Minimized> {
        minimize(&Solver::new(), &Record::new(self.clone()))
    }
}
