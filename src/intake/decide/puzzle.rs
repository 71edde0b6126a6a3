//! From the layouts' offers to one puzzle, or to the words for why there is not one.

use itertools::Itertools;

use super::premises;
use super::sense::{self, Sense};
use super::shape::{self, Decision};
use crate::format::Format;
use crate::format::ReadOptions;
use crate::format::Record;
use crate::format::layout::{clues, regions, solved};
use crate::format::notation::header::Header;
use crate::format::offer::{Fit, Layout, Offer};
use crate::format::passed_over::not_a_puzzle;
use crate::format::sheet::{Sheet, labels};
use crate::format::tokens;
use crate::puzzle::{Kind, Puzzle, Skyscrapers};
use crate::support::note::Remedy;
use crate::support::source::{Fault, Parsed};

const WRITE_IT_OUT: &str = "; write `.` for each missing clue and empty cell, and leave no blank rows round the frame";

/// For the text of one record, without its header.
pub(in crate::intake) fn decide(text: &str, options: &ReadOptions) -> Decision<Record> {
    let mut sheet = Sheet::new(text);
    let unread = match labels::put_in_order(&mut sheet.lines) {
        Ok(unread) => unread,
        Err(fault) => return Decision::Faulty(Layout::Rows, fault),
    };
    let mut offers = premises::offers(&sheet, options);
    offers.extend(
        solved::offer(&sheet, options).filter(is_nearly_latin).into_iter().chain(regions::offer(text, options)),
    );
    if *options == ReadOptions::default() && has_foreign_numbers(&sheet) {
        offers.retain(|offer| offer.reading.is_ok());
    }
    let offers = offers.into_iter().map(|offer| of_the_format_asked(offer, &sheet, options.format)).collect();
    match shape::best(sense::weigh(offers, sheet.start(), options), |one, other| one.puzzle == other.puzzle) {
        Decision::One { layout: Layout::Clues, reading, .. } if may_be_regions(&reading, text, options) => {
            Decision::Faulty(Layout::Clues, clues_or_regions(&sheet))
        }
        Decision::One { layout, fit, reading } => {
            Decision::One { layout, fit, reading: reading.noting(unread).guessed_under(options) }
        }
        other => other,
    }
}

/// For a line in a batch of lists. A sound list needs no other layout, which would take most of the time.
pub(in crate::intake) fn decide_in_batch(text: &str, options: &ReadOptions) -> Decision<Record> {
    let sheet = Sheet::new(text);
    match clues::offer(&sheet, options).map(|offer| of_the_format_asked(offer, &sheet, options.format)) {
        Some(Offer { layout, fit: fit @ Fit::Whole, reading: Ok(list), .. })
            if Sense::of(&list.puzzle) == Sense::Sound =>
        {
            Decision::One { layout, fit, reading: list.guessed_under(options) }
        }
        _ => match decide(text, options) {
            Decision::One { layout: Layout::Regions, .. } => Decision::Faulty(Layout::Clues, clues_or_regions(&sheet)),
            other => other,
        },
    }
}

fn clues_or_regions(sheet: &Sheet) -> Fault {
    let kinds = [Kind::Queens, Kind::Skyscrapers].map(|kind| Remedy::Kind(kind.name()));
    Fault::doubt(sheet.start(), "this can be queens with regions, or the clues of a Skyscrapers puzzle", kinds)
}

/// Whether a list of clues that break the rules would be a proper board of regions.
fn may_be_regions(list: &Record, text: &str, options: &ReadOptions) -> bool {
    let as_regions = || regions::offer(text, &options.kind(Kind::Queens))?.reading.ok();
    *options == ReadOptions::default()
        && Sense::of(&list.puzzle) != Sense::Sound
        && as_regions().is_some_and(|board| Sense::of(&board.puzzle) == Sense::Sound)
}

/// The record, if regions are the best reading of this text.
pub(in crate::intake) fn as_regions(text: &str, options: &ReadOptions) -> Option<Parsed<Record>> {
    let (Header { id, options, has_regions }, body) = Header::split(text, options).ok()?;
    let offer = if has_regions { regions::stated(body, &options) } else { regions::offer(body, &options)? };
    // Nothing else is made of letters.
    let decision = match offer.fit {
        Fit::Exact => shape::best(sense::weigh(vec![offer], body, &options), |_, _| true),
        _ => decide(body, &options),
    };
    matches!(decision, Decision::One { layout: Layout::Regions, .. } | Decision::Faulty(Layout::Regions, _))
        .then(|| Ok(Record { id, ..conclude(decision, body)? }.guessed_under(&options)))
}

/// A slip is better shown as a clash than as a broken frame. But four rows may be the clues of four sides, which can
/// come close to a Latin square, though no solvable set of clues is one.
fn is_nearly_latin(offer: &Offer<Record>) -> bool {
    let Ok(Record { puzzle: Puzzle::Skyscrapers(grid), .. }) = &offer.reading else { return false };
    sense::lines_with_repeats(grid.givens().filled()) <= if grid.size() == 4 { 0 } else { (grid.size() / 2).max(2) }
}

/// Whether many of the numbers in its long rows are too large for any puzzle. No layout's complaint would then help.
fn has_foreign_numbers(sheet: &Sheet) -> bool {
    /// Enough to tell.
    const LOOKED_AT: usize = 200;
    // In a short row they may be clues that are run together.
    let cells = sheet.rows().filter(|row| row.cells().nth(4).is_some()).flat_map(|row| row.cells()).take(LOOKED_AT);
    let is_foreign =
        |cell: &&str| tokens::unquoted(cell).parse().is_ok_and(|number: f64| number > Skyscrapers::MAX_SIZE as f64);
    3 * cells.clone().filter(is_foreign).count() > cells.count()
}

fn of_the_format_asked(offer: Offer<Record>, sheet: &Sheet, asked: Option<Format>) -> Offer<Record> {
    let formats: &[Format] = match offer.layout {
        Layout::Clues => &[Format::Rush01, Format::Codewars],
        Layout::PuzzleKit => &[Format::PuzzleKit],
        _ => &[Format::Text],
    };
    match (asked.filter(|asked| !formats.contains(asked)), &offer.reading) {
        (None, _) => Offer { reading: offer.reading.map(|record| Record { read_as: formats[0], ..record }), ..offer },
        (Some(asked), Ok(_)) => {
            offer.layout.offer(Fit::CLOSE, Err(Fault::new(sheet.start(), asked.expected_for(formats[0]))))
        }
        (Some(_), Err(_)) => Offer { fit: Fit::Miss(0), ..offer },
    }
}

/// The one reading, or the words for why there is not one. `place` is where the record starts.
pub(in crate::intake) fn conclude(decision: Decision<Record>, place: &str) -> Parsed<Record> {
    let readings = match decision {
        Decision::One { reading, .. } => return Ok(reading),
        Decision::Faulty(_, fault) => return Err(fault),
        Decision::Unknown => return Err(not_a_puzzle(place)),
        Decision::Several { readings, .. } => readings,
    };
    let name = |(layout, record): &(Layout, Record)| {
        let name = match layout {
            Layout::Board => "a queens board",
            Layout::Regions => "queens with regions",
            Layout::Frame => "a Skyscrapers frame",
            _ => "the clues of a Skyscrapers puzzle",
        };
        (record.puzzle.size(), name)
    };
    let puzzles = || readings.iter().map(|(_, record)| &record.puzzle);
    let remedies = if !puzzles().map(Puzzle::kind).all_equal() {
        [Kind::Queens, Kind::Skyscrapers].map(|kind| Remedy::Kind(kind.name())).into()
    } else if !puzzles().map(Puzzle::size).all_equal() {
        // A size that still leaves two readings would settle nothing.
        let settling = puzzles().map(Puzzle::size).sorted().dedup_with_count().filter(|&(readings, _)| readings == 1);
        settling.map(|(_, size)| Remedy::Size(Some(size))).collect()
    } else if !readings.iter().map(|(layout, _)| layout).all_equal() {
        [Format::Text, Format::Rush01].map(Format::as_remedy).into()
    } else {
        Vec::new()
    };
    let advice = if remedies.is_empty() { WRITE_IT_OUT } else { "" };
    let cause = match readings.iter().map(name).minmax().into_option().unwrap_or_default() {
        (one, other) if one == other => {
            format!(
                "this can be {} of size {} in two ways: an outer line can be clues or part of the grid",
                one.1, one.0
            )
        }
        ((small, name), (large, same)) if name == same => {
            format!("this can be {name} of size {small} or of size {large}")
        }
        ((small, one), (large, other)) => format!("this can be {one} of size {small}, or {other} of size {large}"),
    };
    Err(Fault::doubt(place, cause + advice, remedies))
}
