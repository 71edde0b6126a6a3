//! One cell of a board: its colour, and what the player has put on it.

use itertools::Itertools;

use super::lattice::Lattice;
use super::pixels::Pixels;
use crate::colour::Colour;
use crate::error::{Error, Result};
use crate::puzzle::Position;

/// A cell is looked at in a square of this many points each way.
const POINTS: usize = 33;

/// How far from the centre, in cells, those reach. Borders start a little further out.
const REACH: f32 = 0.34;

/// Anything nearer than this to a cell's colour is noise, and not ink.
const FAINTEST_INK: f32 = 45.0;

pub(super) enum Drawn {
    Nothing,
    Crown,
    Cross,
    Other,
}

/// The colour at each point, with its place in the square.
fn samples(pixels: &Pixels, lattice: &Lattice, at: Position) -> impl Iterator<Item = (Position, Colour)> + Clone {
    let offset = |index: usize| (2.0 * index as f32 / (POINTS - 1) as f32 - 1.0) * REACH;
    Position::all(POINTS).map(move |point| {
        let (x, y) = lattice.point(at, offset(point.column), offset(point.row));
        (point, pixels.at(x, y))
    })
}

/// The middle colour of the rim of the square, which marks leave mostly bare.
pub(super) fn colour(pixels: &Pixels, lattice: &Lattice, at: Position) -> Result<Colour> {
    const RIM: usize = 4;
    let is_on_rim =
        |point: Position| [point.row, point.column].iter().any(|index| !(RIM..POINTS - RIM).contains(index));
    let rim =
        samples(pixels, lattice, at).filter(|&(point, _)| is_on_rim(point)).map(|(_, colour)| colour).collect_vec();
    let median =
        |channel: usize| *rim.iter().map(|colour| colour.0[channel]).collect_vec().select_nth_unstable(rim.len() / 2).1;
    let colour = Colour([0, 1, 2].map(median));
    match rim.iter().filter(|other| other.distance(colour) < FAINTEST_INK).count() {
        bare if 3 * bare >= 2 * rim.len() => Ok(colour),
        _ => Err(Error::Invalid(format!(
            "the cell at {at} has no one colour; take a picture with nothing over the board, and no mistake marked"
        ))),
    }
}

/// Games draw their marks in many ways. But a small mark is always a cross or a dot, and of the large ones only a cross
/// is bare in the middle of both its top and its base.
pub(super) fn drawn(pixels: &Pixels, lattice: &Lattice, at: Position, colour: Colour) -> Drawn {
    // A label in a corner, or a rounded border, is no mark.
    let from_centre =
        |point: Position| (point.row.abs_diff(POINTS / 2) as f32).hypot(point.column.abs_diff(POINTS / 2) as f32);
    let disc = samples(pixels, lattice, at).filter(|&(point, _)| from_centre(point) <= (POINTS / 2) as f32);
    let strengths = disc.map(|(point, other)| (point, other.distance(colour))).collect_vec();
    let central = strengths.iter().filter(|&&(point, _)| from_centre(point) <= (POINTS / 3) as f32);
    let strongest = central.map(|&(_, strength)| strength).fold(0.0, f32::max);
    if strongest < FAINTEST_INK {
        return Drawn::Nothing;
    }
    let ink =
        strengths.iter().filter(|&&(_, strength)| strength > 0.45 * strongest).map(|&(point, _)| point).collect_vec();
    let span = |index: fn(&Position) -> usize| ink.iter().map(index).minmax().into_option().unwrap_or_default();
    let ((top, base), (left, right)) = (span(|point| point.row), span(|point| point.column));
    let (height, width) = (base - top + 1, right - left + 1);
    let is_inked = |rows: std::ops::RangeInclusive<usize>| {
        ink.iter().any(|point| rows.contains(&point.row) && (2 * point.column).abs_diff(left + right) <= width / 8)
    };
    let in_cells = |points: usize| points as f32 * 2.0 * REACH / POINTS as f32;
    let is_centred = [top + base, left + right].iter().all(|twice| in_cells(twice.abs_diff(POINTS - 1)) < 0.3);
    match (is_inked(top..=top + height / 8) || is_inked(base - height / 8..=base), is_inked(top..=base)) {
        _ if !is_centred => Drawn::Other,
        _ if in_cells(height.max(width)) < 0.3 => Drawn::Cross,
        (true, _) => Drawn::Crown,
        (false, true) => Drawn::Cross,
        (false, false) => Drawn::Other,
    }
}
