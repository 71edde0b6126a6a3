//! The digits in the cells of Skyscrapers: which are heights, and which of those the player's.

use itertools::Itertools;

use super::digit::{Digit, Place};
use super::glyphs::{self, Glyph};
use super::inks::{self, Inked, OTHER_TINT};
use super::perspective::{Point, distance};
use super::view::{View, centre_of, median};
use crate::puzzle::Position;

/// In cells: how far from the centre a height may stand.
const CENTRED: f32 = 0.26;

/// Strengths that differ by this factor are of two inks, if there is nothing between them.
const OTHER_STRENGTH: f32 = 1.5;

pub(super) struct Heights {
    pub read: Vec<Digit>,
    /// The cells with pencil marks, handwriting, or anything else that is no printed height.
    pub left_out: Vec<Position>,
    pub unsure_inks: Vec<Vec<Position>>,
}

type Cells = Vec<(Position, Glyph)>;

/// What print looks like in this picture, as the clues show it.
struct Print<'a>(&'a [Glyph]);

impl Print<'_> {
    fn usual(&self, measure: impl Fn(&Glyph) -> f32) -> f32 {
        median(self.0.iter().map(measure))
    }

    fn tint(&self) -> Point {
        [0, 1].map(|axis| self.usual(|clue| clue.ink.tint[axis]))
    }

    /// Pencil marks are smaller than any clue. In some fonts, so are the 1 and the 2 than the other digits.
    fn shortest(&self) -> f32 {
        (0.8 * self.0.iter().map(|clue| clue.height).fold(f32::MAX, f32::min)).min(0.42)
    }

    /// The digits in the clues' ink, and those in any other.
    fn by_ink(&self, cells: Cells) -> (Cells, Cells) {
        let tint = self.tint();
        let strength = self.usual(|clue| clue.ink.strength);
        let (mut alike, mut others): (Cells, Cells) =
            cells.into_iter().partition(|(_, glyph)| distance(glyph.ink.tint, tint) < OTHER_TINT);
        alike.sort_by(|one, other| one.1.ink.strength.total_cmp(&other.1.ink.strength));
        let mut steps = alike.iter().map(|(_, glyph)| glyph.ink.strength).tuple_windows();
        if let Some((gap, (pale, strong))) = steps.find_position(|(pale, strong)| *strong > OTHER_STRENGTH * pale) {
            others.extend(if strength - pale < strong - strength {
                alike.drain(gap + 1..)
            } else {
                alike.drain(..=gap)
            });
        }
        (alike, others)
    }

    /// Of the digits in one ink, those that are printed and those that may be by hand. One shape alone can deceive, but
    /// print also has one size, and one place in its cell.
    fn by_hand(&self, cells: Cells) -> (Cells, Cells) {
        // Some games write all their digits in a font like handwriting.
        if self.usual(|clue| clue.chances.by_hand) > 0.5 {
            return (cells, Vec::new());
        }
        let measures = |&(at, glyph): &(Position, Glyph)| {
            [glyph.centre[0] - centre_of(at)[0], glyph.centre[1] - centre_of(at)[1], glyph.height]
        };
        let is_near =
            |cell: &_, usual: [f32; 3], slack| (0..3).all(|part| (measures(cell)[part] - usual[part]).abs() < slack);
        let as_a_clue = [0.0, 0.0, self.usual(|clue| clue.height)];
        let sure = cells.iter().filter(|(_, glyph)| glyph.chances.by_hand < 0.05).map(measures).collect_vec();
        let usual = if sure.is_empty() {
            as_a_clue
        } else {
            [0, 1, 2].map(|part| median(sure.iter().map(|measures| measures[part])))
        };
        let is_by_hand = |cell: &(Position, Glyph)| cell.1.chances.by_hand > 0.5 && !is_near(cell, usual, 0.06);
        let pen = cells.iter().filter(|cell| is_by_hand(cell)).map(|(_, glyph)| glyph.ink.strength).collect_vec();
        if pen.len() < 2 || 8 * pen.len() < cells.len() {
            return cells.into_iter().partition(|cell| !is_by_hand(cell));
        }
        // Where a pen has been at work, a neat digit may be its too. Only print that is blacker than a pencil is safe.
        let least = (1.15 * median(pen)).max(0.85 * self.usual(|clue| clue.ink.strength));
        cells.into_iter().partition(|cell @ (_, Glyph { chances, ink, height, .. })| {
            ink.strength > least && chances.by_hand < 0.05 && is_near(cell, [0.0, 0.0, *height], 0.04)
        })
    }
}

pub(super) fn read(view: &View, clues: &[Glyph]) -> Heights {
    let print = Print(clues);
    let contrast = print.usual(|clue| clue.ink.contrast);
    let shortest = print.shortest();
    let mut large = Vec::new();
    let mut left_out = Vec::new();
    for at in Position::all(view.size) {
        let mut glyphs = glyphs::in_cell(view, centre_of(at));
        glyphs.retain(|glyph| glyph.ink.contrast > 0.3 * contrast);
        let has_rival = |tallest: &Glyph| glyphs.get(1).is_some_and(|next| next.height > 0.75 * tallest.height);
        match glyphs.first() {
            Some(glyph) if glyph.height > shortest && glyph.off(centre_of(at)) < CENTRED && !has_rival(glyph) => {
                large.push((at, *glyph));
            }
            None if glyphs::contrast_at(view, centre_of(at)) < 0.4 * contrast => {}
            _ => left_out.push(at),
        }
    }
    let (givens, entries) = print.by_ink(large);
    let mut read = Vec::new();
    for (cells, place) in [(givens, Place::Given as fn(_) -> _), (entries, Place::Entry)] {
        let (printed, by_hand) = print.by_hand(cells);
        left_out.extend(by_hand.iter().map(|&(at, _)| at));
        for (at, glyph) in printed {
            match Digit::read(&glyph, place(at), view.size) {
                Some(digit) => read.push(Inked { at, digit, tint: glyph.ink.tint }),
                None => left_out.push(at),
            }
        }
    }
    left_out.sort();
    let unsure_inks = inks::unsure(&read, print.tint());
    Heights { read: read.into_iter().map(|cell| cell.digit).collect(), left_out, unsure_inks }
}
