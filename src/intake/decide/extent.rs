//! Where in a block of lines the first record ends.
//!
//! It is the whole block, its first paragraph, or the first of a batch that has nothing between its records. A blank
//! line may part two records or be a row of one, so what counts is which of these makes a puzzle.

use super::puzzle::{decide, decide_in_batch};
use super::shape::Decision;
use crate::format::Format;
use crate::format::ReadOptions;
use crate::format::Record;
use crate::format::offer::{Fit, Layout};
use crate::format::sheet::Sheet;
use crate::intake::cut::ends::{first_copy, first_of_several, first_paragraph, is_batch, stands_alone, statements};
use crate::support::note::{Code, Note, Remedy};
use crate::support::source::Fault;

const GRID_OR_LISTS: &str = "these rows were read as one grid, and not as a list of clues on each line";

const END_OR_ROW: &str = "a blank line was taken for the end of this puzzle, and not for a row of it";
const LISTS_OR_SIDES: &str = "these four lines can be four puzzles, or the four sides of one";

/// The first record of a block.
pub(in crate::intake) struct Extent<'a> {
    pub text: &'a str,
    pub decision: Decision<Record>,
    /// Whether it is the first of a batch of lists, so that the lines after it need no look ahead.
    pub lists_follow: bool,
    pub note: Option<Note>,
}

/// For the next of a batch of lists.
pub(in crate::intake) fn of_list<'a>(list: &'a str, options: &ReadOptions) -> Extent<'a> {
    Extent { text: list, decision: decide_in_batch(list, options), lists_follow: true, note: None }
}

pub(in crate::intake) fn of_first<'a>(block: &'a str, has_header: bool, options: &ReadOptions) -> Extent<'a> {
    let read = |text: &'a str| Extent { text, decision: decide(text, options), lists_follow: false, note: None };
    if let Some(copy) = first_copy(block).map(read).filter(|copy| copy.decision.reaches(Fit::Exact)) {
        return copy;
    }
    let text = first_paragraph(block);
    let sheet = Sheet::new(text);
    let lists = if has_header { Vec::new() } else { statements(text, options) };
    let mut paragraph = read(text);
    let is_grid =
        matches!(paragraph.decision, Decision::One { layout, fit: Fit::Whole, .. } if layout != Layout::Clues);
    let are_all_lists = lists.len() > 1 && lists.iter().all(|list| list.1.is_some());
    paragraph.note = (is_grid && are_all_lists && options.format.is_none()).then(|| {
        // Nobody sets puzzles smaller than 3×3.
        let is_frame = matches!(paragraph.decision, Decision::One { layout: Layout::Frame, .. });
        let code = if is_frame && lists[0].1 >= Some(3) { Code::Doubtful } else { Code::Assumed };
        Note::new(code, GRID_OR_LISTS).settled_by([Format::Rush01, Format::Codewars].map(Format::as_remedy))
    });
    // With its blanks written out, it cannot be a piece of a frame that has spaces for them.
    if is_grid && sheet.has_blank_marks() {
        return paragraph;
    }
    // Blank lines after the last row matter only to a frame that is laid out by position.
    let mut whole = (text.len() < block.len()).then(|| read(block));
    let is_indented = sheet.rows().all(|row| row.text != row.start());
    let to_outrank = match paragraph.decision {
        _ if is_grid => Fit::Exact,
        // A solved grid that is indented may be the inside of such a frame.
        Decision::One { layout: Layout::Rows, .. } if is_indented => Fit::Trimmed,
        _ => Fit::Whole,
    };
    if let Some(whole) = whole.take_if(|whole| whole.decision.reaches(to_outrank)) {
        return whole;
    }
    if paragraph.decision.reaches(Fit::Whole) {
        let is_by_position = |layout| layout == Layout::Frame || is_indented;
        let may_go_on = whole.is_some()
            && matches!(paragraph.decision, Decision::One { layout, fit: Fit::Exact, .. } if is_by_position(layout));
        paragraph.note = paragraph.note.or(may_go_on.then(|| Note::new(Code::Doubtful, END_OR_ROW)));
        return paragraph;
    }
    if is_batch(&lists, options) {
        let are_tiny = lists.iter().all(|list| list.1 == lists[0].1 && matches!(list.1, Some(..=2)));
        if are_tiny && lists.len() == 4 && options.size.is_none() && options.format.is_none() {
            let sizes = [lists[0].1.map(|size| 4 * size), lists[0].1].map(Remedy::Size);
            let doubt = Fault::doubt(text.trim_start(), LISTS_OR_SIDES, sizes);
            return Extent { decision: Decision::Faulty(Layout::Clues, doubt), ..paragraph };
        }
        return Extent { lists_follow: true, ..read(lists[0].0) };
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
