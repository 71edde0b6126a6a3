//! A solved grid with no frame round it, which is a puzzle of givens alone.

use crate::format::name::Format;
use crate::format::offer::{Fit, Layout, Offer};
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::Sheet;
use crate::format::tokens;
use crate::puzzle::{Cell, Kind, Rules, Skyscrapers};
use crate::support::note::{Code, Note};

const FOUR_ROWS: &str = "these rows were read as a solved grid, and not as the clues of four sides";

pub(crate) fn offer(sheet: &Sheet, options: &ReadOptions) -> Option<Offer<Record>> {
    let size = sheet.rows().take(Skyscrapers::MAX_SIZE + 1).count();
    if size < 3 || options.kind == Some(Kind::Queens) || options.size.is_some_and(|asked| asked != size) {
        return None;
    }
    let mut puzzle = options.skyscrapers(size, Rules::default()).ok()?;
    for (at, word) in sheet.square(size, "the grid").ok()? {
        let cell = tokens::cell(&puzzle, word).ok().filter(|&cell| cell != Cell::Unknown)?;
        puzzle.set_given(at, cell).ok()?;
    }
    let note = (size == 4 && options.format.is_none())
        .then(|| Note::new(Code::Assumed, FOUR_ROWS).settled_by([Format::Rush01.as_remedy()]));
    Some(Layout::Rows.offer(Fit::Exact, Ok(Record::new(puzzle).noting(note))))
}
