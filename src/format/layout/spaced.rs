//! Frames in which every blank is a space, so that a number's position alone says what it is.

use itertools::Itertools;

use super::frame::{Found, Frame, Placed};
use crate::format::decide::Fit;
use crate::format::options::ReadOptions;
use crate::format::sheet::line::screen_width;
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

/// With the clues hard against the grid; with a box between them; and with wider cells.
const OTHERS: [Lattice; 4] = [
    Lattice { side_gap: -1, ..PLAIN },
    Lattice { side_gap: 2, ..PLAIN },
    Lattice { pitch: 3, ..PLAIN },
    Lattice { pitch: 4, ..PLAIN },
];

/// Each cell is one digit.
const LARGEST: isize = 9;

pub(super) fn frames<'a>(sheet: &Sheet<'a>, options: &ReadOptions) -> Vec<Found<'a>> {
    let words = |(row, line): (isize, &Row<'a>)| {
        line.cells().map(|word| Placed { row, column: line.column_of(word), word }).collect_vec()
    };
    if sheet.is_list() || sheet.has_blank_marks() {
        return Vec::new();
    }
    let text = Text { lines: &sheet.lines, words: (0..).zip(&sheet.lines).flat_map(words).collect() };
    if text.words.iter().any(|word| word.word.chars().count() > 1) {
        return Vec::new();
    }
    let mut found = text.frames(TOWERS);
    let is_sound = |Found(fit, frame): &&Found| {
        (*fit == Fit::Exact || !text.is_solid())
            && frame.as_ref().is_ok_and(|frame| frame.puzzle(sheet, options).is_ok())
    };
    let as_towers = found.iter().filter(is_sound).map(|found| found.0).max();
    found.extend(text.frames(PLAIN));
    // Whatever Towers copies also fits a larger frame with its clues hard against it, so the others cannot outrank it.
    if as_towers < Some(Fit::Aligned) {
        let others = OTHERS.into_iter().flat_map(|lattice| text.frames(lattice));
        found.extend(others.map(|Found(fit, frame)| Found(as_towers.unwrap_or(fit), frame)));
    }
    found
}

struct Text<'t, 'a> {
    lines: &'t [Row<'a>],
    /// At their line and screen column.
    words: Vec<Placed<'a>>,
}

impl<'a> Text<'_, 'a> {
    fn frames(&self, lattice: Lattice) -> Vec<Found<'a>> {
        let mut found = Vec::new();
        let (Some(first), Some(last)) = (self.words.first(), self.words.last()) else { return found };
        let indent = self.words.iter().map(|word| word.column).min().unwrap_or(0);
        for size in 2..=LARGEST {
            let height = size + 2 + 2 * lattice.line_gap;
            for top in last.row + 1 - height..=first.row {
                for left in
                    [0, indent].into_iter().chain(self.copied_at(top, size).filter(|_| lattice.line_gap > 0)).unique()
                {
                    let place = |word: &Placed<'a>| {
                        let row = index_along(word.row - top, 1, lattice.line_gap, size)?;
                        let column = index_along(word.column - left, lattice.pitch, lattice.side_gap, size)?;
                        Some(Placed { row, column, ..*word })
                    };
                    let cells: Option<Vec<Placed>> = self.words.iter().map(place).collect();
                    let frame = cells.and_then(|cells| Frame::over(&cells, (0, 0), size as usize));
                    found.extend(frame.and_then(|frame| frame.found(self.fit(lattice, (top, left), size)?)));
                }
            }
        }
        found
    }

    /// Whether the lines from the first to the last that have anything are padded to one width. Towers pads no gaps.
    fn is_solid(&self) -> bool {
        let widths =
            self.lines.iter().map(|line| screen_width(line.text)).skip_while(|&width| width == 0).collect_vec();
        widths.into_iter().rev().skip_while(|&width| width == 0).all_equal()
            && self.lines.iter().any(|line| line.text.ends_with(' '))
    }

    fn width_of(&self, line: isize) -> Option<isize> {
        self.lines.get(usize::try_from(line).ok()?).map(|line| screen_width(line.text))
    }

    /// The indent of an untrimmed copy from Towers with this size and first line, if that is what the text has. Its
    /// lines of clues are 2N + 2 wide and its rows 2N + 5, which leaves no doubt of N.
    fn copied_at(&self, top: isize, size: isize) -> Option<isize> {
        let indent =
            (top + 2..top + 2 + size).map(|line| self.width_of(line)).all_equal_value().ok()?? - (2 * size + 5);
        let has_clues = [top, top + size + 3].iter().all(|&line| self.width_of(line) == Some(indent + 2 * size + 2));
        (indent >= 0 && has_clues).then_some(indent)
    }

    /// `None` for a lone line of numbers, which is a list of clues rather than what is left of a frame.
    fn fit(&self, lattice: Lattice, (top, left): (isize, isize), size: isize) -> Option<Fit> {
        if lattice.line_gap > 0 && self.copied_at(top, size) == Some(left) {
            return Some(Fit::Exact);
        }
        let (bottom, width) =
            (top + size + 1 + 2 * lattice.line_gap, lattice.pitch * (size + 1) + 2 * lattice.side_gap + 1);
        let written = || self.words.iter().map(|word| word.row).dedup();
        // Lines that kept their trailing spaces show the frame's width, and which blank lines are part of it.
        let is_padded = written().any(|line| self.lines[line as usize].text.ends_with(' '));
        let padded_width =
            written().map(|line| self.width_of(line)).all_equal_value().ok().flatten().filter(|_| is_padded);
        let has_line =
            |line| self.width_of(line).is_some_and(|found| padded_width.is_none_or(|padded| found == padded));
        let is_complete = has_line(top) && has_line(bottom) && padded_width.is_none_or(|padded| padded == left + width);
        match written().count() {
            1 => {
                (is_complete && (is_padded || self.words[0].column > 0 || self.words.len() < 4)).then_some(Fit::Aligned)
            }
            _ => Some(if is_complete { Fit::Aligned } else { Fit::Trimmed }),
        }
    }
}

/// Which of the frame's N + 2 cells is at this offset, if any.
fn index_along(offset: isize, pitch: isize, gap: isize, size: isize) -> Option<isize> {
    (0..size + 2).find(|&index| offset == index * pitch + gap * (isize::from(index > 0) + isize::from(index > size)))
}
