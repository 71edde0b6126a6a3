//! Skyscrapers as a picture shows it, with all that is doubtful about it.

use itertools::Itertools;

use super::clues::Clues;
use super::digit::{Digit, Place};
use super::heights::{self, Heights};
use super::view::View;
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};
use crate::support::prose::{MOST_LISTED, listed};

/// A clue or a height of a larger board may have two digits.
pub(super) const LARGEST: usize = 9;

/// The digits of a puzzle, and notes on what was left out.
pub(super) fn read(view: &View, Clues { read, unread, unseen, .. }: Clues) -> Result<(Vec<Digit>, Vec<Note>)> {
    if 3 * unread.len() > read.len() {
        let size = view.size;
        let count = unread.len();
        return Err(Error::Invalid(format!(
            "this looks like a {size}×{size} Skyscrapers, and {count} of its clues cannot be read as a digit from 1 to \
             {size}; take a sharper picture, upright, or type the clues"
        )));
    }
    let (mut digits, glyphs): (Vec<Digit>, Vec<_>) = read.into_iter().unzip();
    let Heights { read: heights, left_out } = heights::read(view, &glyphs);

    let mut notes = Vec::new();
    let mut note = |code, text: String| notes.push(Note::new(code, text));
    if !unseen.is_empty() {
        note(Code::Doubtful, format!("the picture may not show all the {} clues", listed(unseen, "and")));
    }
    for place in unread {
        note(Code::Doubtful, format!("{place} could not be read, and was left out"));
    }
    if !left_out.is_empty() {
        let cells = match left_out.len() {
            count if count > 2 * MOST_LISTED => format!("{count} cells"),
            _ => listed(left_out.iter().map(|at| at.short_name()), "and"),
        };
        note(Code::LeftOut, format!("what is in {cells} was left out: it is pencilled, handwritten or unclear"));
    }
    match heights.iter().map(|digit| matches!(digit.place, Place::Given(_))).all_equal_value() {
        Ok(true) => {
            note(Code::Assumed, "the digits in the grid have the clues' ink, and were all taken as givens".into())
        }
        Ok(false) => {
            note(Code::Assumed, "no digit in the grid has the clues' ink, so all were taken as entries".into())
        }
        Err(_) => {}
    }
    digits.extend(heights);
    Ok((digits, notes))
}
