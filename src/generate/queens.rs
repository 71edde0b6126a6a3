//! New queens boards of both kinds.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::attempts::first_success;
use super::minimize::confirm;
use super::seen::Seen;
use super::{regions, restricted};
use crate::explain::Grade;
use crate::explain::regions::rate;
use crate::puzzle::{Queens, Solution};
use crate::search::{Cancel, Deadline};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

/// An expert 6×6 takes some hundreds. No expert 5×5 has turned up in a million.
const MOST_ATTEMPTS: u64 = 20_000;

/// A board that a [`QueensGenerator`] made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GeneratedQueens {
    /// The board.
    pub puzzle: Queens,
    /// Its only solution, if it has regions.
    pub solution: Option<Solution>,
    /// Its grade, if it has regions.
    pub grade: Option<Grade>,
    /// Its [score](crate::Explanation::score), if it has regions.
    pub score: Option<u32>,
    /// The seed and the index that it came from.
    pub(crate) origin: (u64, u64),
}

/// Settings for making queens boards.
///
/// ```
/// use skyqueen::{Grade, QueensGenerator};
///
/// let generated = QueensGenerator::regions(8, Grade::Hard)?.generate(2026, 0)?;
/// assert_eq!(generated.grade, Some(Grade::Hard));
///
/// let board = QueensGenerator::restricted(12, 3, 20)?.generate(2026, 0)?.puzzle;
/// assert_eq!((board.placed().count(), board.blocked().count()), (3, 20));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct QueensGenerator {
    size: usize,
    family: Family,
    timeout: Option<Duration>,
    deadline: Deadline,
}

#[derive(Clone, Copy, Debug)]
enum Family {
    Regions(Option<Grade>),
    Restricted { placed: usize, blocked: usize },
}

impl QueensGenerator {
    /// The sizes that can be made with regions.
    const SIZES_WITH_REGIONS: RangeInclusive<usize> = 5..=14;

    /// Makes puzzles of size 5 to 14 with connected regions and exactly one solution, of this grade or of any. An
    /// expert one takes at most three what-ifs of at most ten steps, none of them nested.
    pub fn regions(size: usize, grade: impl Into<Option<Grade>>) -> Result<Self> {
        super::attempts::ensure_size(size, Self::SIZES_WITH_REGIONS)?;
        Ok(Self::new(size, Family::Regions(grade.into())))
    }

    /// Makes boards with this many queens that do not attack each other, and this many other cells blocked, all at
    /// random. They need not have a solution.
    pub fn restricted(size: usize, placed: usize, blocked: usize) -> Result<Self> {
        Queens::new(size)?.ensure_restrictable()?;
        if placed > size {
            return Err(Error::Invalid(format!("a {size}×{size} board has no room for {placed} queens at peace")));
        }
        if blocked > size * size - placed {
            return Err(Error::Invalid(format!("the board has only {} cells to block", size * size - placed)));
        }
        Ok(Self::new(size, Family::Restricted { placed, blocked }))
    }

    fn new(size: usize, family: Family) -> Self {
        Self { size, family, timeout: None, deadline: Deadline::default() }
    }

    /// Gives each puzzle with regions this much time. The other boards take next to none.
    pub fn timeout(self, timeout: impl Into<Option<Duration>>) -> Self {
        Self { timeout: timeout.into(), ..self }
    }

    /// Gives up on each puzzle with regions once this switch is thrown.
    pub fn cancel_with(self, cancel: &Cancel) -> Self {
        Self { deadline: Deadline::cancelled_by(cancel), ..self }
    }

    /// Board number `index` of a seed, which depends on nothing else but the settings.
    ///
    /// A request that no attempt meets, such as three queens on a 3×3, is [`Error::Undecided`].
    pub fn generate(&self, seed: u64, index: u64) -> Result<GeneratedQueens> {
        self.generate_unless(seed, index, &Seen::default())
    }

    /// The same, passing over the puzzles and solutions that were `seen`.
    pub(super) fn generate_unless(&self, seed: u64, index: u64, seen: &Seen) -> Result<GeneratedQueens> {
        let size = self.size;
        let origin = (seed, index);
        let deadline = self.deadline.within(self.timeout);
        let wanted = match self.family {
            Family::Regions(wanted) => wanted,
            Family::Restricted { placed, blocked } => {
                let mut random = Random::new(seed, index);
                let puzzle = first_success(MOST_ATTEMPTS, &seen.besides("board".into()), &deadline, || {
                    let board = restricted::board(size, placed, blocked, &mut random)?;
                    Ok(Some(board).filter(|board| !seen.has_puzzle(&board.clone().into())))
                })?;
                return Ok(GeneratedQueens { puzzle, solution: None, grade: None, score: None, origin });
            }
        };
        let mut random = Random::for_settings(seed, index, [wanted.map_or(0, |grade| grade as u8 + 1)]);
        let sought = format!("{} {size}×{size} puzzle with regions", wanted.map_or("unique", Grade::name));
        first_success(MOST_ATTEMPTS, &seen.besides(sought), &deadline, || {
            let queens = regions::queens_apart(size, &mut random);
            let columns: Vec<_> = queens.iter().map(|at| at.column).collect();
            let solution = Solution::Queens(columns.clone());
            if seen.has_solution(&solution) {
                return Ok(None);
            }
            let Some(regions) = regions::attempt(queens, wanted, &mut random, &deadline)? else { return Ok(None) };
            let puzzle = Queens::from(regions.clone());
            let rating = rate(&puzzle, &regions, &columns, &deadline)?;
            let whole = puzzle.clone().into();
            if !rating.meets(wanted) || seen.has_puzzle(&whole) {
                return Ok(None);
            }
            confirm(&whole, &solution, rating.is_fair, &deadline)?;
            Ok(Some(GeneratedQueens {
                puzzle,
                solution: Some(solution),
                grade: Some(rating.grade),
                score: Some(rating.score()),
                origin,
            }))
        })
    }
}
