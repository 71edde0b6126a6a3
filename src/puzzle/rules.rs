//! The Skyscrapers rules beyond the classic ones.

use crate::error::{Error, Result};

/// The optional rules of a Skyscrapers puzzle. They combine freely; the default is the classic game.
///
/// ```
/// let mut rules = skyqueen::Rules::default();
/// rules.parks = 1;
/// rules.boxes = Some((2, 3));
/// assert_eq!(skyqueen::Skyscrapers::new(6, rules)?.tallest(), 5);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How many cells of each line stay empty.
    pub parks: usize,
    /// A clue is the sum of the heights seen, not their number.
    pub sums: bool,
    /// Both long diagonals obey the line rule too.
    pub diagonals: bool,
    /// So does each box of this many rows and columns, as in Sudoku.
    pub boxes: Option<(usize, usize)>,
}

impl Rules {
    pub(super) fn ensure_fit(self, size: usize) -> Result<()> {
        if self.parks >= size {
            let cause = format!("{} parks leave no building in a line of {size} cells", self.parks);
            return Err(Error::Invalid(cause));
        }
        match self.boxes {
            Some((high, wide)) if high.checked_mul(wide) != Some(size) => Err(Error::Invalid(format!(
                "boxes of {high}x{wide} do not fit size {size}: a box must have {size} cells"
            ))),
            _ => Ok(()),
        }
    }

    /// The rules in force as the text format spells them, such as `parks=1` and `sums`.
    pub(crate) fn words(self) -> Vec<String> {
        let words = [
            (self.parks > 0).then(|| format!("parks={}", self.parks)),
            self.sums.then(|| "sums".into()),
            self.diagonals.then(|| "diagonals".into()),
            self.boxes.map(|(high, wide)| format!("boxes={high}x{wide}")),
        ];
        words.into_iter().flatten().collect()
    }
}
