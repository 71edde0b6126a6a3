//! One cell of queens with regions: its colour, and what the player has put on it.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::glyphs;
use super::view::{View, centre_of, median_colour};
use crate::puzzle::Position;
use crate::puzzle::colour::Colour;
use crate::support::error::{Error, Result};

/// A cell is looked at in a square of this many points each way.
const POINTS: usize = 33;

/// How far from the centre, in cells, those reach. Borders start a little further out.
const REACH: f32 = 0.34;

/// From one of them to the next, in cells.
const STEP: f32 = 2.0 * REACH / (POINTS - 1) as f32;

/// In blurred pixels. A smaller mark cannot show its shape.
const SMALLEST_SHAPE: usize = 4;

/// In cells.
const SMALLEST_CROWN: f32 = 0.3;
const SMALLEST_DISC: f32 = 0.26;
const SMALLEST_QUEEN: f32 = 0.19;

/// In points. Less ink is dirt.
const LEAST_INK: usize = 6;

/// Shapes are compared in squares of this many points each way, which evens out where the pixels fell.
const COARSE: usize = 3;

/// The least cosine between the ink of two marks of one shape.
const ALIKE: f32 = 0.94;

/// Anything nearer than this to a cell's colour is noise, and not ink.
const FAINTEST_INK: f32 = 45.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Drawn {
    /// Or a star, or the letter Q.
    Crown,
    /// Or a ring. A queen in some games, and in others a large dot for a cross.
    Disc,
    Cross,
    /// Too small to show whether it is a crown or a cross.
    Blot,
    Other,
}

/// How much ink each part of a mark has, as a vector of length 1.
pub(super) struct Shape(Vec<f32>);

impl Shape {
    /// The mark is moved to the centre first.
    fn of(strengths: &[(Position, f32)]) -> Self {
        const SIDE: usize = POINTS / COARSE;
        let total: f32 = strengths.iter().map(|&(_, strength)| strength).sum();
        let centred = |point: &Position, mean: f32, index: fn(&Position) -> usize| {
            (((index(point) + POINTS / 2) as f32 + 0.5 - mean) as usize / COARSE).min(SIDE - 1)
        };
        let mean = |index: fn(&Position) -> usize| {
            strengths.iter().map(|(point, strength)| index(point) as f32 * strength).sum::<f32>() / total
        };
        let mean_row = mean(|point| point.row);
        let mean_column = mean(|point| point.column);
        let mut parts = vec![0.0; SIDE * SIDE];
        for (point, strength) in strengths {
            let row = centred(point, mean_row, |point| point.row);
            let column = centred(point, mean_column, |point| point.column);
            parts[row * SIDE + column] += strength;
        }
        let length = parts.iter().map(|part| part * part).sum::<f32>().sqrt();
        Self(parts.into_iter().map(|part| part / length).collect())
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).map(|(one, other)| one * other).sum::<f32>() > ALIKE
    }
}

/// The colour at each point, with its place in the square.
fn samples(view: &View, at: Position) -> impl Iterator<Item = (Position, Colour)> + Clone {
    let offset = |index: usize| index as f32 * STEP - REACH;
    let [x, y] = centre_of(at);
    Position::all(POINTS).map(move |point| (point, view.colour([x + offset(point.column), y + offset(point.row)])))
}

/// The middle colour of the rim of the square, which marks leave mostly bare.
pub(super) fn colour(view: &View, at: Position) -> Result<Colour> {
    const RIM: usize = 4;
    let is_on_rim =
        |point: Position| [point.row, point.column].iter().any(|index| !(RIM..POINTS - RIM).contains(index));
    let rim = samples(view, at).filter(|&(point, _)| is_on_rim(point)).map(|(_, colour)| colour).collect_vec();
    let colour = median_colour(&rim);
    match rim.iter().filter(|other| other.distance(colour) < FAINTEST_INK).count() {
        bare if 3 * bare >= 2 * rim.len() => Ok(colour),
        bare if 2 * bare > rim.len() && has_a_ring(view, at, colour) => Ok(colour),
        _ => Err(Error::Invalid(format!(
            "the cell at {at} has no one colour; take a picture with nothing over the board, and no mistake marked"
        ))),
    }
}

/// `None` if the cell is bare.
pub(super) fn drawn(view: &View, at: Position, colour: Colour) -> Option<(Drawn, Shape)> {
    // A label in a corner, or a rounded border, is no mark.
    let from_centre =
        |point: Position| (point.row.abs_diff(POINTS / 2) as f32).hypot(point.column.abs_diff(POINTS / 2) as f32);
    let disc = samples(view, at).filter(|&(point, _)| from_centre(point) <= (POINTS / 2) as f32);
    let mut strengths = disc.map(|(point, other)| (point, other.distance(colour))).collect_vec();
    let central = strengths.iter().filter(|&&(point, _)| from_centre(point) <= (POINTS / 3) as f32);
    let strongest = central.map(|&(_, strength)| strength).fold(0.0, f32::max);
    if strongest < FAINTEST_INK {
        // A ring out there is like no other mark, and needs no second opinion.
        return has_a_ring(view, at, colour).then(|| (Drawn::Disc, Shape(Vec::new())));
    }
    strengths.retain(|&(_, strength)| strength > 0.2 * strongest);
    let inked = strengths.iter().filter(|&&(_, strength)| strength > 0.45 * strongest);
    let ink = inked.map(|&(point, _)| point).collect_vec();
    if ink.len() < LEAST_INK {
        return None;
    }
    let mark = Mark::new(ink, (1.3 / view.pitch() / STEP).ceil() as usize);
    // The letter is hollow, as no cross is.
    let is_a_q = || {
        !mark.is_inked(7..=8, 6..=8)
            && glyphs::in_cell(view, centre_of(at)).first().is_some_and(|glyph| glyph.chances.is_a_q())
    };
    let kind = match mark.kind() {
        _ if is_a_q() => Drawn::Crown,
        _ if !mark.is_inked(4..=12, 4..=12) && has_a_ring(view, at, colour) => Drawn::Disc,
        Drawn::Other if mark.is_on_hatching() => Drawn::Crown,
        kind => kind,
    };
    Some((kind, Shape::of(&strengths)))
}

/// Whether there is ink all round the centre at one distance, which may be further out than other marks reach.
fn has_a_ring(view: &View, at: Position, colour: Colour) -> bool {
    const SPOKES: usize = 16;
    let [x, y] = centre_of(at);
    let is_inked = |spoke: usize, hundredths: usize| {
        let (sine, cosine) = (TAU * spoke as f32 / SPOKES as f32).sin_cos();
        let radius = hundredths as f32 / 100.0;
        view.colour([x + radius * cosine, y + radius * sine]).distance(colour) > FAINTEST_INK
    };
    let is_ring = |from: usize| (0..SPOKES).all(|spoke| (from..from + 8).any(|radius| is_inked(spoke, radius)));
    (12..=36).step_by(2).any(is_ring)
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
        let (top, base) = span(|point| point.row);
        let (left, right) = span(|point| point.column);
        Self { ink, rows: top..=base, columns: left..=right, blur }
    }

    /// Whether there is ink in this part of the box, given in sixteenths from its top and from its left.
    fn is_inked(&self, down: RangeInclusive<usize>, across: RangeInclusive<usize>) -> bool {
        let part = |whole: &RangeInclusive<usize>, sixteenths: RangeInclusive<usize>| {
            let at = |sixteenth: &usize| whole.start() + ((whole.end() - whole.start()) * sixteenth + 8) / 16;
            at(sixteenths.start())..=at(sixteenths.end())
        };
        let rows = part(&self.rows, down);
        let columns = part(&self.columns, across);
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

    /// Whether thin strokes go right across the cell, with something solid in its centre: a queen that is in a clash.
    fn is_on_hatching(&self) -> bool {
        let is_inked = |row, column| self.ink.binary_search(&Position::new(row, column)).is_ok();
        let is_solid = |point: &&Position| {
            let mut round = (0..5).cartesian_product(0..5);
            round.all(|(down, across)| is_inked(point.row + down, point.column + across))
        };
        let solid = self.ink.iter().filter(is_solid).count();
        [&self.rows, &self.columns].iter().all(|span| span.end() - span.start() >= POINTS - 5)
            && (self.ink.len() / 10..self.ink.len() / 2).contains(&solid)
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
        let is_full = 3 * self.ink.len() > 2 * points * points;
        let is_notched = !self.is_inked(0..=1, 7..=9) && !self.is_inked(15..=16, 7..=9);
        let has_base = self.is_inked(13..=16, 0..=4) && self.is_inked(13..=16, 12..=16);
        match points as f32 * STEP {
            _ if !is_centred => Drawn::Other,
            SMALLEST_DISC.. if is_round && is_full && points > SMALLEST_SHAPE * self.blur => Drawn::Disc,
            ..SMALLEST_QUEEN => Drawn::Cross,
            _ if !self.is_symmetric(false, self.blur) => Drawn::Other,
            _ if has_middle && is_notched && self.is_symmetric(true, self.blur) => Drawn::Cross,
            ..SMALLEST_CROWN => Drawn::Blot,
            SMALLEST_CROWN.. if has_base && (has_middle || !is_round) => Drawn::Crown,
            _ => Drawn::Other,
        }
    }
}
