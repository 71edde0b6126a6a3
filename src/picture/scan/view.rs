//! A board as if it were seen straight on.

use super::lattice::Lattice;
use super::perspective::Point;
use super::pixels::Pixels;
use crate::puzzle::colour::Colour;
use crate::puzzle::{Position, Side};

/// With more pixels to a cell than this, sampling would pass over thin strokes.
const MOST_PITCH: f32 = 110.0;

/// Its points are in cells, across and down from the centre of the first.
pub(super) struct View<'a> {
    pub size: usize,
    pub lattice: Lattice,
    pixels: &'a Pixels,
    shrink: f32,
}

pub(super) fn centre_of(at: Position) -> Point {
    [at.column as f32, at.row as f32]
}

impl<'a> View<'a> {
    /// Each of the `levels` is half the size of the one before.
    pub fn new(levels: &'a [Pixels], lattice: &Lattice) -> Self {
        let shrink = |level: usize| 0.5f32.powi(level as i32);
        let level = (0..levels.len() - 1).take_while(|&level| lattice.pitch() * shrink(level) > MOST_PITCH).count();
        Self { size: lattice.size, lattice: *lattice, pixels: &levels[level], shrink: shrink(level) }
    }

    /// As if the board were turned clockwise in the picture, by some quarters.
    pub fn turned(&self, quarters: u8) -> Self {
        Self { lattice: self.lattice.turned(quarters), ..*self }
    }

    /// In the pixels that are sampled.
    pub fn pitch(&self) -> f32 {
        self.lattice.pitch() * self.shrink
    }

    fn in_pixels(&self, point: Point) -> Point {
        self.lattice.point(point).map(|along| along * self.shrink)
    }

    /// The point that is `depth` out from the centres of a side's cells, and `along` from the first of them.
    pub fn beside(&self, side: Side, along: f32, depth: f32) -> Point {
        let last = (self.size - 1) as f32;
        match side {
            Side::Top => [along, -depth],
            Side::Bottom => [along, last + depth],
            Side::Left => [-depth, along],
            Side::Right => [last + depth, along],
        }
    }

    pub fn shows(&self, point: Point) -> bool {
        self.pixels.holds(self.in_pixels(point))
    }

    pub fn colour(&self, point: Point) -> Colour {
        self.pixels.at(self.in_pixels(point))
    }

    pub fn lightness(&self, point: Point) -> u8 {
        self.colour(point).lightness() as u8
    }

    /// As a square of `side` pixels, with a `rim` in cells. What the picture does not show is transparent.
    pub fn to_rgba(&self, rim: f32, side: usize) -> Vec<u8> {
        let cells_per_pixel = (self.size as f32 + 2.0 * rim) / side as f32;
        let in_cells = |pixel: usize| (pixel as f32 + 0.5) * cells_per_pixel - rim - 0.5;
        let points = itertools::iproduct!(0..side, 0..side).map(|(y, x)| [in_cells(x), in_cells(y)]);
        let pixel = |point: Point| {
            let Colour([red, green, blue]) = self.colour(point);
            [red, green, blue, if self.shows(point) { u8::MAX } else { 0 }]
        };
        points.flat_map(pixel).collect()
    }
}

/// The middle one, or the default of none.
pub(super) fn median<T: Copy + Default + PartialOrd>(values: impl IntoIterator<Item = T>) -> T {
    let mut values = Vec::from_iter(values);
    if values.is_empty() {
        return T::default();
    }
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, |one, other| one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal)).1
}

pub(super) fn median_colour(colours: &[Colour]) -> Colour {
    Colour([0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour.0[channel]))))
}
