//! Queens with regions as a picture shows it.

use itertools::Itertools;

use super::view::{View, centre_of};
use super::{borders, cell, edges, glyphs, marks, palette};
use crate::puzzle::colour::Colour;
use crate::puzzle::{Pieces, Position, Regions};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};

/// The regions, the player's marks, and notes on those.
pub(super) fn read(view: &View) -> Result<(Regions, Pieces, Vec<Note>)> {
    let size = view.size;
    if edges::is_cut_off(view) {
        return Err(Error::Invalid("the board in this picture is cut off; take one that shows all of it".into()));
    }
    let colours: Vec<_> = Position::all(size).map(|at| cell::colour(view, at)).try_collect()?;
    let regions = regions(view, &colours)?;
    let (pieces, mut notes) = marks::read(view, &colours);
    let has_a_digit =
        |&at: &Position| glyphs::in_cell(view, centre_of(at)).first().is_some_and(|glyph| glyph.chances.is_a_digit());
    if regions.colour_name(0).is_none() && Position::all(size).filter(has_a_digit).nth(size / 2).is_some() {
        return Err(Error::Invalid(format!("this {size}×{size} board has digits in it, and no clues round it")));
    }
    if edges::may_be_cut_off(view) {
        let text = format!("the picture ends where this {size}×{size} board does, which may be a part of a larger one");
        notes.push(Note::new(Code::Doubtful, text));
    }
    Ok((regions, pieces, notes))
}

/// By colours, or else by borders. Where both can be read, they must agree.
fn regions(view: &View, colours: &[Colour]) -> Result<Regions> {
    let [by_lines, by_changes] = borders::regions(view);
    match (palette::regions(view.size, colours), by_lines) {
        (Ok(coloured), Some(bordered)) if !coloured.has_the_shapes_of(&bordered) => {
            Err(Error::Invalid("the colours and the thick borders of this board give different regions".into()))
        }
        (Err(fault), by_lines) => by_lines.or(by_changes).ok_or(fault),
        (coloured, _) => coloured,
    }
}
