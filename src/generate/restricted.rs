//! Queens boards with cells placed or blocked at random, as benchmarks for SAT solvers have them.

use itertools::Itertools;

use crate::puzzle::{Position, Queens};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

/// Some requests cannot be met, such as three queens on a 3×3, so the search must give up somewhere.
const MOST_DEAD_ENDS: usize = 100_000;

/// Taking back only the last queen may lead straight into the same dead end.
const MOST_TAKEN_BACK: usize = 4;

/// Places some of the `spared` queens, and blocks none of their cells.
pub(super) fn board(
    size: usize,
    spared: &[Position],
    placed: usize,
    blocked: usize,
    random: &mut Random,
) -> Result<Queens> {
    let mut board = Queens::new(size)?;
    let mut spared_columns = vec![None; size];
    spared.iter().for_each(|at| spared_columns[at.row] = Some(at.column));
    let mut queens = spared.to_vec();
    if placed < queens.len() {
        random.shuffle(&mut queens);
    }
    queens[..placed].iter().try_for_each(|&at| board.place(at))?;
    // Each cell is taken with the chance that leaves every set of cells equally likely.
    let mut wanted = blocked;
    let mut left = size * size - spared.len();
    for at in Position::all(size) {
        if wanted > 0 && spared_columns[at.row] != Some(at.column) {
            if random.below(left) < wanted {
                board.block(at)?;
                wanted -= 1;
            }
            left -= 1;
        }
    }
    Ok(board)
}

/// Each queen goes on a random free cell. If there is none, a few random queens are taken off again.
pub(super) fn queens_at_peace(size: usize, count: usize, random: &mut Random) -> Result<Vec<Position>> {
    let mut lines =
        FreeLines { rows: (0..size).collect(), columns: (0..size).collect(), is_taken: vec![false; 4 * size] };
    let mut queens = Vec::new();
    let mut dead_ends = 0;
    while queens.len() < count {
        if let Some(at) = lines.take_free_cell(random) {
            queens.push(at);
        } else if dead_ends < MOST_DEAD_ENDS {
            dead_ends += 1;
            for _ in 0..=random.below(MOST_TAKEN_BACK.min(queens.len())) {
                lines.release(queens.swap_remove(random.below(queens.len())));
            }
        } else {
            let cause = format!("{MOST_DEAD_ENDS} attempts found no {count} queens at peace on a {size}×{size} board");
            return Err(Error::Undecided(cause));
        }
    }
    Ok(queens)
}

struct FreeLines {
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// For each diagonal, the rising ones first.
    is_taken: Vec<bool>,
}

impl FreeLines {
    fn diagonals(&self, at: Position) -> [usize; 2] {
        [at.row + at.column, 3 * self.is_taken.len() / 4 + at.row - at.column]
    }

    fn take_free_cell(&mut self, random: &mut Random) -> Option<Position> {
        /// On a large board a few guesses nearly always hit, and spare listing the cells.
        const GUESSES: usize = 100;
        let open = self.rows.len();
        let cell = |(row, column): (usize, usize)| Position::new(self.rows[row], self.columns[column]);
        let is_free =
            |&indices: &(usize, usize)| self.diagonals(cell(indices)).iter().all(|&line| !self.is_taken[line]);
        let guessed = (0..GUESSES).map(|_| (random.below(open), random.below(open))).find(is_free);
        let (row, column) = guessed.or_else(|| {
            let free = (0..open).cartesian_product(0..open).filter(is_free).collect_vec();
            (!free.is_empty()).then(|| random.pick(&free))
        })?;
        let at = Position::new(self.rows.swap_remove(row), self.columns.swap_remove(column));
        self.diagonals(at).into_iter().for_each(|line| self.is_taken[line] = true);
        Some(at)
    }

    fn release(&mut self, at: Position) {
        self.rows.push(at.row);
        self.columns.push(at.column);
        self.diagonals(at).into_iter().for_each(|line| self.is_taken[line] = false);
    }
}
