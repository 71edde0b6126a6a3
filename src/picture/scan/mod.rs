//! Reading a puzzle from a screenshot, a scan or a photograph.
//!
//! | Step | Files |
//! |---|---|
//! | Find the patches of flat colour that are about square | [`patches`] |
//! | Find those that line up as the cells of a board | [`groups`], [`lattice`] |
//! | Straighten it | [`perspective`], [`view`] |
//! | With clues round it, read [Skyscrapers](skyscrapers) | [`glyphs`], [`network`], [`clues`], [`heights`], [`inks`] |
//! | Without, read [queens with regions](queens) | [`cell`], [`palette`], [`borders`], [`marks`], [`edges`] |
//! | Or say what else it seems to be | [`misfit`] |
//!
//! Nothing depends on what is round the board, or on the colour of its lines. Each step refuses what it is not sure of,
//! or gives a note with [`Code::Doubtful`](crate::support::note::Code::Doubtful), which forbids an answer.

mod blobs;
mod borders;
mod cell;
mod clues;
mod digit;
mod edges;
mod glyphs;
mod groups;
mod heights;
mod inks;
mod lattice;
mod marks;
mod misfit;
mod network;
mod palette;
mod patches;
mod perspective;
mod pixels;
mod queens;
mod sighting;
mod skyscrapers;
mod view;

use itertools::Itertools;

use self::clues::Clues;
pub(crate) use self::digit::{Digit, Place};
use self::lattice::Lattice;
use self::patches::Patch;
pub(crate) use self::pixels::{Pixels, ensure_size};
use self::sighting::Noted;
pub(crate) use self::sighting::Sighting;
use self::view::View;
use crate::support::error::{Error, Result};

/// How much neighbouring pixels may differ within a cell: at full size, at a half and at a quarter. Faint lines need a
/// low figure, and heavy compression a high one. A smaller picture has less noise, and sharper edges.
const TOLERANCES: [&[u8]; 3] = [&[18, 11, 6, 36], &[14, 8, 5], &[10, 6, 4, 3]];

/// A page may show small examples too. They must not be read in place of a board that cannot be.
const ABOUT_AS_LARGE: f32 = 0.8;

/// This bounds the time that a picture full of grids takes.
const MOST_TRIED: usize = 24;

const NO_BOARD: &str =
    "found no board in this picture; it needs a whole square of cells with lines or gaps between them";

/// A puzzle, and the cells that it was read from.
struct Found {
    noted: Noted,
    lattice: Lattice,
}

pub(crate) fn find_puzzle(pixels: Pixels) -> Result<Noted> {
    Ok(find(&levels_of(pixels))?.noted)
}

/// The board that [`find_puzzle`] reads, seen straight on, as a square of `side` pixels. It has a rim of one cell round
/// Skyscrapers, for the clues, and of a quarter of a cell round queens.
pub(crate) fn straighten(pixels: Pixels, side: usize) -> Result<Vec<u8>> {
    let levels = levels_of(pixels);
    let Found { noted: (sighting, _), lattice } = find(&levels)?;
    let rim = if matches!(sighting, Sighting::Skyscrapers { .. }) { 1.0 } else { 0.25 };
    Ok(View::new(&levels, &lattice).to_rgba(rim, side))
}

fn levels_of(pixels: Pixels) -> [Pixels; 3] {
    let half = pixels.halved();
    let quarter = half.halved();
    [pixels, half, quarter]
}

fn find(levels: &[Pixels]) -> Result<Found> {
    let mut all_patches = Vec::new();
    let mut lattices = Vec::<Lattice>::new();
    for ((level, tolerances), scale) in levels.iter().zip(TOLERANCES).zip([1.0, 2.0, 4.0]) {
        for &tolerance in tolerances {
            let patches = patches::find(level, scale, tolerance);
            for lattice in groups::find(&patches).iter().flat_map(lattice::in_group) {
                match lattices.iter_mut().find(|known| known.is_the_same_as(&lattice)) {
                    Some(known) => {
                        known.is_whole |= lattice.is_whole;
                        known.is_full |= lattice.is_full;
                    }
                    None => lattices.push(lattice),
                }
            }
            all_patches.extend(patches);
        }
    }
    lattices.sort_by(|one, other| other.side().total_cmp(&one.side()));
    let largest = lattices.first().map_or(0.0, Lattice::side);
    let mut readings = Vec::new();
    // The lattices at each place in turn, for as long as it is about as large as the first.
    while let Some(&first) = lattices.first().filter(|first| first.side() > ABOUT_AS_LARGE * largest) {
        let here = lattices.extract_if(.., |lattice| lattice.overlaps(&first)).take(MOST_TRIED).collect_vec();
        lattices.retain(|lattice| !lattice.overlaps(&first));
        readings.push(read_one(levels, &here, &all_patches));
        if readings.iter().flatten().count() > 1 || readings.len() > 4 {
            return Err(Error::Invalid("this picture has more than one board in it; crop it to one".into()));
        }
    }
    first_success(readings)
}

/// The lattices are guesses at one board, the largest first. A wrong one takes in boxes with clues, or leaves
/// cells out.
fn read_one(levels: &[Pixels], lattices: &[Lattice], patches: &[Patch]) -> Result<Found> {
    let mut as_queens = Vec::new();
    let mut clued = Vec::new();
    let mut is_certain = false;
    for lattice in lattices.iter().sorted_by_key(|lattice| !lattice.is_whole) {
        let view = View::new(levels, lattice);
        let is_largest = lattice.size == lattices[0].size;
        let clues = clues_round(&view, lattice, is_largest);
        let may_be_queens = lattice.is_whole
            && lattice.side() > ABOUT_AS_LARGE * lattices[0].side()
            && clues.as_ref().is_none_or(|clues| clues.read.len() < 3 || clues.count_the_lines(view.size))
            && clued.is_empty();
        if may_be_queens && !lattice.goes_on(patches) {
            match queens::read(&view).map(|noted| Found { noted, lattice: *lattice }) {
                Ok(found) if lattice.is_full || found.noted.1.is_empty() => return Ok(found),
                doubtful => as_queens.push(doubtful),
            }
        }
        is_certain = lattice.is_full && is_largest && clues.as_ref().is_some_and(Clues::are_plain);
        // Boxes for clues leave gaps where there is none.
        let penalty = if lattice.is_full { 0 } else { 4 };
        clued.extend(clues.map(|clues| (penalty - clues.evidence(), view, clues)));
        if is_certain {
            break;
        }
    }
    let Some((_, view, clues)) = clued.into_iter().min_by_key(|&(doubt, ..)| doubt) else {
        return first_success(as_queens).map_err(|fault| misfit::explain(levels, lattices, fault));
    };
    if !is_certain {
        misfit::ensure_none(levels, lattices, clues.clarity())?;
    }
    Ok(Found { noted: skyscrapers::read(&view, clues)?, lattice: view.lattice })
}

fn first_success(readings: Vec<Result<Found>>) -> Result<Found> {
    readings.into_iter().min_by_key(Result::is_err).unwrap_or_else(|| Err(Error::Invalid(NO_BOARD.into())))
}

/// The outer cells of a larger grid, such as a Sudoku's, are no clues.
fn clues_round(view: &View, lattice: &Lattice, is_largest: bool) -> Option<Clues> {
    let clues = (view.size <= digit::LARGEST).then(|| Clues::round(view))??;
    let is_inner = !(is_largest && lattice.is_whole) && has_a_digit_in_a_corner(view);
    (!is_inner && (lattice.is_whole || clues.are_plain())).then_some(clues)
}

fn has_a_digit_in_a_corner(view: &View) -> bool {
    let mut corners = [-1.0, view.size as f32].into_iter().cartesian_product([-1.0, view.size as f32]);
    corners.any(|(x, y)| glyphs::in_cell(view, [x, y]).first().is_some_and(|glyph| glyph.chances.is_a_digit()))
}
