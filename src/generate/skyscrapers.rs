//! New Skyscrapers puzzles: a random grid, everything that it shows, and then as little of that as will do.

use std::time::Duration;

use itertools::Itertools;

use super::attempts::{ensure_size, first_success};
use super::minimize::Uniqueness;
use super::square::{clues_of, random_grid};
use crate::check::drop_each;
use crate::error::{Error, Result};
use crate::logic::Grade;
use crate::logic::skyscrapers::{rate, yields_to};
use crate::puzzle::{Fact, Grid, Rules, Skyscrapers};
use crate::random::Random;
use crate::search::{Cancel, Deadline, Flow};

/// A puzzle that a [`Generator`] made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Skyscrapers,
    /// Its only solution.
    pub solution: Grid,
    /// Its grade.
    pub grade: Grade,
    /// Its [score](crate::Explanation::score).
    pub score: u32,
    /// The seed and the index that it came from.
    pub(crate) origin: (u64, u64),
}

/// Settings for making Skyscrapers puzzles that have exactly one solution.
///
/// ```
/// use skyqueen::{Generator, Grade, Rules};
///
/// let generated = Generator::new(6, Rules::default())?.grade(Grade::Hard).generate(2026, 0)?;
/// assert_eq!(generated.grade, Grade::Hard);
/// println!("{}\n\n{}", generated.puzzle, generated.solution);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    blank: Skyscrapers,
    grade: Option<Grade>,
    givens: bool,
    timeout: Option<Duration>,
    deadline: Deadline,
}

impl Generator {
    /// The sizes that can be made.
    pub const SIZES: std::ops::RangeInclusive<usize> = 3..=16;

    /// Makes minimal puzzles: no clue or given can go without losing uniqueness.
    pub fn new(size: usize, rules: Rules) -> Result<Self> {
        ensure_size(size, Self::SIZES)?;
        Ok(Self {
            blank: Skyscrapers::new(size, rules)?,
            grade: None,
            givens: true,
            timeout: None,
            deadline: Deadline::default(),
        })
    }

    /// Makes puzzles of exactly this grade instead.
    pub fn grade(self, grade: impl Into<Option<Grade>>) -> Self {
        Self { grade: grade.into(), ..self }
    }

    /// Whether a puzzle may have givens. Clues alone rarely fix a board larger than 6×6.
    pub fn givens(self, givens: bool) -> Self {
        Self { givens, ..self }
    }

    /// Gives each puzzle this much time.
    pub fn timeout(self, timeout: impl Into<Option<Duration>>) -> Self {
        Self { timeout: timeout.into(), ..self }
    }

    /// Gives up on each puzzle once this switch is thrown.
    pub fn cancel_with(self, cancel: &Cancel) -> Self {
        Self { deadline: Deadline::cancelled_by(cancel), ..self }
    }

    /// Puzzle number `index` of a seed, which depends on nothing else but the settings.
    ///
    /// A request that no attempt meets, such as an expert 3×3, is [`Error::Undecided`].
    pub fn generate(&self, seed: u64, index: u64) -> Result<Generated> {
        let (mut random, deadline) = (Random::new(seed, index), self.deadline.within(self.timeout));
        let grade = self.grade.map_or("unique", Grade::name);
        let (size, givens) = (self.blank.size(), if self.givens { "" } else { " without givens" });
        let sought = format!("{grade} {size}×{size} puzzle{givens}");
        first_success(self.most_attempts(), &sought, &deadline, || self.attempt((seed, index), &mut random, &deadline))
    }

    /// An attempt costs far more on a larger board, where it is also far likelier to meet a grade.
    fn most_attempts(&self) -> u64 {
        match self.blank.size() {
            ..=3 => 2_000,
            4..=6 if self.givens => 5_000,
            4..=6 => 50_000,
            7..=9 if self.givens => 1_000,
            7..=9 => 10_000,
            _ => 200,
        }
    }

    fn attempt(&self, origin: (u64, u64), random: &mut Random, deadline: &Deadline) -> Flow<Option<Generated>> {
        let Some(solution) = random_grid(&self.blank, random, deadline)? else {
            return Err(
                Error::Undecided("1 attempt found nothing, and no more can: no grid obeys these rules".into()).into()
            );
        };
        let mut clues = clues_of(&solution, self.blank.rules().sums).collect_vec();
        let mut givens = solution.facts().filter(|_| self.givens).collect_vec();
        random.shuffle(&mut givens);
        random.shuffle(&mut clues);

        let uniqueness = Uniqueness { solution: &solution, deadline };
        let with = |facts: &[Fact]| self.blank.clone().with(facts.iter().copied());
        // Up to `hard`, the grade caps what may be dropped. An expert puzzle needs only to stay unique.
        let cap = self.grade.filter(|&grade| grade < Grade::Expert);
        let is_fit = |puzzle: &Skyscrapers| match cap {
            None => uniqueness.holds(puzzle),
            Some(_) if !uniqueness.may_hold(puzzle)? => Ok(false),
            Some(cap) => yields_to(puzzle, cap, deadline),
        };
        // Givens go first, since the clues are the point of the puzzle.
        let mut facts = [givens, clues].concat();
        if !is_fit(&with(&facts))? {
            return Ok(None);
        }
        drop_each(&mut facts, |rest| is_fit(&with(rest)))?;
        let puzzle = with(&facts);
        let rating = rate(&puzzle, &solution, deadline)?;
        if self.grade.is_some_and(|wanted| wanted != rating.grade) {
            return Ok(None);
        }
        uniqueness.confirm(&puzzle)?;
        Ok(Some(Generated { puzzle, solution, grade: rating.grade, score: rating.score(), origin }))
    }
}
