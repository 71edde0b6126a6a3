//! Reading queens with regions from a screenshot.
//!
//! | Step | File |
//! |---|---|
//! | Find the patches of flat colour that are about square | [`patches`] |
//! | Find those that line up as the cells of a board | [`lattice`] |
//! | Take each cell's colour, and see what is drawn on it | [`cell`] |
//! | Sort the colours into regions | [`palette`] |
//!
//! Nothing depends on what is round the board, or on the colour of its lines. Each step refuses what it is not sure of.

mod cell;
mod lattice;
mod palette;
mod patches;
mod pixels;

use crate::puzzle::Pieces;
use crate::support::note::{Code, Note};
use itertools::Itertools;

use self::cell::Drawn;
use self::lattice::Lattice;
use self::pixels::Pixels;
pub(crate) use self::pixels::ensure_size;
use crate::puzzle::{Position, Queens};
use crate::support::error::{Error, Result};

/// How much neighbouring pixels may differ within a cell. Faint or blurred lines need a low figure, and heavy
/// compression a high one. The likeliest comes first.
const TOLERANCES: [u8; 4] = [18, 11, 6, 36];

const NO_BOARD: &str =
    "found no board in this picture; it needs a whole square of coloured cells with lines between them";

/// A board as a picture shows it.
pub(crate) struct Sighting {
    pub board: Queens,
    pub pieces: Pieces,
    pub notes: Vec<Note>,
}

/// `rgba` has four bytes for each pixel, row by row.
pub(crate) fn find_board(width: usize, height: usize, rgba: &[u8]) -> Result<Sighting> {
    let pixels = Pixels::new(width, height, rgba)?;
    let patches = TOLERANCES.map(|tolerance| patches::find(&pixels, tolerance));
    let lattices = patches.iter().flat_map(|patches| lattice::find(patches));
    let lattices = lattices.sorted_by(|one, other| other.side().total_cmp(&one.side())).collect_vec();
    // A page may show small examples too. They must not be read in place of a board that cannot be.
    let large = lattices.iter().take_while(|lattice| lattice.side() > 0.8 * lattices[0].side());
    let whole = large.filter(|lattice| !lattice.goes_on(patches.iter().flatten()) && !lattice.is_cut_off(&pixels));
    let (boards, faults): (Vec<_>, Vec<_>) =
        whole.map(|lattice| read(&pixels, lattice).map(|seen| (lattice, seen))).partition_result();
    if boards.iter().any(|(lattice, seen)| !lattice.overlaps(boards[0].0) || seen.board != boards[0].1.board) {
        return Err(Error::Invalid("this picture has more than one board in it; crop it to one".into()));
    }
    let no_board = || faults.into_iter().next().unwrap_or_else(|| Error::Invalid(NO_BOARD.into()));
    boards.into_iter().next().map(|(_, seen)| seen).ok_or_else(no_board)
}

fn read(pixels: &Pixels, lattice: &Lattice) -> Result<Sighting> {
    let size = lattice.size;
    let colours: Vec<_> = Position::all(size).map(|at| cell::colour(pixels, lattice, at)).try_collect()?;
    let mut seen =
        Sighting { board: palette::regions(size, &colours)?.into(), pieces: Pieces::default(), notes: Vec::new() };
    let (mut pieces, mut strange) = (Pieces::default(), Vec::new());
    for (at, colour) in Position::all(size).zip(colours) {
        match cell::drawn(pixels, lattice, at, colour) {
            Drawn::Nothing => {}
            Drawn::Crown => pieces.queens.push(at),
            Drawn::Cross => pieces.crosses.push(at),
            Drawn::Other => strange.push(at),
        }
    }
    // So many are labels, of which the rest only happen to look like marks.
    if strange.len() > size {
        seen.notes.push(Note::new(
            Code::LeftOut,
            "the marks on this board are not crowns and crosses, and were all left out",
        ));
        return Ok(seen);
    }
    let note =
        |at| Note::new(Code::LeftOut, format!("the mark at {at} is neither a crown nor a cross, and was left out"));
    seen.notes.extend(strange.into_iter().map(note));
    Ok(Sighting { pieces, ..seen })
}
