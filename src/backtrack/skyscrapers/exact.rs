//! The exact line filter: it keeps just the symbols that occur in some candidate row, without listing the rows.
//!
//! Heights are placed tallest first. A building is seen from an end if no filled cell lies on that side of it, so
//! the set of filled cells is all that later heights need to know. For each such set the filter memoises the
//! *tallies* that reach it, as one word with a bit for each pair of amounts seen. With clues 2 and 1:
//!
//! ```text
//! bit               0  1  2 | 3  4  5 | 6  7  8
//! seen from front   0  0  0 | 1  1  1 | 2  2  2
//! seen from back    0  1  × | 0  1  × | 0  1  ×      × catches a count that overshoots
//! ```
//!
//! Seeing a building is then a shift. A forward pass records each step, and a backward pass keeps the steps that
//! lead to both clues.

use fearless_simd::{Simd, prelude::*, u32x8};

use super::alphabet::{Alphabet, Symbols};
use crate::puzzle::Skyscrapers;
use crate::support::bits;

/// The most open cells of a line that the filter takes on. Its cost doubles with each, and past this it stops paying.
const MOST_OPEN: usize = 6;

/// A set of a line's open cells, numbered from the front.
type Filled = u16;

/// Twice what is needed, since a set is written before it is known to be new. Indexing modulo this and
/// [`MOST_STEPS`] never wraps; it only spares the bounds checks.
const SETS: usize = 2 << MOST_OPEN;

/// Six open cells make 192 placements, and each of up to 26 settled heights takes a step for up to 20 sets.
const MOST_STEPS: usize = 1024;

/// The layout of the tallies.
#[derive(Clone, Copy)]
struct Tally {
    /// How far one unit seen from the front, or from the back, shifts; 0 for an end that is not tracked.
    units: [usize; 2],
    valid: u64,
    goal: u64,
}

impl Tally {
    /// Both clues in one word, which works for counts that are not too large.
    fn joint([front, back]: [usize; 2]) -> Option<Self> {
        let stride = back + 2;
        ((front + 1) * stride <= 64).then(|| Self {
            units: [stride, 1],
            valid: (0..=front).fold(0, |valid, seen| valid | bits::below(back + 1) << (seen * stride)),
            goal: 1 << (front * stride + back),
        })
    }

    fn single(clue: usize, end: usize) -> Option<Self> {
        let units = [0, 1].map(|side| usize::from(side == end));
        (1..64).contains(&clue).then(|| Self { units, valid: bits::below(clue + 1), goal: 1 << clue })
    }
}

/// One height put on one open cell; or, with `from` equal to `to`, a settled height taken into account.
#[derive(Clone, Copy, Default)]
struct Step {
    /// The tallies just after it.
    tallies: u64,
    from: Filled,
    to: Filled,
    shift: u32,
}

/// A line, split into its settled buildings and its open cells.
struct OpenAndSettled {
    /// The place in the line of each open cell.
    open: [u8; Skyscrapers::MAX_SIZE],
    all_open: Filled,
    /// For each symbol that is not settled, the open cells that may hold it.
    holders: [Filled; Skyscrapers::MAX_SIZE],
    /// For each symbol, the open cells that can hold nothing lower.
    due: [Filled; Skyscrapers::MAX_SIZE],
    settled: Symbols,
    /// For each settled height, its place in the line and the number of open cells in front of it.
    settled_at: [(u8, u8); Skyscrapers::MAX_SIZE + 1],
}

impl OpenAndSettled {
    /// `None` if there are too many open cells, or none.
    #[inline(always)]
    fn new<S: Simd>(simd: S, cells: &[Symbols], alphabet: Alphabet) -> Option<Self> {
        const MOST: usize = Skyscrapers::MAX_SIZE;
        let open = [0; MOST];
        let holders = [0; MOST];
        let due = [0; MOST];
        let settled_at = [(0, 0); MOST + 1];
        let mut line = Self { open, all_open: 0, holders, due, settled: 0, settled_at };
        let mut open_cells = [0; MOST];
        let mut count = 0;
        for (place, &cell) in cells.iter().enumerate() {
            let only = if cell & cell.wrapping_sub(1) == 0 { cell } else { 0 };
            line.settled |= only & alphabet.heights;
            line.settled_at[only.trailing_zeros() as usize] = (place as u8, count as u8);
            line.open[count % MOST] = place as u8;
            open_cells[count % MOST] = cell;
            count += usize::from(only == 0);
        }
        if count == 0 || count > MOST_OPEN {
            return None;
        }
        line.all_open = bits::below(count) as Filled;
        let open_cells = u32x8::from_slice(simd, &open_cells[..8]);
        let mut due = line.all_open;
        for bit in bits::ones((alphabet.heights | alphabet.park) & !line.settled) {
            line.due[bit] = due;
            line.holders[bit] = !(open_cells & (1 << bit)).simd_eq(0).to_bitmask() as Filled & line.all_open;
            due &= !line.holders[bit];
        }
        Some(line)
    }
}

/// Working memory, which is large enough to be worth keeping between puzzles.
pub(super) struct ExactFilter {
    /// The tallies of each set. All zero between calls.
    tallies: Box<[u64; SETS]>,
    /// The sets reached, smallest first, and the tallies of each.
    sets: Box<[Filled; SETS]>,
    set_tallies: Box<[u64; SETS]>,
    set_count: usize,
    steps: Box<[Step; MOST_STEPS]>,
    /// Where the steps of each symbol start and end.
    steps_of: [(usize, usize); Skyscrapers::MAX_SIZE],
}

fn zeroed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].into_boxed_slice().try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

impl Default for ExactFilter {
    fn default() -> Self {
        let steps_of = [(0, 0); Skyscrapers::MAX_SIZE];
        Self { tallies: zeroed(), sets: zeroed(), set_tallies: zeroed(), set_count: 0, steps: zeroed(), steps_of }
    }
}

impl ExactFilter {
    /// False if no row fits. A line that is full, or too wide open, is left to the other filters.
    #[inline(always)]
    pub fn filter<S: Simd>(&mut self, simd: S, cells: &mut [Symbols], clues: [usize; 2], alphabet: Alphabet) -> bool {
        // A sum moves a tally too far for the guard bits, so each end of a line of sums is filtered by itself.
        let joint = if alphabet.sums || clues.contains(&0) { None } else { Tally::joint(clues) };
        let tallies = if joint.is_some() { [joint, None] } else { [0, 1].map(|end| Tally::single(clues[end], end)) };
        for tally in tallies.into_iter().flatten() {
            let Some(line) = OpenAndSettled::new(simd, cells, alphabet) else { break };
            let last_sets = self.forward(&line, tally, alphabet);
            if !self.backward(&line, last_sets, tally, alphabet, cells) {
                return false;
            }
        }
        true
    }

    /// Returns where the sets with every height placed start.
    #[inline(always)]
    fn forward(&mut self, line: &OpenAndSettled, tally: Tally, alphabet: Alphabet) -> usize {
        self.sets[0] = 0;
        self.set_tallies[0] = 1;
        let mut layer = 0..1;
        let mut steps = 0;
        // The settled buildings taller than the one in hand, and the open cells that they leave in view of each end.
        let mut taller = 0u64;
        let mut in_view = [Filled::MAX; 2];
        for bit in bits::ones(alphabet.heights).rev() {
            let first_step = steps;
            let shifts = tally.units.map(|unit| (unit * alphabet.worth(bit)) as u32);
            if line.settled >> bit & 1 == 1 {
                let (place, open_before) = line.settled_at[bit];
                let in_front = bits::below(open_before.into()) as Filled;
                let clear = [taller & bits::below(place.into()) == 0, taller >> place == 0];
                let shifts = [0, 1].map(|end| if clear[end] { shifts[end] } else { 0 });
                if shifts != [0; 2] {
                    for index in layer.clone() {
                        let set = self.sets[index % SETS];
                        let shift = shift_for(set, in_front, shifts);
                        let tallies = &mut self.set_tallies[index % SETS];
                        *tallies = *tallies << shift & tally.valid;
                        self.steps[steps % MOST_STEPS] = Step { tallies: *tallies, from: set, to: set, shift };
                        steps += 1;
                    }
                }
                taller |= 1 << place;
                in_view = [in_view[0] & in_front, in_view[1] & !in_front];
            } else {
                let mut reached = layer.end;
                for cell in bits::ones(line.holders[bit]) {
                    let cell: Filled = 1 << cell;
                    let shifts = [0, 1].map(|end| if in_view[end] & cell != 0 { shifts[end] } else { 0 });
                    let due = line.due[bit] & !cell;
                    for index in layer.clone() {
                        // No branch: the step is always written, and kept only if it leads somewhere.
                        let from = self.sets[index % SETS];
                        let to = self.sets[index % SETS] | cell;
                        let shift = shift_for(from, cell - 1, shifts);
                        let allowed = u64::from(from & (cell | due) == due).wrapping_neg();
                        let tallies = self.set_tallies[index % SETS] << shift & tally.valid & allowed;
                        self.steps[steps % MOST_STEPS] = Step { tallies, from, to, shift };
                        steps += usize::from(tallies != 0);
                        let memo = &mut self.tallies[usize::from(to) % SETS];
                        self.sets[reached % SETS] = to;
                        reached += usize::from((tallies != 0) & (*memo == 0));
                        *memo |= tallies;
                    }
                }
                layer = layer.end..reached;
                for index in layer.clone() {
                    let memo = &mut self.tallies[usize::from(self.sets[index % SETS]) % SETS];
                    self.set_tallies[index % SETS] = std::mem::take(memo);
                }
            }
            self.steps_of[bit] = (first_step, steps);
        }
        self.set_count = layer.end;
        layer.start
    }

    /// Removes the symbols that no step towards the goal uses. False if there is no way to it.
    #[inline(always)]
    fn backward(
        &mut self,
        line: &OpenAndSettled,
        last_sets: usize,
        tally: Tally,
        alphabet: Alphabet,
        cells: &mut [Symbols],
    ) -> bool {
        let mut remove = |bit: usize, holders: Filled| {
            bits::ones(holders).for_each(|cell| cells[usize::from(line.open[cell])] &= !(1 << bit));
        };
        let mut left_empty = 0;
        for index in last_sets..self.set_count {
            let set = self.sets[index % SETS];
            let tallies = self.set_tallies[index % SETS] & tally.goal;
            self.tallies[usize::from(set) % SETS] = tallies;
            left_empty |= if tallies != 0 { !set } else { 0 };
        }
        if alphabet.parks > 0 {
            remove(0, line.holders[0] & !left_empty);
        }
        for bit in bits::ones(alphabet.heights) {
            let (first, last) = self.steps_of[bit];
            if line.settled >> bit & 1 == 1 {
                for step in &self.steps[first..last] {
                    let memo = &mut self.tallies[usize::from(step.to) % SETS];
                    *memo = (*memo & step.tallies) >> step.shift;
                }
                continue;
            }
            let mut supported = 0;
            for step in &self.steps[first..last] {
                let useful = self.tallies[usize::from(step.to) % SETS] & step.tallies;
                self.tallies[usize::from(step.from) % SETS] |= useful >> step.shift;
                supported |= if useful != 0 { step.from ^ step.to } else { 0 };
            }
            remove(bit, line.holders[bit] & !supported);
        }
        let some_row_fits = self.tallies[0] != 0;
        for &set in &self.sets[..self.set_count] {
            self.tallies[usize::from(set) % SETS] = 0;
        }
        some_row_fits
    }
}

/// How far a building moves the tallies, given the filled cells and which cells are in front of it.
#[inline(always)]
fn shift_for(filled: Filled, in_front: Filled, [front, back]: [u32; 2]) -> u32 {
    (if filled & in_front == 0 { front } else { 0 }) + (if filled & !in_front == 0 { back } else { 0 })
}
