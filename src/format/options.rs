//! What the user says about the input, beyond what it says itself.

use serde::{Deserialize, Serialize};

use super::clue_order::{ClueOrder, SideOrder};
use super::name::Format;
use crate::puzzle::{Kind, Queens, Rules, Skyscrapers};
use crate::support::error::{Error, Result};
use crate::support::setters::setters;

/// What a [`Reader`](crate::Reader) is told. By default it works everything out from the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReadOptions {
    /// The format, in place of recognition.
    pub format: Option<Format>,
    /// The kind of puzzle, which a grid of blanks alone does not show. Any other kind is an error.
    pub kind: Option<Kind>,
    /// The size, which a frame with few clues may not show. Any other size is an error.
    pub size: Option<usize>,
    /// The order of the sides in one list of clues, or in four lists without names.
    pub sides: Option<SideOrder>,
    /// Skyscrapers rules to add to those that the text states.
    pub rules: Rules,
}

setters!(ReadOptions {
    format: impl Into<Option<Format>>,
    kind: impl Into<Option<Kind>>,
    size: impl Into<Option<usize>>,
    sides: impl Into<Option<SideOrder>>,
    rules: Rules,
});

impl ReadOptions {
    /// Whether the reader has no need to guess the kind and the size.
    pub(crate) fn leave_no_doubt(&self) -> bool {
        self.kind.is_some() && self.size.is_some() || self.format.is_some_and(|format| format != Format::Text)
    }

    /// The order of a list's clues, if it is stated.
    pub(crate) fn clue_order(&self) -> Result<Option<ClueOrder>> {
        match (self.sides, self.format.and_then(ClueOrder::of)) {
            (Some(_), Some(ClueOrder::Clockwise)) => {
                Err(Error::Invalid("the codewars format runs clockwise, and takes no other order of the sides".into()))
            }
            (sides, of_format) => Ok(sides.map(ClueOrder::Sides).or(of_format)),
        }
    }

    pub(crate) fn skyscrapers(&self, size: usize, stated: Rules) -> Result<Skyscrapers> {
        self.ensure_matches(Kind::Skyscrapers, size)?;
        Skyscrapers::new(size, self.rules_with(stated)?)
    }

    pub(crate) fn rules_with(&self, stated: Rules) -> Result<Rules> {
        let added = self.rules;
        let parks_differ = stated.parks > 0 && added.parks > 0 && stated.parks != added.parks;
        if parks_differ || stated.boxes.zip(added.boxes).is_some_and(|(stated, added)| stated != added) {
            return Err(Error::Invalid(format!("the puzzle says `{stated}`, and the options say `{added}`")));
        }
        Ok(Rules {
            parks: stated.parks.max(added.parks),
            sums: stated.sums || added.sums,
            diagonals: stated.diagonals || added.diagonals,
            boxes: stated.boxes.or(added.boxes),
        })
    }

    pub(crate) fn queens(&self, size: usize) -> Result<Queens> {
        self.ensure_matches(Kind::Queens, size)?;
        if self.rules != Rules::default() {
            let rules = self.rules;
            return Err(Error::Invalid(format!("this is a queens board, and `{rules}` is a rule of Skyscrapers")));
        }
        Queens::new(size)
    }

    pub(crate) fn ensure_matches(&self, kind: Kind, size: usize) -> Result<()> {
        match (self.kind, self.size) {
            (Some(wanted), _) if wanted != kind => Err(wanted.expected_for(kind)),
            (_, Some(wanted)) if wanted != size => {
                Err(Error::Invalid(format!("expected size {wanted}, and this is size {size}")))
            }
            _ => Ok(()),
        }
    }
}
