//! A solved grid with no frame round it, which is a puzzle of givens alone.

use itertools::Itertools;

use crate::format::decide::{Fit, Layout, Offer};
use crate::format::name::Format;
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::Sheet;
use crate::format::tokens;
use crate::puzzle::{Cell, Grid, Kind, Rules, Skyscrapers};
use crate::support::note::{Code, Note};

const FOUR_ROWS: &str = "these rows were read as a solved grid, and not as the clues of four sides";

pub(super) fn offer(sheet: &Sheet, options: &ReadOptions) -> Option<Offer<Record>> {
    let size = sheet.rows().take(Skyscrapers::MAX_SIZE + 1).count();
    if size < 3 || options.kind == Some(Kind::Queens) || options.size.is_some_and(|asked| asked != size) {
        return None;
    }
    let mut puzzle = options.skyscrapers(size, Rules::default()).ok()?;
    for (at, word) in sheet.square(size, "the grid").ok()? {
        let cell = tokens::cell(&puzzle, word).ok().filter(|&cell| cell != Cell::Unknown)?;
        puzzle.set_given(at, cell).ok()?;
    }
    // A slip is better shown as a clash than as a broken frame. But four rows may be the clues of four sides, which
    // can come close to a Latin square, though no solvable set of clues is one.
    let slips_allowed = if size == 4 { 0 } else { (size / 2).max(2) };
    let note = (size == 4 && options.format.is_none())
        .then(|| Note::new(Code::Assumed, FOUR_ROWS).settled_by([Format::Rush01.as_remedy()]));
    (lines_with_repeats(puzzle.givens()) <= slips_allowed)
        .then(|| Layout::Rows.offer(Fit::Exact, Ok(Record::new(puzzle).noting(note))))
}

fn lines_with_repeats(grid: &Grid) -> usize {
    let heights = grid.filled().filter(|&(_, cell)| cell != Cell::Park).collect_vec();
    let rows = heights.iter().map(|&(at, height)| (at.row, height)).duplicates().map(|(row, _)| row);
    let columns = heights.iter().map(|&(at, height)| (at.column, height)).duplicates().map(|(column, _)| column);
    rows.unique().count() + columns.unique().count()
}
