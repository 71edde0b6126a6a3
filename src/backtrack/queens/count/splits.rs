//! The ways to share the columns between the halves, reduced by symmetry.
//!
//! The order of the splits and their weights define the shards. A change to either needs a new
//! [`Shard::PARTITION`](super::Shard::PARTITION).
//!
//! **Even sizes.** Reflecting in one long diagonal moves the other one's queen to the opposite half. So only solutions
//! with one half clear of both long diagonals are counted, and each long diagonal that the other half uses doubles
//! the weight. Turning the board upside down swaps the halves, so the top takes the first column. Of a split and its
//! mirror image, only one is counted.
//!
//! **Odd sizes.** Unless a queen is on the centre, the middle row's queen and the middle column's queen are at
//! different distances from it. Just one of a solution's eight images has the first to the left, and the second above
//! and further out. A queen on the centre leaves a board that is treated as an even one.

use std::cmp::Ordering;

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
    /// How many solutions each pair of halves stands for, if it uses no long diagonal or just one.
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

    /// `None` for a split whose mirror image is counted in its place.
    pub fn get(&self, index: u64) -> Option<Split> {
        let (size, half) = (self.size, self.size / 2);
        let all = bits::below(size) as u32;
        // The middle row's queen, if there is a middle row.
        let queen: u32 = if size.is_multiple_of(2) { 0 } else { 2 << (index / self.per_case()) };
        let is_symmetric = queen == 0 || queen == 1 << half;
        let (shared, fixed) = (all ^ queen, if is_symmetric { 1 } else { 1 << half });
        let columns = fixed | self.subset(shared ^ fixed, half - 1, index % self.per_case());

        let mirrored = columns.reverse_bits() >> (32 - size);
        let mirrored = if mirrored & 1 == 1 { mirrored } else { shared ^ mirrored };
        let weight = match columns.cmp(&mirrored) {
            _ if !is_symmetric => 8,
            Ordering::Less => 4,
            Ordering::Equal => 2,
            Ordering::Greater => return None,
        };
        let rule =
            |row: usize| RowRule { allowed: all & !(queen << (half - row) | queen >> (half - row)), due: 0, gap: 1 };
        let rows: Vec<RowRule> = (0..half).map(rule).collect();
        let mut top = Half { columns, rows: rows.clone() };
        if !is_symmetric {
            // The middle column's queen is nearer to the edge than the middle row's.
            let last = queen.ilog2() as usize - 1;
            top.rows[last].due = fixed;
            top.rows[last + 1..].iter_mut().for_each(|row| row.allowed &= !fixed);
        }
        Some(Split { top, bottom: Half { columns: shared ^ columns, rows }, weight })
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
