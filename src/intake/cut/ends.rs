//! The places in a block of lines where its first record may end.

use itertools::Itertools;

use super::block::is_lone_number;
use crate::format::Format;
use crate::format::ReadOptions;
use crate::format::layout::{clues::size_of_list, puzzlekit::Heading};
use crate::format::sheet::lists::Statement;
use crate::format::sheet::{Row, Sheet, labels, line};
use crate::support::source::offset_in;

/// The lines that a "Copy" from Towers would take, if more follows. Its first is 2N + 2 wide, and it has N + 4.
pub(in crate::intake) fn first_copy(block: &str) -> Option<&str> {
    let mut lines = block.split_inclusive('\n').skip_while(|&line| line == "\n");
    let size = (lines.next()?.trim_end_matches('\n').len() / 2).checked_sub(1)?;
    lines.next().filter(|&gap| gap == "\n")?;
    let (copy, rest) = block.split_at(offset_in(block, lines.nth(size + 2)?));
    (!rest.trim().is_empty()).then_some(copy)
}

/// The text up to the first blank line that follows a row.
pub(in crate::intake) fn first_paragraph(text: &str) -> &str {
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
pub(in crate::intake) fn statements<'a>(paragraph: &'a str, options: &ReadOptions) -> Vec<(&'a str, Option<usize>)> {
    /// Enough to tell a batch from a grid.
    const LOOKED_AT: usize = 64;
    let mut found = Vec::new();
    let mut statement = Statement::default();
    let mut start = 0;
    let mut follows_size = false;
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
pub(in crate::intake) fn is_batch(statements: &[(&str, Option<usize>)], options: &ReadOptions) -> bool {
    let all = statements.len();
    let lists = statements.iter().filter(|(_, size)| size.is_some()).count();
    // Among the four sides of a puzzle, one or two may pass for the clues of a tiny one.
    let may_be_sides = all == 4 && lists < all && statements.iter().all(|&(_, size)| size <= Some(2));
    let is_asked = matches!(options.format, Some(Format::Rush01 | Format::Codewars));
    all > 1 && !may_be_sides && (is_asked || 2 * lists >= all)
}

/// The first record of a paragraph in which a second plainly starts: with a heading, by naming a side again, or
/// after the empty row under a spreadsheet's full frame.
pub(in crate::intake) fn first_of_several<'a>(sheet: &Sheet<'a>) -> Option<&'a str> {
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
pub(in crate::intake) fn stands_alone(sheet: &Sheet) -> bool {
    let rows = sheet.rows().count();
    let width = sheet.rows().next().map_or(0, |row| row.cells().count());
    sheet.is_list()
        || sheet.rows().any(|row| !row.label.is_empty())
        || rows >= width.clamp(3, 5) && sheet.has_blank_marks()
}
