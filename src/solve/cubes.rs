//! Splitting a puzzle into *cubes*: a few more queens or heights, so that each solution is in exactly one.
//!
//! Shards of a count are made of these too. The split rests on the puzzle and the number wanted alone, and any change
//! to its order needs a new partition number.

use itertools::Itertools;

use crate::puzzle::{Cell, Fact, Family, Position, Puzzle, Queens, Skyscrapers};
use crate::search::{Flow, Halt};

/// Where this many choices do not make enough cubes, the puzzle has too little room.
const MOST_SLOTS: usize = 64;

pub(super) struct Cubes<'a> {
    puzzle: &'a Puzzle,
    /// The rows of a queens board, or the cells of a grid, that a cube fills; each with what it may hold.
    slots: Vec<Vec<Fact>>,
}

impl<'a> Cubes<'a> {
    /// As few slots as give this many cubes, or else those that give most.
    pub fn at_least(wanted: u64, puzzle: &'a Puzzle) -> Self {
        let (slots, stated) = match puzzle {
            Puzzle::Skyscrapers(grid) => (open_cells(grid), grid.givens().facts().collect_vec()),
            Puzzle::Queens(board) => (open_rows(board), board.placed().map(Fact::Placed).collect()),
        };
        let mut cubes = Self { puzzle, slots: Vec::new() };
        let mut most = 1;
        let mut best_depth = 0;
        for mut slot in slots {
            if most >= wanted {
                break;
            }
            slot.retain(|&fact| cubes.fits(fact, &stated));
            cubes.slots.push(slot);
            let count = cubes.count_up_to(wanted);
            if count > most {
                most = count;
                best_depth = cubes.slots.len();
            }
        }
        cubes.slots.truncate(best_depth);
        cubes
    }

    pub fn count_up_to(&self, most: u64) -> u64 {
        let mut count = 0;
        let _enough = self.for_each(&mut |_| {
            count += 1;
            if count < most { Ok(()) } else { Err(Halt::Enough) }
        });
        count
    }

    pub fn for_each(&self, visit: &mut dyn FnMut(&[Fact]) -> Flow) -> Flow {
        self.extend(&mut Vec::new(), visit)
    }

    fn extend(&self, cube: &mut Vec<Fact>, visit: &mut dyn FnMut(&[Fact]) -> Flow) -> Flow {
        let Some(slot) = self.slots.get(cube.len()) else { return visit(cube) };
        for &fact in slot {
            if self.fits(fact, cube) {
                cube.push(fact);
                self.extend(cube, visit)?;
                cube.pop();
            }
        }
        Ok(())
    }

    /// Only the plainest clashes are left out. A cube may well have no solution.
    fn fits(&self, fact: Fact, others: &[Fact]) -> bool {
        let clashes = |other: &Fact| match (fact, *other, self.puzzle.family()) {
            (Fact::Given(one, height @ Cell::Height(_)), Fact::Given(other, same), _) => {
                height == same && (one.row == other.row || one.column == other.column)
            }
            (Fact::Placed(one), Fact::Placed(other), Family::Regions(_, regions)) => {
                one.column == other.column || regions.of(one) == regions.of(other)
            }
            (Fact::Placed(one), Fact::Placed(other), _) => {
                [0, one.row.abs_diff(other.row)].contains(&one.column.abs_diff(other.column))
            }
            _ => false,
        };
        !others.iter().any(clashes)
    }
}

/// A queen in the middle attacks the most, and a height there is furthest from the clues.
fn from_the_middle(size: usize) -> impl Iterator<Item = usize> + Clone {
    (0..size).sorted_by_key(|line| (2 * line + 1).abs_diff(size))
}

fn open_rows(board: &Queens) -> Vec<Vec<Fact>> {
    let size = board.size();
    let cells = |row| (0..size).map(move |column| Position::new(row, column));
    let rows = from_the_middle(size).filter(|&row| !cells(row).any(|at| board.is_placed(at))).take(MOST_SLOTS);
    rows.map(|row| cells(row).filter(|&at| !board.is_blocked(at)).map(Fact::Placed).collect()).collect()
}

/// One diagonal after another, so that no single clue can leave all the solutions to a few cubes.
fn open_cells(puzzle: &Skyscrapers) -> Vec<Vec<Fact>> {
    let size = puzzle.size();
    let lowest = usize::from(puzzle.rules().parks == 0);
    let cells =
        (0..size).cartesian_product(from_the_middle(size)).map(|(shift, row)| Position::new(row, (row + shift) % size));
    let open = cells.filter(|&at| puzzle.givens()[at] == Cell::Unknown).take(MOST_SLOTS);
    open.map(|at| (lowest..=puzzle.tallest()).map(|level| Fact::Given(at, Cell::from_level(level))).collect()).collect()
}
