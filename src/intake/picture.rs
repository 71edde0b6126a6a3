//! A picture of a puzzle as a record.

use itertools::Itertools;

use super::evidence::Solutions;
use crate::format::{ReadOptions, Record};
use crate::picture::scan::{self, Digit, Pixels, Place, Sighting};
use crate::puzzle::{Grid, Puzzle, Queens, Rules, Skyscrapers};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note, Remedy};

/// With more digits in doubt, some choice among them would have one solution by chance.
const MOST_TO_CHOOSE: usize = 3;

impl Record {
    /// Fails if a picture has over 51 million pixels. Ask before decoding it.
    pub fn ensure_screenshot_size(width: usize, height: usize) -> Result<()> {
        scan::ensure_size(width, height)
    }

    /// Finds Skyscrapers, or queens with regions, in a screenshot or a photograph. `rgba` has four bytes for each
    /// pixel, row by row, as a browser's canvas gives them.
    ///
    /// The player's digits, crowns and crosses become [`entries`](Self::entries). A picture that leaves much doubt is
    /// refused. The [`notes`](Self::notes) name each doubtful place. A puzzle that does not have exactly one solution
    /// comes with a [`doubt`](Self::doubt).
    pub fn from_screenshot(width: usize, height: usize, rgba: &[u8], options: ReadOptions) -> Result<Self> {
        read(Pixels::new::<4>(width, height, rgba)?, options)
    }
}

pub(super) fn read(pixels: Pixels, options: ReadOptions) -> Result<Record> {
    if let Some(format) = options.format {
        return Err(Error::Invalid(format!("expected the {format} format, and this is a picture")));
    }
    let (sighting, mut notes) = scan::find_puzzle(pixels)?;
    let (puzzle, entries) = match sighting {
        Sighting::Queens { regions, pieces } => {
            let entries = pieces.to_grid(options.queens(regions.size())?.size());
            (Queens::from(regions).into(), entries)
        }
        Sighting::Skyscrapers { size, mut digits } => {
            let blank = options.skyscrapers(size, Rules::default())?;
            let is_unique =
                |digits: &[Digit]| filled(&blank, digits).is_ok_and(|(puzzle, _)| Solutions::of(&puzzle).is_one());
            notes.extend(settle(&mut digits, is_unique));
            filled(&blank, &digits)?
        }
    };
    let solutions = Solutions::of(&puzzle);
    let mut doubt = None;
    if !solutions.is_one() {
        let finding = format!("the board as read from the picture {}", solutions.in_words());
        let cause = format!("{finding}, so it may have been misread");
        doubt = Some(Box::new(Note::new(Code::Doubtful, cause).settled_by([Remedy::ShowReading])));
        notes.push(Note::new(Code::Improper, finding));
    }
    // Once is enough to say how to see what was read.
    let last = notes.pop().map(|note| note.settled_by([Remedy::ShowReading]));
    let entries = Some(entries).filter(|entries| !entries.is_empty());
    Ok(Record { entries, doubt, ..Record::new(puzzle) }.noting(notes.into_iter().chain(last)))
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

/// Takes the second reading of some doubtful digits, if that and no other choice gives one solution. Each doubtful
/// digit gets a note, whichever way it is read.
fn settle(digits: &mut [Digit], is_unique: impl Fn(&[Digit]) -> bool) -> Vec<Note> {
    let is_open = |digit: &Digit| digit.second.is_some() && !matches!(digit.place, Place::Entry(_));
    let open = digits.iter().positions(is_open).collect_vec();
    let changed = |choice: &[usize]| {
        let second = |(index, &digit): (usize, &Digit)| match digit.second {
            Some(value) if choice.contains(&index) => Digit { value, second: Some(digit.value), ..digit },
            _ => digit,
        };
        digits.iter().enumerate().map(second).collect_vec()
    };
    let mut chosen = Vec::new();
    if (1..=MOST_TO_CHOOSE).contains(&open.len()) && !is_unique(digits) {
        let proper = open.into_iter().powerset().skip(1).filter(|choice| is_unique(&changed(choice)));
        chosen = proper.exactly_one().unwrap_or_default();
    }
    let settled = changed(&chosen);
    digits.copy_from_slice(&settled);
    let note = |(index, Digit { place, value, second, .. }): (usize, &Digit)| {
        let text = match second {
            Some(first) if chosen.contains(&index) => {
                format!("{place} looks like {first} or {value}, and was taken for {value}, which gives one solution")
            }
            Some(second) => format!("{place} was read as {value}, and may be {second}"),
            None => format!("{place} was read as {value}, and is not clear"),
        };
        Note::new(Code::Doubtful, text)
    };
    digits.iter().enumerate().filter(|(_, digit)| !digit.is_clear).map(note).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Side;

    #[test]
    fn the_solver_chooses_only_between_close_readings_and_only_if_one_fits() {
        let clue = |index, value, second: Option<usize>| Digit {
            place: Place::Clue(Side::Top, index),
            value,
            is_clear: second.is_none(),
            second,
        };
        let settled = |fitting: &[[usize; 3]]| {
            let mut digits = [clue(0, 1, None), clue(1, 3, Some(8)), clue(2, 5, Some(6))];
            let values = |digits: &[Digit]| digits.iter().map(|digit| digit.value).collect_vec();
            let notes = settle(&mut digits, |digits| fitting.iter().any(|fit| values(digits) == fit));
            (values(&digits), notes.into_iter().map(|note| note.text).collect_vec())
        };
        let (values, notes) = settled(&[[1, 8, 5]]);
        assert_eq!(values, [1, 8, 5]);
        assert!(notes[0].contains("looks like 3 or 8, and was taken for 8") && notes[1].contains("may be 6"));
        for fitting in [&[[1, 8, 5], [1, 3, 6]][..], &[[1, 3, 5], [1, 8, 5]], &[[7, 3, 5]]] {
            assert_eq!(settled(fitting).0, [1, 3, 5]);
        }
    }
}
