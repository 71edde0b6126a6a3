//! The rows and columns as the encodings see them.

use crate::puzzle::{House, Position, Side, Skyscrapers};
use crate::sat::groups::ClauseGroup;

/// A row or column, with the clues at its two ends.
pub(super) struct CluedLine {
    pub name: House,
    ends: [Side; 2],
    /// The cells' numbers, from the front.
    pub cells: Vec<usize>,
    pub front: Option<usize>,
    pub back: Option<usize>,
}

impl CluedLine {
    pub fn all(puzzle: &Skyscrapers) -> Vec<Self> {
        let size = puzzle.size();
        let row = |row| Self {
            name: House::Row(row),
            ends: [Side::Left, Side::Right],
            cells: (0..size).map(|column| row * size + column).collect(),
            front: puzzle.clue(Side::Left, row),
            back: puzzle.clue(Side::Right, row),
        };
        let column = |column| Self {
            name: House::Column(column),
            ends: [Side::Top, Side::Bottom],
            cells: (0..size).map(|row| row * size + column).collect(),
            front: puzzle.clue(Side::Top, column),
            back: puzzle.clue(Side::Bottom, column),
        };
        (0..size).map(row).chain((0..size).map(column)).collect()
    }

    /// The group of clauses for some of its clues. `ending` follows the words for those.
    pub fn group(&self, views: impl IntoIterator<Item = View>, ending: &str) -> ClauseGroup {
        let size = self.cells.len();
        let first = Position::from_index(self.cells[0], size);
        let index = if self.ends[0] == Side::Left { first.row } else { first.column };
        let (clues, words): (Vec<_>, Vec<_>) =
            views.into_iter().map(|View { side, clue, .. }| ((side, index), format!("{clue} from the {side}"))).unzip();
        let text = format!("{} shows {}{ending}", self.name, words.join(" and "));
        ClauseGroup { clues, ..ClauseGroup::new(text, self.name.cells(size)) }
    }

    pub fn views(&self) -> impl Iterator<Item = View> {
        let view = |clue, side, cells| View { line: self.name, side, clue, cells };
        let back = self.back.map(|clue| view(clue, self.ends[1], self.cells.iter().rev().copied().collect()));
        self.front.map(|clue| view(clue, self.ends[0], self.cells.clone())).into_iter().chain(back)
    }
}

/// A clue, with the cells in the order in which it meets them.
#[derive(Clone)]
pub(super) struct View {
    pub line: House,
    pub side: Side,
    pub clue: usize,
    pub cells: Vec<usize>,
}
