//! The clues as four sides: named in any order, or else top, bottom, left and right.

use itertools::Itertools;

use super::clues::{self, size_of_list};
use crate::format::clue_order::{AssumedOrder, ClueOrder, SideOrder, Spelling};
use crate::format::offer::{Fit, Layout, Offer};
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::labels::{side_in, split_side};
use crate::format::sheet::{Row, Sheet, lists};
use crate::format::tokens;
use crate::puzzle::{Rules, Side, Skyscrapers};
use crate::support::source::{Blame, Fault, Parsed, offset_in};

const CLOCKWISE: [Side; 4] = [Side::Top, Side::Right, Side::Bottom, Side::Left];

pub(super) fn offer(sheet: &Sheet, options: &ReadOptions) -> Option<Offer<Record>> {
    let is_small = sheet.text.len() < 1 << 16;
    let (sides, others) = is_small.then(|| named_sides(sheet))?;
    let missing = Side::ALL.into_iter().filter(|&side| sides.iter().all(|named| named.side != side)).collect_vec();
    if missing.is_empty() {
        let rows = sheet.rows().filter(|row| others.iter().all(|other| !std::ptr::eq(other.text, row.text)));
        let reading = ensure_no_gaps(rows).and_then(|()| read_named(sides, &others, sheet, options));
        return Some(Layout::Clues.offer(Fit::Whole, reading));
    }
    if let Some(row) = others.iter().find(|row| missing.len() == 1 && row.label.contains(char::is_alphabetic)) {
        let label = row.label.trim().trim_end_matches([':', '=']);
        let cause =
            format!("`{}` is not the name of a side, and the {} clues are missing", tokens::shorten(label), missing[0]);
        return Some(Layout::Clues.offer(Fit::Whole, Err(Fault::new(label, cause))));
    }
    // A comment that lists the usual order names only the first row.
    let keeps_order = sides.len() <= 1 && sides.iter().all(|named| named.side == Side::Top && named.row == 0);
    unnamed(sheet, options).filter(|_| keeps_order).or_else(|| {
        let cause = format!("the {} clues are missing; write `.` for each that is not there", missing[0]);
        // One or two letters may be chance, or a language of which we know only those.
        let fit = if missing.len() == 1 { Fit::Miss(100) } else { Fit::Miss(0) };
        Some(Layout::Clues.offer(fit, Err(Fault::after(sheet.text.trim_end(), cause))))
    })
}

/// Sides are told by counting their clues, so an empty field would shift the rest.
fn ensure_no_gaps<'a>(mut rows: impl Iterator<Item = Row<'a>>) -> Parsed<()> {
    let gap = rows.find_map(Row::first_gap);
    gap.map_or(Ok(()), |gap| Err(Fault::new(gap, "a clue is missing here; write 0 or `.` for each that is not there")))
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
    let mut sides = Vec::<Named>::new();
    let mut others = Vec::new();
    let has_four_rows = sheet.rows().count() == 4;
    for (number, mut row) in sheet.rows().enumerate() {
        if has_four_rows && row.label.is_empty() {
            let after = &sheet.text[offset_in(sheet.text, row.text) + row.text.len()..];
            row.label = after.lines().next().filter(|comment| side_in(comment).is_some()).unwrap_or_default();
        }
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
        let side = odd.side;
        let found = odd.clues.len();
        let cause =
            format!("the {side} has {found} clues, and another side {size}; write `.` for each that is not there");
        return Err(Fault::new(odd.place, cause));
    }
    let stated = options.clue_order().blame(sheet.start())?;
    let go_clockwise = sides.iter().map(|named| named.side).eq(CLOCKWISE);
    if go_clockwise && stated == Some(ClueOrder::Clockwise) {
        sides[2..].iter_mut().for_each(|named| named.clues.reverse());
    }
    if stated.is_none() {
        ensure_no_direction(sheet, go_clockwise)?;
    }
    let blank = options.skyscrapers(size, Rules::default()).blame(sheet.start())?;
    let grid = Sheet { lines: others.to_vec(), ..sheet.clone() };
    let givens = (!others.is_empty())
        .then(|| grid.square(size, "the grid after the clues"))
        .transpose()
        .map_err(|miss| miss.1)?;
    let clues =
        sides.iter().flat_map(|named| named.clues.iter().enumerate().map(|(index, &clue)| ((named.side, index), clue)));
    let record = tokens::filled(blank, clues, givens.into_iter().flatten().map(|(_, cell)| cell))?;
    let assumed = AssumedOrder { order: ClueOrder::Sides(SideOrder(CLOCKWISE)), written_as: Spelling::NamedSides };
    Ok(Record { assumed_order: (go_clockwise && stated.is_none()).then_some(assumed), ..record })
}

/// Fails if words say that a side runs backwards, or may name it for the way that one looks from it.
fn ensure_no_direction(sheet: &Sheet, go_clockwise: bool) -> Parsed<()> {
    const TELLING: [&str; 6] = ["revers", "right to left", "bottom to top", "clockwise", "look", "facing"];
    let text = sheet.text.to_ascii_lowercase();
    let Some((at, words)) = TELLING.iter().find_map(|words| Some((text.find(words)?, words))) else { return Ok(()) };
    let cause = format!(
        "`{words}` may mean that a list is not what it is usually read as: the clues of the side that it names, from \
         left to right or from top to bottom"
    );
    let orders = [Some(ClueOrder::USUAL), go_clockwise.then_some(ClueOrder::Clockwise)];
    Err(Fault::doubt(&sheet.text[at..], cause, orders.into_iter().flatten().map(ClueOrder::remedy)))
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
    let assumed = match is_one_list {
        true => AssumedOrder { order: ClueOrder::Clockwise, written_as: Spelling::OneList },
        false => AssumedOrder { order: ClueOrder::USUAL, written_as: Spelling::FourLists },
    };
    let reading = ensure_no_gaps(rows.into_iter()).and_then(|()| clues::read(&clues, assumed, sheet, options));
    Some(Layout::Clues.offer(fit, reading))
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
