//! A counting argument that clauses cannot make. To show that n + 1 pigeons do not fit n holes, a SAT solver needs
//! exponentially many steps (Haken, 1985), and a queens formula is made of such groups.

use super::queens::{free_cells, lines_through};
use crate::puzzle::Queens;

/// Up to this size the argument takes milliseconds and little stack. Wider boards are left to the solver.
const LARGEST: usize = 256;

pub(super) fn is_overcrowded(board: &Queens) -> bool {
    board.size() <= LARGEST && !all_pigeons_fit(board)
}

/// Whether every row and column could have a queen if only one other kind of line mattered.
fn all_pigeons_fit(board: &Queens) -> bool {
    let size = board.size();
    let cells: Vec<[usize; 4]> = board.placed().chain(free_cells(board)).map(|at| lines_through(at, size)).collect();
    // By the place of each kind of line in `lines_through`.
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3)].into_iter().all(|(pigeon, hole)| {
        let mut choices = vec![Vec::new(); size];
        cells.iter().for_each(|lines| choices[lines[pigeon] % size].push(lines[hole]));
        let mut loft = Loft { choices, tenants: vec![None; 6 * size], tried_for: vec![None; 6 * size] };
        (0..size).all(|pigeon| loft.house(pigeon, pigeon))
    })
}

struct Loft {
    /// For each pigeon, the holes that it can use.
    choices: Vec<Vec<usize>>,
    tenants: Vec<Option<usize>>,
    /// For each hole, the last newcomer on whose behalf its tenant was asked to move.
    tried_for: Vec<Option<usize>>,
}

impl Loft {
    /// Finds the pigeon an empty hole, or one whose tenant can be housed elsewhere.
    fn house(&mut self, pigeon: usize, newcomer: usize) -> bool {
        let empty = self.choices[pigeon].iter().copied().find(|&hole| self.tenants[hole].is_none());
        let hole = empty.or_else(|| {
            (0..self.choices[pigeon].len()).find_map(|choice| {
                let hole = self.choices[pigeon][choice];
                let is_new = self.tried_for[hole].replace(newcomer) != Some(newcomer);
                (is_new && self.tenants[hole].is_some_and(|tenant| self.house(tenant, newcomer))).then_some(hole)
            })
        });
        hole.map(|hole| self.tenants[hole] = Some(pigeon)).is_some()
    }
}
