//! The clues as four sides: named in any order, or else top, bottom, left and right.

use itertools::Itertools;

use super::clues::{self, size_of_list};
use crate::format::decide::{Fit, Layout, Offer};
use crate::format::name::Format;
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::labels::{side_in, split_side};
use crate::format::sheet::lists;
use crate::format::sheet::{Row, Sheet};
use crate::format::tokens;
use crate::puzzle::{Rules, Side, Skyscrapers};
use crate::source::{Blame, Fault, Parsed};

pub(super) fn offer(sheet: &Sheet, options: &ReadOptions) -> Option<Offer<Record>> {
    let is_small = sheet.text.len() < 1 << 16;
    let (sides, others) = is_small.then(|| named_sides(sheet))?;
    let missing = Side::ALL.into_iter().filter(|&side| sides.iter().all(|named| named.side != side)).collect_vec();
    if missing.is_empty() {
        return Some(Layout::Clues.offer(Fit::Whole, read_named(sides, &others, sheet, options)));
    }
    // A comment that lists the usual order names only the first row.
    let keeps_order = sides.len() <= 1 && sides.iter().all(|named| named.side == Side::Top && named.row == 0);
    unnamed(sheet, options).filter(|_| keeps_order).or_else(|| {
        let cause = format!("the {} clues are missing; write `.` for each that is not there", missing[0]);
        // One or two letters may be chance, or a language of which we know only those.
        let fit = Fit::miss(4 - missing.len(), 5);
        Some(Layout::Clues.offer(fit, Err(Fault::after(sheet.text.trim_end(), cause))))
    })
}

struct Named<'a> {
    side: Side,
    /// Its name, and the number of the row that has it.
    place: &'a str,
    row: usize,
    clues: Vec<&'a str>,
}

/// Each side that is named with the clues after it, and the rows that belong to none.
fn named_sides<'a>(sheet: &Sheet<'a>) -> (Vec<Named<'a>>, Vec<Row<'a>>) {
    let (mut sides, mut others) = (Vec::<Named>::new(), Vec::new());
    for (number, row) in sheet.rows().enumerate() {
        let named = |side, place| Named { side, place, row: number, clues: Vec::new() };
        sides.extend(side_in(row.label).map(|side| named(side, row.label.trim_start())));
        // A name may have a line to itself, above its clues.
        let is_awaited = row.label.is_empty() && sides.last().is_some_and(|last| last.clues.is_empty());
        let is_named = sides.last().is_some_and(|last| last.row == number)
            || row.cells().next().is_some_and(|first| split_side(first).0.is_some());
        if !is_awaited && !is_named {
            others.extend(row.cells().next().and(Some(row)));
            continue;
        }
        for word in row.cells() {
            let (side, clue) = split_side(word);
            sides.extend(side.map(|side| named(side, word)));
            sides
                .iter_mut()
                .last()
                .into_iter()
                .for_each(|last| last.clues.extend(Some(clue).filter(|clue| !clue.is_empty())));
        }
    }
    (sides, others)
}

/// Any other rows are the grid.
fn read_named(mut sides: Vec<Named>, others: &[Row], sheet: &Sheet, options: &ReadOptions) -> Parsed<Record> {
    if let Some(again) = sides.iter().duplicates_by(|named| named.side).next() {
        return Err(Fault::new(again.place, format!("the {} clues are given twice", again.side)));
    }
    if sides.iter().all(|named| named.clues.len() <= 1) {
        for named in &mut sides {
            named.clues = named.clues.iter().flat_map(|word| tokens::characters(tokens::unquoted(word))).collect();
        }
    }
    let lengths = sides.iter().map(|named| named.clues.len()).filter(|&length| length > 0).counts();
    let size = lengths.into_iter().max_by_key(|&(length, sides)| (sides, length)).map_or(0, |(length, _)| length);
    if let Some(odd) = sides.iter().find(|named| ![0, size].contains(&named.clues.len())) {
        let (side, found) = (odd.side, odd.clues.len());
        let cause =
            format!("the {side} has {found} clues, and another side {size}; write `.` for each that is not there");
        return Err(Fault::new(odd.place, cause));
    }
    let blank = options.skyscrapers(size, Rules::default()).blame(sheet.start())?;
    let grid = Sheet { lines: others.to_vec(), ..sheet.clone() };
    let givens = (!others.is_empty())
        .then(|| grid.square(size, "the grid after the clues"))
        .transpose()
        .map_err(|miss| miss.1)?;
    let clues =
        sides.iter().flat_map(|named| named.clues.iter().enumerate().map(|(index, &clue)| ((named.side, index), clue)));
    tokens::filled(blank, clues, givens.into_iter().flatten().map(|(_, cell)| cell)).map(Record::new)
}

/// Four rows of one length.
fn unnamed(sheet: &Sheet, options: &ReadOptions) -> Option<Offer<Record>> {
    let rows: [Row; 4] = sheet.rows().collect_array()?;
    let clues = rows.iter().flat_map(|row| row.cells()).collect_vec();
    let size = rows.iter().map(|row| row.cells().count()).all_equal_value().ok()?;
    let is_one_statement = sheet.is_list() && lists::statements(sheet.text) == 1;
    // Each row may as well be a whole puzzle. Brackets round all four say otherwise, for any but the commonest size.
    let as_lists = rows.iter().map(|&row| size_of_list(row, options.rules)).collect::<Option<Vec<_>>>();
    let is_batch = match is_one_statement {
        true => as_lists.is_some() && size >= 16,
        false => as_lists.is_some() || size > 9 && size.is_multiple_of(4),
    };
    if !(3..=Skyscrapers::MAX_SIZE).contains(&size) || is_batch && options.size != Some(size) {
        return None;
    }
    let fit = if sheet.is_list() { Fit::Whole } else { fit_of_bare_rows(sheet, &rows, &clues)? };
    // The inside of a Codewars list, copied without its brackets.
    let is_one_list =
        !sheet.is_list() && rows.map(|row| row.text.trim_end().ends_with(',')) == [true, true, true, false];
    let assumed = if is_one_list { Format::Codewars } else { Format::Rush01 };
    Some(Layout::Clues.offer(fit, clues::read(&clues, assumed, sheet, options)))
}

/// Without brackets, four rows are sides only if they look like nothing else: all numbers, in one even block.
fn fit_of_bare_rows(sheet: &Sheet, rows: &[Row; 4], clues: &[&str]) -> Option<Fit> {
    let starts = |row: &Row| row.cells().map(|cell| row.column_of(cell)).collect_vec();
    let is_even =
        sheet.delimiter.is_some() || rows.iter().map(starts).all_equal() || clues.iter().any(|clue| clue.len() > 1);
    let is_block = sheet.lines.iter().skip_while(|row| row.is_blank()).take(4).all(|row| !row.is_blank());
    if !is_even
        || !is_block
        || sheet.has_empty_fields()
        || !clues.iter().all(|clue| tokens::is_number(tokens::unquoted(clue)))
    {
        return None;
    }
    // They may yet be a small frame that lacks some sides, but not if a row of its grid would have a height twice.
    let inner = |row: &Row<'_>| {
        row.cells().skip(1).collect_vec().into_iter().rev().skip(1).filter(|&cell| cell != "0").all_unique()
    };
    Some(if rows.iter().all(inner) { Fit::Aligned } else { Fit::Whole })
}
