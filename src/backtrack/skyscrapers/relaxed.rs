//! One clue, filtered in polynomial time by mostly ignoring that heights cannot repeat.
//!
//! Walking away from the clue, all that matters is the amount seen and the tallest building so far. A forward pass
//! finds the states that can be reached, and a backward pass keeps those that end on the clue. On a full line this is
//! the exact rule. [`sweep_clues`](super::sweep_clues) has a worked example; this version also takes parks, sums and
//! lines of any length.

use super::alphabet::{Alphabet, Symbols};
use crate::puzzle::Skyscrapers;
use crate::support::bits;

/// A set of heights; bit 0 is a park in a cell, and "no building yet" in a state.
type Levels = u64;

#[derive(Clone, Default)]
pub(super) struct RelaxedFilter {
    /// For each number of cells passed and each amount seen, how tall the tallest so far can be.
    states: Vec<Levels>,
}

/// The levels that are taller than some level of the set.
#[inline(always)]
fn above_lowest(levels: Levels) -> Levels {
    levels ^ levels.wrapping_neg()
}

/// The levels that are lower than some level of the set.
#[inline(always)]
fn below_highest(levels: Levels) -> Levels {
    (Levels::MAX >> 1).unbounded_shr(levels.leading_zeros())
}

/// The states in which a cell can go unseen.
#[inline(always)]
fn hiding(cell: Levels) -> Levels {
    above_lowest(cell) | cell & 1
}

impl RelaxedFilter {
    /// `cells` starts at the clue. False if the clue cannot be met.
    #[inline(always)]
    pub fn filter(&mut self, cells: &mut [Symbols], clue: usize, alphabet: Alphabet) -> bool {
        let to_levels = 1 - alphabet.park;
        let width = clue + 1;
        self.states.clear();
        self.states.resize((cells.len() + 1) * width, 0);
        self.states[0] = 1;

        // A height with no place further on has been passed.
        let mut further_on = 0;
        let mut high_enough = [0; Skyscrapers::MAX_SIZE];
        for (index, &cell) in cells.iter().enumerate().rev() {
            let passed = Levels::from(alphabet.heights & !further_on) << to_levels;
            high_enough[index] = !below_highest(passed) & !bits::below((index + 1).saturating_sub(alphabet.parks));
            further_on |= cell;
        }

        // Forwards: each cell hides behind the tallest so far, or rises above it and is seen.
        for (index, &cell) in cells.iter().enumerate() {
            let cell = Levels::from(cell) << to_levels;
            let (before, after) = self.states[index * width..][..2 * width].split_at_mut(width);
            for (seen, &tallest) in before.iter().enumerate() {
                after[seen] |= tallest & hiding(cell) & high_enough[index];
                let rising = cell & above_lowest(tallest) & high_enough[index];
                if alphabet.sums {
                    bits::ones(rising & bits::below(width - seen))
                        .for_each(|height| after[seen + height] |= 1 << height);
                } else if seen < clue {
                    after[seen + 1] = rising;
                }
            }
        }

        // Backwards: only the states that end on the clue stay, and the heights that lead from one to the next.
        self.states[cells.len() * width..][..clue].fill(0);
        for (index, symbols) in cells.iter_mut().enumerate().rev() {
            let cell = Levels::from(*symbols) << to_levels;
            let (before, after) = self.states[index * width..][..2 * width].split_at_mut(width);
            let mut supported = 0;
            for (seen, tallest) in before.iter_mut().enumerate() {
                let staying = *tallest & hiding(cell) & after[seen];
                let mut rising = cell & above_lowest(*tallest);
                rising &= if alphabet.sums {
                    let heights = bits::ones(rising & bits::below(width - seen));
                    heights.fold(0, |ending_well, height| ending_well | after[seen + height] & 1 << height)
                } else {
                    after.get(seen + 1).copied().unwrap_or(0)
                };
                supported |= rising | below_highest(staying) | staying & 1;
                *tallest = staying | *tallest & below_highest(rising);
            }
            *symbols &= (supported >> to_levels) as Symbols;
        }
        self.states[0] != 0
    }
}
