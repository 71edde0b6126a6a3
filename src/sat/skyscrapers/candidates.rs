//! One line as the list of whole rows that fit its clues and givens.

use std::collections::HashSet;
use std::fmt::Display;

use itertools::Itertools;

use super::clued_line::CluedLine;
use super::square::Square;
use crate::puzzle::Cell;
use crate::sat::cnf::{Cnf, Lit, MAX_CLAUSES};
use crate::sat::groups::CandidateRow;
use crate::support::bits;

/// The levels of each candidate row, one row after another.
type Rows = Vec<u8>;

/// A selector for each row. A selector implies its cells, and a cell's level implies a selector that puts it there.
/// The second kind, the support clauses, lets propagation see when a level has no row left.
pub(super) fn encode(cnf: &mut Cnf, square: &Square, line: &CluedLine, rows: &Rows) {
    let levels = square.tallest + 1;
    let mut supporters: Vec<Vec<Lit>> = vec![Vec::new(); line.cells.len() * levels];
    let selectors: Vec<Lit> =
        rows.chunks(line.cells.len()).map(|row| cnf.helper(format_args!("{} is {}", line.name, spelt(row)))).collect();
    for (row, &selector) in rows.chunks(line.cells.len()).zip(&selectors) {
        for (place, (&cell, &level)) in line.cells.iter().zip(row).enumerate() {
            cnf.add([!selector, square.is(cell, level.into())]);
            supporters[place * levels + usize::from(level)].push(selector);
        }
    }
    cnf.add(selectors);
    for (index, supporters) in supporters.into_iter().enumerate() {
        let has_level = square.is(line.cells[index / levels], index % levels);
        if !has_level.is_constant() {
            cnf.add([!has_level].into_iter().chain(supporters));
        }
    }
}

/// The rows with the selectors that [`encode`] is about to make, if the formula is named.
pub(super) fn named(cnf: &Cnf, line: &CluedLine, rows: &Rows) -> Vec<CandidateRow> {
    if cnf.meanings.is_none() {
        return Vec::new();
    }
    let cells_of = |row: &[u8]| row.iter().map(|&level| Cell::from_level(level.into())).collect();
    let numbered = rows.chunks(line.cells.len()).zip(cnf.variables() + 1..);
    numbered.map(|(row, variable)| CandidateRow { variable, cells: cells_of(row) }).collect()
}

/// What the clauses say of a line with this many rows, as the end of a sentence.
pub(super) fn in_words(rows: usize) -> String {
    match rows {
        0 => ", but has no candidate row".into(),
        1 => ", and is its only candidate row".into(),
        _ => format!(", and is one of its {rows} candidate rows"),
    }
}

fn spelt(row: &[u8]) -> impl Display {
    row.iter().map(|&level| Cell::from_level(level.into())).format(" ")
}

/// The list, if it has at most `most` rows and takes little work to find.
pub(super) fn list_if_quick(square: &Square, line: &CluedLine, most: usize) -> Option<Rows> {
    /// A short list takes a few steps a row. A search that needs more is wading through a wide-open line.
    const STEPS_PER_ROW: usize = 20;
    RowSearch::new(square, line, most, STEPS_PER_ROW * most).list()
}

/// The list, if its clauses fit in `room`, which is reduced by that many.
pub(super) fn list_within(square: &Square, line: &CluedLine, room: &mut usize) -> Option<Rows> {
    let open_cells = line.cells.iter().filter(|&&cell| !square.levels[cell].is_power_of_two()).count().max(1);
    *room = room.checked_sub(line.cells.len() * (square.tallest + 1) + 1)?;
    // Dead ends are remembered, so only a list far past the limit takes a step for each clause that is allowed.
    let rows = RowSearch::new(square, line, *room / open_cells, MAX_CLAUSES).list()?;
    *room -= rows.len() / line.cells.len() * open_cells;
    Some(rows)
}

/// Fills a line from the tallest building down. A building is seen from an end if no cell on that side is filled yet.
struct RowSearch {
    /// For each level, the places where it may stand.
    places: Vec<u64>,
    /// For each height, the places that take nothing lower, so must be filled once it is placed.
    due: Vec<u64>,
    sums: bool,
    clues: [Option<usize>; 2],
    row: Vec<u8>,
    rows: Rows,
    most_rows: usize,
    steps_left: usize,
    dead_ends: HashSet<(u64, [usize; 2])>,
}

impl RowSearch {
    /// Below this height a dead end is cheaper to walk again than to look up.
    const REMEMBERED_FROM: usize = 8;

    fn new(square: &Square, line: &CluedLine, most_rows: usize, steps_left: usize) -> Self {
        let places_of = |wanted: u64| {
            let places = line.cells.iter().enumerate().filter(|&(_, &cell)| square.levels[cell] & wanted != 0);
            places.fold(0, |all, (place, _)| all | 1u64 << place)
        };
        let levels = 0..=square.tallest;
        Self {
            places: levels.clone().map(|level| places_of(1 << level)).collect(),
            due: levels.map(|level| bits::below(line.cells.len()) & !places_of(bits::below(level))).collect(),
            sums: square.rules.sums,
            clues: [line.front, line.back],
            row: vec![0; line.cells.len()],
            rows: Rows::new(),
            most_rows,
            steps_left,
            dead_ends: HashSet::new(),
        }
    }

    fn list(mut self) -> Option<Rows> {
        self.place(self.places.len() - 1, 0, [0; 2])?;
        Some(self.rows)
    }

    /// `None` if the list is too long or too slow to find.
    fn place(&mut self, height: usize, filled: u64, seen: [usize; 2]) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        if !self.can_meet_clues(height, filled, seen) {
            return Some(());
        }
        if height == 0 {
            self.rows.extend_from_slice(&self.row);
            return (self.rows.len() <= self.most_rows * self.row.len()).then_some(());
        }
        let remembered = height >= Self::REMEMBERED_FROM;
        if remembered && self.dead_ends.contains(&(filled, seen)) {
            return Some(());
        }
        let rows_before = self.rows.len();
        let worth = if self.sums { height } else { 1 };
        for place in bits::ones(self.places[height] & !filled) {
            let now_filled = filled | 1 << place;
            if self.due[height] & !now_filled == 0 {
                let in_view = [filled & bits::below(place) == 0, filled >> place == 0];
                self.row[place] = height as u8;
                self.place(height - 1, now_filled, [0, 1].map(|end| seen[end] + usize::from(in_view[end]) * worth))?;
                self.row[place] = 0;
            }
        }
        if remembered && self.rows.len() == rows_before {
            self.dead_ends.insert((filled, seen));
        }
        Some(())
    }

    /// Whether each clue is still within reach of the heights up to `height`, in the cells left in view.
    fn can_meet_clues(&self, height: usize, filled: u64, seen: [usize; 2]) -> bool {
        let size = self.row.len();
        let cells_in_view = [filled.trailing_zeros() as usize, filled.leading_zeros() as usize + size - 64];
        (0..2).all(|end| {
            let buildings = cells_in_view[end].min(height);
            let most = if self.sums { buildings * (2 * height + 1 - buildings) / 2 } else { buildings };
            self.clues[end].is_none_or(|clue| (seen[end]..=seen[end] + most).contains(&clue))
        })
    }
}
