//! What a board's placed queens leave open.

use crate::puzzle::{Position, Queens};

#[derive(Clone)]
pub(super) struct OpenCells<'a> {
    board: &'a Queens,
    /// The column of each row's queen.
    pub queens: Vec<Option<usize>>,
    pub column_taken: Vec<bool>,
    /// By row + column.
    rising_taken: Vec<bool>,
    /// By row + size − column.
    falling_taken: Vec<bool>,
}

impl<'a> OpenCells<'a> {
    /// `None` if a placed queen is attacked or stands on a blocked cell.
    pub fn new(board: &'a Queens) -> Option<Self> {
        let size = board.size();
        let mut open = Self {
            board,
            queens: vec![None; size],
            column_taken: vec![false; size],
            rising_taken: vec![false; 2 * size],
            falling_taken: vec![false; 2 * size],
        };
        for at in board.placed() {
            if !open.is_free(at) {
                return None;
            }
            open.set(at, true);
        }
        Some(open)
    }

    pub fn size(&self) -> usize {
        self.queens.len()
    }

    #[inline(always)]
    pub fn is_free(&self, at: Position) -> bool {
        self.queens[at.row].is_none()
            & !self.column_taken[at.column]
            & !self.rising_taken[at.row + at.column]
            & !self.falling_taken[at.row + self.size() - at.column]
            && !self.board.is_blocked(at)
    }

    /// Puts a queen down or lifts it.
    pub fn set(&mut self, at: Position, queen: bool) {
        let size = self.size();
        self.queens[at.row] = queen.then_some(at.column);
        self.column_taken[at.column] = queen;
        self.rising_taken[at.row + at.column] = queen;
        self.falling_taken[at.row + size - at.column] = queen;
    }

    pub fn rows(&self) -> impl Iterator<Item = usize> {
        (0..self.size()).filter(|&row| self.queens[row].is_none())
    }

    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.size()).filter(|&column| !self.column_taken[column])
    }
}
