//! The choices that split a puzzle into *cubes*: a few more queens or heights, so that each solution is in exactly one.
//!
//! A *slot* is a row's queen, or one height of a row. Shards are made of cubes, so any change here needs a new
//! [partition number](super::BY_CUBES).

use std::cell::OnceCell;

use itertools::{Itertools, iproduct};

use crate::puzzle::{Cell, Fact, Family, Position, Puzzle, Side, Skyscrapers};

/// Where this many choices do not make enough cubes, the puzzle has too little room.
const MOST_SLOTS: usize = 64;

pub(super) struct Slots<'a> {
    puzzle: &'a Puzzle,
    /// The queens or heights that the puzzle has already.
    stated: Vec<Fact>,
    slots: Vec<Slot>,
}

struct Slot {
    row: usize,
    /// `None` is a queen.
    height: Option<Cell>,
    /// The facts that fit the puzzle. On a wide board they take long to find, and most slots are never reached.
    options: OnceCell<Vec<Fact>>,
}

impl<'a> Slots<'a> {
    /// They come in the order in which a count fills the board, so that it can share its work among the cubes.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let size = puzzle.size();
        // A queen in the middle attacks the most.
        let from_the_middle = (0..size).sorted_by_key(|row| (2 * row + 1).abs_diff(size)).collect_vec();
        let (heights, rows, stated) = match puzzle.family() {
            Family::Skyscrapers(grid) => {
                let heights = (1..=grid.tallest()).rev().map(|level| Some(Cell::from_level(level))).collect();
                (heights, from_the_middle, grid.givens().facts().collect_vec())
            }
            Family::Regions(board, _) => (vec![None], (0..size).collect(), board.placed().map(Fact::Placed).collect()),
            Family::Queens(board) => (vec![None], from_the_middle, board.placed().map(Fact::Placed).collect()),
        };
        let slots = iproduct!(heights, rows).map(|(height, row)| Slot { row, height, options: OnceCell::new() });
        let open = slots.filter(|slot| !stated.iter().any(|&fact| slot.is_filled_by(fact)));
        Self { puzzle, slots: open.take(MOST_SLOTS).collect(), stated }
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// The ways to fill the first slot that the cube does not. `None` if it fills them all.
    pub fn options_after(&self, cube: &[Fact]) -> Option<Vec<Fact>> {
        let slot = self.slots.get(cube.len())?;
        let options = slot.options.get_or_init(|| {
            let facts = (0..self.puzzle.size()).map(|column| slot.fact(column));
            facts.filter(|&fact| self.is_allowed(fact) && self.fits(fact, &self.stated)).collect()
        });
        Some(options.iter().copied().filter(|&fact| self.fits(fact, cube)).collect())
    }

    fn is_allowed(&self, fact: Fact) -> bool {
        match (fact, self.puzzle) {
            (Fact::Placed(at), Puzzle::Queens(board)) => !board.is_blocked(at),
            (Fact::Given(at, Cell::Height(height)), Puzzle::Skyscrapers(grid)) => leaves_room(grid, at, height.into()),
            _ => true,
        }
    }

    /// Only the plainest clashes are left out. A cube may well have no solution.
    fn fits(&self, fact: Fact, others: &[Fact]) -> bool {
        let clashes = |other: &Fact| match (fact, *other, self.puzzle.family()) {
            (Fact::Given(one, height), Fact::Given(other, its_height), _) => {
                one == other || height == its_height && one.column == other.column
            }
            (Fact::Placed(one), Fact::Placed(other), Family::Regions(_, regions)) => {
                let touches = one.row.abs_diff(other.row) == 1 && one.column.abs_diff(other.column) == 1;
                touches || one.column == other.column || regions.of(one) == regions.of(other)
            }
            (Fact::Placed(one), Fact::Placed(other), _) => {
                [0, one.row.abs_diff(other.row)].contains(&one.column.abs_diff(other.column))
            }
            _ => false,
        };
        !others.iter().any(clashes)
    }
}

impl Slot {
    fn fact(&self, column: usize) -> Fact {
        let at = Position::new(self.row, column);
        self.height.map_or(Fact::Placed(at), |height| Fact::Given(at, height))
    }

    fn is_filled_by(&self, fact: Fact) -> bool {
        fact.position().is_some_and(|at| self.fact(at.column) == fact)
    }
}

/// Whether each of the cell's four clues could still be met. It sees at most the cells up to this one and the taller
/// heights, and a 1 has nothing but parks before the tallest.
fn leaves_room(grid: &Skyscrapers, at: Position, height: usize) -> bool {
    let last = grid.size() - 1;
    let taller = grid.tallest() - height;
    let views = [
        (Side::Top, at.column, at.row),
        (Side::Bottom, at.column, last - at.row),
        (Side::Left, at.row, at.column),
        (Side::Right, at.row, last - at.column),
    ];
    let could_be_met = |(side, index, distance): (Side, usize, usize)| match grid.clue(side, index) {
        Some(1) if taller == 0 => distance <= grid.rules().parks,
        clue => clue.is_none_or(|clue| clue <= distance + 1 + taller),
    };
    grid.rules().sums || views.into_iter().all(could_be_met)
}
