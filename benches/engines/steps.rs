//! The solvers between the textbook engine and the tuned one, each with one idea more. See `docs/textbook.md`.

use itertools::Itertools;
use skyqueen::{Cell, Position, Puzzle, Side};

/// Counts with a bit for each column. With `mirror`, the first queen stays in the left half, and each solution counts
/// for its mirror image too.
pub fn count_queens(size: u32, mirror: bool) -> u64 {
    fn below(free: u32, left: u32, right: u32, mut untried: u32) -> u64 {
        let mut solutions = 0;
        while untried != 0 {
            let queen = untried & untried.wrapping_neg();
            untried ^= queen;
            let free = free ^ queen;
            let left = (left | queen) << 1;
            let right = (right | queen) >> 1;
            let safe = free & !(left | right);
            solutions += if safe == 0 { u64::from(free == 0) } else { below(free, left, right, safe) };
        }
        solutions
    }
    assert!(size.is_multiple_of(2));
    let all = (1 << size) - 1;
    if mirror { 2 * below(all, 0, 0, all >> (size / 2)) } else { below(all, 0, 0, all) }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Step {
    /// A candidate is checked against the board in one operation.
    BitSets,
    /// A height that none of a line's candidates has is crossed out, until nothing changes.
    Propagation,
    /// A choice is one cell's height, not a whole line.
    Cells,
}

/// A byte for each cell of a line, with a bit for each height.
type Heights = u64;

#[derive(Clone)]
struct Board {
    size: usize,
    /// The heights that each cell may still have: by rows, and then the same by columns.
    allowed: Vec<Heights>,
    candidates: Vec<Vec<Heights>>,
}

/// Counts the solutions of a classic puzzle of up to 8×8.
pub fn count_grids(puzzle: &Puzzle, step: Step) -> u64 {
    let Puzzle::Skyscrapers(puzzle) = puzzle else { panic!("expected Skyscrapers") };
    let size = puzzle.size();
    let seen =
        |heights: &[usize]| (0..size).filter(|&at| heights[..at].iter().all(|&before| before < heights[at])).count();
    let describe = |mut heights: Vec<usize>| {
        let bits = heights.iter().rev().fold(0, |bits, height| bits << 8 | 1 << height);
        let front = seen(&heights);
        heights.reverse();
        (bits, [front, seen(&heights)])
    };
    let orders = (0..size).permutations(size).map(describe).collect_vec();
    let for_line = |(sides, index): ([Side; 2], usize)| {
        let clues = sides.map(|side| puzzle.clue(side, index));
        let fits = |views: &[usize; 2]| (0..2).all(|end| clues[end].is_none_or(|clue| clue == views[end]));
        orders.iter().filter(|(_, views)| fits(views)).map(|&(bits, _)| bits).collect()
    };
    let lines = [[Side::Left, Side::Right], [Side::Top, Side::Bottom]].into_iter().cartesian_product(0..size);
    let mut board = Board { size, allowed: vec![!0; 2 * size], candidates: lines.map(for_line).collect() };
    for (Position { row, column }, given) in puzzle.givens().filled() {
        let Cell::Height(height) = given else { panic!("expected no parks") };
        board.fill(row, column, 1 << (height - 1));
    }
    board.count(step)
}

fn of_cell(line: Heights, at: usize) -> Heights {
    line >> (8 * at) & 0xff
}

impl Board {
    /// The line that crosses `line` at its cell `at`, and which cell of that one it is.
    fn crossing(&self, line: usize, at: usize) -> (usize, usize) {
        if line < self.size { (self.size + at, line) } else { (at, line - self.size) }
    }

    fn keep(&mut self, line: usize, at: usize, heights: Heights) {
        for (line, at) in [(line, at), self.crossing(line, at)] {
            self.allowed[line] &= !((!heights & 0xff) << (8 * at));
        }
    }

    fn fill(&mut self, line: usize, at: usize, height: Heights) {
        for (line, at) in [(line, at), self.crossing(line, at)] {
            (0..self.size).for_each(|other| self.keep(line, other, if other == at { height } else { !height }));
        }
    }

    /// False at a dead end.
    fn filter(&mut self, step: Step) -> bool {
        loop {
            let before = self.allowed.clone();
            for line in 0..2 * self.size {
                self.candidates[line].retain(|candidate| candidate & !self.allowed[line] == 0);
                if self.candidates[line].is_empty() {
                    return false;
                }
                if step >= Step::Propagation {
                    let used = self.candidates[line].iter().fold(0, |used, candidate| used | candidate);
                    (0..self.size).for_each(|at| self.keep(line, at, of_cell(used, at)));
                }
            }
            if self.allowed == before {
                return true;
            }
        }
    }

    fn count(mut self, step: Step) -> u64 {
        if !self.filter(step) {
            return 0;
        }
        let options = |&(line, at): &(usize, usize)| of_cell(self.allowed[line], at).count_ones();
        let open_cells = |lines| (0..lines).cartesian_product(0..self.size).filter(|cell| options(cell) > 1);
        let after = |choice: &dyn Fn(&mut Self)| {
            let mut next = self.clone();
            choice(&mut next);
            next.count(step)
        };
        if step == Step::Cells {
            let Some((row, column)) = open_cells(self.size).min_by_key(options) else { return 1 };
            let heights = (0..self.size).map(|height| of_cell(self.allowed[row], column) & 1 << height);
            return heights
                .filter(|&height| height != 0)
                .map(|height| after(&|next| next.fill(row, column, height)))
                .sum();
        }
        let open_lines = open_cells(2 * self.size).map(|(line, _)| line);
        let Some(line) = open_lines.min_by_key(|&line| self.candidates[line].len()) else { return 1 };
        let with = |&heights| after(&|next| (0..self.size).for_each(|at| next.fill(line, at, of_cell(heights, at))));
        self.candidates[line].iter().map(with).sum()
    }
}
