//! What all layouts of a Skyscrapers frame share: cells at known places, and a frame laid over them.

use itertools::Itertools;

use crate::format::offer::{Fit, Layout, Offer};
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::labels::side_in;
use crate::format::sheet::{Row, Sheet, lists};
use crate::format::tokens::{self, Mark};
use crate::puzzle::{Kind, Position, Rules, Side, Skyscrapers};
use crate::support::note::{Code, Note, Remedy};
use crate::support::source::{Blame, Fault, Parsed};

/// Room for a frame of the largest size, with blank rows or columns round it.
pub(super) const MOST_CELLS_ACROSS: usize = 4 * Skyscrapers::MAX_SIZE;

/// Room for those cells however they are spaced and quoted.
const LONGEST_ROW: usize = 20 * MOST_CELLS_ACROSS;

/// Whether the frame layouts need look at a sheet. `Err` is one that is like a frame, but too large for one.
pub(super) fn could_be(sheet: &Sheet, options: &ReadOptions) -> Parsed<bool> {
    let is_asked = options.kind == Some(Kind::Skyscrapers) || options.rules != Rules::default();
    let mut rows = sheet.rows().take(MOST_CELLS_ACROSS + 1);
    let has_numbers = || {
        sheet.cells().any(|cell| cell.contains(|mark: char| mark.is_numeric() && mark != '0' || "Pp".contains(mark)))
    };
    let has_queens_marks = || {
        sheet
            .cells()
            .any(|cell| cell.contains(|mark| tokens::is_queen(mark) || tokens::is_cross(mark) || "*#".contains(mark)))
    };
    if options.kind == Some(Kind::Queens)
        || rows.any(|row| if row.is_list { side_in(row.label).is_some() } else { !row.label.is_empty() })
        || sheet.is_list() && ![1, sheet.lines.len()].contains(&lists::statements(sheet.text))
        || !is_asked && !has_numbers() && has_queens_marks()
    {
        return Ok(false);
    }
    let is_too_wide = |row: &Row| row.text.len() > LONGEST_ROW || row.cells().nth(Skyscrapers::MAX_SIZE + 2).is_some();
    match (sheet.rows().find(is_too_wide), sheet.rows().count()) {
        (Some(row), rows) if rows > Skyscrapers::MAX_SIZE || is_asked => {
            Err(Fault::new(row.text, format!("this frame is over the limit of {} for the size", Skyscrapers::MAX_SIZE)))
        }
        (too_wide, rows) => Ok(too_wide.is_none() && rows <= MOST_CELLS_ACROSS),
    }
}

/// A cell that is written out, at a row and column of the text's own lattice.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub row: isize,
    pub column: isize,
    pub word: &'a str,
}

/// N + 2 rows of N + 2 cells, empty where nothing is written.
pub(super) struct Frame<'a> {
    size: usize,
    cells: Vec<&'a str>,
}

/// What a layout sees: a frame that fits the sheet so well, or why none does.
pub(super) struct Found<'a>(pub Fit, pub Parsed<Frame<'a>>);

impl Found<'_> {
    /// `None` for a frame of another size than the one asked for.
    pub fn offer(self, sheet: &Sheet, options: &ReadOptions) -> Option<Offer<Record>> {
        let Self(fit, frame) = self;
        if frame.as_ref().is_ok_and(|frame| options.size.is_some_and(|size| size != frame.size)) {
            return None;
        }
        let read = |frame: Frame| {
            let note = frame.doubt(sheet, fit).filter(|_| options.size.is_none()).map(|doubt| {
                let text = format!("{doubt}, so the size {} is a guess", frame.size);
                Note::new(Code::Doubtful, text).settled_by([Remedy::Size(None)])
            });
            Ok(frame.record(sheet, options)?.noting(note))
        };
        Some(Layout::Frame.offer(fit, frame.and_then(read)))
    }
}

impl<'a> Frame<'a> {
    /// The frame with its top left corner at `origin`, unless a cell falls outside it or no frame has this size.
    pub fn over(cells: &[Placed<'a>], origin: (isize, isize), size: usize) -> Option<Self> {
        let within = |offset: isize| usize::try_from(offset).ok().filter(|&offset| offset < size + 2);
        let index = |cell: &Placed| Some(within(cell.row - origin.0)? * (size + 2) + within(cell.column - origin.1)?);
        if !(1..=Skyscrapers::MAX_SIZE).contains(&size) || cells.iter().any(|cell| index(cell).is_none()) {
            return None;
        }
        let mut frame = Self { size, cells: vec![""; (size + 2) * (size + 2)] };
        cells.iter().for_each(|cell| frame.cells[index(cell).unwrap_or(0)] = cell.word);
        Some(frame)
    }

    /// A corner may hold anything but a number, which would be a clue or a height out of place.
    pub fn number_in_corner(&self) -> Option<&'a str> {
        let corners = [0, self.size + 1].into_iter().cartesian_product([0, self.size + 1]);
        let mut words = corners.map(|(row, column)| self.cells[Position::new(row, column).index(self.size + 2)]);
        words.find(|word| matches!(Mark::of(word), Some(Mark::Number(_) | Mark::Park | Mark::Pencilled)))
    }

    /// Why the frame may not end where it seems to.
    fn doubt(&self, sheet: &Sheet, fit: Fit) -> Option<&'static str> {
        let clues = self.clues().collect_vec();
        if fit < Fit::Whole && clues.chunks(self.size).any(|side| side.iter().all(|clue| clue.is_empty())) {
            return Some("one side has no clue");
        }
        let is_at_margin = |row: &Row| row.text == row.start() && row.cells().nth(self.size).is_none();
        let outer = sheet.rows().take(1).chain(sheet.rows().next_back()).filter(is_at_margin).count();
        let is_stray = sheet.delimiter.is_none() && (outer == 1 && fit < Fit::Exact || outer == 2 && fit < Fit::Whole);
        is_stray.then_some("a line of clues starts at the margin")
    }

    /// The frame as a find, unless a corner rules it out.
    pub fn found(self, fit: Fit) -> Option<Found<'a>> {
        self.number_in_corner().is_none().then_some(Found(fit, Ok(self)))
    }

    /// In the order of [`Side::slots`].
    pub fn clues(&self) -> impl Iterator<Item = &'a str> + Clone {
        Side::slots(self.size).map(|slot| self.cells[tokens::frame_cell(slot, self.size)])
    }

    pub fn inside(&self) -> impl Iterator<Item = &'a str> {
        Position::all(self.size).map(|at| self.cells[Position::new(at.row + 1, at.column + 1).index(self.size + 2)])
    }

    fn record(&self, sheet: &Sheet, options: &ReadOptions) -> Parsed<Record> {
        let blank = options.skyscrapers(self.size, Rules::default()).blame(sheet.start())?;
        // Beside other blanks, or where there are parks, a cross would mean something else.
        let is_cross = |word: &str| word.parse().is_ok_and(tokens::is_cross);
        let are_blanks = self.cells.iter().any(|word| is_cross(word))
            && blank.rules().parks == 0
            && self.inside().all(|word| Mark::of(word) != Some(Mark::Blank));
        let plain = |word: &'a str| if are_blanks && is_cross(word) { &word[..0] } else { word };
        let record =
            tokens::filled(blank, Side::slots(self.size).zip(self.clues().map(plain)), self.inside().map(plain))?;
        Ok(record.noting(are_blanks.then(|| Note::new(Code::Assumed, "each X was read as a blank"))))
    }
}
