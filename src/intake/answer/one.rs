//! Reading one answer, in any shape.

use std::io::BufRead;

use super::copy;
use crate::format::answer::{Played, queens, skyscrapers};
use crate::format::notation::header::Header;
use crate::format::notation::json_value::Json;
use crate::format::offer::Layout;
use crate::format::sheet::{Sheet, labels, line};
use crate::format::{ReadOptions, passed_over, to_json};
use crate::intake::cut::kind::{LineKind, is_part_of_a_sheet};
use crate::intake::decide::puzzle::as_regions;
use crate::intake::decide::shape::{self, Decision};
use crate::intake::input::MAX_TEXT;
use crate::intake::medium::Medium;
use crate::puzzle::{Answer, Cell, Grid, Position, Puzzle, Solution};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};
use crate::support::source::{Fault, Parsed, Source, ensure_utf8, offset_in};
use crate::verify::verify;

/// The widest board's columns have eight digits, and may each have a comma and a space.
const BYTES_PER_ROW: usize = 10;

/// A picture is a copy of the puzzle with the player's entries, as its JSON is, and comes with notes.
pub(super) fn source_of(input: impl BufRead + Send, puzzle: &Puzzle) -> Result<(Source, Vec<Note>)> {
    let options = ReadOptions { rules: copy::options_for(puzzle).rules, ..ReadOptions::default() };
    match Medium::open(input, options, MAX_TEXT + BYTES_PER_ROW * puzzle.size())? {
        Medium::Picture(copy) => {
            // The puzzle is known, so it does not matter how many solutions the copy has.
            if let Some(doubt) = copy.notes.iter().find(|note| note.code == Code::Doubtful) {
                return Err(Error::Doubtful(Box::new(doubt.clone())));
            }
            Ok((Source::new(to_json(&copy), 1), copy.notes))
        }
        Medium::Text(mut input) => {
            while input.fill()? {}
            Ok((input.peek_plain(0, usize::MAX), Vec::new()))
        }
    }
}

/// Whether it starts as a record that says what it is. Its lists are then parts of one board.
pub(super) fn is_in_a_notation(text: &str) -> bool {
    let mut kinds = text.lines().map(kind_of).filter(|kind| !matches!(kind, LineKind::Blank | LineKind::Comment));
    matches!(kinds.next(), Some(LineKind::Json | LineKind::Opens(_)))
}

fn kind_of(line: &str) -> LineKind {
    if matches!(line.trim(), "{" | "[{") { LineKind::Json } else { LineKind::of(line) }
}

pub(super) fn read(source: &Source, puzzle: &Puzzle) -> Result<Played> {
    let text = &source.text;
    // Four words of four letters, such as `null`, have the shape of a board.
    let may_be_copy = puzzle.has_regions() && !text.contains("null");
    if may_be_copy && as_regions(text.trim_start(), &copy::options_for(puzzle)).is_some() {
        return copy::read(text, puzzle);
    }
    let kinds = text.lines().map(|line| (line, kind_of(line)));
    let mut records = kinds.filter(|(_, kind)| matches!(kind, LineKind::Json | LineKind::Opens(_) | LineKind::Header));
    let reading = match records.next() {
        Some((line, LineKind::Json)) => match solution_in(&text[offset_in(text, line)..]) {
            Ok(None) => return copy::read(text, puzzle),
            Ok(Some(solution)) => read_sheet(solution, puzzle),
            Err(fault) => Err(fault),
        },
        Some((_, LineKind::Opens(_))) => return copy::read(text, puzzle),
        Some(_) if records.next().is_some() => return Err(copy::not_exactly_one()),
        Some((line, _)) => Header::split(&text[offset_in(text, line)..], &copy::options_for(puzzle))
            .and_then(|(_, body)| read_among_prose(body, puzzle)),
        None if text.trim().is_empty() => return Err(copy::not_exactly_one()),
        None if text.contains("<svg") => {
            return Err(Error::Invalid("an SVG picture cannot be read as an answer".into()));
        }
        None => read_among_prose(text, puzzle),
    };
    reading.map_err(|fault| source.error(fault))
}

/// The one solution in a result of `solve`, or the cells of a serialised [`Answer`]. `None` for any other object.
fn solution_in(text: &str) -> Parsed<Option<&str>> {
    let Ok(object) = Json::new(&text[..text.rfind('}').map_or(0, |last| last + 1)]) else { return Ok(None) };
    let mut found = None;
    let members = object.members(|key, value| match key.string()?.as_str() {
        "solutions" => value.exactly(1, "solution", |_, only| {
            found = Some(only.0);
            Ok(())
        }),
        "skyscrapers" | "queens" => {
            found = Some(value.0);
            Ok(())
        }
        _ => Ok(()),
    });
    members.map(|()| found)
}

fn read_among_prose(text: &str, puzzle: &Puzzle) -> Parsed<Played> {
    let cells = without_prose(text);
    let mut played = read_sheet(cells, puzzle)?;
    let (before, rest) = text.split_at(offset_in(text, cells));
    let prose = before.lines().chain(rest[cells.len()..].lines()).filter(|line| !line::is_comment(line));
    // A list of queens has no fixed length, so a line of it that is mistyped could pass for prose and not be missed.
    let is_short = matches!(&played.answer, Answer::Queens(queens) if queens.len() < puzzle.size());
    for line in prose.clone() {
        if is_short && passed_over::could_be_a_queen(line) {
            return Err(Fault::doubt(
                line.trim_start(),
                "this can be a queen with a slip in it, or no part of the answer",
                [],
            ));
        }
        if passed_over::names_a_direction(line) && matches!(played.answer, Answer::Skyscrapers(_)) {
            let cause = "this may mean that the answer does not go row by row; write it so, without this line";
            return Err(Fault::doubt(line.trim_start(), cause, []));
        }
    }
    let suspects = prose.filter(|line| passed_over::may_matter(line, puzzle.size()));
    played.notes.extend(suspects.take(passed_over::MOST_TITLE_LINES).map(passed_over::note));
    Ok(played)
}

/// Whether the answer has only 0 for its blanks, and would be a solution with every number one higher.
fn counts_from_zero(sheet: &Sheet, answer: &Answer, puzzle: &Puzzle) -> bool {
    let Answer::Skyscrapers(grid) = answer else { return false };
    let size = grid.size();
    let zeros = sheet.text.matches('0').count();
    if zeros < size || grid.filled().count() != size * size - size {
        return false;
    }
    let mut raised = Grid::empty(size);
    for at in Position::all(size) {
        raised[at] = match grid[at] {
            Cell::Height(height) => Cell::Height(height + 1),
            _ => Cell::Height(1),
        };
    }
    verify(puzzle, &Solution::Skyscrapers(raised)).is_empty()
}

/// The text without the lines of words before and after its cells, such as a title or a solver's timing.
fn without_prose(text: &str) -> &str {
    let is_plain = |line: &str| is_part_of_a_sheet(line) || queens::names_squares(line);
    let is_labelled =
        |line: &str| labels::split(line).is_some_and(|(_, rest)| line::words(rest).next().is_some() && is_plain(rest));
    let is_spare = |line: &str| line.trim().is_empty() || line::is_comment(line) && !line::is_only_cells(line);
    let lines = || text.split_inclusive('\n').filter(|line| !is_spare(line));
    let is_cells: &dyn Fn(&str) -> bool = if lines().any(is_plain) { &is_plain } else { &is_labelled };
    let (Some(first), Some(last)) = (lines().find(|line| is_cells(line)), lines().rfind(|line| is_cells(line))) else {
        return text;
    };
    let start = lines().rfind(|line| offset_in(text, line) < offset_in(text, first));
    let end = lines().find(|line| offset_in(text, line) > offset_in(text, last));
    &text[start.map_or(0, |title| offset_in(text, title) + title.len())
        ..end.map_or(text.len(), |end| offset_in(text, end))]
}

fn read_sheet(text: &str, puzzle: &Puzzle) -> Parsed<Played> {
    text.lines().map(line::without_comment).try_for_each(ensure_utf8)?;
    let mut sheet = Sheet::new(text);
    let size = puzzle.size();
    let unread = labels::put_in_order(&mut sheet.lines)?;
    let (offers, shapes) = match puzzle {
        Puzzle::Queens(board) => {
            (queens::offers(&sheet, board), "a board with a Q for each queen, or the column of each row's queen")
        }
        Puzzle::Skyscrapers(puzzle) => {
            let mut offers = skyscrapers::offers(&sheet, puzzle);
            // Only a frame that is spaced out could also pass for plain rows, and to look for one takes long.
            if offers.iter().all(|offer| offer.reading.is_err()) || text.contains("  ") && !sheet.is_list() {
                offers.extend(copy::offers(&sheet, puzzle));
            }
            (offers, "a line for each row, with `.` for a blank")
        }
    };
    let cause = match shape::best(offers, |one, other| one.answer == other.answer) {
        Decision::One { mut reading, layout, .. } => {
            if layout == Layout::Rows && counts_from_zero(&sheet, &reading.answer, puzzle) {
                let cause =
                    format!("these heights seem to count from 0; write them from 1 to {size}, with `.` for a blank");
                return Err(Fault::doubt(sheet.start(), cause, []));
            }
            reading.notes.extend(unread);
            return Ok(reading);
        }
        Decision::Faulty(_, closest) => return Err(closest),
        Decision::Unknown => {
            return Err(Fault::new(
                sheet.start(),
                format!("this is not an answer to this {size}×{size} puzzle; write {shapes}"),
            ));
        }
        Decision::Several { readings, .. } if readings.iter().any(|(layout, _)| *layout == Layout::FromOne) => {
            "these numbers can count from 0 or from 1; write them as [1,3,0,2] from 0, or as `columns: 2 4 1 3` from 1"
                .into()
        }
        Decision::Several { .. } => format!("this can be read in more than one way; write {shapes}"),
    };
    Err(Fault::doubt(sheet.start(), cause, []))
}
