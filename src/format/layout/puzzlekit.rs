//! The puzzlekit data set: `rows columns max_height [D]`, a line of clues for each side, then the grid.

use itertools::Itertools;

use crate::format::name::Format;
use crate::format::offer::{Fit, Layout, Offer};
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::{Row, Sheet};
use crate::format::tokens;
use crate::puzzle::{Rules, Side};
use crate::support::source::{Blame, Fault, Parsed};

pub(crate) struct Heading<'a> {
    sides: [&'a str; 2],
    tallest: &'a str,
    diagonals: bool,
}

impl<'a> Heading<'a> {
    pub fn of(row: Row<'a>) -> Option<Self> {
        let words = row.cells().take(5).collect_vec();
        let (&[rows, columns, tallest], flags) = words.split_first_chunk()?;
        let diagonals = matches!(flags, ["D" | "d"]);
        let is_heading = words[..3].iter().all(|word| tokens::is_number(word)) && (diagonals || flags.is_empty());
        is_heading.then_some(Self { sides: [rows, columns], tallest, diagonals })
    }

    pub fn size(&self) -> Option<usize> {
        tokens::square_size(self.sides[0], self.sides[1]).ok()
    }
}

pub(super) fn offer(sheet: &Sheet, options: &ReadOptions) -> Option<Offer<Record>> {
    let Some(heading) = Heading::of(sheet.rows().next()?) else {
        let cause = "expected `rows columns max_height`, and `D` if the diagonals count";
        let fault = Err(Fault::new(sheet.start(), cause));
        return (options.format == Some(Format::PuzzleKit)).then(|| Layout::PuzzleKit.offer(Fit::Miss(100), fault));
    };
    // Three numbers may also be the top clues of a frame, so the lines after them have to fit as well.
    let [height, width] = heading.sides.map(|side| side.parse::<usize>().unwrap_or(usize::MAX));
    let rows = sheet.rows().skip(1).collect_vec();
    let lines = height.saturating_add(4);
    let fitting = rows.iter().filter(|row| row.cells().count() == width).count();
    let fit = match Fit::miss(fitting, lines.max(rows.len())) {
        Fit::Miss(100) => Fit::Whole,
        _ if heading.diagonals || options.format == Some(Format::PuzzleKit) => Fit::Miss(100),
        miss => miss,
    };
    Some(Layout::PuzzleKit.offer(fit, read(&heading, &rows, sheet, options)))
}

fn read(heading: &Heading, rows: &[Row], sheet: &Sheet, options: &ReadOptions) -> Parsed<Record> {
    let size = tokens::square_size(heading.sides[0], heading.sides[1])?;
    let Some(parks) = size.checked_sub(tokens::number(heading.tallest, "a height")?) else {
        return Err(Fault::new(heading.tallest, format!("the tallest building is above the size, {size}")));
    };
    let rules = Rules { parks, diagonals: heading.diagonals, ..Rules::default() };
    let blank = options.skyscrapers(size, rules).blame(heading.sides[0])?;
    if let Some((row, found)) = rows.iter().map(|row| (row, row.cells().count())).find(|&(_, found)| found != size) {
        return Err(Fault::new(row.start(), format!("expected {size} cells on this line, and found {found}")));
    }
    if rows.len() != size + 4 {
        return Err(Fault::after(sheet.text.trim_end(), format!("expected 4 lines of clues and {size} rows")));
    }
    let (clues, givens) = rows.split_at(4);
    let clues = Side::slots(size).zip(clues.iter().flat_map(|row| row.cells()));
    tokens::filled(blank, clues, givens.iter().flat_map(|row| row.cells()))
}
