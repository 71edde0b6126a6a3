//! A picture of a puzzle as a record.

mod choice;

use itertools::Itertools;

use self::choice::Settled;
use super::evidence::Solutions;
use crate::format::{ReadOptions, Record};
use crate::picture::scan::{self, Digit, Pixels, Place, Sighting};
use crate::puzzle::{Grid, Puzzle, Queens, Rules, Skyscrapers};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note, Remedy};

impl Record {
    /// Fails if a picture has over 51 million pixels. Ask before decoding it.
    pub fn ensure_screenshot_size(width: usize, height: usize) -> Result<()> {
        scan::ensure_size(width, height)
    }

    /// Finds Skyscrapers, or queens with regions, in a screenshot or a photograph. `rgba` has four bytes for each
    /// pixel, row by row, as a browser's canvas gives them.
    ///
    /// The player's digits, crowns and crosses become [`entries`](Self::entries). A picture that leaves much doubt is
    /// refused. One that may show another puzzle than was read, as when that does not have exactly one solution, comes
    /// with a [`doubt`](Self::doubt). The [`notes`](Self::notes) name each doubtful place.
    pub fn from_screenshot(width: usize, height: usize, rgba: &[u8], options: ReadOptions) -> Result<Self> {
        read(Pixels::new::<4>(width, height, rgba)?, options)
    }

    /// The board that [`from_screenshot`](Self::from_screenshot) reads, cropped and seen straight on, to show beside
    /// the reading. It is a square of `side` pixels, in the same form. Skyscrapers has a rim of one cell, and queens of
    /// a quarter of a cell.
    pub fn straighten_screenshot(width: usize, height: usize, rgba: &[u8], side: usize) -> Result<Vec<u8>> {
        scan::ensure_size(side, side)?;
        scan::straighten(Pixels::new::<4>(width, height, rgba)?, side)
    }
}

pub(super) fn read(pixels: Pixels, options: ReadOptions) -> Result<Record> {
    if let Some(format) = options.format {
        return Err(Error::Invalid(format!("expected the {format} format, and this is a picture")));
    }
    if options.rules.sums {
        let cause = "sums of heights are not read from a picture, since they may have two digits; type the puzzle";
        return Err(Error::Refused(cause.into()));
    }
    let (sighting, mut notes) = scan::find_puzzle(pixels)?;
    let (puzzle, entries, solutions) = match sighting {
        Sighting::Queens { regions, pieces } => {
            let entries = pieces.to_grid(options.queens(regions.size())?.size());
            let puzzle = Queens::from(regions).into();
            let solutions = Solutions::of(&puzzle);
            (puzzle, entries, solutions)
        }
        Sighting::Skyscrapers { size, digits, unsure_inks } => {
            let blank = options.skyscrapers(size, Rules::default())?;
            let solve =
                |digits: &[Digit]| filled(&blank, digits).map_or(Solutions::None, |(puzzle, _)| Solutions::of(&puzzle));
            let Settled { digits, solutions, notes: on_digits } = choice::settle(digits, &unsure_inks, solve);
            notes.extend(on_digits);
            let (puzzle, entries) = filled(&blank, &digits)?;
            (puzzle, entries, solutions)
        }
    };
    if !solutions.is_one() {
        notes.push(Note::new(Code::Improper, format!("the board as read from the picture {}", solutions.in_words())));
    }
    let doubt = doubt_from(&notes).map(Box::new);
    let unread_work = unread_work(&notes);
    // Once is enough to say how to see what was read.
    let last = notes.pop().map(|note| note.settled_by([Remedy::ShowReading]));
    let entries = Some(entries).filter(|entries| !entries.is_empty());
    Ok(Record { entries, doubt, unread_work, ..Record::new(puzzle) }.noting(notes.into_iter().chain(last)))
}

/// All the notes that forbid an answer, as one.
fn doubt_from(notes: &[Note]) -> Option<Note> {
    let is_grave = |note: &&Note| matches!(note.code, Code::Doubtful | Code::Improper);
    let causes = notes.iter().filter(is_grave).map(|note| &note.text).join("; ");
    let text = format!(
        "this picture may not show the puzzle that was read: {causes}; correct the reading, or type the puzzle"
    );
    (!causes.is_empty()).then(|| Note::new(Code::Doubtful, text).settled_by([Remedy::ShowReading]))
}

/// A verdict on the rest would pass for one on all that the player wrote. `notes` are those of a picture.
pub(super) fn unread_work(notes: &[Note]) -> Option<Box<Note>> {
    let left_out = notes.iter().find(|note| note.code == Code::LeftOut)?;
    let text = format!("the work in this picture cannot be judged, since {}; type it in", left_out.text);
    Some(Box::new(Note::new(Code::Doubtful, text).settled_by([Remedy::SeparateWork])))
}

/// The puzzle, and the player's entries.
fn filled(blank: &Skyscrapers, digits: &[Digit]) -> Result<(Puzzle, Grid)> {
    let mut puzzle = blank.clone();
    let mut entries = Grid::empty(blank.size());
    for &Digit { place, value, .. } in digits {
        let height = || blank.cell_of(value as i64);
        match place {
            Place::Clue(side, index) => puzzle.set_clue(side, index, value),
            Place::Given(at) => height().and_then(|height| puzzle.set_given(at, height)),
            Place::Entry(at) => height().map(|height| entries[at] = height),
        }
        .map_err(|error| error.at(place))?;
    }
    Ok((puzzle.into(), entries))
}
