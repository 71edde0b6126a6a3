//! A bare list of 4N clues, in the order of 42's Rush01 exercise or of the Codewars katas.

use itertools::Itertools;

use crate::format::clue_order::{AssumedOrder, ClueOrder, Spelling};
use crate::format::offer::{Fit, Layout, Offer};
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::lists::Statement;
use crate::format::sheet::{Row, Sheet};
use crate::format::tokens::{self, Mark};
use crate::puzzle::{Rules, Skyscrapers};
use crate::support::source::{Blame, Fault, Parsed};

const MOST_CLUES: usize = 4 * Skyscrapers::MAX_SIZE;

/// A shorter run of digits is more likely a year or a name than the clues of a puzzle.
const FEWEST_RUN_TOGETHER: usize = 12;

/// The clues of a row, or one more than any puzzle has. They may be run together, all of them or side by side.
fn clues_in(row: Row<'_>) -> Vec<&str> {
    let words = row.cells().take(MOST_CLUES + 1).collect_vec();
    let lengths = words.iter().map(|word| tokens::unquoted(word).chars().count());
    let is_packed =
        matches!(words.len(), 1 | 4) && lengths.clone().all_equal() && lengths.sum::<usize>() >= FEWEST_RUN_TOGETHER;
    if is_packed && words.iter().all(|word| Mark::of(word).is_none() || tokens::is_number(tokens::unquoted(word))) {
        return Row { is_packed, ..row }.cells().take(MOST_CLUES + 1).collect();
    }
    words
}

/// The size, if a row could be a whole puzzle and not merely a row of one.
pub(crate) fn size_of_list(row: Row, rules: Rules) -> Option<usize> {
    let clues = clues_in(row);
    let size = clues.len() / 4;
    let largest = if rules.sums { size * (size + 1) / 2 } else { size };
    let is_clue = |word: &&str| tokens::unquoted(word).parse().is_ok_and(|clue: usize| clue <= largest);
    (size > 0 && clues.len() == 4 * size && clues.iter().all(is_clue)).then_some(size)
}

pub(crate) fn offer(sheet: &Sheet, options: &ReadOptions) -> Option<Offer<Record>> {
    let mut rows = sheet.rows();
    let row = rows.next()?;
    if let Some(second) = rows.next() {
        let cause = "the list has already ended; write each puzzle as one flat list on its own line";
        let are_lists = sheet.rows().all(|row| row.is_list && size_of_list(row, options.rules).is_some());
        return are_lists.then(|| Layout::Clues.offer(Fit::CLOSE, Err(Fault::new(second.start(), cause))));
    }
    let clues = clues_in(row);
    Some(match ensure_whole(sheet, row, &clues) {
        Ok(()) => {
            let order = if row.is_list || row.text.contains(',') { ClueOrder::Clockwise } else { ClueOrder::USUAL };
            let assumed = AssumedOrder { order, written_as: Spelling::OneList };
            // With dots in it, a bare line may as well be one row of a frame.
            let fit = if row.is_list || clues.iter().all(|clue| clue.contains(char::is_numeric)) {
                Fit::Whole
            } else {
                Fit::Aligned
            };
            Layout::Clues.offer(fit, read(&clues, assumed, sheet, options))
        }
        Err(fault) if row.is_list || clues.len() >= 4 || options.format.is_some() => {
            Layout::Clues.offer(Fit::Miss(90), Err(fault))
        }
        Err(fault) => Layout::Clues.offer(Fit::Miss(0), Err(fault)),
    })
}

fn ensure_whole(sheet: &Sheet, row: Row, clues: &[&str]) -> Parsed<()> {
    if let Some(word) = clues.iter().find(|word| Mark::of(word).is_none()) {
        return Err(Fault::new(word, format!("expected a clue, and found `{}`", tokens::shorten(word))));
    }
    if let Some(extra) = clues.get(MOST_CLUES) {
        let limit = Skyscrapers::MAX_SIZE;
        return Err(Fault::new(
            extra,
            format!("more than {MOST_CLUES} clues is over the limit of {limit} for the size"),
        ));
    }
    // A tab after a comma is only spacing, and so is one that indents a line.
    let delimiters: &[char] = if row.text.contains([',', ';', '\n']) { &[',', ';'] } else { &['\t'] };
    let mut fields = tokens::unquoted(row.text).split(delimiters);
    if let Some(empty) = fields.find(|field| tokens::unquoted(field).is_empty()).filter(|_| !clues.is_empty()) {
        return Err(Fault::new(empty, "a clue is missing here; in a list, no clue is written 0"));
    }
    if clues.is_empty() || !clues.len().is_multiple_of(4) {
        let cause = format!(
            "a list of clues has a number for each place round the grid, such as 16 for a 4×4 or 20 for a 5×5, \
             and this one has {}",
            clues.len()
        );
        return Err(Fault::after(sheet.text.trim_end(), cause));
    }
    let mut statement = Statement::default();
    sheet.text.lines().for_each(|line| statement.add(line));
    if statement.is_open() {
        Err(Fault::after(sheet.text.trim_end(), "the list has no closing bracket"))
    } else {
        Ok(())
    }
}

/// The puzzle with these 4N clues, in the order that is stated or else the one assumed.
pub(super) fn read(clues: &[&str], assumed: AssumedOrder, sheet: &Sheet, options: &ReadOptions) -> Parsed<Record> {
    let stated = options.clue_order().blame(sheet.start())?;
    let blank = options.skyscrapers(clues.len() / 4, Rules::default()).blame(sheet.start())?;
    let slots = stated.unwrap_or(assumed.order).slots(blank.size());
    let record = tokens::filled(blank, slots.into_iter().zip(clues.iter().copied()), [])?;
    Ok(Record { assumed_order: stated.is_none().then_some(assumed), ..record })
}
