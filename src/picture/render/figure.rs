//! One board of a book, with its caption. All lengths are in millimetres.

use std::io::{self, Write};

use super::drawing::inked;
use super::pages::{Arrangement, Need};
use super::pen::{CELL, Pen};
use super::rules;
use super::shown::{ShownPuzzle, escaped};
use crate::puzzle::{Kind, Puzzle};
use crate::support::id::Id;

/// The heights of a caption's first line, and of each line of a reminder under it.
const CAPTION: f64 = 6.0;
const REMINDER: f64 = 3.4;

/// A board with room to spare leaves some, so that its clues are not taken for its neighbour's.
const SHARE_OF_ROOM: f64 = 0.92;

/// The least that a cell can measure with a digit in it that a press accepts.
const SMALLEST_CELL: f64 = 3.4;

/// A reminder has at least this many letters to a line.
const LETTERS_PER_LINE: usize = 42;

#[derive(Clone, Copy)]
pub(super) struct Figure<'a> {
    pub shown: &'a ShownPuzzle,
    /// The index of a solution, or `None` for the bare puzzle.
    pub solution: Option<usize>,
    /// Whether the book has other kinds of puzzle too.
    pub names_its_kind: bool,
}

impl Figure<'_> {
    /// The least and the most that a cell should measure: room for pencil marks, for a cross, or for a printed digit.
    fn cell(self) -> (f64, f64) {
        match (self.solution, self.shown.puzzle.kind()) {
            (None, Kind::Skyscrapers) => (10.0, 17.0),
            (None, Kind::Queens) => (8.0, 14.0),
            (Some(_), _) => (4.2, 5.5),
        }
    }

    fn cells_across(self) -> f64 {
        inked(&self.shown.puzzle).len() as f64 / CELL as f64
    }

    fn reminder(self) -> String {
        if self.solution.is_none() { rules::reminder(&self.shown.puzzle) } else { String::new() }
    }

    pub fn need(self) -> Need {
        let lines = self.reminder().chars().count().div_ceil(LETTERS_PER_LINE);
        Need { side: self.cell().0 * self.cells_across(), caption: CAPTION + REMINDER * lines as f64 }
    }

    /// What it needs if there is to be no room for writing.
    pub fn least_need(self) -> Need {
        Need { side: SMALLEST_CELL * self.cells_across(), ..self.need() }
    }

    fn caption(self) -> String {
        let ShownPuzzle { puzzle, id, grade, solutions, number } = self.shown;
        match self.solution {
            Some(index) if solutions.len() > 1 => format!("<b>{number}</b> {} of {}", index + 1, solutions.len()),
            Some(_) => format!("<b>{number}</b>"),
            None => {
                let details = grade.iter().map(|grade| grade.to_string()).chain(id.as_ref().and_then(name_for_readers));
                let kind =
                    if self.names_its_kind { format!(" {}", rules::name_of_kind(puzzle)) } else { String::new() };
                details.fold(format!("<b>{number}</b> {0}×{0}{kind}", puzzle.size()), |caption, detail| {
                    caption + " · " + &detail
                })
            }
        }
    }

    pub fn write(self, page: Arrangement, is_mono: bool, out: &mut dyn Write) -> io::Result<()> {
        let (least, most) = self.cell();
        let side =
            (page.side * SHARE_OF_ROOM).clamp(least * self.cells_across(), most * self.cells_across()).min(page.side);
        // Rounded down, so that a row always fits.
        let share = (1000 / page.columns) as f64 / 10.0;
        writeln!(out, "<figure style=\"width:{share}%\">\n<figcaption><div>{}</div>", self.caption())?;
        if let reminder = self.reminder()
            && !reminder.is_empty()
        {
            writeln!(out, "<small>{reminder}</small>")?;
        }
        let name = if self.solution.is_some() { "Solution" } else { "Puzzle" };
        let cell = side / self.cells_across();
        let opening = svg_opening(&self.shown.puzzle, side, &format!("{name} {}", self.shown.number));
        writeln!(out, "</figcaption>\n{opening}")?;
        let pen = match self.solution {
            // One drawing of the board may serve solutions on pages of other sizes.
            Some(_) => Pen { is_mono: true, printed_cell: Some(cell.min(least)) },
            None => Pen { is_mono, printed_cell: Some(cell) },
        };
        self.shown.write_shapes(self.solution, pen, out)?;
        writeln!(out, "</svg>\n</figure>")
    }
}

pub(super) fn svg_opening(puzzle: &Puzzle, side: f64, title: &str) -> String {
    let inked = inked(puzzle);
    let view = format!("{0} {0} {1} {1}", inked.start, inked.len());
    format!("<svg role=\"img\" viewBox=\"{view}\" style=\"width:{side:.1}mm\">\n<title>{title}</title>")
}

/// A number, or one word that ends in `-` or `_` and a number, is a catalogue's name for a puzzle and no reader's.
fn name_for_readers(id: &Id) -> Option<String> {
    let name = id.to_string();
    let stem = name.trim_end_matches(|mark: char| mark.is_ascii_digit());
    let is_serial = stem.is_empty() || stem.len() < name.len() && stem.ends_with(['-', '_']) && !stem.contains(' ');
    (!is_serial).then(|| escaped(&name))
}
