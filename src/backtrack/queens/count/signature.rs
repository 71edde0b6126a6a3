//! Counting only one of a solution and its reflection in a long diagonal.
//!
//! Each edge of the board has a *signature*. Go inwards from it, line by line, and note whether each queen is in the
//! other half of her line than the first one was:
//!
//! ```text
//! . Q . . | . . . .
//! . . . . | . Q . .    1
//! Q . . . | . . . .    0      the top's signature is 1 0 1
//! . . . . | . . Q .    1
//! ```
//!
//! The reflection swaps the signatures of the top and bottom with those of the left and right, which a split fixes. So
//! only halves whose signatures are no greater than the split's greater one are listed. A pair counts double, unless
//! one of them is equal to it: then the reflection is counted as well.

/// A signature stops this many lines short of the middle. A longer one has fewer ties, but cuts the listing into more
/// and smaller parts.
const LINES_LEFT_OUT: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Signature {
    /// One for each line after the first. The highest is nearest the edge.
    bits: u32,
    length: usize,
}

impl Signature {
    /// The greater of the left's and the right's, given the columns whose queens are in the top half.
    pub fn of_split(top: u32, size: usize) -> Self {
        let length = (size / 2).saturating_sub(LINES_LEFT_OUT + 1).max(1);
        let from_edge = |columns: u32| (1..=length).fold(0, |bits, line| bits << 1 | (columns >> line ^ columns) & 1);
        Self { bits: from_edge(top).max(from_edge(top.reverse_bits() >> (32 - size))), length }
    }

    /// Ways for the first few rows to have their queens on the left or not, which between them give every signature up
    /// to this one, once. Each comes with whether it gives this very one.
    pub fn patterns_up_to(self) -> impl Iterator<Item = (Vec<bool>, bool)> {
        let own: Vec<bool> = (0..=self.length).rev().map(|bit| self.bits >> bit & 1 == 1).collect();
        // A smaller signature agrees up to some 1, has a 0 there, and goes on as it likes.
        let smaller = (0..own.len()).filter(|&row| own[row]).map(|row| ([&own[..row], &[false]].concat(), false));
        let patterns: Vec<(Vec<bool>, bool)> = smaller.chain([(own.clone(), true)]).collect();
        let with_mirror = |(pattern, is_tied): (Vec<bool>, bool)| {
            [(pattern.iter().map(|on_left| !on_left).collect(), is_tied), (pattern, is_tied)]
        };
        patterns.into_iter().flat_map(with_mirror)
    }
}
