//! The ways to share the columns between the halves, reduced by symmetry.
//!
//! The order of the splits and their weights define the shards. A change to either needs a new
//! [`Shard::PARTITION`](super::Shard::PARTITION).
//!
//! **Even sizes.** Reflecting in one long diagonal moves the other one's queen to the opposite half. So the falling
//! diagonal is kept for the top half and the rising one for the bottom, and a half that uses its own counts double.
//! Turning the board upside down keeps that rule and swaps the halves, so the top takes the first column, for
//! another factor of two.
//!
//! **Odd sizes.** Unless a queen is on the centre, the middle row's queen and the middle column's queen are at
//! different distances from it. Just one of a solution's eight images has the first to the left, and the second above
//! and further out. With a queen on the centre, only the factor for turning upside down is taken.

use crate::backtrack::queens::lanes::RowRule;
use crate::bits;

/// Both halves are listed from the edge of the board towards the middle.
pub(super) struct Half {
    pub columns: u32,
    pub rows: Vec<RowRule>,
}

pub(super) struct Split {
    pub top: Half,
    pub bottom: Half,
    /// How many solutions each pair of halves stands for, apart from the long diagonals.
    pub weight: u64,
}

pub(super) struct Splits {
    size: usize,
    /// Pascal's triangle.
    choose: Vec<Vec<u64>>,
}

impl Splits {
    pub fn new(size: usize) -> Self {
        let next = |row: &Vec<u64>| Some((0..=size).map(|k| row[k] + k.checked_sub(1).map_or(0, |k| row[k])).collect());
        let first = (0..=size).map(|k| u64::from(k == 0)).collect();
        Self { size, choose: std::iter::successors(Some(first), next).take(size).collect() }
    }

    /// The top half always has one column fixed, and chooses the rest of its own from those that are left.
    fn per_case(&self) -> u64 {
        self.choose[self.size / 2 * 2 - 1][self.size / 2 - 1]
    }

    pub fn len(&self) -> u64 {
        // On an odd board, the middle row's queen is anywhere from the second column to the centre.
        self.per_case() * if self.size.is_multiple_of(2) { 1 } else { self.size as u64 / 2 }
    }

    pub fn get(&self, index: u64) -> Split {
        let (size, half) = (self.size, self.size / 2);
        let all = bits::below(size) as u32;
        let rule = |forbidden: u32| RowRule { allowed: all & !forbidden, due: 0, gap: 1 };
        let (rows, shared, fixed, weight): (Vec<RowRule>, u32, u32, u64) = if size.is_multiple_of(2) {
            ((0..half).map(|row| rule(1 << (size - 1 - row))).collect(), all, 1, 2)
        } else {
            let queen: u32 = 2 << (index / self.per_case());
            let rows = (0..half).map(|row| rule(queen << (half - row) | queen >> (half - row))).collect();
            if queen == 1 << half { (rows, all ^ queen, 1, 2) } else { (rows, all ^ queen, 1 << half, 8) }
        };
        let columns = fixed | self.subset(shared ^ fixed, half - 1, index % self.per_case());
        let mut top = Half { columns, rows: rows.clone() };
        if weight == 8 {
            // The middle column's queen is nearer to the edge than the middle row's.
            let last = (all ^ shared).ilog2() as usize - 1;
            top.rows[last].due = fixed;
            top.rows[last + 1..].iter_mut().for_each(|row| row.allowed &= !fixed);
        }
        Split { top, bottom: Half { columns: shared ^ columns, rows }, weight }
    }

    /// The subset of `set` with `members` members that has this rank in ascending order.
    fn subset(&self, set: u32, mut members: usize, mut rank: u64) -> u32 {
        let mut subset = 0;
        for (bit, lower) in bits::ones(set).rev().zip((0..set.count_ones() as usize).rev()) {
            let without_it = self.choose[lower][members];
            if rank >= without_it {
                rank -= without_it;
                members -= 1;
                subset |= 1 << bit;
            }
        }
        subset
    }
}
