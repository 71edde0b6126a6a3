//! The ways to share the columns between the halves, reduced by symmetry.
//!
//! The order of the splits and their weights define the shards. A change to either needs a new
//! [`Shard::PARTITION`](super::Shard::PARTITION).
//!
//! **Even sizes.** Turning the board upside down swaps the halves, so the top takes the first column. Of a split and
//! its mirror image, only one is counted. [Signatures](super::signature) deal with the long diagonals.
//!
//! **Odd sizes.** Unless a queen is on the centre, the middle row's queen and the middle column's queen are at
//! different distances from it. Two of a solution's eight images have the second below the centre and further out, and
//! they mirror each other. The middle row goes with the bottom half, so that one listing of the top serves for every
//! place of its queen. A queen on the centre leaves a board that is treated as an even one.
//!
//! **With placed or blocked cells** there are no symmetries, so every split is counted, once.

use super::key::Layout;
use super::signature::Signature;
use crate::backtrack::queens::lanes::RowRule;
use crate::support::bits;

/// Some of the ways to fill one half. Both halves are listed from the edge of the board towards the middle.
#[derive(Clone)]
pub(super) struct Half {
    pub columns: u32,
    pub rows: Vec<RowRule>,
    /// The middle row's queen, if this half's keys are to carry her diagonals; or 0.
    pub middle_queen: u32,
    /// Whether its signature is as great as the split's.
    pub is_tied: bool,
}

pub(super) struct Split {
    pub tops: Vec<Half>,
    pub bottoms: Vec<Half>,
    pub layout: Layout,
    /// How many solutions a pair of halves stands for if either is tied. Otherwise it is twice as many.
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

    /// The splits with no middle row, or with its queen on the centre. They come first.
    fn centred(&self) -> u64 {
        self.choose[self.size / 2 * 2 - 1][self.size / 2 - 1]
    }

    pub fn len(&self) -> u64 {
        self.centred() + if self.size.is_multiple_of(2) { 0 } else { self.choose[self.size - 1][self.size / 2] }
    }

    /// `None` for a split whose mirror image is counted in its place.
    pub fn get(&self, index: u64) -> Option<Split> {
        let size = self.size;
        let half = self.size / 2;
        let centre = (size as u32 % 2) << half;
        let shared = bits::below(size) as u32 ^ centre;
        let mirror = |columns: u32| columns.reverse_bits() >> (32 - size);
        let Some(rank) = index.checked_sub(self.centred()) else {
            let top = 1 | self.subset(shared ^ 1, half - 1, index);
            let weight = 2 * images(top, if mirror(top) & 1 == 1 { mirror(top) } else { shared ^ mirror(top) })?;
            let greatest = Signature::of_split(top, size);
            let halves = |columns| up_to(greatest, &self.half(columns, centre));
            let layout = Layout::new(size, top);
            return Some(Split { tops: halves(top), bottoms: halves(shared ^ top), layout, weight });
        };
        let top = self.subset(shared, half, rank);
        let weight = 2 * images(top, mirror(top))?;
        let bottom = |column: usize| {
            // The last row, from the edge, that is further from the centre than this column.
            let last = column.min(size - 1 - column).checked_sub(1)?;
            let mut bottom =
                Half { middle_queen: 1 << column, ..self.half((shared ^ top ^ (1 << column)) | centre, 1 << column) };
            bottom.rows[last].due = centre;
            bottom.rows[last + 1..].iter_mut().for_each(|row| row.allowed &= !centre);
            Some(bottom)
        };
        let bottoms = bits::ones(shared ^ top).filter_map(bottom).collect();
        Some(Split { tops: vec![self.half(top, 0)], bottoms, layout: Layout::new(size, top), weight })
    }

    /// How many ways a board without symmetries has to share its columns.
    pub fn len_if_restricted(&self) -> u64 {
        let half = self.size / 2;
        self.choose[self.size - 1][half] + self.choose[self.size - 1][half - 1]
    }

    /// One of those, for a board that has these columns open in each row.
    pub fn restricted(&self, index: u64, open: &[u32]) -> Vec<Split> {
        let size = self.size;
        let all = bits::below(size) as u32;
        let mut top = self.subset(all, size / 2, index);
        // The keys of an even board need the first column in the top, so the board is turned over if it is not.
        let is_turned = size.is_multiple_of(2) && top & 1 == 0;
        if is_turned {
            top ^= all;
        }
        let half = |columns: u32, queen: u32, is_top: bool| {
            let mut half = Half { is_tied: true, ..self.half(columns, queen) };
            for (from_edge, row) in half.rows.iter_mut().enumerate() {
                row.allowed &= open[if is_top == is_turned { size - 1 - from_edge } else { from_edge }];
            }
            half
        };
        let split = |top_half: Half, bottoms| Split {
            tops: vec![top_half],
            bottoms,
            layout: Layout::new(size, top),
            weight: 1,
        };
        if size.is_multiple_of(2) {
            return vec![split(half(top, 0, true), vec![half(all ^ top, 0, false)])];
        }
        let bottom =
            |column: usize| Half { middle_queen: 1 << column, ..half(all ^ top ^ (1 << column), 1 << column, false) };
        let middle = open[size / 2] & !top;
        // A key has no bits for the diagonals through the ends of the middle row, so a queen there gets her own top.
        let ends = 1 | 1 << (size - 1);
        let at_an_end =
            bits::ones(middle & ends).map(|column| split(half(top, 1 << column, true), vec![bottom(column)]));
        let inside =
            (middle & !ends != 0).then(|| split(half(top, 0, true), bits::ones(middle & !ends).map(bottom).collect()));
        at_an_end.chain(inside).collect()
    }

    /// A half that keeps off the diagonals of the middle row's queen, if she is not 0.
    fn half(&self, columns: u32, queen: u32) -> Half {
        let rule = |distance: usize| RowRule { allowed: !(queen << distance | queen >> distance), due: 0, gap: 1 };
        Half { columns, rows: (1..=self.size / 2).rev().map(rule).collect(), middle_queen: 0, is_tied: false }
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

/// The parts of a half whose signatures are no greater than this one.
fn up_to(greatest: Signature, whole: &Half) -> Vec<Half> {
    let left = bits::below(whole.rows.len()) as u32;
    let part = |(on_left, is_tied): (Vec<bool>, bool)| {
        let mut half = Half { is_tied, ..whole.clone() };
        half.rows.iter_mut().zip(on_left).for_each(|(row, on_left)| row.allowed &= if on_left { left } else { !left });
        half
    };
    greatest.patterns_up_to().map(part).collect()
}

/// How many of a set of columns and its mirror image it stands for, or `None` if the image stands for it.
fn images(columns: u32, mirrored: u32) -> Option<u64> {
    (columns <= mirrored).then_some(if columns == mirrored { 1 } else { 2 })
}
