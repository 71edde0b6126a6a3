//! What a picture seems to be, when it shows no puzzle that can be read.

use itertools::{Itertools, iproduct};

use super::clues::Clues;
use super::digit::LARGEST;
use super::lattice::Lattice;
use super::pixels::Pixels;
use super::view::{View, centre_of, median_colour};
use super::{edges, glyphs};
use crate::puzzle::Position;
use crate::support::error::{Error, Result};

/// Text and specks round a grid seldom make more clear digits.
const CHANCE: usize = 3;

/// This bounds the time that a picture full of grids takes.
const MOST_TURNED: usize = 3;

const SUDOKU: usize = 9;

/// Light alone does not make two neighbouring cells differ by more.
const SAME_COLOUR: f32 = 20.0;

/// Fails if the lattices, which are guesses at one board, have a better explanation than clues of this
/// [clarity](Clues::clarity).
pub(super) fn ensure_none(levels: &[Pixels], lattices: &[Lattice], clarity: usize) -> Result<()> {
    // They are in order of size. Any square of cells within the largest may have digits round it too.
    let Some(whole) = lattices.iter().find(|lattice| lattice.is_whole).or(lattices.first()) else { return Ok(()) };
    let whole = View::new(levels, whole);
    let size = whole.size;
    if size > LARGEST && Clues::round(&whole).is_some_and(|clues| clues.clarity() > CHANCE) {
        return Err(Error::Invalid(format!(
            "this Skyscrapers seems to be {size}×{size}, and pictures are read up to {LARGEST}×{LARGEST}; type it"
        )));
    }
    for lattice in
        lattices.iter().filter(|lattice| lattice.size <= LARGEST).unique_by(|lattice| lattice.size).take(MOST_TURNED)
    {
        ensure_upright(&View::new(levels, lattice), CHANCE.max(2 * clarity))?;
    }
    let Some(nine) = lattices.iter().filter(|lattice| lattice.size == SUDOKU).min_by_key(|lattice| !lattice.is_full)
    else {
        return Ok(());
    };
    let nine = View::new(levels, nine);
    let clues = Clues::round(&nine).unwrap_or_default();
    let has_clues = clues.clarity().max(clues.too_large) > CHANCE || clues.read.len() > SUDOKU || clarity >= SUDOKU;
    if has_clues { Ok(()) } else { ensure_no_digits(&nine) }
}

/// Why a board that has no clues is not one of regions either, if there is more to say than `fault`.
pub(super) fn explain(levels: &[Pixels], lattices: &[Lattice], fault: Error) -> Error {
    if let Err(misfit) = ensure_none(levels, lattices, 0) {
        return misfit;
    }
    let whole = lattices.iter().find(|lattice| lattice.is_whole);
    let is_cut_off = whole.is_some_and(|lattice| edges::is_cut_off(&View::new(levels, lattice)));
    // The largest may take in a ring of empty tabs.
    let mut full = lattices.iter().filter(|lattice| lattice.is_full && lattice.size + 2 >= lattices[0].size);
    match full.find(|lattice| has_one_colour(&View::new(levels, lattice))) {
        Some(bare) if !is_cut_off => Error::Invalid(format!(
            "found neither clues nor regions with this {0}×{0} grid; Skyscrapers needs clues on two sides or more, and \
             queens {0} regions; type the puzzle",
            bare.size
        )),
        _ => fault,
    }
}

/// Fails if the clues would have over this clarity with the picture turned.
fn ensure_upright(view: &View, least: usize) -> Result<()> {
    let clarity = |quarters| Clues::round(&view.turned(quarters)).map_or(0, |clues| clues.clarity());
    let turns = [(1, "a quarter to the left"), (2, "upside down"), (3, "a quarter to the right")];
    match turns.into_iter().map(|(quarters, back)| (clarity(quarters), back)).max() {
        Some((turned, back)) if turned > least && turned > 2 * clarity(0) => {
            Err(Error::Invalid(format!("the digits in this picture are not upright; turn it {back}")))
        }
        _ => Ok(()),
    }
}

/// For a board without clues, any way up.
pub(super) fn ensure_no_digits(view: &View) -> Result<()> {
    let size = view.size;
    let has_digits = |view: View| {
        let tallest = Position::all(size).filter_map(|at| glyphs::in_cell(&view, centre_of(at)).into_iter().next());
        tallest.filter(|glyph| glyph.chances.is_a_digit()).nth(size / 2).is_some()
    };
    // Only a pattern fills more cells, and each takes time.
    let turns = if size > 2 * SUDOKU { 0..1 } else { 0..4 };
    if !turns.map(|quarters| view.turned(quarters)).any(has_digits) {
        return Ok(());
    }
    Err(Error::Invalid(format!(
        "this looks like a Sudoku: its {size}×{size} grid has digits in it, and no clues round it; only Skyscrapers \
         and queens with regions are read"
    )))
}

fn has_one_colour(view: &View) -> bool {
    let colour = |at: Position| {
        let [x, y] = centre_of(at);
        let points = iproduct!(-2..=2, -2..=2).map(|(across, down)| [x + 0.12 * across as f32, y + 0.12 * down as f32]);
        median_colour(&points.map(|point| view.colour(point)).collect_vec())
    };
    Position::all(view.size).all(|at| at.beside(view.size).all(|next| colour(at).distance(colour(next)) < SAME_COLOUR))
}
