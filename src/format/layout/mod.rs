//! The ways in which people lay a puzzle out. Each looks at a sheet by itself, and offers the readings that it sees.

mod aligned;
pub(super) mod board;
pub(super) mod clues;
mod frame;
pub(super) mod puzzlekit;
mod sides;
mod solved;
mod spaced;
mod table;
mod written;

use itertools::Itertools;

use super::decide::{self, Decision, Fit, HOW_TO_TYPE, Layout, Offer};
use super::name::Format;
use super::options::ReadOptions;
use super::record::Record;
use super::sheet::Sheet;
use crate::puzzle::{Kind, Puzzle};
use crate::support::note::Remedy;
use crate::support::source::{Fault, Parsed};

const WRITE_IT_OUT: &str = "; write `.` for each missing clue and empty cell, and leave no blank rows round the frame";
const SIZE_OR_CLUE: &str = "this can be the size or a clue; write the whole frame, with `.` for each missing clue";

/// What every layout makes of a sheet.
pub(super) fn offers(sheet: &Sheet, options: &ReadOptions) -> Vec<Offer<Record>> {
    let mut offers = offers_as_it_stands(sheet, options);
    offers.extend(puzzlekit::offer(sheet, options));
    // At the margin, a number that is the frame's size as well is no sure clue.
    let stated = sheet.split_size().map(|(size, _)| size).filter(|_| sheet.rows().all(|row| row.text == row.start()));
    for offer in offers.iter_mut().filter(|offer| offer.layout == Layout::Frame && offer.fit < Fit::Whole) {
        if offer.reading.as_ref().is_ok_and(|record| Some(record.puzzle.size()) == stated) {
            offer.reading = Err(Fault::doubt(sheet.start(), SIZE_OR_CLUE, []));
        }
    }
    let as_it_stands = offers.iter().filter(|offer| offer.reading.is_ok()).map(|offer| offer.fit).max();
    if as_it_stands < Some(Fit::Whole) {
        offers.extend(offers_below_a_size(sheet, options, as_it_stands.filter(|&fit| fit >= Fit::Aligned)));
    }
    offers.into_iter().map(|offer| of_the_format_asked(offer, sheet, options.format)).collect()
}

/// A number on a line of its own is the size, if the rest is whole without it. But where a frame still has it as a
/// lone clue, it is that; or above a square that may be a queens board, either.
fn offers_below_a_size(sheet: &Sheet, options: &ReadOptions, as_a_clue: Option<Fit>) -> Vec<Offer<Record>> {
    let Some((size, rest)) = sheet.split_size().filter(|&(size, _)| options.size.is_none_or(|asked| asked == size))
    else {
        return Vec::new();
    };
    let weighed = |offer: Offer<Record>| match (offer.layout, as_a_clue) {
        (Layout::Clues, None) if offer.fit == Fit::Aligned => Some(Offer { fit: Fit::Whole, ..offer }),
        _ if offer.fit < Fit::Whole => None,
        (Layout::Frame, Some(_)) => None,
        (Layout::Board, Some(fit)) => Some(Offer { fit, ..offer }),
        _ => Some(offer),
    };
    offers_as_it_stands(&rest, &ReadOptions { size: Some(size), ..*options }).into_iter().filter_map(weighed).collect()
}

fn offers_as_it_stands(sheet: &Sheet, options: &ReadOptions) -> Vec<Offer<Record>> {
    let mut offers = board::offers(sheet, options);
    offers.extend(clues::offer(sheet, options).into_iter().chain(sides::offer(sheet, options)));
    match frame::could_be(sheet, options) {
        Ok(false) => {}
        Err(fault) => offers.push(Layout::Frame.offer(Fit::CLOSE, Err(fault))),
        Ok(true) => {
            let packed = sheet.packed();
            for sheet in [sheet].into_iter().chain(&packed) {
                let found =
                    [table::frames, written::frames, aligned::frames, spaced::frames].map(|find| find(sheet, options));
                offers.extend(found.into_iter().flatten().filter_map(|found| found.offer(sheet, options)));
            }
        }
    }
    offers
}

fn of_the_format_asked(offer: Offer<Record>, sheet: &Sheet, asked: Option<Format>) -> Offer<Record> {
    let formats: &[Format] = match offer.layout {
        Layout::Clues => &[Format::Rush01, Format::Codewars],
        Layout::PuzzleKit => &[Format::PuzzleKit],
        _ => &[Format::Text],
    };
    match (asked.filter(|asked| !formats.contains(asked)), &offer.reading) {
        (None, _) => offer,
        (Some(asked), Ok(_)) => {
            offer.layout.offer(Fit::CLOSE, Err(Fault::new(sheet.start(), asked.expected_for(formats[0]))))
        }
        (Some(_), Err(_)) => Offer { fit: Fit::Miss(0), ..offer },
    }
}

pub(super) fn decide(sheet: &Sheet, options: &ReadOptions) -> Decision<Record> {
    let solved = solved::offer(sheet, options).map(|offer| of_the_format_asked(offer, sheet, options.format));
    decide::decide(offers(sheet, options).into_iter().chain(solved).collect(), |one, other| one.puzzle == other.puzzle)
}

/// For a line in a batch of lists. A sound list needs no other layout, which would take most of the time.
pub(super) fn decide_in_batch(sheet: &Sheet, options: &ReadOptions) -> Decision<Record> {
    match clues::offer(sheet, options).map(|offer| of_the_format_asked(offer, sheet, options.format)) {
        Some(Offer { layout, fit: fit @ Fit::Whole, reading: Ok(reading) }) => Decision::One { layout, fit, reading },
        _ => decide(sheet, options),
    }
}

/// The one reading, or the words for why there is not one. `place` is where the record starts.
pub(super) fn conclude(decision: Decision<Record>, place: &str) -> Parsed<Record> {
    let readings = match decision {
        Decision::One { reading, .. } => return Ok(reading),
        Decision::None(closest) => return Err(closest.unwrap_or_else(|| not_a_puzzle(place))),
        Decision::Several { readings, .. } => readings,
    };
    let name = |(layout, record): &(Layout, Record)| {
        let name = match layout {
            Layout::Board => "a queens board",
            Layout::Frame => "a Skyscrapers frame",
            _ => "the clues of a Skyscrapers puzzle",
        };
        (record.puzzle.size(), name)
    };
    let puzzles = || readings.iter().map(|(_, record)| &record.puzzle);
    let remedies = if !puzzles().map(Puzzle::kind).all_equal() {
        [Kind::Queens, Kind::Skyscrapers].map(|kind| Remedy::Kind(kind.name())).into()
    } else if !puzzles().map(Puzzle::size).all_equal() {
        puzzles().map(Puzzle::size).sorted().dedup().map(|size| Remedy::Size(Some(size))).collect()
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

pub(super) fn not_a_puzzle(place: &str) -> Fault {
    Fault::new(place.trim_start(), format!("this is not a puzzle in any known format; {HOW_TO_TYPE}"))
}
