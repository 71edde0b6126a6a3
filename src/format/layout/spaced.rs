//! Frames in which every blank is a space, so that a number's position alone says what it is.

use itertools::Itertools;

use super::frame::{Found, Frame, Placed};
use crate::format::offer::{Fit, Offer, Premise};
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::line::{is_bar, screen_width};
use crate::format::sheet::{Row, Sheet};

/// How far apart the cells stand.
#[derive(Clone, Copy)]
struct Lattice {
    /// From one column of the grid to the next.
    pitch: isize,
    /// How many more columns, and how many more lines, lie between the grid and its clues.
    side_gap: isize,
    line_gap: isize,
}

/// The "Copy" of Simon Tatham's Towers.
const TOWERS: Lattice = Lattice { pitch: 2, side_gap: 1, line_gap: 1 };

const PLAIN: Lattice = Lattice { pitch: 2, side_gap: 0, line_gap: 0 };

/// With the clues hard against a grid that has no givens.
const HOLLOW: Lattice = Lattice { side_gap: -1, ..PLAIN };

/// With a box between the clues and the grid.
const BOXED: Lattice = Lattice { side_gap: 2, ..PLAIN };

const WIDE: [Lattice; 2] = [Lattice { pitch: 3, ..PLAIN }, Lattice { pitch: 4, ..PLAIN }];

/// Each cell is one digit.
const LARGEST: isize = 9;

pub(super) fn offers<'a>(sheet: &Sheet<'a>, options: &ReadOptions) -> Vec<Offer<Record>> {
    let words = |(row, line): (isize, &Row<'a>)| {
        line.cells().map(|word| Placed { row, column: line.column_of(word), word }).collect_vec()
    };
    if sheet.is_list() || sheet.has_blank_marks() {
        return Vec::new();
    }
    let widths = sheet.lines.iter().map(|line| screen_width(line.text)).collect();
    let text = Text { lines: &sheet.lines, words: (0..).zip(&sheet.lines).flat_map(words).collect(), widths };
    if text.words.iter().any(|word| word.word.chars().count() > 1) {
        return Vec::new();
    }
    let is_hollow = |Found(fit, frame): &Found| {
        *fit == Fit::Aligned && frame.as_ref().is_ok_and(|frame| frame.inside().all(str::is_empty))
    };
    let roomy = WIDE.into_iter().chain(sheet.text.contains(is_bar).then_some(BOXED));
    let rare = text.frames(HOLLOW).into_iter().filter(is_hollow).chain(roomy.flat_map(|lattice| text.frames(lattice)));
    let as_towers = |found: Found<'a>| {
        (if found.0 == Fit::Exact || !text.is_solid() { Premise::TowersSpacing } else { Premise::None }, found)
    };
    (text.frames(TOWERS).into_iter().map(as_towers))
        .chain(text.frames(PLAIN).into_iter().map(|found| (Premise::None, found)))
        .chain(rare.map(|found| (Premise::RareSpacing, found)))
        .filter_map(|(premise, found)| Some(Offer { premise, ..found.offer(sheet, options)? }))
        .collect()
}

struct Text<'t, 'a> {
    lines: &'t [Row<'a>],
    /// At their line and screen column.
    words: Vec<Placed<'a>>,
    widths: Vec<isize>,
}

/// Where a frame lies in the text.
#[derive(Clone, Copy)]
struct Placement {
    lattice: Lattice,
    size: isize,
    top: isize,
    left: isize,
}

impl Placement {
    fn bottom(self) -> isize {
        self.top + self.size + 1 + 2 * self.lattice.line_gap
    }

    fn right_edge(self) -> isize {
        self.left + self.lattice.pitch * (self.size + 1) + 2 * self.lattice.side_gap + 1
    }

    fn place<'a>(self, word: &Placed<'a>) -> Option<Placed<'a>> {
        let row = index_along(word.row - self.top, 1, self.lattice.line_gap, self.size)?;
        let column = index_along(word.column - self.left, self.lattice.pitch, self.lattice.side_gap, self.size)?;
        Some(Placed { row, column, ..*word })
    }
}

impl<'a> Text<'_, 'a> {
    fn frames(&self, lattice: Lattice) -> Vec<Found<'a>> {
        let mut found = Vec::new();
        let (Some(first), Some(last)) = (self.words.first(), self.words.last()) else { return found };
        // The wide lattices fit too much as it is, without taking any first column for the left clues.
        let indent =
            self.words.iter().map(|word| word.column).min().filter(|_| lattice.pitch == PLAIN.pitch).unwrap_or(0);
        let widest = self.widths.iter().copied().max().unwrap_or(0);
        for size in 2..=LARGEST {
            let at_origin = Placement { lattice, size, top: 0, left: 0 };
            // A frame with no clue on its left may still be indented, which shows if its lines are padded.
            let lefts = [0, indent, widest - at_origin.right_edge()].into_iter().filter(|&left| left >= 0).unique();
            for (left, top) in lefts.cartesian_product(last.row - at_origin.bottom()..=first.row) {
                let placement = Placement { top, left, ..at_origin };
                let cells: Option<Vec<Placed>> = self.words.iter().map(|word| placement.place(word)).collect();
                let frame = cells.and_then(|cells| Frame::over(&cells, (0, 0), size as usize));
                let fit = || {
                    self.fit(placement).filter(|&fit| {
                        fit == Fit::Exact
                            || fit == Fit::Aligned && self.is_solid() && lattice.pitch > PLAIN.pitch
                            || [0, indent].contains(&left)
                    })
                };
                found.extend(frame.and_then(|frame| frame.found(fit()?)));
            }
        }
        found
    }

    fn is_padded(&self) -> bool {
        self.lines.iter().any(|line| line.text.ends_with(' '))
    }

    /// Whether the lines from the first to the last that have anything are padded to one width. Towers pads no gaps.
    fn is_solid(&self) -> bool {
        let widths = self.widths.iter().skip_while(|&&width| width == 0).collect_vec();
        self.is_padded() && widths.into_iter().rev().skip_while(|&&width| width == 0).all_equal()
    }

    /// Whether the line is this wide, or is the last and may have been. Many programs strip the end of a text.
    fn has_width(&self, line: isize, width: isize) -> bool {
        let is_stripped = |line: usize| line + 1 == self.lines.len() && !self.lines[line].text.ends_with(' ');
        let found = usize::try_from(line).ok().and_then(|line| Some((line, *self.widths.get(line)?)));
        found.is_some_and(|(line, found)| found == width || (1..width).contains(&found) && is_stripped(line))
    }

    /// Towers copies its lines of clues 2N + 2 wide and its rows 2N + 5, which leaves no doubt of N. Blank lines may
    /// have been stripped off the end.
    fn is_copied(&self, at: Placement) -> bool {
        let has_widths = |more: isize| {
            let clues = at.right_edge() - 3 + more;
            let rows = at.right_edge() + more;
            let is_lost = |line: isize| line >= self.lines.len() as isize;
            self.has_width(at.top, clues)
                && (at.top + 2..at.bottom() - 1).all(|line| is_lost(line) || self.has_width(line, rows))
                && (is_lost(at.bottom()) || self.has_width(at.bottom(), clues))
        };
        // Markdown keeps a line break by two more spaces.
        at.lattice.line_gap > 0
            && self.lines.len() as isize > at.top + 3
            && self.is_padded()
            && (has_widths(0) || has_widths(2))
    }

    /// `None` for a lone line of numbers, which is a list of clues rather than what is left of a frame.
    fn fit(&self, at: Placement) -> Option<Fit> {
        if self.is_copied(at) {
            return Some(Fit::Exact);
        }
        let written = || self.words.iter().map(|word| word.row).dedup();
        // Lines that kept their trailing spaces show the frame's width, and which blank lines are part of it.
        let widest = written().map(|line| self.widths[line as usize]).max()?;
        let is_complete = if self.is_padded() && written().all(|line| self.has_width(line, widest)) {
            let [above, top, bottom, below] =
                [at.top - 1, at.top, at.bottom(), at.bottom() + 1].map(|line| self.has_width(line, widest));
            widest == at.right_edge() && top && bottom && !above && !below
        } else {
            at.top >= 0 && at.bottom() < self.lines.len() as isize
        };
        let may_be_list =
            written().count() == 1 && self.words.len() >= 4 && self.words[0].column == 0 && !self.is_padded();
        match is_complete {
            true => (!may_be_list).then_some(Fit::Aligned),
            false => (written().count() > 1).then_some(Fit::Trimmed),
        }
    }
}

/// Which of the frame's N + 2 cells is at this offset, if any.
fn index_along(offset: isize, pitch: isize, gap: isize, size: isize) -> Option<isize> {
    let past_gap = offset - gap;
    match offset {
        0 => Some(0),
        _ if past_gap == (size + 1) * pitch + gap => Some(size + 1),
        _ => Some(past_gap / pitch).filter(|index| past_gap % pitch == 0 && (1..=size).contains(index)),
    }
}
