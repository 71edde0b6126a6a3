//! Random queens boards.

use super::restricted;
use crate::error::{Error, Result};
use crate::puzzle::Queens;
use crate::random::Random;

/// A board that a [`QueensGenerator`] made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GeneratedQueens {
    /// The board.
    pub puzzle: Queens,
    /// The seed and the index that it came from.
    pub(crate) origin: (u64, u64),
}

/// Settings for making queens boards.
///
/// ```
/// use skyqueen::QueensGenerator;
///
/// let board = QueensGenerator::restricted(12, 3, 20)?.generate(2026, 0)?.puzzle;
/// assert_eq!((board.placed().count(), board.blocked().count()), (3, 20));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct QueensGenerator {
    size: usize,
    placed: usize,
    blocked: usize,
}

impl QueensGenerator {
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
        Ok(Self { size, placed, blocked })
    }

    /// Board number `index` of a seed, which depends on nothing else but the settings.
    ///
    /// A request that no attempt meets, such as three queens on a 3×3, is [`Error::Undecided`].
    pub fn generate(&self, seed: u64, index: u64) -> Result<GeneratedQueens> {
        let puzzle = restricted::board(self.size, self.placed, self.blocked, &mut Random::new(seed, index))?;
        Ok(GeneratedQueens { puzzle, origin: (seed, index) })
    }
}
