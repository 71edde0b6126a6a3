//! Patches of flat colour that could be cells.

use std::ops::Range;

use itertools::Itertools;

use super::blobs::{self, Blob};
use super::pixels::Pixels;

/// Less than this leaves no room to tell a colour from its borders.
const SMALLEST: usize = 6;

/// Twice the cells of the largest board. Only the largest patches are kept, which bounds the time that a pattern takes.
const MOST: usize = 2048;

/// A patch whose box is about square, and which fills at least a third of it: a crown takes much of the rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub centre: [f32; 2],
    pub side: f32,
    /// Whether it fills most of its box, as noise seldom does.
    pub is_solid: bool,
}

impl Patch {
    pub fn is_like(self, other: Self) -> bool {
        self.side.min(other.side) > 0.7 * self.side.max(other.side)
    }
}

/// From the top down. `scale` is how many times smaller these pixels are than the picture, in which the patches
/// are given.
pub(super) fn find(pixels: &Pixels, scale: f32, tolerance: u8) -> Vec<Patch> {
    let patch = |blob: Blob| {
        let short = blob.across.len().min(blob.down.len());
        let long = blob.across.len().max(blob.down.len());
        // The rows and columns on the edge are not looked at.
        let centre = blob.centre().map(|along| (along + 1.0) * scale);
        let side = (short + long) as f32 / 2.0 * scale;
        let is_solid = 3 * blob.area > 2 * short * long;
        (short >= SMALLEST && 3 * short >= 2 * long && 3 * blob.area >= short * long).then_some(Patch {
            centre,
            side,
            is_solid,
        })
    };
    let rows = (2..pixels.height).map(|below| flat_runs(pixels, below - 1, tolerance));
    let largest = blobs::find(rows).filter_map(patch).k_largest_by(MOST, |one, other| one.side.total_cmp(&other.side));
    largest.sorted_by(|one, other| one.centre[1].total_cmp(&other.centre[1])).collect()
}

/// A pixel is flat if it is like the four beside it. A single flat pixel is noise.
fn flat_runs(pixels: &Pixels, y: usize, tolerance: u8) -> Vec<Range<usize>> {
    let [above, row, below] = [y - 1, y, y + 1].map(|y| pixels.row(y).as_flattened());
    let inner = 4..row.len().max(8) - 4;
    let (Some(above), Some(below)) = (above.get(inner.clone()), below.get(inner)) else { return Vec::new() };
    // Byte by byte, which compiles to vector code.
    let steps = itertools::izip!(&row[4..], row, &row[row.len().min(8)..], above, below);
    let is_rough = |(&own, &left, &right, &up, &down): (&u8, &u8, &u8, &u8, &u8)| {
        u8::from(own.abs_diff(left).max(own.abs_diff(right)).max(own.abs_diff(up)).max(own.abs_diff(down)) > tolerance)
    };
    let rough: Vec<u8> = steps.map(is_rough).collect();
    blobs::runs(rough.as_chunks::<4>().0, |pixel| *pixel == [0; 4]).filter(|run| run.len() > 1).collect()
}
