//! Spreading fractions of queens over the free cells, by Sinkhorn's scaling.
//!
//! Each line has a *scale*, and a cell's *share* is the product of its four. A round rescales each row and column so
//! that its shares add up to 1, and each diagonal so that they add up to at most 1.
//!
//! Where that settles, a large share marks a cell that many solutions are likely to use. Where even fractions cannot
//! fit, the scales run away, and their logarithms become [`Weights`]. Floating point only finds those: they are
//! rounded, mended and added up in whole numbers.

use std::array::from_fn;

use itertools::Itertools;

use super::crowding::crowds;
use super::open::OpenCells;
use crate::puzzle::{Position, Queens, Weights};
use crate::search::{Deadline, Flow, Work};

/// The [`Work`] of a round, for each cell and each line.
const WORK_PER_CELL: Work = 12;
const WORK_PER_LINE: Work = 10;
/// Arithmetic on the very smallest numbers is slow, and a share this small is as good as none.
const LEAST_SHARE: f64 = 1e-100;
/// Once no row or column is further than this from 1, fractions fit.
const SETTLED: f64 = 1e-4;
/// Looking for weights costs a few rounds.
const ROUNDS_PER_LOOK: usize = 16;

/// The shares of a wider board take too much memory for a brief try.
const ALWAYS_WEIGHED: usize = 1000;

/// The row, the column, the sum and the difference of a cell.
type Lines = [u16; 4];

#[derive(Clone)]
pub(super) struct Shares {
    size: usize,
    cells: Vec<(Lines, f64)>,
    /// For each kind of line.
    log_scales: [Vec<f64>; 4],
    /// How far the shares were from fitting in the last round.
    misfit: f64,
    rounds: u32,
    /// What it was the last two times that the rounds had doubled, the later one last.
    earlier_misfits: [f64; 2],
    pub work: Work,
}

impl Shares {
    /// A cell may have a queen unless it is blocked, or another that is placed attacks it.
    pub fn new(board: &Queens) -> Self {
        let size = board.size();
        let lines = |at: Position| [at.row, at.column, at.row + at.column, at.row + size - 1 - at.column];
        let mut queens = vec![[0; 4]; 2 * size];
        board
            .placed()
            .flat_map(|at| lines(at).into_iter().enumerate())
            .for_each(|(kind, line)| queens[line][kind] += 1);
        let is_free = |&at: &Position| {
            let own = usize::from(board.is_placed(at));
            !board.is_blocked(at) && lines(at).into_iter().enumerate().all(|(kind, line)| queens[line][kind] == own)
        };
        let cells = Position::all(size).filter(is_free).map(|at| (lines(at).map(|line| line as u16), 1.0)).collect();
        let log_scales = from_fn(|kind| vec![0.0; if kind < 2 { size } else { 2 * size - 1 }]);
        Self { size, cells, log_scales, misfit: 1.0, rounds: 1, earlier_misfits: [1.0; 2], work: size.pow(2) as Work }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Where fractions fit, the misfit soon halves whenever the rounds double, or shrinks faster still.
    pub fn seem_to_run_away(&self) -> bool {
        let [earlier, later] = self.earlier_misfits;
        let has_halved = self.rounds as usize > 2 * ROUNDS_PER_LOOK && later < 0.6 * earlier;
        self.misfit * f64::from(self.rounds) >= 1.0 && !has_halved
    }

    /// The least that [`refute`](Self::refute) may take on a board of this size.
    pub fn work_of_a_look(size: usize) -> Work {
        WORK_PER_CELL * (ROUNDS_PER_LOOK * size * size) as Work
    }

    pub fn rescale(&mut self) {
        let mut factors = vec![0.0; 2 * self.size];
        self.misfit = 0.0;
        self.rounds += 1;
        for (kind, log_scales) in self.log_scales.iter_mut().enumerate().rev() {
            factors.fill(0.0);
            self.cells.iter().for_each(|(lines, share)| factors[usize::from(lines[kind])] += share);
            for (total, log_scale) in factors.iter_mut().zip(log_scales).filter(|(total, _)| **total > 0.0) {
                // A diagonal need not be filled, so its scale never passes 1.
                let change = if kind < 2 { -total.ln() } else { (-total.ln()).min(-*log_scale) };
                self.misfit = self.misfit.max(change.abs());
                *log_scale += change;
                *total = change.exp();
            }
            self.cells
                .iter_mut()
                .for_each(|(lines, share)| *share = LEAST_SHARE.max(*share * factors[usize::from(lines[kind])]));
        }
        if self.rounds.is_power_of_two() {
            self.earlier_misfits = [self.earlier_misfits[1], self.misfit];
        }
        self.work += WORK_PER_CELL * self.cells.len() as Work + WORK_PER_LINE * 6 * self.size as Work;
    }

    /// Rescales until there are weights, the shares fit, or `goes_on` says no.
    pub fn refute(&mut self, goes_on: impl Fn(&Self) -> bool, deadline: &Deadline) -> Flow<Option<Weights>> {
        while self.misfit >= SETTLED && goes_on(self) {
            deadline.check()?;
            let before = self.log_scales.clone();
            (0..ROUNDS_PER_LOOK).for_each(|_| self.rescale());
            // The way in which the scales run shows long before they have run far.
            let drift = |kind: usize, line: usize| before[kind][line] - self.log_scales[kind][line];
            let found = self.weights(drift).or_else(|| self.weights(|kind, line| -self.log_scales[kind][line]));
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// Rounds the columns' and the diagonals' weights, and gives each row the least that its cells allow.
    fn weights(&self, rough: impl Fn(usize, usize) -> f64) -> Option<Weights> {
        const UNIT: f64 = 1e6;
        let whole = |kind: usize, least: i64| {
            let lines = 0..self.log_scales[kind].len();
            lines
                .map(|line| i64::from((UNIT * rough(kind, line).clamp(-2000.0, 2000.0)) as i32).max(least))
                .collect_vec()
        };
        let columns = whole(1, i64::MIN);
        let sums = whole(2, 0);
        let differences = whole(3, 0);
        // A row without a cell may weigh as little as it takes.
        let mut rows = vec![i64::from(i32::MIN) * 8 * self.size as i64; self.size];
        for (lines, _) in &self.cells {
            let [row, column, sum, difference] = lines.map(usize::from);
            rows[row] = rows[row].max(-(columns[column] + sums[sum] + differences[difference]));
        }
        let total: i64 = [&rows, &columns, &sums, &differences].into_iter().flatten().sum();
        (total < 0).then_some(Weights { rows, columns, sums, differences })
    }

    /// Each cell with its share.
    pub fn cells(&self) -> impl Iterator<Item = (Position, f64)> {
        self.cells.iter().map(|(lines, share)| (Position::new(lines[0].into(), lines[1].into()), *share))
    }

    /// Takes away a queen's cell and all that she attacks.
    pub fn place(&mut self, at: Position) {
        let own = [at.row, at.column, at.row + at.column, at.row + self.size - 1 - at.column].map(|line| line as u16);
        self.cells.retain(|(lines, _)| lines.iter().zip(own).all(|(&line, own)| line != own));
    }
}

/// Weights that refute a board, if they can be found with so much work.
pub(crate) fn weights_for(board: &Queens, most: Work, deadline: &Deadline) -> Flow<Option<Weights>> {
    let open = OpenCells::new(board);
    match open.iter().flat_map(|open| crowds(open, deadline)).next().transpose()? {
        Some(crowd) => Ok(Some(crowd.weights(board.size()))),
        None if Shares::work_of_a_look(board.size()) > most.max(Shares::work_of_a_look(ALWAYS_WEIGHED)) => Ok(None),
        None => Shares::new(board).refute(|shares| shares.work < most, deadline),
    }
}
