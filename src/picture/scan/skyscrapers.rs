//! Skyscrapers as a picture shows it, with all that is doubtful about it.

use super::clues::Clues;
use super::digit::Digit;
use super::heights::{self, Heights};
use super::sighting::{Noted, Sighting};
use super::view::View;
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};
use crate::support::prose::{MOST_LISTED, listed};

/// The digits of a puzzle, and notes on what was left out.
pub(super) fn read(view: &View, Clues { read, unread, too_large, unseen, .. }: Clues) -> Result<Noted> {
    let size = view.size;
    if 3 * unread.len() > read.len() {
        let count = unread.len();
        return Err(Error::Invalid(if 2 * too_large > count {
            format!(
                "the numbers round this {size}×{size} grid go above {size}, as sums of heights or the digits of a \
                 Sudoku do, and neither is read from a picture; type the puzzle"
            )
        } else {
            format!(
                "{count} of the marks round this {size}×{size} grid are not digits from 1 to {size}, so it may be a \
                 part of another puzzle, such as a Sudoku; if it is Skyscrapers, type it"
            )
        }));
    }
    let (mut digits, glyphs): (Vec<Digit>, Vec<_>) = read.into_iter().unzip();
    let Heights { read: heights, left_out, unsure_inks } = heights::read(view, &glyphs);

    let mut notes = Vec::new();
    let mut note = |code, text: String| notes.push(Note::new(code, text));
    if !unseen.is_empty() {
        note(Code::Doubtful, format!("the picture may not show all the {} clues", listed(unseen, "and")));
    }
    if !unread.is_empty() {
        note(Code::Doubtful, format!("{} could not be read", listed(unread, "and")));
    }
    if !left_out.is_empty() {
        let cells = match left_out.len() {
            count if count > 2 * MOST_LISTED => format!("{count} cells"),
            _ => listed(left_out.iter().map(|at| at.short_name()), "and"),
        };
        note(Code::LeftOut, format!("what is in {cells} was left out: it is pencilled, handwritten or unclear"));
    }
    digits.extend(heights);
    Ok((Sighting::Skyscrapers { size, digits, unsure_inks }, notes))
}
