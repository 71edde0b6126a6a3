//! The squares of cells in a group that could be a board.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::groups::Group;
use super::patches::Patch;
use super::perspective::{Perspective, Point, distance};
use crate::puzzle::Regions;

/// A smaller square of cells is more likely a keypad than a puzzle.
const SMALLEST: usize = 4;

/// Where the cells of a board are. In its own coordinates, the centre of each cell is at its column and row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    pub size: usize,
    /// Whether it is all of its group. If not, the lines round it may be boxes with clues.
    pub is_whole: bool,
    /// Whether every cell of it was found.
    pub is_full: bool,
    perspective: Perspective,
    /// How many quarters of a turn its own coordinates are from the picture's, clockwise.
    quarters: u8,
}

impl Lattice {
    pub fn point(&self, own: Point) -> Point {
        let last = (self.size - 1) as f32;
        self.perspective.apply((0..self.quarters).fold(own, |[x, y], _| [last - y, x]))
    }

    /// The same cells, as those of a board that is turned clockwise in the picture.
    pub fn turned(&self, quarters: u8) -> Self {
        Self { quarters, ..*self }
    }

    fn corners(&self) -> [Point; 4] {
        let last = (self.size - 1) as f32;
        [[0.0, 0.0], [last, 0.0], [last, last], [0.0, last]].map(|own| self.point(own))
    }

    /// In pixels, on average.
    pub fn pitch(&self) -> f32 {
        let corners = self.corners().into_iter().circular_tuple_windows();
        corners.map(|(one, next)| distance(one, next)).sum::<f32>() / (4 * (self.size - 1)) as f32
    }

    pub fn side(&self) -> f32 {
        self.pitch() * self.size as f32
    }

    pub fn is_the_same_as(&self, other: &Self) -> bool {
        let is_near = |(one, other): (Point, Point)| distance(one, other) < 0.4 * self.pitch();
        self.size == other.size && self.corners().into_iter().zip(other.corners()).all(is_near)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let centre = |lattice: &Self| lattice.point([(lattice.size - 1) as f32 / 2.0; 2]);
        distance(centre(self), centre(other)) < self.side().max(other.side()) * 0.7
    }

    /// Whether it is only a part of a board whose lines are partly lost: more cells line up beyond it, both ways.
    pub fn goes_on(&self, patches: &[Patch]) -> bool {
        const NEAR: i32 = 3;
        let size = self.size as i32;
        let pitch = self.pitch();
        let cells =
            patches.iter().filter(|patch| patch.is_solid && (0.55..1.0).contains(&(patch.side / pitch))).collect_vec();
        let has_cell = |own: [i32; 2]| {
            let expected = self.point(own.map(|along| along as f32));
            cells.iter().any(|patch| distance(patch.centre, expected) < 0.15 * pitch)
        };
        let beyond = iproduct!((-NEAR..0).chain(size..size + NEAR), -NEAR..size + NEAR);
        let has_cells = |own: fn((i32, i32)) -> [i32; 2]| beyond.clone().map(own).any(has_cell);
        has_cells(|(out, along)| [out, along]) && has_cells(|(out, along)| [along, out])
    }
}

/// Buttons beside a board make a line with few patches in it. So does a line of the board that is hard to see.
pub(super) fn in_group(group: &Group) -> Vec<Lattice> {
    if 3 * group.len() < 2 * SMALLEST * SMALLEST {
        return Vec::new();
    }
    let lines = |axis: usize, share: f32| {
        let counts = group.keys().map(|place| place[axis]).sorted().dedup_with_count().collect_vec();
        let least = (share * counts.iter().map(|&(count, _)| count).max()? as f32).max(2.0);
        let (first, last) =
            counts.iter().filter(|line| line.0 as f32 >= least).map(|line| line.1).minmax().into_option()?;
        Some(first..=last)
    };
    let mut lattices = Vec::new();
    for (columns, rows) in [0.0, 0.6].into_iter().filter_map(|share| lines(0, share).zip(lines(1, share))).dedup() {
        let trimmed = |lines: &RangeInclusive<i32>| {
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(before, after)| lines.start() + before..=lines.end() - after)
        };
        for (across, down) in iproduct!(trimmed(&columns), trimmed(&rows)) {
            lattices.extend(fit(group, [&across, &down], (&across, &down) == (&columns, &rows)));
        }
    }
    lattices
}

/// `None` unless the lines make a square with few cells missing, which lie as those of a flat board would.
fn fit(group: &Group, lines: [&RangeInclusive<i32>; 2], is_whole: bool) -> Option<Lattice> {
    let size = lines.map(|lines| lines.clone().count()).into_iter().all_equal_value().ok()?;
    let within = group.iter().filter(|(place, _)| (0..2).all(|axis| lines[axis].contains(&place[axis])));
    let own = |place: &[i32; 2]| [0, 1].map(|axis| (place[axis] - lines[axis].start()) as f32);
    let pairs = within.map(|(place, patch)| (own(place), patch.centre)).collect_vec();
    if !(SMALLEST..=Regions::MAX_SIZE).contains(&size) || 3 * pairs.len() < 2 * size * size {
        return None;
    }
    let is_full = pairs.len() == size * size;
    let lattice = Lattice { size, is_whole, is_full, perspective: Perspective::fit(&pairs), quarters: 0 };
    let miss =
        pairs.iter().map(|&(own, centre)| distance(lattice.point(own), centre)).sum::<f32>() / pairs.len() as f32;
    (miss < 0.12 * lattice.pitch()).then_some(lattice)
}
