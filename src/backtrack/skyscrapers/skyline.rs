//! What one clue sees of a full line, and would see if one cell were changed. Heights may repeat, and the
//! clue is no sum.

use super::alphabet::{Alphabet, Symbols};
use crate::puzzle::Skyscrapers;

const MOST: usize = Skyscrapers::MAX_SIZE;

pub(super) struct Skyline {
    alphabet: Alphabet,
    clue: usize,
    /// The symbol at each distance from the clue.
    symbols: [Symbols; MOST],
    /// The buildings that are seen before each distance, and last those of the whole line.
    seen_before: [Symbols; MOST + 1],
    /// The buildings that would be seen behind each distance, if nothing stood up to there.
    seen_behind: [Symbols; MOST],
    miss: i32,
}

impl Skyline {
    pub fn new(clue: usize, bits: impl Iterator<Item = usize>, alphabet: Alphabet) -> Self {
        let mut skyline =
            Self { alphabet, clue, symbols: [0; MOST], seen_before: [0; MOST + 1], seen_behind: [0; MOST], miss: 0 };
        bits.enumerate().for_each(|(distance, bit)| skyline.set(distance, bit));
        skyline
    }

    /// By how many buildings the clue is missed.
    #[inline(always)]
    pub fn miss(&self) -> i32 {
        self.miss
    }

    #[inline(always)]
    pub fn miss_with(&self, distance: usize, bit: usize) -> i32 {
        let up_to_here = followed_by(self.seen_before[distance % MOST], 1 << bit);
        self.miss_of(followed_by(up_to_here, self.seen_behind[distance % MOST]))
    }

    /// The symbols that, put at this distance, could change what is seen.
    #[inline(always)]
    pub fn telling(&self, distance: usize) -> Symbols {
        let hidden = up_to_tallest(self.seen_before[distance % MOST]);
        if self.symbols[distance % MOST] & hidden == 0 { Symbols::MAX } else { !hidden }
    }

    #[inline(always)]
    pub fn set(&mut self, distance: usize, bit: usize) {
        self.symbols[distance] = 1 << bit;
        // Most changes are hidden by a taller building, and the rest of the line then looks as before.
        for further in distance..self.alphabet.size {
            let seen = followed_by(self.seen_before[further], self.symbols[further]);
            if std::mem::replace(&mut self.seen_before[further + 1], seen) == seen {
                break;
            }
        }
        for nearer in (0..distance).rev() {
            let seen = followed_by(self.symbols[nearer + 1], self.seen_behind[nearer + 1]);
            if std::mem::replace(&mut self.seen_behind[nearer], seen) == seen {
                break;
            }
        }
        self.miss = self.miss_of(self.seen_before[self.alphabet.size]);
    }

    #[inline(always)]
    fn miss_of(&self, seen: Symbols) -> i32 {
        ((seen & self.alphabet.heights).count_ones() as usize).abs_diff(self.clue) as i32
    }
}

#[inline(always)]
fn up_to_tallest(symbols: Symbols) -> Symbols {
    Symbols::MAX.unbounded_shr(symbols.leading_zeros())
}

/// What is seen of two stretches of a line, from what is seen of each.
#[inline(always)]
fn followed_by(front: Symbols, back: Symbols) -> Symbols {
    front | back & !up_to_tallest(front)
}
