//! Random filled grids, and the puzzles that they solve.

use crate::backtrack::Backtracker;
use crate::puzzle::{Cell, Fact, Grid, Position, Side, Skyscrapers, Solution};
use crate::search::{Deadline, Flow, Halt, Run, Searcher};
use crate::support::bits;
use crate::support::random::Random;
use crate::verify::clue_shown;

/// A random solution of `start`, or `None` if it has none.
pub(crate) fn random_grid(start: &Skyscrapers, random: &mut Random, deadline: &Deadline) -> Flow<Option<Grid>> {
    let size = start.size();
    let rules = start.rules();
    if !rules.diagonals && rules.boxes.is_none() && *start == start.cleared() {
        // Parks are a Latin square's surplus symbols.
        let square = latin_square(size, random);
        let cell = |at: Position| Cell::from_level((square[at.index(size)] + 1).saturating_sub(rules.parks));
        return Ok(Some(Grid::from_fn(size, cell)));
    }
    let mut found = None;
    let searched = Backtracker::shuffled(random.word()).list(
        &start.clone().into(),
        &Run::new(Some(1), deadline),
        &mut |solution| {
            if let Solution::Skyscrapers(grid) = solution {
                found = Some(grid);
            }
            Err(Halt::Enough)
        },
    );
    if found.is_some() { Ok(found) } else { searched.map(|()| None) }
}

/// Every clue that a full grid shows.
pub(crate) fn clues_of(grid: &Grid, sums: bool) -> impl Iterator<Item = Fact> {
    Side::slots(grid.size()).map(move |(side, index)| Fact::Clue {
        side,
        index,
        value: clue_shown(grid, side, index, sums),
    })
}

/// A nearly uniform Latin square, by the random walk of Jacobson and Matthews.
///
/// The square is a cube of 0s and 1s in which each line sums to 1. A move adds and subtracts 1 at alternate corners of
/// a small box. That may leave a single −1, which the following moves carry along until it cancels.
fn latin_square(size: usize, random: &mut Random) -> Vec<usize> {
    let index = |[row, column, symbol]: [usize; 3]| (row * size + column) * size + symbol;
    let mut cube = vec![0i8; size * size * size];
    for at in Position::all(size) {
        cube[index([at.row, at.column, (at.row + at.column) % size])] = 1;
    }
    // Only visits to proper squares are counted: stopping at the first after a number of moves would be biased.
    // Two for each cell mix the square well, as the test below shows; the smallest squares need a few more.
    for _ in 0..2 * size * size + 8 {
        let mut corner = [(); 3].map(|()| random.below(size));
        while cube[index(corner)] != 1 {
            let opposite = [0, 1, 2].map(|axis| {
                let stride = [size * size, size, 1][axis];
                let start = index(corner) - corner[axis] * stride;
                let ones = bits::mask((0..size).map(|step| cube[start + step * stride] == 1));
                let skipped = if cube[index(corner)] < 0 { random.below(2) } else { 0 };
                bits::ones(ones).nth(skipped).unwrap_or_default()
            });
            for flips in 0..8u8 {
                let cell =
                    std::array::from_fn(|axis| if flips >> axis & 1 == 1 { opposite[axis] } else { corner[axis] });
                cube[index(cell)] += if flips.count_ones() % 2 == 0 { 1 } else { -1 };
            }
            if cube[index(opposite)] == 0 {
                break;
            }
            corner = opposite;
        }
    }
    cube.chunks(size).map(|symbols| symbols.iter().position(|&present| present == 1).unwrap_or_default()).collect()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn all_576_squares_of_size_4_come_up_about_equally_often() {
        let mut random = Random::new(1, 0);
        let times = (0..576 * 40).map(|_| latin_square(4, &mut random)).counts();
        assert_eq!(times.len(), 576);
        let chi_squared: f64 = times.values().map(|&seen| (seen as f64 - 40.0).powi(2) / 40.0).sum();
        // With 575 degrees of freedom, the mean is 575 and the deviation 34.
        assert!(chi_squared < 720.0, "{chi_squared}");
    }
}
