//! The Skyscrapers rules beyond the classic ones.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::support::error::{Error, Result};
use crate::support::setters::setters;

/// The optional rules of a Skyscrapers puzzle. They combine freely; the default is the classic game.
///
/// They print and parse as in the header of the text format.
///
/// ```
/// let rules = skyqueen::Rules::default().parks(1).boxes((2, 3));
/// assert_eq!(rules, "parks=1 boxes=2x3".parse()?);
/// assert_eq!(skyqueen::Skyscrapers::new(6, rules)?.tallest(), 5);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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

setters!(Rules { parks: usize, sums: bool, diagonals: bool, boxes: impl Into<Option<(usize, usize)>> });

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

    /// Puts in force the rule that a word such as `parks=1` names. False if it names none.
    pub(crate) fn add(&mut self, word: &str) -> Result<bool> {
        let expected = |what: &str| Error::Invalid(format!("expected {what}"));
        let word = word.to_lowercase();
        let before = *self;
        match word.split_once('=') {
            None if word == "sums" => self.sums = true,
            None if word == "diagonals" => self.diagonals = true,
            Some(("parks", count)) => self.parks = count.parse().map_err(|_| expected("a number of parks"))?,
            Some(("boxes", shape)) => {
                let sides =
                    shape.split_once(['x', '×']).and_then(|(high, wide)| high.parse().ok().zip(wide.parse().ok()));
                self.boxes = Some(sides.ok_or_else(|| expected("the rows and columns of a box, such as 2x3"))?);
            }
            _ => return Ok(false),
        }
        let has_changed =
            before.parks > 0 && before.parks != self.parks || before.boxes.is_some() && before.boxes != self.boxes;
        if has_changed { Err(Error::Invalid(format!("`{word}` contradicts the earlier `{before}`"))) } else { Ok(true) }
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

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words().join(" "))
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut rules = Self::default();
        for word in text.split_whitespace() {
            if !rules.add(word)? {
                return Err(Error::Invalid("the rules are parks=K, sums, diagonals and boxes=RxC".into()));
            }
        }
        Ok(rules)
    }
}
