//! Queens with regions as a picture shows it.

use itertools::Itertools;

use super::cell::{self, Drawn};
use super::view::{View, centre_of};
use super::{borders, edges, glyphs, palette};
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
    let drawn = Position::all(size).zip(colours).map(|(at, colour)| (at, cell::drawn(view, at, colour))).collect_vec();
    let [mut queens, discs, mut crosses, strange] = [Drawn::Crown, Drawn::Disc, Drawn::Cross, Drawn::Other]
        .map(|kind| drawn.iter().filter(|&&(_, drawn)| drawn == kind).map(|&(at, _)| at).collect_vec());

    let is_a_digit =
        |&&at: &&Position| glyphs::in_cell(view, centre_of(at)).first().is_some_and(|glyph| glyph.chances.is_a_digit());
    if regions.colour_name(0).is_none() && strange.iter().filter(is_a_digit).nth(size / 2).is_some() {
        return Err(Error::Invalid(format!("this {size}×{size} board has digits in it, and no clues round it")));
    }
    let mut notes = Vec::new();
    if edges::may_be_cut_off(view) {
        let text = format!("the picture ends where this {size}×{size} board does, which may be a part of a larger one");
        notes.push(Note::new(Code::Doubtful, text));
    }
    // So many are labels, of which the rest only happen to look like marks.
    if strange.len() > size {
        let text = "the marks on this board are not crowns and crosses, and were all left out";
        notes.push(Note::new(Code::LeftOut, text));
        return Ok((regions, Pieces::default(), notes));
    }
    let note =
        |at| Note::new(Code::LeftOut, format!("the mark at {at} is neither a crown nor a cross, and was left out"));
    notes.extend(strange.into_iter().map(note));
    if !discs.is_empty() && queens.is_empty() && discs.len() <= size {
        notes.push(Note::new(Code::Assumed, "the discs on this board were taken for queens"));
        queens = discs;
    } else {
        crosses.extend(discs);
    }
    Ok((regions, Pieces { queens, crosses }, notes))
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
