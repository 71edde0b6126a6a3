//! A board of any width. Only the open rows and columns are ever walked, and each keeps a count of its free cells.

use std::collections::HashSet;

use super::narrow::PATIENCE;
use super::open::OpenCells;
use crate::backtrack::tree::{Board, Choice};
use crate::puzzle::{Position, Solution};
use crate::search::Work;
use crate::support::random::Random;

/// What placing a queen, and lifting her again, costs for each open row.
const WORK_PER_LINE: Work = 60;

/// A row's number, or the size plus a column's.
type RowOrColumn = usize;

#[derive(Clone, Copy)]
enum Change {
    Placed(Position),
    RuledOut(Position),
}

#[derive(Clone)]
pub(super) struct WideBoard<'a> {
    open: OpenCells<'a>,
    open_rows: Vec<usize>,
    open_columns: Vec<usize>,
    ruled_out: HashSet<Position>,
    /// For each open line, its free cells.
    free: Vec<u32>,
    /// For each line, how often it has been the dead end.
    failures: Vec<f32>,
    changes: Vec<Change>,
    /// The length of `changes` at each open choice.
    marks: Vec<usize>,
    random: Random,
    work: Work,
}

impl<'a> WideBoard<'a> {
    pub fn new(open: OpenCells<'a>) -> Self {
        let size = open.size();
        let open_rows: Vec<usize> = open.rows().collect();
        let open_columns: Vec<usize> = open.columns().collect();
        let mut free = vec![0; 2 * size];
        for (&row, &column) in itertools::iproduct!(&open_rows, &open_columns) {
            let is_free = u32::from(open.is_free(Position::new(row, column)));
            free[row] += is_free;
            free[size + column] += is_free;
        }
        Self {
            open,
            open_rows,
            open_columns,
            ruled_out: HashSet::new(),
            free,
            failures: vec![1.0; 2 * size],
            changes: Vec::new(),
            marks: Vec::new(),
            random: Random::new(0, 0),
            work: 0,
        }
    }

    #[inline(always)]
    fn is_free(&self, at: Position) -> bool {
        self.open.is_free(at) && (self.ruled_out.is_empty() || !self.ruled_out.contains(&at))
    }

    fn open_lines(&self) -> impl Iterator<Item = RowOrColumn> {
        self.open_rows.iter().copied().chain(self.open_columns.iter().map(|column| self.open.size() + column))
    }

    fn free_cells(&self, line: RowOrColumn) -> impl Iterator<Item = Position> {
        let size = self.open.size();
        let across = if line < size { &self.open_columns } else { &self.open_rows };
        let cell =
            move |&other| if line < size { Position::new(line, other) } else { Position::new(other, line - size) };
        across.iter().map(cell).filter(|&at| self.is_free(at))
    }

    fn adjust(&mut self, at: Position, change: i32) {
        for line in [at.row, self.open.size() + at.column] {
            self.free[line] = self.free[line].wrapping_add_signed(change);
        }
    }

    /// Adjusts the counts for each free cell that a queen at `at` attacks. Her own lines are off the open lists.
    fn adjust_attacked(&mut self, at: Position, change: i32) {
        for index in 0..self.open_rows.len() {
            let row = self.open_rows[index];
            let column = self.open_columns[index];
            let distance = row.abs_diff(at.row);
            let in_row = [at.column, at.column + distance, at.column.wrapping_sub(distance)];
            for cell in in_row.map(|column| Position::new(row, column)).into_iter().chain([Position { column, ..at }]) {
                if cell.column < self.open.size() && self.is_free(cell) {
                    self.adjust(cell, change);
                }
            }
        }
    }

    fn place(&mut self, at: Position) {
        self.work += WORK_PER_LINE * self.open_rows.len() as Work;
        for (lines, line) in [(&mut self.open_rows, at.row), (&mut self.open_columns, at.column)] {
            lines.remove(lines.partition_point(|&other| other < line));
        }
        self.adjust_attacked(at, -1);
        self.open.set(at, true);
        self.changes.push(Change::Placed(at));
    }

    fn lift(&mut self, at: Position) {
        self.open.set(at, false);
        self.adjust_attacked(at, 1);
        for (lines, line) in [(&mut self.open_rows, at.row), (&mut self.open_columns, at.column)] {
            lines.insert(lines.partition_point(|&other| other < line), line);
        }
    }
}

impl Board for WideBoard<'_> {
    fn settle(&mut self) -> bool {
        loop {
            let tight = self.open_lines().filter(|&line| self.free[line] <= 1).min_by_key(|&line| self.free[line]);
            let Some(line) = tight else { return true };
            let Some(forced) = self.free_cells(line).next() else {
                self.failures[line] += 1.0;
                return false;
            };
            self.place(forced);
        }
    }

    /// A random cell of the tightest line: any regular order leaves a pattern of free cells that cannot be finished.
    fn choose(&mut self) -> Option<Choice> {
        let slack = |&line: &RowOrColumn| (self.free[line] as f32 / self.failures[line]).to_bits();
        let line = self.open_lines().min_by_key(slack)?;
        let options = self.free[line] as usize;
        let pick = self.random.below(options);
        Some(Choice { at: self.free_cells(line).nth(pick)?, cell: None, options })
    }

    fn take(&mut self, choice: Choice) {
        self.marks.push(self.changes.len());
        self.place(choice.at);
    }

    fn undo(&mut self) {
        let mark = self.marks.pop().unwrap_or(self.changes.len());
        for index in (mark..self.changes.len()).rev() {
            match self.changes[index] {
                Change::Placed(at) => self.lift(at),
                Change::RuledOut(at) => {
                    self.ruled_out.remove(&at);
                    self.adjust(at, 1);
                }
            }
        }
        self.changes.truncate(mark);
    }

    fn rule_out(&mut self, choice: Choice) {
        self.ruled_out.insert(choice.at);
        self.adjust(choice.at, -1);
        self.changes.push(Change::RuledOut(choice.at));
    }

    fn solution(&self) -> Solution {
        Solution::Queens(self.open.queens.iter().flatten().copied().collect())
    }

    fn work(&self) -> Work {
        self.work
    }

    /// The way down alone takes a choice for each row, so there is room to go most of it again a few times.
    fn patience(&self) -> u64 {
        4 * self.open_rows.len() as u64 + PATIENCE
    }
}
