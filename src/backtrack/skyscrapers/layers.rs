//! Counting a small board with few clues, whose solutions are too many to visit.
//!
//! The cells of one height make a *layer*, with one cell in each house. All layers are listed once, as words, and the
//! board is filled with one after another, tallest first. Each shortens the list for those below it. The last that has
//! a choice is only counted, a few layers at a time.
//!
//! What is left to do depends only on the cells that are filled and on the clues' [sights](super::sights). Up to 6×6,
//! boards that agree in those are merged: each is counted once.

use fearless_simd::{Simd, prelude::*, u64x4};
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use super::alphabet::Symbols;
use super::houses::{House, Houses};
use super::layer_list::{List, Wanted};
use super::sights::{Cells, Clues, LARGEST, MOST_CLUES, Sights};
use crate::backtrack::vectors::{Vectors, vectorized};
use crate::puzzle::{Cell, Fact, Position, Side, Skyscrapers};
use crate::search::{Flow, Run, share_out};

/// The next size has 69 million ways to fill four layers' cells, and seldom meets one twice.
const LARGEST_MERGED: usize = 6;

/// This many take about 150 MB.
const MOST_MERGED: usize = 3_500_000;

/// For each height.
type ByHeight = [Cells; LARGEST + 1];

pub(super) fn can_count(puzzle: &Skyscrapers) -> bool {
    let clues = Side::slots(puzzle.size()).filter_map(|(side, index)| puzzle.clue(side, index));
    puzzle.size() <= LARGEST && clues.count() <= MOST_CLUES
}

/// Counts the solutions that have all the facts of some cube. No solution may have those of two.
pub(super) fn count(cells: &[Symbols], houses: &Houses, cubes: &[Vec<Fact>], vectors: Vectors, run: &Run) -> Flow {
    let rules = Rules::new(cells, houses, vectors);
    let tallest = houses.alphabet.size - houses.alphabet.parks;
    let empty = Board { filled: 0, sights: rules.clues.first };
    let mut first_layers = List::default();
    let wanted = rules.wanted(0, rules.clues.fatal(&empty.sights, tallest), tallest, 0);
    vectorized!(vectors, simd => first_layers.select(simd, &rules.layers, wanted));
    let with_layer = |(mut cube, &layer): (ByHeight, &Cells)| {
        let fits = cube[tallest] & !layer == 0;
        cube[tallest] = layer;
        fits.then_some(cube)
    };
    let parts =
        iproduct!(cubes.iter().map(|cube| by_height(cube)), first_layers.layers()).filter_map(with_layer).collect_vec();
    let work = |mut own: &mut dyn Iterator<Item = &ByHeight>| {
        let mut counter = Counter {
            rules: &rules,
            run,
            cube: ByHeight::default(),
            lowest_in_cube: 0,
            merged: FxHashMap::default(),
            nodes: 0,
        };
        let mut lists = vec![Lists::default(); tallest];
        let end = (&mut own).try_for_each(|&cube| {
            run.deadline.check()?;
            counter.cube = cube;
            counter.lowest_in_cube = cube.iter().position(|&cells| cells != 0).unwrap_or(tallest);
            run.tally(counter.count(empty, tallest, &rules.layers, &mut lists, 1)?)?;
            run.advance(1.0 / parts.len() as f64);
            Ok(())
        });
        run.record(|stats| stats.nodes += counter.nodes);
        end
    };
    // Each thread would work out the same boards for itself.
    if rules.merges { work(&mut parts.iter()) } else { share_out(parts.iter(), work) }
}

fn number_of(at: Position) -> usize {
    at.index(8)
}

fn cells_of(house: &House, houses: &Houses) -> Vec<usize> {
    let cells = &house.cells[..houses.alphabet.size];
    cells.iter().map(|&cell| number_of(Position::from_index(cell.into(), houses.stride))).collect()
}

fn clues_of(houses: &Houses) -> Vec<(usize, Vec<usize>)> {
    let both_ends = |house: &House| {
        let cells = cells_of(house, houses);
        [(house.clues[1], cells.iter().rev().copied().collect()), (house.clues[0], cells)]
    };
    houses.list.iter().flat_map(both_ends).filter(|&(clue, _)| clue != 0).collect()
}

fn by_height(cube: &[Fact]) -> ByHeight {
    let mut cells = ByHeight::default();
    for fact in cube {
        let &Fact::Given(at, Cell::Height(height)) = fact else { unreachable!("a cube has only heights") };
        cells[usize::from(height)] |= 1 << number_of(at);
    }
    cells
}

/// What stays fixed during a count.
struct Rules {
    layers: List,
    clues: Clues,
    /// The cells that cannot have this height, and those that can have nothing lower.
    barred: ByHeight,
    due: ByHeight,
    /// The cells that take only some of the heights up to this one, or that may be parks.
    choosy: ByHeight,
    /// The lowest height that has a choice. Without parks, the 1s fill whatever is left.
    last: usize,
    merges: bool,
    vectors: Vectors,
}

impl Rules {
    fn new(cells: &[Symbols], houses: &Houses, vectors: Vectors) -> Self {
        let alphabet = houses.alphabet;
        let size = alphabet.size;
        let as_set = |house| cells_of(house, houses).iter().map(|cell| 1 << cell).sum::<Cells>();
        let others = houses.list[2 * size..].iter().map(as_set).collect_vec();
        let layer = |columns: Vec<usize>| Position::of_queens(&columns).map(|at| 1 << number_of(at)).sum::<Cells>();
        let layers = (0..size).permutations(size).map(layer);
        let layers = layers.filter(|layer| others.iter().all(|house| (layer & house).is_power_of_two())).collect();

        // For each height, the cells whose symbols pass a test against its own.
        let by_height = |test: &dyn Fn(Symbols, Symbols) -> bool| -> ByHeight {
            std::array::from_fn(|height| {
                let symbol = alphabet.symbols(Cell::from_level(height));
                let passing =
                    Position::all(size).filter(|at| symbol != 0 && test(cells[at.index(houses.stride)], symbol));
                passing.map(|at| 1 << number_of(at)).sum()
            })
        };
        Self {
            layers,
            clues: Clues::new(&clues_of(houses), alphabet),
            barred: by_height(&|cell, symbol| cell & symbol == 0),
            due: by_height(&|cell, symbol| cell & (symbol - 1) == 0),
            choosy: by_height(&|cell, symbol| alphabet.parks > 0 || !cell & (symbol | (symbol - 1)) != 0),
            last: if alphabet.parks > 0 { 1 } else { 2 },
            merges: size <= LARGEST_MERGED,
            vectors,
        }
    }

    /// The layers of this height that miss the `filled` and the `fatal` cells, and have the `fixed` ones.
    #[inline(always)]
    fn wanted(&self, filled: Cells, fatal: Cells, height: usize, fixed: Cells) -> Wanted {
        Wanted::new(filled | fatal | self.barred[height], fixed | self.due[height] & !filled)
    }
}

#[derive(Clone, Copy)]
struct Board {
    filled: Cells,
    sights: Sights,
}

/// Working memory for one height: the layers that miss every filled cell, and those of them that it can take.
#[derive(Clone, Default)]
struct Lists {
    free: List,
    chosen: List,
}

/// One thread's part of the count.
struct Counter<'a> {
    rules: &'a Rules,
    run: &'a Run,
    cube: ByHeight,
    lowest_in_cube: usize,
    /// The solutions of each board, by its filled cells and its sights.
    merged: FxHashMap<(Cells, [u64; 2]), u64>,
    nodes: u64,
}

impl Counter<'_> {
    /// The solutions of a board that has every layer above `height`. `layers` has all that it could still take.
    ///
    /// Near the top, they are tallied at once and not returned. Each stands for `weight` solutions there.
    fn count(&mut self, board: Board, height: usize, layers: &List, lists: &mut [Lists], weight: u64) -> Flow<u64> {
        let rules = self.rules;
        let [Lists { free, chosen }, lower_lists @ ..] = lists else { return Ok(1) };
        let is_below_cube = height < self.lowest_in_cube;
        let is_near_top = height > rules.last + 2;
        let key = (board.filled, board.sights.key());
        let is_merged = rules.merges && is_below_cube && !is_near_top;
        if is_merged && let Some(&known) = self.merged.get(&key) {
            return Ok(known);
        }
        // Once nothing tells the heights apart, any of them may as well be the one in the first empty cell.
        let are_alike = is_below_cube && board.sights.are_all_met() && rules.choosy[height] & !board.filled == 0;
        let (fixed, orders) =
            if are_alike { (1 << board.filled.trailing_ones(), height as u64) } else { (self.cube[height], 1) };
        let wanted = rules.wanted(board.filled, rules.clues.fatal(&board.sights, height), height, fixed);
        vectorized!(rules.vectors, simd => {
            free.select(simd, layers, Wanted::new(board.filled, 0));
            chosen.select(simd, free, wanted);
        });
        self.nodes += chosen.layers().len() as u64;
        let mut solutions = 0;
        if is_below_cube && height == rules.last + 1 {
            solutions = vectorized!(rules.vectors, simd => last_two(simd, rules, &board, free, chosen));
        } else {
            for &layer in chosen.layers() {
                let sights = rules.clues.after(&board.sights, height, layer);
                let below = Board { filled: board.filled | layer, sights };
                solutions += self.count(below, height - 1, free, lower_lists, weight * orders)?;
            }
        }
        solutions *= orders;
        if is_near_top {
            self.run.deadline.check()?;
            return self.run.tally(weight * solutions).map(|()| 0);
        }
        if is_merged && self.merged.len() < MOST_MERGED {
            self.merged.insert(key, solutions);
        }
        Ok(solutions)
    }
}

/// The pairs of a `chosen` layer and a `free` one below it.
#[inline(always)]
fn last_two<S: Simd>(simd: S, rules: &Rules, board: &Board, free: &List, chosen: &List) -> u64 {
    let mut solutions = u64x4::splat(simd, 0);
    for &layer in chosen.layers() {
        let fatal = rules.clues.fatal_after(&board.sights, rules.last + 1, layer);
        let wanted = rules.wanted(board.filled | layer, fatal, rules.last, 0);
        for vector in free.vectors() {
            let taken = wanted.takes_each(u64x4::load_array_ref(simd, vector));
            solutions = taken.select(solutions + 1, solutions);
        }
    }
    solutions.reduce_sum()
}
