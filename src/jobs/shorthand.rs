//! The jobs that take nothing but a puzzle, with their default options, as methods of [`Puzzle`].

use super::check::Check;
use super::control::Control;
use super::explain::{Explain, Hint, Rate};
use super::minimize::Minimize;
use super::reply::{Checked, Explained, Hinted, Minimized, Rated};
use crate::format::Record;
use crate::puzzle::Puzzle;
use crate::support::error::Result;

impl Puzzle {
    /// Whether it has exactly one solution, with the evidence. [`Check`] also judges answers.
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
    pub fn check(&self) -> Result<super::reply::PuzzleChecked> {
        match Check::default().run(&Record::new(self.clone()), &Control::default())?.found {
            Checked::Puzzle(checked) => Ok(checked),
            Checked::Answer(_) | Checked::List(_) => unreachable!("a new record has no answer"),
        }
    }

    /// The steps to its first height or queen. [`Hint`] goes on from a player's entries.
    ///
    /// ```
    /// let puzzle: skyqueen::Puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
    /// assert!(puzzle.hint()?.steps[0].text.contains("is 3"));
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn hint(&self) -> Result<super::reply::NextSteps> {
        match Hint::default().run(&Record::new(self.clone()), &Control::default())?.found {
            Hinted::Steps(next) => Ok(next),
            Hinted::Mistake(_) => unreachable!("a new record has no entries"),
        }
    }

    /// All the steps to its solution, as [`Explain`] finds them.
    ///
    /// ```
    /// let puzzle: skyqueen::Puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
    /// for step in puzzle.explain()?.steps {
    ///     println!("{}", step.text);
    /// }
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn explain(&self) -> Result<Explained> {
        Ok(Explain::default().run(&Record::new(self.clone()), &Control::default())?.found)
    }

    /// How hard it is, as [`Rate`] finds it. Only a puzzle with exactly one solution has a grade.
    ///
    /// ```
    /// use skyqueen::{Grade, Puzzle};
    ///
    /// let puzzle: Puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
    /// assert_eq!(puzzle.grade()?.grade, Some(Grade::Easy));
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn grade(&self) -> Result<Rated> {
        Ok(Rate::default().run(&Record::new(self.clone()), &Control::default())?.found)
    }

    /// The same puzzle without the clues and givens that it does not need, as [`Minimize`] finds it.
    ///
    /// ```
    /// let puzzle: skyqueen::Puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
    /// let minimal = puzzle.minimize()?.puzzle.expect("it has one solution");
    /// assert_ne!(minimal.puzzle, puzzle);
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn minimize(&self) -> Result<Minimized> {
        Ok(Minimize::default().run(&Record::new(self.clone()), &Control::default())?.found)
    }
}
