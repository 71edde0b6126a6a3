//! One cell of a board: its colour, and what the player has put on it.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::lattice::Lattice;
use super::pixels::Pixels;
use crate::puzzle::Position;
use crate::puzzle::colour::Colour;
use crate::support::error::{Error, Result};

/// A cell is looked at in a square of this many points each way.
const POINTS: usize = 33;

/// How far from the centre, in cells, those reach. Borders start a little further out.
const REACH: f32 = 0.34;

/// From one of them to the next, in cells.
const STEP: f32 = 2.0 * REACH / (POINTS - 1) as f32;

/// In blurred pixels. A smaller mark cannot show its shape, and is a cross or a dot.
const SMALLEST_SHAPE: usize = 4;

/// In cells.
const SMALLEST_CROWN: f32 = 0.3;
const LARGEST_DOT: f32 = 0.39;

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
    let offset = |index: usize| index as f32 * STEP - REACH;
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
    let ink = strengths.iter().filter(|&&(_, strength)| strength > 0.45 * strongest).map(|&(point, _)| point).collect();
    Mark::new(ink, (1.3 / lattice.pitch() / STEP).ceil() as usize).kind()
}

/// The inked points of a cell, and the box round them.
struct Mark {
    ink: Vec<Position>,
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    /// How many points a blurred pixel is wide.
    blur: usize,
}

impl Mark {
    fn new(ink: Vec<Position>, blur: usize) -> Self {
        let span = |index: fn(&Position) -> usize| ink.iter().map(index).minmax().into_option().unwrap_or_default();
        let ((top, base), (left, right)) = (span(|point| point.row), span(|point| point.column));
        Self { ink, rows: top..=base, columns: left..=right, blur }
    }

    /// Whether there is ink in this part of the box, given in sixteenths from its top and from its left.
    fn is_inked(&self, down: RangeInclusive<usize>, across: RangeInclusive<usize>) -> bool {
        let part = |whole: &RangeInclusive<usize>, sixteenths: RangeInclusive<usize>| {
            let at = |sixteenth: &usize| whole.start() + ((whole.end() - whole.start()) * sixteenth + 8) / 16;
            at(sixteenths.start())..=at(sixteenths.end())
        };
        let (rows, columns) = (part(&self.rows, down), part(&self.columns, across));
        self.ink.iter().any(|point| rows.contains(&point.row) && columns.contains(&point.column))
    }

    /// Whether nearly all of the ink is met again when the box is mirrored, or turned upside down, within
    /// `slack` points.
    fn is_symmetric(&self, is_upside_down: bool, slack: usize) -> bool {
        let flipped = |index: usize, whole: &RangeInclusive<usize>| whole.start() + whole.end() - index;
        let is_met = |&&Position { row, column }: &&Position| {
            let (row, column) =
                if is_upside_down { (flipped(row, &self.rows), column) } else { (row, flipped(column, &self.columns)) };
            self.ink.iter().any(|other| other.row.abs_diff(row).max(other.column.abs_diff(column)) <= slack)
        };
        10 * self.ink.iter().filter(is_met).count() >= 9 * self.ink.len()
    }

    /// Games draw their marks in many ways, but always in the centre and the same to the left and right. A cross or a
    /// dot is the same upside down too. A crown or a star is large, and stands on a wide base.
    fn kind(&self) -> Drawn {
        let spans = [&self.rows, &self.columns];
        let is_centred = spans.iter().all(|span| (span.start() + span.end()).abs_diff(POINTS - 1) as f32 * STEP < 0.3);
        let points = spans.map(|span| span.clone().count()).into_iter().max().unwrap_or(0);
        let has_middle = self.is_inked(7..=9, 7..=9);
        // A ring or a dot is round to the point, where a blurred crown is only nearly so.
        let is_round = self.is_symmetric(true, 1);
        let is_notched = !self.is_inked(0..=1, 7..=9) && !self.is_inked(15..=16, 7..=9);
        let has_base = self.is_inked(13..=16, 0..=4) && self.is_inked(13..=16, 12..=16);
        match points as f32 * STEP {
            _ if !is_centred => Drawn::Other,
            ..SMALLEST_CROWN if points <= SMALLEST_SHAPE * self.blur => Drawn::Cross,
            _ if !self.is_symmetric(false, self.blur) => Drawn::Other,
            _ if has_middle && is_notched && self.is_symmetric(true, self.blur) => Drawn::Cross,
            ..SMALLEST_CROWN if has_middle && self.is_symmetric(true, self.blur) => Drawn::Cross,
            ..LARGEST_DOT if has_middle && is_round => Drawn::Cross,
            SMALLEST_CROWN.. if has_base && (has_middle || !is_round) => Drawn::Crown,
            _ => Drawn::Other,
        }
    }
}
