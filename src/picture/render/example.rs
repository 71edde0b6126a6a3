//! A small solved puzzle of each kind, to stand beside its rules.

use crate::puzzle::{Cell, Family, Grid, Position, Puzzle, Queens, Rules, Side, Skyscrapers, Solution};
use crate::support::error::Result;
use crate::support::prose::listed;
use crate::verify::{clue_shown, heights_seen};

/// It obeys the rules of boxes and diagonals too.
const HEIGHTS: [[u8; 4]; 4] = [[2, 1, 4, 3], [4, 3, 2, 1], [3, 4, 1, 2], [1, 2, 3, 4]];

const REGIONS: [[usize; 4]; 4] = [[0, 0, 1, 1], [0, 0, 1, 1], [2, 2, 3, 1], [2, 3, 3, 3]];
const QUEENS: [usize; 4] = [1, 3, 0, 2];

/// A solved 4×4, and what to see in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// A solution.
    pub solution: Solution,
    /// A sentence or two about it.
    pub text: String,
}

impl Puzzle {
    /// A worked example of this kind of puzzle, under rules like its own.
    pub fn example(&self) -> Example {
        let queens = |board: Result<Queens>, text: &str| {
            Ok(Example { puzzle: board?.into(), solution: Solution::Queens(QUEENS.into()), text: text.into() })
        };
        let example = match self.family() {
            Family::Skyscrapers(puzzle) => skyscrapers(puzzle.rules()),
            Family::Queens(_) => queens(
                Queens::new(4),
                "Each row and each column has one queen, and no diagonal has two, however long it is.",
            ),
            Family::Regions(..) => queens(
                Queens::with_regions(REGIONS),
                "Each row, each column and each of the four regions has one queen, and none touches another.",
            ),
        };
        example.expect("the examples are within every limit")
    }
}

fn skyscrapers(rules: Rules) -> Result<Example> {
    let rules = Rules { parks: rules.parks.min(1), boxes: rules.boxes.and(Some((2, 2))), ..rules };
    let mut puzzle = Skyscrapers::new(4, rules)?;
    let mut grid = Grid::empty(4);
    for at in Position::all(4) {
        let height = HEIGHTS[at.row][at.column];
        grid[at] = if usize::from(height) > puzzle.tallest() { Cell::Park } else { Cell::Height(height) };
    }
    let clue = |side, index| clue_shown(&grid, side, index, rules.sums);
    Side::slots(4).try_for_each(|(side, index)| puzzle.set_clue(side, index, clue(side, index)))?;
    let view = |side| {
        let seen = listed(heights_seen(&grid, side, 0).map(|height| format!("the {height}")), "and");
        format!("{seen}, so its {side} clue is {}", clue(side, 0))
    };
    let text = format!(
        "From the left, the top row shows {}. The 1 is hidden behind the 2. From the right it shows {}.",
        view(Side::Left),
        view(Side::Right)
    );
    Ok(Example { puzzle: puzzle.into(), solution: Solution::Skyscrapers(grid), text })
}
