//! From the total to the number of classes under rotation and reflection, by Burnside's lemma.

use crate::search::{Deadline, Flow};
use crate::support::bits;

/// The clock is read when this many rows are left to fill, which takes about a millisecond. Rows fill in twos or fours.
const ROWS_PER_CLOCK_READING: usize = 16;

pub(super) fn classes(size: usize, total: u64, deadline: &Deadline) -> Flow<u64> {
    if size == 1 {
        // The only board whose solution a reflection leaves unchanged.
        return Ok(total);
    }
    let unchanged_by = |quarter_turns| Symmetric { size, quarter_turns, deadline }.count(Taken::default());
    Ok((total + unchanged_by(2)? + 2 * unchanged_by(1)?) / 8)
}

/// Rows, columns, rising and falling diagonals.
type Taken = [u64; 4];

/// The solutions that a rotation leaves unchanged.
struct Symmetric<'a> {
    size: usize,
    quarter_turns: usize,
    deadline: &'a Deadline,
}

impl Symmetric<'_> {
    fn count(&self, taken: Taken) -> Flow<u64> {
        let row = taken[0].trailing_ones() as usize;
        if row == self.size {
            return Ok(1);
        }
        if taken[0].count_ones() as usize + ROWS_PER_CLOCK_READING == self.size / 2 * 2 {
            self.deadline.check()?;
        }
        let free = bits::below(self.size) & !(taken[1] | taken[2] >> row | taken[3] >> (self.size - 1 - row));
        bits::ones(free).filter_map(|column| self.with_orbit(taken, (row, column))).map(|taken| self.count(taken)).sum()
    }

    /// Puts down a queen and all its images, unless one is attacked.
    fn with_orbit(&self, mut taken: Taken, start: (usize, usize)) -> Option<Taken> {
        let (mut row, mut column) = start;
        loop {
            for (taken, line) in taken.iter_mut().zip([row, column, row + column, self.size - 1 - row + column]) {
                if *taken >> line & 1 == 1 {
                    return None;
                }
                *taken |= 1 << line;
            }
            for _ in 0..self.quarter_turns {
                (row, column) = (column, self.size - 1 - row);
            }
            if (row, column) == start {
                return Some(taken);
            }
        }
    }
}
