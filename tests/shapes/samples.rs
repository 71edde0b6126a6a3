//! Seeded random puzzles, from full ones to those with whole sides unclued.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::json;

use super::writers::{Board, Towers};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn permutation(&mut self, size: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..size).collect();
        (1..size).for_each(|last| order.swap(last, self.below(last + 1)));
        order
    }

    /// Keeps each number with one of these chances, in percent.
    fn thin<'a>(&mut self, numbers: impl Iterator<Item = &'a mut usize>, chances: &[usize]) {
        let chance = chances[self.below(chances.len())];
        numbers.for_each(|number| *number *= usize::from(self.below(100) < chance));
    }

    /// A puzzle with at least one clue, and the grid that it was made from.
    pub fn towers(&mut self, size: usize) -> (Towers, Vec<Vec<usize>>) {
        let [rows, columns, heights] = [(); 3].map(|()| self.permutation(size));
        let row = |row: &usize| columns.iter().map(|column| heights[(row + column) % size] + 1).collect();
        let solution: Vec<Vec<usize>> = rows.iter().map(row).collect();
        let seen = |side: usize, line: usize| {
            let along = |step: usize| if side.is_multiple_of(2) { step } else { size - 1 - step };
            let height = |step| if side < 2 { solution[along(step)][line] } else { solution[line][along(step)] };
            (0..size).filter(|&step| (0..step).all(|before| height(before) < height(step))).count()
        };
        loop {
            let mut sides = [0, 1, 2, 3].map(|side| (0..size).map(|line| seen(side, line)).collect::<Vec<_>>());
            let chances: &[usize] = [&[100][..], &[60], &[0, 25, 60, 100], &[0, 0, 25]][self.below(4)];
            sides.iter_mut().for_each(|side| self.thin(side.iter_mut(), chances));
            let mut grid = solution.clone();
            self.thin(grid.iter_mut().flatten(), &[0, 0, 0, 5, 20, 100]);
            if sides.iter().flatten().any(|&clue| clue > 0) {
                return (Towers { sides, grid }, solution);
            }
        }
    }

    /// Queens in some or all rows and perhaps blocked cells, but never nothing.
    pub fn board(&mut self, size: usize) -> Board {
        let queens = [0, 30, 100][self.below(3)];
        let blocks = [0, 0, 20][self.below(3)];
        let mut board = vec![vec!['.'; size]; size];
        board.iter_mut().flatten().filter(|_| self.below(100) < blocks).for_each(|cell| *cell = 'x');
        for (row, column) in self.permutation(size).into_iter().enumerate() {
            board[row][column] = if self.below(100) < queens { 'Q' } else { '.' };
        }
        if board.iter().flatten().all(|&cell| cell == '.') { self.board(size) } else { board }
    }

    /// Regions that grow from a queen in each row and column.
    pub fn regions(&mut self, size: usize) -> Vec<Vec<usize>> {
        let mut cells = vec![vec![None; size]; size];
        self.permutation(size).into_iter().enumerate().for_each(|(row, column)| cells[row][column] = Some(row));
        while cells.iter().flatten().any(Option::is_none) {
            let row = self.below(size);
            let column = self.below(size);
            let beside = [(row + 1, column), (row, column + 1), (row.max(1) - 1, column), (row, column.max(1) - 1)];
            let (other_row, other_column) = beside[self.below(4)];
            cells[row][column] = cells[row][column].or(cells[other_row.min(size - 1)][other_column.min(size - 1)]);
        }
        cells.into_iter().map(|row| row.into_iter().flatten().collect()).collect()
    }
}

pub fn towers_json(Towers { sides: [top, bottom, left, right], grid }: &Towers) -> String {
    let size = grid.len();
    json!({"kind": "skyscrapers", "size": size, "top": top, "bottom": bottom, "left": left, "right": right, "givens": grid})
        .to_string()
}

pub fn cells_with(board: &Board, sign: char) -> Vec<(usize, usize)> {
    itertools::iproduct!(0..board.len(), 0..board.len()).filter(|&(row, column)| board[row][column] == sign).collect()
}

pub fn board_json(board: &Board) -> String {
    json!({"kind": "queens", "size": board.len(), "placed": cells_with(board, 'Q'), "blocked": cells_with(board, 'x')})
        .to_string()
}
