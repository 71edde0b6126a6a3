//! What the player's marks on a board of regions stand for. A game draws all its queens alike, and all its crosses.

use itertools::Itertools;

use super::cell::{self, Drawn, Shape};
use super::view::View;
use crate::puzzle::colour::Colour;
use crate::puzzle::{Pieces, Position};
use crate::support::note::{Code, Note};

/// The queens and crosses, and notes on the marks that are not plainly either. `colours` are those of the cells.
pub(super) fn read(view: &View, colours: &[Colour]) -> (Pieces, Vec<Note>) {
    let size = view.size;
    let drawn = by_shape(view, colours);
    let [queens, crosses, discs, blots, strange] = [Drawn::Crown, Drawn::Cross, Drawn::Disc, Drawn::Blot, Drawn::Other]
        .map(|kind| drawn.iter().filter(|&&(_, drawn)| drawn == kind).map(|&(at, _)| at).collect_vec());
    // So many are labels, of which the rest only happen to look like marks.
    if strange.len() > size {
        let text = "the marks on this board are not crowns and crosses, and were all left out";
        return (Pieces::default(), vec![Note::new(Code::LeftOut, text)]);
    }
    let note =
        |at| Note::new(Code::LeftOut, format!("the mark at {at} is neither a crown nor a cross, and was left out"));
    let mut notes = strange.into_iter().map(note).collect_vec();
    let mut pieces = Pieces { queens, crosses };
    for (kind, name, cells) in [(Drawn::Disc, "discs", discs), (Drawn::Blot, "small marks", blots)] {
        match meaning(kind, &cells, &pieces, size) {
            Meaning::Crosses => pieces.crosses.extend(cells),
            Meaning::Queens => {
                notes.push(Note::new(Code::Assumed, format!("the {name} on this board were taken for queens")));
                pieces.queens = cells;
            }
            Meaning::Either => {
                notes.push(Note::new(Code::Doubtful, format!("the {name} on this board may be queens or crosses")));
                pieces.queens = cells;
            }
        }
    }
    (pieces, notes)
}

/// Each mark is read as most of those of its shape are, since one alone may have fallen badly on the pixels.
fn by_shape(view: &View, colours: &[Colour]) -> Vec<(Position, Drawn)> {
    let mut shapes = Vec::<(Shape, Vec<(Position, Drawn)>)>::new();
    for (at, &colour) in Position::all(view.size).zip(colours) {
        let Some((drawn, shape)) = cell::drawn(view, at, colour) else { continue };
        match shapes.iter_mut().find(|(known, _)| known.is_like(&shape)) {
            Some((_, marks)) => marks.push((at, drawn)),
            None => shapes.push((shape, vec![(at, drawn)])),
        }
    }
    let as_most = |marks: Vec<(Position, Drawn)>| {
        let counts = marks.iter().map(|&(_, drawn)| drawn).sorted().dedup_with_count();
        // A blot only shows no shape, where another of its kind may.
        let most = counts.max_by_key(|&(count, drawn)| (drawn != Drawn::Blot, count));
        marks.into_iter().map(move |(at, own)| (at, most.map_or(own, |(_, drawn)| drawn)))
    };
    shapes.into_iter().flat_map(|(_, marks)| as_most(marks)).sorted().collect()
}

enum Meaning {
    Queens,
    Crosses,
    Either,
}

/// What discs or blots are, going by the other marks and by how they stand.
fn meaning(kind: Drawn, cells: &[Position], others: &Pieces, size: usize) -> Meaning {
    if cells.is_empty() || cells.len() > size || !others.queens.is_empty() {
        return Meaning::Crosses;
    }
    let rows = cells.iter().map(|at| at.row).unique().count();
    let columns = cells.iter().map(|at| at.column).unique().count();
    // Cells are crossed out by the line, while queens share one only by a slip.
    let are_spread = 4 * rows.min(columns) >= 3 * cells.len();
    let has_crosses = !others.crosses.is_empty();
    match kind {
        Drawn::Disc if are_spread || has_crosses => Meaning::Queens,
        Drawn::Blot if are_spread && cells.len() == size => Meaning::Queens,
        Drawn::Blot if !are_spread && !has_crosses && cells.len() > 2 => Meaning::Crosses,
        _ => Meaning::Either,
    }
}
