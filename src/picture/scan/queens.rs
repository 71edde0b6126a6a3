//! Queens with regions as a picture shows it.

use itertools::Itertools;

use super::sighting::{Noted, Sighting};
use super::view::View;
use super::{borders, cell, edges, marks, misfit, palette};
use crate::puzzle::colour::Colour;
use crate::puzzle::{Position, Regions};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};

/// The regions, the player's marks, and notes on those.
pub(super) fn read(view: &View) -> Result<Noted> {
    let size = view.size;
    if edges::is_cut_off(view) {
        return Err(Error::Invalid("the board in this picture is cut off; take one that shows all of it".into()));
    }
    let colours: Vec<_> = Position::all(size).map(|at| cell::colour(view, at)).try_collect()?;
    let regions = regions(view, &colours)?;
    let (pieces, mut notes) = marks::read(view, &colours);
    // The boxes of a Sudoku are as many as its rows, and have thick borders.
    if regions.colour_name(0).is_none() && !notes.is_empty() {
        misfit::ensure_no_digits(view)?;
    }
    if edges::may_be_cut_off(view) {
        let text = format!("the picture ends where this {size}×{size} board does, which may be a part of a larger one");
        notes.push(Note::new(Code::Doubtful, text));
    }
    Ok((Sighting::Queens { regions, pieces }, notes))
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
