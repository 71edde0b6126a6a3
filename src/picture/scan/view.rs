//! A board as if it were seen straight on.

use super::lattice::Lattice;
use super::perspective::Point;
use super::pixels::Pixels;
use crate::puzzle::Position;
use crate::puzzle::colour::Colour;

/// With more pixels to a cell than this, sampling would pass over thin strokes.
const MOST_PITCH: f32 = 110.0;

/// Its points are in cells, across and down from the centre of the first.
pub(super) struct View<'a> {
    pub size: usize,
    lattice: &'a Lattice,
    pixels: &'a Pixels,
    shrink: f32,
}

pub(super) fn centre_of(at: Position) -> Point {
    [at.column as f32, at.row as f32]
}

impl<'a> View<'a> {
    /// Each of the `levels` is half the size of the one before.
    pub fn new(levels: &'a [Pixels], lattice: &'a Lattice) -> Self {
        let shrink = |level: usize| 0.5f32.powi(level as i32);
        let level = (0..levels.len() - 1).take_while(|&level| lattice.pitch() * shrink(level) > MOST_PITCH).count();
        Self { size: lattice.size, lattice, pixels: &levels[level], shrink: shrink(level) }
    }

    /// In the pixels that are sampled.
    pub fn pitch(&self) -> f32 {
        self.lattice.pitch() * self.shrink
    }

    fn in_pixels(&self, point: Point) -> Point {
        self.lattice.point(point).map(|along| along * self.shrink)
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

    /// Whether its lines run on past its edge, both ways, as when a picture cuts through a board's last cells.
    pub fn is_cut_off(&self) -> bool {
        /// In cells from the centre of an outer one: just past the thickest border.
        const OUTSIDE: f32 = 0.68;
        const FAINTEST_LINE: f32 = 30.0;
        let runs_on = |axis: usize, depth: f32| {
            let colour = |along: f32| {
                let point = |off: f32| if axis == 0 { [depth + off, along] } else { [along, depth + off] };
                // A line outlasts the median, and noise does not.
                let colour = || median_colour(&[-0.04, -0.02, 0.0, 0.02, 0.04].map(|off| self.colour(point(off))));
                self.shows(point(0.0)).then(colour)
            };
            let has_line = |&cell: &usize| {
                let edge = cell as f32 - 0.5;
                let beside = colour(cell as f32 - 0.7);
                let mut near = (-8..=8).filter_map(|step| colour(edge + step as f32 / 100.0).zip(beside));
                near.any(|(one, other)| one.distance(other) > FAINTEST_LINE)
            };
            3 * (1..self.size).filter(has_line).count() >= 2 * (self.size - 1)
        };
        (0..2).all(|axis| runs_on(axis, -OUTSIDE) || runs_on(axis, (self.size - 1) as f32 + OUTSIDE))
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
