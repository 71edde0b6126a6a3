//! The marks in one part of a board, in any ink on any ground.
//!
//! A mark is a blob that is darker, or lighter, than some level, and does not reach the edge of the part. Levels are
//! tried from the faintest ink on, so that a digit's thin strokes hang together if any level lets them.

use std::ops::Range;

use itertools::{Itertools, iproduct, izip};

use super::blobs::{self, Blob};
use super::network::{Chances, FILLED, SIDE};
use super::perspective::Point;
use super::view::{View, median, median_colour};
use crate::puzzle::colour::Colour;

/// Samples to a cell.
const FINENESS: f32 = 48.0;

/// The samples at the edge of a part, where its lines are. Without them, most empty cells have no range of lightness.
const RIM: usize = 9;

/// How many parts the range of lightness is cut into.
const LEVELS: u32 = 10;

/// In lightness. Less is noise.
const FAINTEST: u8 = 18;

/// In cells.
const HEIGHTS: Range<f32> = 0.09..0.86;
const WIDEST: f32 = 0.72;
const THINNEST: f32 = 0.07;

/// Only a pattern has more in one part, and each takes time to classify.
const MOST: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub centre: Point,
    pub height: f32,
    pub chances: Chances,
    pub ink: Ink,
}

impl Glyph {
    /// How far it is from a point, across or down.
    pub fn off(&self, [x, y]: Point) -> f32 {
        (self.centre[0] - x).abs().max((self.centre[1] - y).abs())
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Ink {
    /// The lightness of what it stands on.
    pub ground: f32,
    /// How far its lightness is from the ground's.
    pub contrast: f32,
    /// The same as a share of what there could be, which a shadow does not change.
    pub strength: f32,
    /// How much redder, and bluer, it is than green, as a share of its contrast.
    pub tint: Point,
}

/// How far lightness ranges close to a point. This tells of a mark that touches a line, and so is no blob of its own.
pub(super) fn contrast_at(view: &View, [x, y]: Point) -> f32 {
    let near = iproduct!(-5..=5, -5..=5).map(|(across, down)| [x + across as f32 * 0.03, y + down as f32 * 0.03]);
    let sorted = near.map(|point| view.lightness(point)).sorted().collect_vec();
    // The very darkest and lightest are noise.
    f32::from(sorted[sorted.len() - 7] - sorted[6])
}

/// The marks of the cell that has this centre, the tallest first.
pub(super) fn in_cell(view: &View, centre: Point) -> Vec<Glyph> {
    /// What is further out is a piece of the cell's border.
    const INSIDE: f32 = 0.36;
    let [from, to] = [-0.55, 0.55].map(|reach| centre.map(|along| along + reach));
    let inside = find(view, from, to).into_iter().filter(|glyph| glyph.off(centre) < INSIDE);
    inside.sorted_by(|one, other| other.height.total_cmp(&one.height)).collect()
}

/// The marks between two corners, without the boxes that they stand in or the holes that they have.
pub(super) fn find(view: &View, from: Point, to: Point) -> Vec<Glyph> {
    let [width, height] = [0, 1].map(|axis| ((to[axis] - from[axis]) * FINENESS) as usize);
    let mut part = Part { view, corner: from, width, height, ink: vec![0; width * height] };
    for y in 0..height {
        for x in 0..width {
            part.ink[y * width + x] = view.lightness(part.point(x, y));
        }
    }
    part.smooth();
    let mut found = part.marks(false);
    part.ink.iter_mut().for_each(|ink| *ink = 255 - *ink);
    found.extend(part.marks(true));
    let is_hole =
        |inner: &Blob| found.iter().any(|(outer, _)| outer.down.len() > inner.down.len() && holds(outer, inner));
    found.iter().filter(|(blob, _)| !is_hole(blob)).map(|&(_, glyph)| glyph).collect()
}

fn holds(outer: &Blob, inner: &Blob) -> bool {
    let [x, y] = inner.centre();
    outer.across.contains(&(x as usize)) && outer.down.contains(&(y as usize))
}

struct Part<'a> {
    view: &'a View<'a>,
    corner: Point,
    width: usize,
    height: usize,
    /// Row by row, and higher where there is more of the ink that is being looked for.
    ink: Vec<u8>,
}

impl Part<'_> {
    fn point(&self, x: usize, y: usize) -> Point {
        [self.corner[0] + (x as f32 + 0.5) / FINENESS, self.corner[1] + (y as f32 + 0.5) / FINENESS]
    }

    fn at(&self, (x, y): (usize, usize)) -> u8 {
        self.ink[y * self.width + x]
    }

    /// Evens out noise, down and then across. The two ends of a row are in the rim, so they may mix.
    fn smooth(&mut self) {
        for step in [self.width, 1] {
            let sharp = self.ink.clone();
            for (own, &before, &after) in izip!(&mut self.ink[step..], &sharp, &sharp[2 * step..]) {
                *own = before.midpoint(after).midpoint(*own);
            }
        }
    }

    fn marks(&self, is_dark: bool) -> Vec<(Blob, Glyph)> {
        let inner = self.ink.chunks_exact(self.width).take(self.height - RIM).skip(RIM);
        let widen = |(least, most): (u8, u8), &ink: &u8| (least.min(ink), most.max(ink));
        let (least, most) = inner.fold((255, 0), |range, row| row[RIM..self.width - RIM].iter().fold(range, widen));
        let mut marks = Vec::<(Blob, Glyph)>::new();
        let mut frames = Vec::<Blob>::new();
        for level in (1..LEVELS).filter(|_| most - least >= FAINTEST) {
            let level = least + (u32::from(most - least) * level / LEVELS) as u8;
            let rows = self.ink.chunks_exact(self.width).map(|row| blobs::runs(row, move |&ink| ink > level));
            for blob in blobs::find(rows).filter(|blob| self.could_be_a_mark(blob)) {
                let is_known = marks.iter().any(|(mark, _)| holds(mark, &blob))
                    || frames.iter().any(|frame| holds(frame, &blob) && 10 * blob.down.len() > 8 * frame.down.len());
                if is_known || marks.len() + frames.len() >= MOST {
                    continue;
                }
                match self.glyph(&blob, level, is_dark) {
                    Some(glyph) if is_a_frame(&blob, &glyph) => frames.push(blob),
                    glyph => marks.extend(glyph.map(|glyph| (blob, glyph))),
                }
            }
        }
        marks
    }

    fn could_be_a_mark(&self, Blob { across, down, .. }: &Blob) -> bool {
        let is_inside = across.start > 0 && down.start > 0 && across.end < self.width && down.end < self.height;
        is_inside && HEIGHTS.contains(&(down.len() as f32 / FINENESS)) && across.len() as f32 / FINENESS < WIDEST
    }

    /// The points round a blob's box, this far from it if the part reaches that far.
    fn ring(&self, Blob { across, down, .. }: &Blob, gap: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
        let ends =
            |span: &Range<usize>, length: usize| [span.start.saturating_sub(gap), (span.end - 1 + gap).min(length - 1)];
        let [left, right] = ends(across, self.width);
        let [top, bottom] = ends(down, self.height);
        iproduct!([left, right], top..=bottom).chain(iproduct!(left..=right, [top, bottom]))
    }

    /// `None` if the blob is faint, is a piece of a line, or has its shape from noise, as one does at a low level.
    fn glyph(&self, blob @ Blob { across, down, .. }: &Blob, level: u8, is_dark: bool) -> Option<Glyph> {
        let inside = iproduct!(across.clone(), down.clone());
        let round = self.ring(blob, 2);
        let ground = median(round.clone().map(|at| self.at(at)));
        let most = inside.clone().map(|at| self.at(at)).max()?;
        let contrast = f32::from(most.checked_sub(ground).filter(|&contrast| contrast >= FAINTEST)?);
        let share = |ink: u8| f32::from(ink.saturating_sub(ground)) / contrast;
        // A line that fades in and out falls into pieces, but only at a high level, and it goes on beyond each.
        let is_thin = across.len().min(down.len()) as f32 <= THINNEST * FINENESS;
        let goes_on = || self.ring(blob, 3).any(|at| share(self.at(at)) > share(level) - 0.15);
        if share(level) < 0.15 || share(level) > 0.35 && (is_thin || goes_on()) {
            return None;
        }
        let inked = inside.clone().filter(|&at| share(self.at(at)) > 0.35);
        let (left, right) = inked.clone().map(|(x, _)| x).minmax().into_option()?;
        let (top, bottom) = inked.map(|(_, y)| y).minmax().into_option()?;
        let first = self.point(left, top);
        let last = self.point(right, bottom);
        let centre = [0, 1].map(|axis| (first[axis] + last[axis]) / 2.0);
        let [width, height] = [right - left, bottom - top].map(|length| (length + 1) as f32 / FINENESS);

        let step = width.max(height) / FILLED as f32;
        let input = |(row, column): (usize, usize)| {
            let [x, y] = [column, row].map(|index| (index as f32 + 0.5 - SIDE as f32 / 2.0) * step);
            let lightness = self.view.lightness([centre[0] + x, centre[1] + y]);
            // A line beside the mark is no part of it.
            let is_near = x.abs() < width / 2.0 + 1.5 * step && y.abs() < height / 2.0 + 1.5 * step;
            if is_near { share(if is_dark { 255 - lightness } else { lightness }).min(1.0) } else { 0.0 }
        };
        let chances = Chances::of(iproduct!(0..SIDE, 0..SIDE).map(input).collect());

        let colour = |(x, y)| self.view.colour(self.point(x, y));
        let core = inside.filter(|&at| share(self.at(at)) > 0.7).map(colour).collect_vec();
        let tint = tint(median_colour(&core), median_colour(&round.map(colour).collect_vec()));
        let strength = contrast / if is_dark { f32::from(255 - ground) } else { 255.0 };
        let ground = f32::from(if is_dark { 255 - ground } else { ground });
        let ink = Ink { ground, contrast, strength, tint: tint.map(|part| part / contrast) };
        Some(Glyph { centre, height, chances, ink })
    }
}

/// A box, a disc or a tab is about as wide as it is high. It, or a piece of it, is larger than most digits.
fn is_a_frame(blob: &Blob, glyph: &Glyph) -> bool {
    let [short, long] = [usize::min, usize::max].map(|pick| pick(blob.across.len(), blob.down.len()) as f32 / FINENESS);
    match long {
        0.6.. => glyph.chances.of_any_digit() < 0.97 || short < 0.15,
        _ => short > 0.42 && 3.0 * short > 2.0 * long && !glyph.chances.is_a_digit(),
    }
}

/// Dark ink lets some of its ground through, and with it the colour of the paper and of the light.
fn tint(ink: Colour, ground: Colour) -> Point {
    let through =
        if ink.lightness() < ground.lightness() { ink.lightness() as f32 / ground.lightness() as f32 } else { 0.0 };
    let over_green = |Colour(channels): Colour, channel: usize| f32::from(channels[channel]) - f32::from(channels[1]);
    [0, 2].map(|channel| over_green(ink, channel) - through * over_green(ground, channel))
}
