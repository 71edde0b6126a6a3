//! Looking for a solution of a wide board by repairing a full grid, as WalkSAT does for a formula.
//!
//! Every cell holds one of its candidates. A *fault* is a height or a park that a house lacks, or a clue that is not
//! met. Each step takes a random fault, and makes the change to one cell that helps it and does the least harm
//! elsewhere. That is done even where it makes things worse, which is what keeps the walk from getting stuck.

use std::sync::Arc;

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::alphabet::{Alphabet, Symbols};
use super::houses::Houses;
use super::skyline::Skyline;
use crate::puzzle::{Grid, Skyscrapers, Solution};
use crate::search::Work;
use crate::support::bits;
use crate::support::random::Random;

const MOST: usize = Skyscrapers::MAX_SIZE;

/// So many of the last changes may not be taken back. With fewer the walk goes round in circles, and with more it
/// never comes to rest.
const BARRED: usize = 2;

/// A clue may need two changes before either helps. So on one step in this many, any that it would see may be made.
const STEPS_PER_SIDESTEP: u64 = 4;

/// The [`Work`] of a step, and of each change that it weighs.
const STEP_WORK: Work = 150;
const CHANGE_WORK: Work = 30;

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    Lacks { house: usize, bit: usize },
    Unmet { clue: usize },
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Change {
    cell: usize,
    bit: usize,
}

/// A cell. It is kept small, since a step looks at dozens.
struct Square {
    candidates: Symbols,
    /// The number of its symbol's bit.
    bit: u8,
    /// Its row, its column, and any box and diagonals.
    houses: ArrayVec<u8, 5>,
    /// The clues that look along it, each with its distance from them.
    clues: ArrayVec<(u8, u8), 4>,
}

pub(super) struct Repair {
    houses: Arc<Houses>,
    squares: Vec<Square>,
    /// For each house and each symbol's bit: how many cells have it, and which can.
    counts: Vec<[u8; MOST]>,
    places: Vec<[u32; MOST]>,
    /// Each with the cells that it looks along.
    clues: Vec<(Skyline, Vec<usize>)>,
    faults: Vec<Fault>,
    /// Those that the step in hand chooses among.
    changes: Vec<Change>,
    /// The changes that would take the last steps back.
    barred: [Change; BARRED],
    random: Random,
    pub work: Work,
}

impl Repair {
    /// `cells` must be settled.
    pub fn new(cells: &[Symbols], houses: Arc<Houses>) -> Self {
        let alphabet = houses.alphabet;
        let mut random = Random::new(0, 0);
        let square = |(&candidates, &through): (&Symbols, &u128)| {
            let bit = bits::ones(candidates).nth(random.below(candidates.count_ones().max(1) as usize)).unwrap_or(0);
            let houses = bits::wide_ones(through).map(|house| house as u8).collect();
            Square { candidates, bit: bit as u8, houses, clues: ArrayVec::new() }
        };
        let mut squares = cells.iter().zip(&houses.through).map(square).collect_vec();
        let mut counts = vec![[0; MOST]; houses.list.len()];
        let mut places = vec![[0; MOST]; houses.list.len()];
        let mut clues = Vec::new();
        for (number, house) in houses.list.iter().enumerate() {
            let mut line = house.cells[..alphabet.size].iter().map(|&cell| usize::from(cell)).collect_vec();
            for (place, &cell) in line.iter().enumerate() {
                counts[number][usize::from(squares[cell].bit)] += 1;
                bits::ones(cells[cell]).for_each(|bit| places[number][bit] |= 1 << place);
            }
            for clue in house.clues {
                if clue != 0 {
                    line.iter()
                        .enumerate()
                        .for_each(|(distance, &cell)| squares[cell].clues.push((clues.len() as u8, distance as u8)));
                    clues.push((
                        Skyline::new(clue, line.iter().map(|&cell| squares[cell].bit.into()), alphabet),
                        line.clone(),
                    ));
                }
                line.reverse();
            }
        }
        let symbols = itertools::iproduct!(0..counts.len(), bits::ones(alphabet.heights | alphabet.park));
        let lacking = symbols
            .filter(|&(house, bit)| counts[house][bit] < quota(bit, alphabet))
            .map(|(house, bit)| Fault::Lacks { house, bit });
        let unmet = clues.iter().positions(|(skyline, _)| skyline.miss() > 0).map(|clue| Fault::Unmet { clue });
        let faults = lacking.chain(unmet).collect();
        Self {
            houses,
            squares,
            counts,
            places,
            clues,
            faults,
            changes: Vec::new(),
            barred: Default::default(),
            random,
            work: 0,
        }
    }

    /// Goes on until the grid is a solution, or the work reaches `until`. The next call looks for another.
    #[inline(always)]
    pub fn walk(&mut self, until: Work) -> Option<Solution> {
        while self.work < until {
            self.work += STEP_WORK;
            if self.faults.is_empty() {
                let solution = self.solution();
                self.stir();
                return Some(solution);
            }
            let chance = self.random.word();
            let fault = self.faults[(((chance >> 32) * self.faults.len() as u64) >> 32) as usize];
            self.find_changes(fault, chance.is_multiple_of(STEPS_PER_SIDESTEP));
            self.work += CHANGE_WORK * self.changes.len() as Work;
            if let Some(change) = self.least_harmful(chance) {
                self.make(change);
            }
        }
        None
    }

    #[inline(always)]
    fn find_changes(&mut self, fault: Fault, may_sidestep: bool) {
        self.changes.clear();
        match fault {
            Fault::Lacks { house, bit } => {
                let cells = &self.houses.list[house].cells;
                for place in bits::ones(self.places[house][bit]) {
                    let cell = usize::from(cells[place]);
                    if usize::from(self.squares[cell].bit) != bit {
                        self.changes.push(Change { cell, bit });
                    }
                }
            }
            Fault::Unmet { clue } => {
                let (skyline, cells) = &self.clues[clue];
                for (distance, &cell) in cells.iter().enumerate() {
                    let others = self.squares[cell].candidates & !(1 << self.squares[cell].bit);
                    for bit in bits::ones(others & skyline.telling(distance)) {
                        if may_sidestep || skyline.miss_with(distance, bit) < skyline.miss() {
                            self.changes.push(Change { cell, bit });
                        }
                    }
                }
            }
        }
    }

    /// `chance` breaks ties.
    #[inline(always)]
    fn least_harmful(&self, mut chance: u64) -> Option<Change> {
        let mut best = None;
        let mut least = i64::MAX;
        for &change in &self.changes {
            // A linear congruence is random enough for this, and far quicker than the generator.
            chance = chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let rank = i64::from(self.harm_of(change)) << 32 | (chance >> 32) as i64;
            if rank < least && !self.barred.contains(&change) {
                least = rank;
                best = Some(change);
            }
        }
        best
    }

    /// How many more faults there would be. A clue counts for as many as it is missed by.
    #[inline(always)]
    fn harm_of(&self, Change { cell, bit }: Change) -> i32 {
        let square = &self.squares[cell];
        let alphabet = self.houses.alphabet;
        let old = usize::from(square.bit);
        let mut harm = 0;
        for &house in &square.houses {
            let counts = &self.counts[usize::from(house)];
            let takes_needed = counts[old % MOST] <= quota(old, alphabet);
            let gives_needed = counts[bit % MOST] < quota(bit, alphabet);
            harm += i32::from(takes_needed) - i32::from(gives_needed);
        }
        for &(clue, distance) in &square.clues {
            let (skyline, _) = &self.clues[usize::from(clue)];
            harm += skyline.miss_with(distance.into(), bit) - skyline.miss();
        }
        harm
    }

    #[inline(always)]
    fn make(&mut self, Change { cell, bit }: Change) {
        let square = &mut self.squares[cell];
        let old = usize::from(std::mem::replace(&mut square.bit, bit as u8));
        self.barred.copy_within(..BARRED - 1, 1);
        self.barred[0] = Change { cell, bit: old };
        let alphabet = self.houses.alphabet;
        let mut update = |fault: Fault, was_there: bool, is_there: bool| match (was_there, is_there) {
            (false, true) => self.faults.push(fault),
            (true, false) => {
                let place = self.faults.iter().position(|&other| other == fault);
                self.faults.swap_remove(place.expect("every fault is listed"));
            }
            _ => {}
        };
        for house in square.houses.iter().copied().map(usize::from) {
            for (bit, added) in [(old, -1), (bit, 1)] {
                let count = &mut self.counts[house][bit];
                let was_lacking = *count < quota(bit, alphabet);
                *count = count.wrapping_add_signed(added);
                update(Fault::Lacks { house, bit }, was_lacking, *count < quota(bit, alphabet));
            }
        }
        for &(clue, distance) in &square.clues {
            let clue = usize::from(clue);
            let (skyline, _) = &mut self.clues[clue];
            let was_unmet = skyline.miss() > 0;
            skyline.set(distance.into(), bit);
            update(Fault::Unmet { clue }, was_unmet, skyline.miss() > 0);
        }
    }

    /// Changes as many random cells as a row has.
    fn stir(&mut self) {
        for _ in 0..self.houses.alphabet.size {
            let cell = self.random.below(self.squares.len());
            let square = &self.squares[cell];
            if let Some(bit) = bits::ones(square.candidates).find(|&bit| bit != usize::from(square.bit)) {
                self.make(Change { cell, bit });
            }
        }
    }

    fn solution(&self) -> Solution {
        let alphabet = self.houses.alphabet;
        let cell = |index: usize| alphabet.cell(1 << self.squares[index].bit);
        Solution::Skyscrapers(Grid::from_fn(alphabet.size, |at| cell(at.index(self.houses.stride))))
    }
}

/// How many cells of a house have the symbol at this bit.
#[inline(always)]
fn quota(bit: usize, alphabet: Alphabet) -> u8 {
    if bit == 0 { alphabet.parks.max(1) as u8 } else { 1 }
}
