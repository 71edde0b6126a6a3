//! Where in a block of lines the first record ends.
//!
//! It is the whole block, its first paragraph, or the first of a batch that has nothing between its records. A blank
//! line may part two records or be a row of one, so the layouts are asked which of these makes a puzzle.

use itertools::Itertools;

use super::block::is_lone_number;
use crate::format::decide::{Decision, Fit, Layout};
use crate::format::layout::{self, clues::size_of_list, puzzlekit::Heading};
use crate::format::name::Format;
use crate::format::notation::header::Header;
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::lists::Statement;
use crate::format::sheet::{Row, Sheet, labels, line};
use crate::support::note::{Code, Note, Remedy};
use crate::support::source::{Parsed, offset_in};

const GRID_OR_LISTS: &str = "these rows were read as one grid, and not as a list of clues on each line";

const LISTS_OR_SIDES: &str = "each of these four lines was read as a puzzle, and not as one of the four sides of one";

/// The first record of a block.
pub(super) struct Taken {
    pub record: Parsed<Record>,
    /// How many of the block's lines it takes.
    pub lines: usize,
    /// Whether it is the first of a batch of lists, so that the lines after it need no look ahead.
    pub starts_lists: bool,
    /// Whether no layout came close.
    pub is_vague: bool,
}

pub(super) fn take_first(block: &str, options: &ReadOptions) -> Taken {
    let lines_to = |part: &str| block[..offset_in(block, part) + part.len()].lines().count();
    let (Header { id, options, .. }, body) = match Header::split(block, options) {
        Ok(split) => split,
        Err(fault) => {
            return Taken {
                record: Err(fault),
                lines: lines_to(first_paragraph(block)),
                starts_lists: false,
                is_vague: false,
            };
        }
    };
    let has_header = body.len() < block.len();
    let Cut { text, decision, starts_lists, note } = cut(body, has_header, &options);
    let is_vague = !has_header && matches!(decision, Decision::None(None));
    let record = layout::conclude(decision, text.trim_start()).map(|record| Record { id, ..record }.noting(note));
    Taken { record, lines: lines_to(text), starts_lists, is_vague }
}

/// A text that is known to be one record of a batch of lists.
pub(super) fn take_all(text: &str, options: &ReadOptions) -> Taken {
    let record = layout::conclude(layout::decide_in_batch(&Sheet::new(text), options), text.trim_start());
    Taken { record, lines: text.lines().count(), starts_lists: true, is_vague: false }
}

struct Cut<'a> {
    text: &'a str,
    decision: Decision<Record>,
    starts_lists: bool,
    note: Option<Note>,
}

fn cut<'a>(block: &'a str, has_header: bool, options: &ReadOptions) -> Cut<'a> {
    let read = |text: &'a str| Cut {
        text,
        decision: layout::decide(&Sheet::new(text), options),
        starts_lists: false,
        note: None,
    };
    if let Some(copy) = first_copy(block).map(read).filter(|copy| copy.decision.reaches(Fit::Exact)) {
        return copy;
    }
    let text = first_paragraph(block);
    let (sheet, lists) = (Sheet::new(text), if has_header { Vec::new() } else { statements(text, options) });
    let mut paragraph = Cut { text, decision: layout::decide(&sheet, options), starts_lists: false, note: None };
    let is_grid =
        matches!(paragraph.decision, Decision::One { layout, fit: Fit::Whole, .. } if layout != Layout::Clues);
    let are_all_lists = lists.len() > 1 && lists.iter().all(|list| list.1.is_some());
    paragraph.note = (is_grid && are_all_lists && options.format.is_none()).then(|| {
        Note::new(Code::Assumed, GRID_OR_LISTS).settled_by([Format::Rush01, Format::Codewars].map(Format::as_remedy))
    });
    // With its blanks written out, it cannot be a piece of a frame that has spaces for them.
    if is_grid && sheet.has_blank_marks() {
        return paragraph;
    }
    // Blank lines after the last row matter only to a frame that is laid out by position.
    let mut whole = (text.len() < block.len()).then(|| read(block));
    let to_outrank = match paragraph.decision {
        _ if is_grid => Fit::Exact,
        // A solved grid that is indented may be the inside of such a frame.
        Decision::One { layout: Layout::Rows, .. } if sheet.rows().all(|row| row.text != row.start()) => Fit::Trimmed,
        _ => Fit::Whole,
    };
    if let Some(whole) = whole.take_if(|whole| whole.decision.reaches(to_outrank)) {
        return whole;
    }
    if paragraph.decision.reaches(Fit::Whole) {
        return paragraph;
    }
    if is_batch(&lists, options) {
        let note = (are_all_lists && lists.len() == 4 && lists[0].1 <= Some(2)).then(|| {
            Note::new(Code::Assumed, LISTS_OR_SIDES).settled_by([Remedy::Size(lists[0].1.map(|size| 4 * size))])
        });
        return Cut { starts_lists: true, note, ..read(lists[0].0) };
    }
    if let Some(first) = first_of_several(&sheet) {
        return read(first);
    }
    let is_clues = matches!(paragraph.decision, Decision::One { layout: Layout::Clues, .. });
    match whole {
        Some(whole) if whole.decision.reaches(Fit::Trimmed) => whole,
        // A broken record must not take the ones after it along, nor leave pieces of itself behind.
        Some(whole) if !stands_alone(&sheet) && !is_clues => whole,
        _ => paragraph,
    }
}

/// The lines that a "Copy" from Towers would take, if more follows. Its first is 2N + 2 wide, and it has N + 4.
fn first_copy(block: &str) -> Option<&str> {
    let mut lines = block.split_inclusive('\n').skip_while(|&line| line == "\n");
    let size = (lines.next()?.trim_end_matches('\n').len() / 2).checked_sub(1)?;
    lines.next().filter(|&gap| gap == "\n")?;
    let (copy, rest) = block.split_at(offset_in(block, lines.nth(size + 2)?));
    (!rest.trim().is_empty()).then_some(copy)
}

/// The text up to the first blank line that follows a row.
pub(super) fn first_paragraph(text: &str) -> &str {
    let is_row = |line: &str| !line.trim().is_empty() && (!line::is_comment(line) || line::is_only_cells(line));
    let mut statement = Statement::default();
    let mut lines = text.split_inclusive('\n').skip_while(|line| !is_row(line));
    let gap = lines.find(|line| {
        statement.add(line);
        line.trim_matches([' ', '\n']).is_empty() && !statement.is_open()
    });
    gap.map_or(text, |gap| &text[..offset_in(text, gap)])
}

/// Each line, or each list that spans lines, with its size if it could be a whole puzzle. A size on the line before
/// goes with its list.
fn statements<'a>(paragraph: &'a str, options: &ReadOptions) -> Vec<(&'a str, Option<usize>)> {
    /// Enough to tell a batch from a grid.
    const LOOKED_AT: usize = 64;
    let (mut found, mut statement, mut start, mut follows_size) = (Vec::new(), Statement::default(), 0, false);
    let mut lines =
        paragraph.split_inclusive('\n').filter(|line| !line.trim().is_empty() && !line::is_comment(line)).peekable();
    while let Some(line) = lines.next().filter(|_| found.len() < LOOKED_AT) {
        statement.add(line);
        follows_size = !follows_size && !statement.is_open() && is_lone_number(line);
        if lines.peek().is_none_or(|next| !follows_size && !statement.goes_on_with(next)) {
            let text = &paragraph[start..offset_in(paragraph, line) + line.len()];
            let sheet = Sheet::new(text);
            let list = sheet
                .rows()
                .next_back()
                .filter(|row| labels::side_in(row.label).is_none() && sheet.rows().count() <= 2);
            let as_sides = sheet.rows().collect_array::<4>().map(|sides| sides[0].cells().count());
            found.push((text, as_sides.or_else(|| size_of_list(list?, options.rules))));
            start += text.len();
        }
    }
    found
}

/// Whether the statements are lists of clues, of which some may be broken.
fn is_batch(statements: &[(&str, Option<usize>)], options: &ReadOptions) -> bool {
    let (all, lists) = (statements.len(), statements.iter().filter(|(_, size)| size.is_some()).count());
    // Among the four sides of a puzzle, one or two may pass for the clues of a tiny one.
    let may_be_sides = all == 4 && lists < all && statements.iter().all(|&(_, size)| size <= Some(2));
    let is_asked = matches!(options.format, Some(Format::Rush01 | Format::Codewars));
    all > 1 && !may_be_sides && (is_asked || 2 * lists >= all)
}

/// The first record of a paragraph in which a second plainly starts: with a heading, by naming a side again, or
/// after the empty row under a spreadsheet's full frame.
fn first_of_several<'a>(sheet: &Sheet<'a>) -> Option<&'a str> {
    let rows = sheet.rows().collect_vec();
    let side = |row: &Row| labels::side_in(row.label).or_else(|| labels::split_side(row.cells().next()?).0);
    let stated_size = |row: &Row| Heading::of(*row)?.size();
    let second =
        match stated_size(rows.first()?).filter(|&size| rows.get(1).is_some_and(|row| row.cells().count() == size)) {
            Some(size) => rows.get(size + 5).filter(|row| stated_size(row).is_some()),
            None if sheet.delimiter.is_some() && side(&rows[0]).is_none() => {
                let is_empty = |row: &&Row| row.cells().next().is_none();
                let filled = &rows[rows.iter().take_while(is_empty).count()..];
                let (frame, rest) = filled.split_at_checked(sheet.fields()?[0].len())?;
                rest.first().filter(|gap| is_empty(gap) && !frame.iter().any(|row| is_empty(&row)))
            }
            None => rows.iter().skip(1).find(|row| side(&rows[0]).is_some() && side(row) == side(&rows[0])),
        }?;
    let before = &sheet.text[..offset_in(sheet.text, second.text)];
    Some(&before[..before.rfind('\n')? + 1]).filter(|first| !first.trim().is_empty())
}

/// Whether a paragraph is plainly all of a record, even a broken one.
fn stands_alone(sheet: &Sheet) -> bool {
    let (rows, width) = (sheet.rows().count(), sheet.rows().next().map_or(0, |row| row.cells().count()));
    sheet.is_list()
        || sheet.rows().any(|row| !row.label.is_empty())
        || rows >= width.clamp(3, 5) && sheet.has_blank_marks()
}
