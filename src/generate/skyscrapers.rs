//! New Skyscrapers puzzles: the settings, and a random grid for each attempt.

use std::time::Duration;

use super::attempts::{ensure_size, first_success};
use super::carving::Wishes;
use super::minimize::confirm;
use super::seen::Seen;
use super::square::random_grid;
use crate::explain::Grade;
use crate::puzzle::{Grid, Rules, Skyscrapers, Solution};
use crate::search::{Cancel, Deadline};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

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
    wishes: Wishes,
    timeout: Option<Duration>,
    deadline: Deadline,
}

impl Generator {
    /// The sizes that can be made.
    pub const SIZES: std::ops::RangeInclusive<usize> = 3..=16;

    /// Makes minimal puzzles: no clue or given can go without losing uniqueness.
    pub fn new(size: usize, rules: Rules) -> Result<Self> {
        ensure_size(size, Self::SIZES)?;
        let blank = Skyscrapers::new(size, rules)?;
        let wishes = Wishes { blank, grade: None, givens: true, least_clues: 0, is_symmetric: false };
        Ok(Self { wishes, timeout: None, deadline: Deadline::default() })
    }

    /// Makes puzzles of exactly this grade instead. An easy one keeps all its clues, and an expert one takes at most
    /// three what-ifs of at most ten steps, none of them nested.
    pub fn grade(mut self, grade: impl Into<Option<Grade>>) -> Self {
        self.wishes.grade = grade.into();
        self
    }

    /// Whether a puzzle may have givens. Clues alone rarely fix a board larger than 6×6.
    pub fn givens(mut self, givens: bool) -> Self {
        self.wishes.givens = givens;
        self
    }

    /// Keeps at least this many clues. Fails if the board has fewer.
    pub fn clues(mut self, least: usize) -> Result<Self> {
        let size = self.wishes.blank.size();
        if least > 4 * size {
            return Err(Error::Invalid(format!("a {size}×{size} puzzle has only {} clues to keep", 4 * size)));
        }
        self.wishes.least_clues = least;
        Ok(self)
    }

    /// Whether the places of the clues and the givens must survive a half turn.
    pub fn symmetric(mut self, symmetric: bool) -> Self {
        self.wishes.is_symmetric = symmetric;
        self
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
        self.generate_unless(seed, index, &Seen::default())
    }

    /// The same, passing over the puzzles and grids that were `seen`.
    pub(super) fn generate_unless(&self, seed: u64, index: u64, seen: &Seen) -> Result<Generated> {
        let wishes = &self.wishes;
        let deadline = self.deadline.within(self.timeout);
        let mut random = Random::for_settings(seed, index, self.settings());
        first_success(self.most_attempts(), &seen.besides(self.sought()), &deadline, || {
            let Some(solution) = random_grid(&wishes.blank, &mut random, &deadline)? else {
                let cause = "no grid of this size obeys these rules, so no puzzle can be made";
                return Err(Error::Undecided(cause.into()).into());
            };
            let only = Solution::Skyscrapers(solution.clone());
            if seen.has_solution(&only) {
                return Ok(None);
            }
            let Some((puzzle, rating)) = wishes.carve(&solution, &mut random, &deadline)? else { return Ok(None) };
            let whole = puzzle.clone().into();
            if seen.has_puzzle(&whole) {
                return Ok(None);
            }
            confirm(&whole, &only, rating.is_fair, &deadline)?;
            Ok(Some(Generated { puzzle, solution, grade: rating.grade, score: rating.score(), origin: (seed, index) }))
        })
    }

    /// All but the size, which gives other grids anyway.
    fn settings(&self) -> [u8; 8] {
        let wishes = &self.wishes;
        let rules = self.wishes.blank.rules();
        [
            wishes.grade.map_or(0, |grade| grade as u8 + 1),
            u8::from(!wishes.givens),
            wishes.least_clues as u8,
            u8::from(wishes.is_symmetric),
            rules.parks as u8,
            u8::from(rules.sums),
            u8::from(rules.diagonals),
            rules.boxes.map_or(0, |(high, _)| high as u8),
        ]
    }

    fn sought(&self) -> String {
        let Wishes { blank, grade, givens, least_clues, is_symmetric } = &self.wishes;
        let size = blank.size();
        let grade = grade.map_or("unique", Grade::name);
        let symmetric = if *is_symmetric { "symmetric " } else { "" };
        let clues = if *least_clues > 0 { format!(" of {least_clues} clues") } else { String::new() };
        format!("{symmetric}{grade} {size}×{size} puzzle{clues}{}", if *givens { "" } else { " without givens" })
    }

    /// An attempt costs far more on a larger board, where it is also far likelier to meet a grade.
    fn most_attempts(&self) -> u64 {
        match self.wishes.blank.size() {
            ..=3 => 2_000,
            4..=6 if self.wishes.givens => 5_000,
            4..=6 => 50_000,
            7..=9 if self.wishes.givens => 1_000,
            7..=9 => 10_000,
            _ => 200,
        }
    }
}
