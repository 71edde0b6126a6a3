//! A queens board. `Q` is a queen and `x` a blocked cell; what other marks mean depends on the company they keep.

use crate::format::notation::header::LARGEST_DRAWN;
use crate::format::offer::{Fit, Layout, Offer};
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::labels::side_in;
use crate::format::sheet::{Row, Sheet};
use crate::format::tokens::{self, Mark};
use crate::puzzle::{Kind, Position, Queens};
use crate::support::note::{Code, Note, Remedy};
use crate::support::source::{Blame, Fault, Parsed};

/// What is written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Queen,
    Cross,
    One,
    Zero,
    Star,
    Hash,
    Ring,
    Blank,
}

impl Sign {
    pub fn of(cell: &str) -> Parsed<Self> {
        let word = if cell.len() == 1 { cell } else { tokens::bare(cell).trim_end_matches('\u{fe0f}') };
        Ok(match (word.parse::<char>(), word) {
            (Ok('.'), _) => Self::Blank,
            (Ok(mark), _) if tokens::is_queen(mark) => Self::Queen,
            (Ok(mark), _) if tokens::is_cross(mark) => Self::Cross,
            (_, "*") => Self::Star,
            (_, "#" | "■") => Self::Hash,
            (_, "o" | "O") => Self::Ring,
            (_, "1" | "1.0" | "1.") => Self::One,
            (_, "0" | "0.0" | "0.") => Self::Zero,
            _ if Mark::of(word) == Some(Mark::Blank) && !word.starts_with('0') => Self::Blank,
            _ => return Err(Fault::new(cell, format!("expected Q, x or `.`, and found `{}`", tokens::shorten(cell)))),
        })
    }
}

/// Where each sign stands on a board.
#[derive(Default)]
pub(crate) struct Census([Tally; 8]);

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub cells: usize,
    pub rows: usize,
    /// How many are on squares of the first one's colour.
    on_light: usize,
    last_row: Option<usize>,
}

impl Census {
    pub fn of<'a>(cells: impl Iterator<Item = (Position, &'a str)>) -> Parsed<Self> {
        let mut census = Self::default();
        for (at, cell) in cells {
            let tally = &mut census.0[Sign::of(cell)? as usize];
            tally.cells += 1;
            tally.rows += usize::from(tally.last_row.replace(at.row) != Some(at.row));
            tally.on_light += usize::from((at.row + at.column).is_multiple_of(2));
        }
        Ok(census)
    }

    pub fn tally(&self, sign: Sign) -> Tally {
        self.0[sign as usize]
    }

    pub fn has(&self, sign: Sign) -> bool {
        self.tally(sign).cells > 0
    }

    /// As the queens of a solution stand.
    pub fn has_one_in_each_row(&self, sign: Sign, size: usize) -> bool {
        (self.tally(sign).cells, self.tally(sign).rows) == (size, size)
    }

    /// Whether `#` and the blanks are the dark and light squares of a chessboard.
    fn is_chequered(&self) -> bool {
        let dark = self.tally(Sign::Hash);
        let light = self.tally(Sign::Blank);
        (dark.on_light, light.on_light) == (0, light.cells) || (dark.on_light, light.on_light) == (dark.cells, 0)
    }
}

pub(super) fn offers(sheet: &Sheet, options: &ReadOptions) -> Vec<Offer<Record>> {
    let is_asked = options.kind == Some(Kind::Queens);
    if options.kind == Some(Kind::Skyscrapers) || sheet.rows().any(|row| row.is_list && side_in(row.label).is_some()) {
        return Vec::new();
    }
    if let Some(offer) = without_rows(sheet, options) {
        return vec![offer];
    }
    // Numbers round a board of blanks are clues.
    let has_signs =
        |sheet: &Sheet| sheet.cells().any(|cell| Mark::of(cell) != Some(Mark::Blank) || cell.contains(['*', '#']));
    let has_letters = || sheet.cells().any(|cell| cell.eq_ignore_ascii_case("a"));
    let inner = sheet.without_coordinates().filter(|inner| is_asked || has_signs(inner) || has_letters());
    [sheet].into_iter().chain(&inner).filter_map(|sheet| drawn(sheet, is_asked, options)).collect()
}

/// What follows a header in place of a large board: nothing, or the `columns:` of a solution.
fn without_rows(sheet: &Sheet, options: &ReadOptions) -> Option<Offer<Record>> {
    let list = sheet.rows().next();
    let size = match list {
        None => options.size.filter(|&size| size > LARGEST_DRAWN)?,
        Some(list) if lists_columns(list) && sheet.rows().count() == 1 => list.cells().count(),
        Some(_) => return None,
    };
    let read = || {
        let mut board = options.queens(size).blame(sheet.start())?;
        for (row, word) in list.into_iter().flat_map(Row::cells).enumerate() {
            let column = tokens::number(word, "a column")?.checked_sub(1).filter(|&column| column < size);
            let column = column.ok_or_else(|| Fault::new(word, format!("the columns run from 1 to {size}")))?;
            board.place(Position::new(row, column)).blame(word)?;
        }
        Ok(Record::new(board))
    };
    Some(Layout::Board.offer(Fit::Exact, read()))
}

pub(crate) fn lists_columns(row: Row) -> bool {
    !row.is_list && row.label.trim().eq_ignore_ascii_case("columns")
}

fn drawn(sheet: &Sheet, is_asked: bool, options: &ReadOptions) -> Option<Offer<Record>> {
    let is_telling = |mark| tokens::is_queen(mark) || tokens::is_cross(mark);
    let is_certain = is_asked || sheet.cells().any(|cell| cell.contains(is_telling));
    // A 1 among dots is a clue, and among zeros it may be a queen.
    let has = |wanted: fn(char) -> bool| sheet.cells().any(|cell| cell.contains(wanted));
    if !is_certain && (has(|mark| matches!(mark, '2'..='9')) || has(|mark| mark == '1') && !has(|mark| mark == '0')) {
        return None;
    }
    let rows =
        Some(sheet.rows().count()).filter(|&rows| rows > 1 || is_certain || rows == 1 && options.size.is_none())?;
    if rows > Queens::MAX_RESTRICTED_SIZE {
        let cause = format!("this grid is over the limit of {} rows", Queens::MAX_RESTRICTED_SIZE);
        return Some(Layout::Board.offer(Fit::CLOSE, Err(Fault::new(sheet.start(), cause))));
    }
    // LeetCode's board is one list, with a string for each row.
    let strings =
        sheet.rows().next().filter(|row| rows == 1 && row.is_list && is_certain).map(|row| row.cells().count());
    let size = options.size.or(strings).unwrap_or(rows);
    // A lone queen that is set in from the margin is what is left of a larger board.
    if size == 1 && !is_asked && sheet.rows().any(|row| row.text.starts_with([',', ';', '\t'])) {
        return None;
    }
    Some(match sheet.square(size, "a square board") {
        Err((fit, fault)) => Layout::Board.offer(if is_asked { Fit::Miss(100) } else { fit }, Err(fault)),
        Ok(cells) => match Census::of(cells.clone()) {
            Ok(census) if census.has(Sign::One) && census.has(Sign::Blank) && !is_asked => return None,
            Ok(census) => Layout::Board.offer(Fit::Whole, read(cells, &census, size, sheet, options)),
            Err(fault) => {
                // Numbers make it a frame with a slip, and anything else a board with one.
                let is_board = is_asked || is_certain && !has(|mark| matches!(mark, '1'..='9'));
                Layout::Board.offer(if is_board { Fit::Whole } else { Fit::Miss(0) }, Err(fault))
            }
        },
    })
}

fn read<'a>(
    cells: impl Iterator<Item = (Position, &'a str)>,
    census: &Census,
    size: usize,
    sheet: &Sheet,
    options: &ReadOptions,
) -> Parsed<Record> {
    let mut board = options.queens(size).blame(sheet.start())?;
    let has_blanks = census.has(Sign::Blank) || census.has(Sign::Zero);
    // Where nothing else stands for a free cell, these do.
    let stars_block = has_blanks || census.has(Sign::Hash);
    for (at, cell) in cells {
        let doubt = |meanings: &str| Fault::new(cell, format!("`{cell}` can be {meanings}; write Q, x or `.`"));
        match Sign::of(cell)? {
            Sign::One if census.has(Sign::Queen) => return Err(doubt("a queen or a blocked cell")),
            Sign::Hash if has_blanks && !(census.has(Sign::Queen) && census.is_chequered()) => {
                return Err(doubt("a blocked cell, a queen or a dark square"));
            }
            Sign::Ring if has_blanks || !census.has(Sign::Queen) => return Err(doubt("a queen or a free cell")),
            Sign::Queen | Sign::One => board.place(at).blame(cell)?,
            Sign::Cross => board.block(at).blame(cell)?,
            Sign::Star if stars_block => board.block(at).blame(cell)?,
            Sign::Star | Sign::Hash | Sign::Ring | Sign::Zero | Sign::Blank => {}
        }
    }
    let may_be_queens = |sign| !census.has(Sign::Queen) && size > 1 && census.has_one_in_each_row(sign, size);
    let is_stated = options.kind.is_some() || options.format.is_some();
    let other_meaning = if may_be_queens(Sign::Cross) || may_be_queens(Sign::Star) {
        Some("a queen; write Q for a queen")
    } else {
        let may_be_free = census.has(Sign::Cross) && !stars_block && !census.has(Sign::Star) && size > 1;
        // Once every queen is placed, the other cells make no difference.
        (may_be_free && board.placed().count() < size).then_some("a free one; write `.` for a free cell")
    };
    if let Some(meaning) = other_meaning.filter(|_| !is_stated) {
        let cause = format!("each x or * here can be a blocked cell, or {meaning}");
        return Err(Fault::doubt(sheet.start(), cause, [Remedy::Kind(Kind::Queens.name())]));
    }
    Ok(Record::new(board).noting(census.has(Sign::One).then(|| Note::new(Code::Assumed, "each 1 was read as a queen"))))
}
