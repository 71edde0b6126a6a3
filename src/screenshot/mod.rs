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

use std::time::Duration;

use itertools::Itertools;

use self::cell::Drawn;
use self::lattice::Lattice;
use self::pixels::Pixels;
use crate::error::{Error, Result};
use crate::format::{ReadOptions, Record};
use crate::puzzle::{Cell, Grid, Position, Queens};
use crate::solve::Solver;

/// How much neighbouring pixels may differ within a cell. Faint or blurred lines need a low figure, and heavy
/// compression a high one. The likeliest comes first.
const TOLERANCES: [u8; 4] = [18, 11, 6, 36];

/// The note on uniqueness is only a courtesy, so it must not hold up the answer.
const TIME_FOR_A_CHECK: Duration = Duration::from_secs(1);

const NO_BOARD: &str =
    "found no board in this picture; it needs a whole square of coloured cells with lines between them";

impl Record {
    /// Fails if a picture has over 50 million pixels. Ask before decoding it.
    pub fn ensure_screenshot_size(width: usize, height: usize) -> Result<()> {
        pixels::ensure_size(width, height)
    }

    /// Finds a board of queens with regions in a screenshot. `rgba` has four bytes for each pixel, row by row, as a
    /// browser's canvas gives them.
    ///
    /// Crowns and crosses become [`entries`](Self::entries). A picture that leaves doubt about the regions is refused,
    /// and the [`notes`](Self::notes) say if the board does not have exactly one solution.
    pub fn from_screenshot(width: usize, height: usize, rgba: &[u8], options: ReadOptions) -> Result<Self> {
        let pixels = Pixels::new(width, height, rgba)?;
        let patches = TOLERANCES.map(|tolerance| patches::find(&pixels, tolerance));
        let lattices = patches.iter().flat_map(|patches| lattice::find(patches));
        let lattices = lattices.sorted_by(|one, other| other.side().total_cmp(&one.side())).collect_vec();
        // A page may show small examples too. They must not be read in place of a board that cannot be.
        let large = lattices.iter().take_while(|lattice| lattice.side() > 0.8 * lattices[0].side());
        let whole = large.filter(|lattice| !lattice.goes_on(patches.iter().flatten()) && !lattice.is_cut_off(&pixels));
        let (boards, faults): (Vec<_>, Vec<_>) =
            whole.map(|lattice| read(&pixels, lattice).map(|record| (lattice, record))).partition_result();
        if boards.iter().any(|(lattice, record)| !lattice.overlaps(boards[0].0) || record.puzzle != boards[0].1.puzzle)
        {
            return Err(Error::Invalid("this picture has more than one board in it; crop it to one".into()));
        }
        let no_board = || faults.into_iter().next().unwrap_or_else(|| Error::Invalid(NO_BOARD.into()));
        let (_, mut record) = boards.into_iter().next().ok_or_else(no_board)?;
        options.ensure_is_for_a_picture(record.puzzle.size())?;
        record.notes.extend(match Solver::new().timeout(TIME_FOR_A_CHECK).first(2, &record.puzzle).as_deref() {
            Ok([_]) => None,
            Ok([]) => Some(doubt("has no solution")),
            Ok(_) => Some(doubt("has more than one solution, and so is not unique")),
            Err(_) => Some(doubt("could not be shown to be unique")),
        });
        Ok(record)
    }
}

fn doubt(finding: &str) -> String {
    format!("the board as read from the picture {finding}; `skyqueen convert` shows how it was read")
}

fn read(pixels: &Pixels, lattice: &Lattice) -> Result<Record> {
    let size = lattice.size;
    let colours: Vec<_> = Position::all(size).map(|at| cell::colour(pixels, lattice, at)).try_collect()?;
    let mut record = Record::new(Queens::from(palette::regions(size, &colours)?));
    let (mut entries, mut strange) = (Grid::empty(size), Vec::new());
    for (at, colour) in Position::all(size).zip(colours) {
        match cell::drawn(pixels, lattice, at, colour) {
            Drawn::Nothing => {}
            Drawn::Crown => entries[at] = Cell::QUEEN,
            Drawn::Cross => entries[at] = Cell::CROSS,
            Drawn::Other => strange.push(at),
        }
    }
    // So many are labels, of which the rest only happen to look like marks.
    if strange.len() > size {
        record.notes.push("the marks on this board are not crowns and crosses, and were all left out".into());
        return Ok(record);
    }
    let note = |at| format!("the mark at {at} is neither a crown nor a cross, and was left out");
    record.notes.extend(strange.into_iter().map(note));
    record.entries = (!entries.is_empty()).then_some(entries);
    Ok(record)
}
