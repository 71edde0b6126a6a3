//! The clues round a grid. They stand in line with its rows and columns, all at about one distance from it.

use std::ops::Range;

use itertools::Itertools;

use super::digit::{self, Digit, Place};
use super::glyphs::{self, Glyph};
use super::perspective::Point;
use super::view::{View, median};
use crate::puzzle::Side;

/// In cells, out from the centre of the outer one: where clues are looked for.
const DEPTHS: Range<f32> = 0.45..2.6;

/// In cells: how far a clue may be from its line, and from the depth of the others.
const SLACK: f32 = 0.33;

/// In cells.
const SMALLEST: f32 = 0.18;
const NEAREST: f32 = 0.62;

/// A glyph beside one row or column.
#[derive(Clone, Copy)]
struct Beside {
    slot: (Side, usize),
    depth: f32,
    off_line: f32,
    glyph: Glyph,
}

impl Beside {
    fn could_be_a_clue(&self) -> bool {
        self.glyph.chances.is_a_digit() && self.off_line < SLACK && self.glyph.height > SMALLEST && self.depth > NEAREST
    }
}

#[derive(Default)]
pub(super) struct Clues {
    pub read: Vec<(Digit, Glyph)>,
    /// The places that have something else.
    pub unread: Vec<Place>,
    /// How many of those have a number above the size.
    pub too_large: usize,
    /// The sides where the picture ends too soon, or that have digits only at another distance.
    pub unseen: Vec<Side>,
    /// How many digits of their size stand further out.
    beyond: usize,
}

impl Clues {
    /// `None` unless at least two sides have digits at one distance.
    pub fn round(view: &View) -> Option<Self> {
        let mut all = Vec::new();
        for (tried, side) in Side::ALL.into_iter().enumerate() {
            // Most boards of queens are spared the last side.
            if tried == 3 && !all.iter().any(Beside::could_be_a_clue) {
                return None;
            }
            all.extend((0..view.size).flat_map(|index| beside(view, (side, index))));
        }
        let ring = nearest_ring(&all)?;
        let height = median(ring.iter().map(|clue| clue.glyph.height));
        let faintest = 0.5 * median(ring.iter().map(|clue| clue.glyph.ink.contrast));
        let ground = median(ring.iter().map(|clue| clue.glyph.ink.ground));
        let usual_depth = median(ring.iter().map(|clue| clue.depth));
        all.retain(|found| found.off_line < 0.5);

        let mut clues = Self::default();
        for side in Side::ALL {
            let digits = all.iter().filter(|found| found.slot.0 == side && found.could_be_a_clue());
            let digits = digits.filter(|found| (0.8..1.25).contains(&(found.glyph.height / height)));
            let (near, far): (Vec<f32>, Vec<f32>) =
                digits.map(|found| found.depth).partition(|depth| (depth - usual_depth).abs() < 0.4);
            clues.beyond += far.len();
            let is_shown = |index| view.shows(point(view, (side, index), usual_depth + height / 4.0, 0.0));
            if near.is_empty() && far.len() > 1 || !(0..view.size).all(is_shown) {
                clues.unseen.push(side);
            }
            let depth = if near.is_empty() { usual_depth } else { median(near) };
            for slot in (0..view.size).map(|index| (side, index)) {
                let there = all.iter().filter(|found| found.slot == slot && (found.depth - depth).abs() < SLACK);
                let place = Place::Clue(slot.0, slot.1);
                let centre = point(view, slot, depth, 0.0);
                let is_flat = || glyphs::contrast_at(view, centre) < faintest;
                let has_any = there.clone().next().is_some();
                // A dot or a dash may stand for no clue.
                let large = there.filter(|found| found.glyph.height > 0.6 * height).collect_vec();
                let digit = match large[..] {
                    [] if has_any || is_flat() => continue,
                    // An empty tab, where a blot would have the colour of ink.
                    _ if is_flat() && (f32::from(view.lightness(centre)) - ground).abs() < faintest => continue,
                    [only] if only.off_line < SLACK => Digit::read(&only.glyph, place, view.size).zip(Some(only.glyph)),
                    _ => None,
                };
                clues.too_large += usize::from(digit.is_none() && is_too_large(&large, view.size));
                clues.unread.extend(digit.is_none().then_some(place));
                clues.read.extend(digit);
            }
        }
        Some(clues)
    }

    fn on(&self, side: Side) -> impl Iterator<Item = usize> {
        let digits = self.read.iter().map(|(digit, _)| digit);
        digits.filter(move |digit| matches!(digit.place, Place::Clue(own, _) if own == side)).map(|digit| digit.value)
    }

    /// Whether most sides have clues, and nothing else.
    pub fn are_plain(&self) -> bool {
        Side::ALL.into_iter().filter(|&side| self.on(side).next().is_some()).count() > 2 && self.unread.is_empty()
    }

    /// How many are clear digits, or none if many are not. Text beside a grid has few, as have digits on their sides.
    pub fn clarity(&self) -> usize {
        let clear = self.read.iter().filter(|(digit, _)| digit.is_clear).count();
        if 4 * clear >= 3 * (self.read.len() + self.unread.len()) { clear } else { 0 }
    }

    /// How much speaks for these being the clues. Digits beyond them may be the real ones.
    pub fn evidence(&self) -> isize {
        self.read.len() as isize - self.beyond as isize
    }

    /// Whether they may only be the numbers of the rows and columns.
    pub fn count_the_lines(&self, size: usize) -> bool {
        let counts = |side| self.on(side).eq(1..=size) || self.on(side).eq((1..=size).rev());
        Side::ALL.into_iter().all(|side| counts(side) || self.on(side).next().is_none())
    }
}

fn is_too_large(glyphs: &[&Beside], size: usize) -> bool {
    let digits: Option<Vec<_>> = glyphs.iter().map(|found| digit::clearly(&found.glyph)).collect();
    match digits.as_deref() {
        Some(&[only]) => only > size,
        Some([_, _]) => true,
        _ => false,
    }
}

fn point(view: &View, (side, index): (Side, usize), depth: f32, off_line: f32) -> Point {
    view.beside(side, index as f32 + off_line, depth)
}

fn beside(view: &View, slot: (Side, usize)) -> impl Iterator<Item = Beside> {
    let one = point(view, slot, DEPTHS.start, -0.55);
    let other = point(view, slot, DEPTHS.end, 0.55);
    let [from, to] = [f32::min, f32::max].map(|pick| [0, 1].map(|axis| pick(one[axis], other[axis])));
    let outer = point(view, slot, 0.0, 0.0);
    let outwards = usize::from(matches!(slot.0, Side::Top | Side::Bottom));
    glyphs::find(view, from, to).into_iter().map(move |glyph| {
        let [depth, off_line] = [outwards, 1 - outwards].map(|axis| (glyph.centre[axis] - outer[axis]).abs());
        Beside { slot, depth, off_line, glyph }
    })
}

/// The digits at the least distance that has some on two sides. A caption or a keypad is further out, and on one.
fn nearest_ring(all: &[Beside]) -> Option<Vec<Beside>> {
    let digits = all.iter().filter(|found| found.could_be_a_clue());
    let digits = digits.copied().sorted_by(|one, other| one.depth.total_cmp(&other.depth)).collect_vec();
    let rings = (0..digits.len()).map(|first| {
        digits[first..].iter().take_while(|found| found.depth < digits[first].depth + 0.4).copied().collect_vec()
    });
    { rings }.find(|ring| !ring.iter().map(|found| found.slot.0).all_equal())
}
