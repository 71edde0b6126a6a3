//! Counting a small board with few clues, whose solutions are too many to visit.
//!
//! The board is filled row by row. All that the rows to come need to know of a column is the set of ways in which it
//! can still end: its *state*. Boards whose columns are all in the same states are merged, and only their number is
//! kept. The 812,851,200 Latin squares of size 6 pass through at most 297,200 such boards.
//!
//! Boards with boxes or diagonals are also told apart by the heights that each of those has so far.

use std::array::from_fn;
use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::alphabet::Symbols;
use super::houses::{House, Houses};
use crate::search::{Flow, Run};
use crate::support::bits;

/// The next size has 69 million boards after three rows. This bound also keeps every count far below 2⁶⁴.
pub(super) const LARGEST: usize = 6;

/// The most ways to fill a line, and so the most states that a column can be in.
const MOST_FILLINGS: usize = 720;

/// This many take about 200 MB, with those of the row before.
const MOST_BOARDS: usize = 3_500_000;

/// A board takes about a microsecond.
const BOARDS_PER_CLOCK_READING: usize = 1024;

/// The symbols of a full line.
type Filling = Vec<Symbols>;

/// A bit for each filling of one row.
type Fillings = [u64; MOST_FILLINGS.div_ceil(64)];

/// The number of each column's state, side by side in one word.
type States = u64;
const STATE_BITS: usize = 10;

/// The number of solutions, or `None` if it would take too much memory.
pub(super) fn count(cells: &[Symbols], houses: &Houses, run: &Run) -> Flow<Option<u64>> {
    let (lines, others) = houses.list.split_at(2 * houses.alphabet.size);
    let (mut rows, mut columns) = lines.split_at(houses.alphabet.size);
    // A clue on a row only strikes out fillings, while one on a column makes more states.
    let clued = |lines: &[House]| lines.iter().filter(|line| line.clues != [0; 2]).count();
    if clued(columns) > clued(rows) {
        (rows, columns) = (columns, rows);
    }
    let mut columns =
        columns.iter().map(|column| Column { states: vec![fillings(column, cells, houses)] }).collect_vec();
    // By the heights that the other houses have.
    let mut groups = BTreeMap::from([(vec![0; others.len()], Boards::from_iter([(0, 1)]))]);
    let mut cells_left = vec![rows.len(); others.len()];
    for line in rows {
        let row = fillings(line, cells, houses);
        let steps = columns.iter_mut().enumerate().map(|(place, column)| column.step(place, &row)).collect_vec();
        let crosses = |&(place, house): &(usize, usize)| others[house].cells[..rows.len()].contains(&line.cells[place]);
        let crossings = itertools::iproduct!(0..rows.len(), 0..others.len()).filter(crosses).collect_vec();
        crossings.iter().for_each(|&(_, house)| cells_left[house] -= 1);
        let row_bits = row.iter().map(bits_of).collect_vec();
        let mut longer = BTreeMap::<_, Boards>::new();
        let mut room = MOST_BOARDS;
        for (taken, boards) in &groups {
            let after = |(index, filling)| {
                Some((with_row(taken, filling, &crossings, &cells_left, houses.alphabet.heights)?, index))
            };
            for (taken, indices) in row.iter().enumerate().filter_map(after).into_group_map() {
                let mut allowed = Fillings::default();
                indices.iter().for_each(|index| allowed[index / 64] |= 1 << (index % 64));
                match add_row(boards, (&row_bits, allowed), &steps, longer.entry(taken).or_default(), room, run)? {
                    Some(left) => room = left,
                    None => return Ok(None),
                }
            }
        }
        longer.retain(|_, boards| !boards.is_empty());
        groups = longer;
        run.advance(1.0 / rows.len() as f64);
    }
    Ok(Some(groups.values().flat_map(Boards::values).sum()))
}

/// The heights of each box and diagonal after one more row, unless one repeats. A full one must have all, and is
/// forgotten.
fn with_row(
    taken: &[Symbols],
    row: &Filling,
    crossings: &[(usize, usize)],
    cells_left: &[usize],
    heights: Symbols,
) -> Option<Vec<Symbols>> {
    let mut taken = taken.to_vec();
    for &(place, house) in crossings {
        taken[house] |= Some(row[place] & heights).filter(|height| taken[house] & height == 0)?;
    }
    for house in crossings.iter().map(|&(_, house)| house).filter(|&house| cells_left[house] == 0).unique() {
        taken[house] = (taken[house] == heights).then_some(0)?;
    }
    Some(taken)
}

/// Every way to fill a line that agrees with its clues and its cells' candidates, in ascending order.
fn fillings(line: &House, cells: &[Symbols], houses: &Houses) -> Vec<Filling> {
    let alphabet = houses.alphabet;
    let symbols =
        std::iter::repeat_n(alphabet.park, alphabet.parks).chain(bits::ones(alphabet.heights).map(|bit| 1 << bit));
    let is_allowed =
        |filling: &Filling| filling.iter().zip(line.cells).all(|(symbol, cell)| cells[usize::from(cell)] & symbol != 0);
    let orders = symbols.permutations(alphabet.size);
    orders.filter(|filling| is_allowed(filling) && alphabet.meets(line.clues, filling)).sorted().dedup().collect()
}

struct Column {
    /// For each state, the ways to fill the rest of the column.
    states: Vec<Vec<Filling>>,
}

/// Where the next row can take a column that is in some state.
#[derive(Default)]
struct Step {
    /// The row's fillings that the column allows.
    allowed: Fillings,
    /// For each symbol's bit, the next state, shifted to the column's place.
    next: [States; LARGEST],
}

impl Column {
    /// Moves one cell down, and returns the step from each of the states that it leaves behind.
    fn step(&mut self, place: usize, row: &[Filling]) -> Vec<Step> {
        let before = std::mem::take(&mut self.states);
        let step = |endings: Vec<Filling>| {
            let mut step = Step::default();
            for alike in endings.chunk_by(|one, other| one[0] == other[0]) {
                let symbol = alike[0][0];
                let rest = alike.iter().map(|ending| ending[1..].to_vec()).collect_vec();
                step.next[symbol.ilog2() as usize] = number_of(rest, &mut self.states) << (STATE_BITS * place);
                for index in row.iter().positions(|filling| filling[place] == symbol) {
                    step.allowed[index / 64] |= 1 << (index % 64);
                }
            }
            step
        };
        before.into_iter().map(step).collect()
    }
}

/// The number of a state, which is added to the list if it is new.
fn number_of(state: Vec<Filling>, states: &mut Vec<Vec<Filling>>) -> States {
    let known = states.iter().position(|other| *other == state);
    known.unwrap_or_else(|| {
        states.push(state);
        states.len() - 1
    }) as States
}

/// How many ways there are to reach each board.
type Boards = FxHashMap<States, u64>;

/// The number of each symbol's bit.
type FillingBits = [u8; LARGEST];

fn bits_of(filling: &Filling) -> FillingBits {
    from_fn(|place| filling.get(place).map_or(0, |symbol| symbol.ilog2() as u8))
}

/// Tries some of a row's fillings under each board. Returns the `room` for new boards that is left, if it was enough.
fn add_row(
    boards: &Boards,
    (row, tried): (&[FillingBits], Fillings),
    steps: &[Vec<Step>],
    longer: &mut Boards,
    room: usize,
    run: &Run,
) -> Flow<Option<usize>> {
    let most = longer.len() + room;
    // The places past the edge of a smaller board allow everything and change nothing.
    let no_column = Step { allowed: Fillings::default().map(|_| u64::MAX), ..Step::default() };
    let mut reached = Vec::new();
    for (done, (&states, &ways)) in boards.iter().enumerate() {
        if done % BOARDS_PER_CLOCK_READING == 0 {
            run.deadline.check()?;
        }
        let state_at = |place: usize| (states >> (STATE_BITS * place) & bits::below(STATE_BITS)) as usize;
        let from: [&Step; LARGEST] =
            from_fn(|place| steps.get(place).map_or(&no_column, |steps| &steps[state_at(place)]));
        let after =
            |bits: FillingBits| from.iter().zip(bits).map(|(step, bit)| step.next[usize::from(bit)]).sum::<States>();
        for (word, fillings) in row.chunks(64).enumerate() {
            let allowed = from.iter().fold(tried[word], |allowed, step| allowed & step.allowed[word]);
            reached.extend(bits::ones(allowed).map(|index| after(fillings[index])));
        }
        // In a loop of their own, the table's cache misses overlap.
        reached.drain(..).for_each(|states| *longer.entry(states).or_default() += ways);
        if longer.len() > most {
            return Ok(None);
        }
    }
    run.record(|stats| stats.nodes += boards.len() as u64);
    Ok(Some(most - longer.len()))
}
