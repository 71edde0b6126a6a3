//! The clues of a board that is filled one height at a time, tallest first.
//!
//! A building is then seen if it stands in front of all that are placed. So all that a clue needs to know is its
//! *sight*: how many empty cells lie before the first building, and how much it has yet to see in them.
//!
//! ```text
//! 4 | . . . 6 . 7 .      3 empty cells, 2 buildings to see
//! 4 | . 5 . 6 . 7 .      1 empty cell, 1 building to see: it is met, whatever comes
//! ```

use std::array::from_fn;

use super::alphabet::Alphabet;
use crate::support::bits;

/// A set of the cells of a board, with a byte for each row.
pub(super) type Cells = u64;

/// The widest board. A sum of its heights fits [`AMOUNT_BITS`].
pub(super) const LARGEST: usize = 7;

/// With more, a board has few enough solutions to visit.
pub(super) const MOST_CLUES: usize = 16;

/// The number of empty cells, above the amount to see.
type Sight = u8;
const AMOUNT_BITS: usize = 5;
const MET: Sight = 0;

/// Each clue's sight.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Sights {
    /// A byte for each, in two words, since a word that is written a byte at a time is slow to read.
    each: [u64; 2],
    /// The clues that are not met yet.
    unmet: u16,
}

impl Sights {
    pub fn are_all_met(self) -> bool {
        self.unmet == 0
    }

    pub fn key(self) -> [u64; 2] {
        self.each
    }

    #[inline(always)]
    fn of(&self, clue: usize) -> Sight {
        (self.each[clue / 8 % 2] >> (clue % 8 * 8)) as Sight
    }

    /// For a clue that has none yet.
    #[inline(always)]
    fn set(&mut self, clue: usize, sight: Sight) {
        let both = u128::from(sight) << (8 * clue);
        self.each = [self.each[0] | both as u64, self.each[1] | (both >> 64) as u64];
        self.unmet |= u16::from(sight != MET) << clue;
    }
}

/// What the next height can do to a sight.
#[derive(Clone, Copy, Default)]
struct Step {
    /// The distances from the clue at which it would leave the clue no way to be met.
    fatal: u8,
    /// For each other distance.
    next: [Sight; 8],
}

/// The cells that one clue looks along.
struct Line {
    all: Cells,
    /// For each cell of the board.
    distances: [u8; 64],
    /// For each set of distances.
    at_distances: [Cells; 256],
}

pub(super) struct Clues {
    lines: Vec<Line>,
    /// For each height and each sight.
    steps: Vec<[Step; 256]>,
    /// On the empty board.
    pub first: Sights,
}

impl Clues {
    /// Each clue comes with the cells of its line, nearest first.
    pub fn new(clues: &[(usize, Vec<usize>)], alphabet: Alphabet) -> Self {
        let line = |(_, cells): &(usize, Vec<usize>)| {
            let at_distances: [Cells; 256] = from_fn(|set| {
                bits::ones(set as u64).filter_map(|distance| cells.get(distance)).map(|cell| 1 << cell).sum()
            });
            let distances = from_fn(|cell| cells.iter().position(|&other| other == cell).unwrap_or(0) as u8);
            Line { all: at_distances[255], distances, at_distances }
        };
        let mut first = Sights::default();
        for (clue, &(amount, _)) in clues.iter().enumerate() {
            first.set(clue, sight(alphabet.size, amount));
        }
        Self { lines: clues.iter().map(line).collect(), steps: steps(alphabet), first }
    }

    /// The cells in which this height would break a clue.
    #[inline(always)]
    pub fn fatal(&self, sights: &Sights, height: usize) -> Cells {
        bits::ones(sights.unmet).fold(0, |fatal, clue| fatal | self.fatal_to(clue, sights.of(clue), height))
    }

    /// `layer` has the cell of this height in each line.
    #[inline(always)]
    pub fn after(&self, sights: &Sights, height: usize, layer: Cells) -> Sights {
        let mut after = Sights::default();
        bits::ones(sights.unmet).for_each(|clue| after.set(clue, self.next(clue, sights, height, layer)));
        after
    }

    /// What is [`fatal`](Self::fatal) for the height below, [`after`](Self::after) this layer.
    #[inline(always)]
    pub fn fatal_after(&self, sights: &Sights, height: usize, layer: Cells) -> Cells {
        let of_clue = |clue| self.fatal_to(clue, self.next(clue, sights, height, layer), height - 1);
        bits::ones(sights.unmet).fold(0, |fatal, clue| fatal | of_clue(clue))
    }

    #[inline(always)]
    fn fatal_to(&self, clue: usize, sight: Sight, height: usize) -> Cells {
        self.lines[clue].at_distances[usize::from(self.steps[height][usize::from(sight)].fatal)]
    }

    #[inline(always)]
    fn next(&self, clue: usize, sights: &Sights, height: usize, layer: Cells) -> Sight {
        let line = &self.lines[clue];
        let distance = line.distances[(layer & line.all).trailing_zeros() as usize % 64];
        self.steps[height][usize::from(sights.of(clue))].next[usize::from(distance) % 8]
    }
}

fn sight(empty: usize, amount: usize) -> Sight {
    (empty << AMOUNT_BITS | amount) as Sight
}

/// Worked out from the lowest height up, since what a height may do depends on what the lower ones can still show.
fn steps(alphabet: Alphabet) -> Vec<[Step; 256]> {
    let mut steps = vec![[Step::default(); 256]];
    // For each number of empty cells, the amounts that the heights so far can show there. Parks show nothing.
    let mut amounts: [u64; LARGEST + 1] = from_fn(|empty| u64::from(empty <= alphabet.parks));
    for height in 1..=alphabet.size - alphabet.parks {
        let worth = if alphabet.sums { height } else { 1 };
        let mut with_it = [0; LARGEST + 1];
        let mut of_height = [Step::default(); 256];
        for (empty, amount) in itertools::iproduct!(0..=alphabet.size, 0..1 << AMOUNT_BITS) {
            let step = &mut of_height[usize::from(sight(empty, amount))];
            for distance in 0..alphabet.size {
                let left = if distance < empty { usize::checked_sub(amount, worth) } else { Some(amount) };
                let in_front = distance.min(empty);
                match left.filter(|left| amounts[in_front] >> left & 1 == 1) {
                    Some(left) if amounts[in_front] != 1 << left => step.next[distance] = sight(in_front, left),
                    Some(_) => step.next[distance] = MET,
                    None => step.fatal |= 1 << distance,
                }
            }
            let is_possible = u64::from(step.fatal) != bits::below(alphabet.size) && empty <= height + alphabet.parks;
            with_it[empty] |= u64::from(is_possible) << amount;
        }
        amounts = with_it;
        steps.push(of_height);
    }
    steps
}
