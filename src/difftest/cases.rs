//! Random puzzles, made to be unsolvable, unique and ambiguous in fair shares.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::voices::LARGEST_LISTED_IN_FULL;
use crate::backtrack::construct;
use crate::generate::{clues_of, queens_apart, random_grid};
use crate::puzzle::{
    Answer, Cell, Fact, Position, Puzzle, Queens, Regions, Rules, Side, Skyscrapers, Solution, Symmetry,
};
use crate::search::Deadline;
use crate::support::error::Result;
use crate::support::random::Random;

/// What is done to a planted solution.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Some of what it shows is stated.
    Planted,
    /// As planted, with one fact then changed.
    Corrupted,
    /// As planted, with some facts at random on top.
    OverConstrained,
    NearlyEmpty,
    Empty,
}

pub(crate) fn random_puzzle(random: &mut Random, sizes: RangeInclusive<usize>) -> Result<Puzzle> {
    let (least, most) = sizes.into_inner();
    let style = match random.below(100) {
        0..58 => Style::Planted,
        58..82 => Style::Corrupted,
        82..92 => Style::OverConstrained,
        92..98 => Style::NearlyEmpty,
        _ => Style::Empty,
    };
    // Now and then a large board that is nearly full, for the code that only wide lines reach.
    let is_large = random.chance(4) && !matches!(style, Style::NearlyEmpty | Style::Empty);
    if random.chance(15) {
        let size = if is_large { 11 + random.below(22) } else { 1 + random.below(10).max(random.below(8)) };
        regions(random, size.min(most).max(least), style)
    } else if random.chance(70) {
        let size = if is_large {
            8 + random.below(25) / (1 + random.below(3))
        } else {
            random.pick(&[1, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7])
        };
        skyscrapers(random, size.min(most).max(least), style).map(Into::into)
    } else {
        let size = match style {
            _ if is_large => 12 + random.below(69),
            Style::Empty => 1 + random.below(LARGEST_LISTED_IN_FULL),
            _ => 1 + random.below(11).max(random.below(9)),
        };
        queens(random, size.min(most).max(least), style)
    }
}

fn random_rules(random: &mut Random, size: usize) -> Rules {
    let shapes = (1..=size).filter(|&high| size.is_multiple_of(high)).map(|high| (high, size / high)).collect_vec();
    Rules {
        parks: if random.chance(30) { random.below(size).min(random.below(size)).max(1) % size } else { 0 },
        sums: random.chance(25),
        diagonals: size <= 9 && random.chance(15),
        boxes: (size <= 12 && random.chance(25))
            .then(|| shapes[(random.below(shapes.len()) + random.below(shapes.len())).div_ceil(2)]),
    }
}

/// Each of the facts, with this chance.
fn some_of(random: &mut Random, facts: impl Iterator<Item = Fact>, percent: usize) -> Vec<Fact> {
    facts.filter(|_| random.chance(percent)).collect()
}

fn skyscrapers(random: &mut Random, size: usize, style: Style) -> Result<Skyscrapers> {
    let rules = random_rules(random, size);
    let blank = Skyscrapers::new(size, rules)?;
    let Some(grid) = random_grid(&blank, random, &Deadline::default())? else { return Ok(blank) };
    let (clues, givens) = match style {
        Style::Empty => (0, 0),
        Style::NearlyEmpty => (8, 3),
        _ if size > 7 => (40 + random.below(61), 100 - (350 + random.below(250)) / size),
        _ => (30 + random.below(71), random.pick(&[0, 0, 10, 20, 40]) + if size > 5 { 15 } else { 0 }),
    };
    let mut facts = some_of(random, clues_of(&grid, rules.sums), clues);
    facts.extend(some_of(random, grid.facts(), givens));

    let largest_clue = if rules.sums { size * (size + 1) / 2 } else { size };
    let random_cell = |random: &mut Random| Cell::from_level(size - random.below(size + usize::from(rules.parks > 0)));
    if style == Style::Corrupted && !facts.is_empty() {
        // The clues come first in the list, and this favours them.
        let changed = random.below(facts.len()).min(random.below(facts.len()));
        match &mut facts[changed] {
            Fact::Clue { value, .. } => {
                *value = (*value + random.pick(&[0, 1, 3, 4])).saturating_sub(2).clamp(1, largest_clue)
            }
            Fact::Given(_, cell) => *cell = random_cell(random),
            Fact::Placed(_) | Fact::Blocked(_) => {}
        }
    }
    for _ in 0..if style == Style::OverConstrained { 1 + random.below(3) } else { 0 } {
        facts.push(match random.chance(50) {
            true => Fact::Clue {
                side: random.pick(&Side::ALL),
                index: random.below(size),
                value: 1 + random.below(largest_clue),
            },
            false => Fact::Given(random_position(random, size), random_cell(random)),
        });
    }
    Ok(blank.with(facts))
}

fn random_position(random: &mut Random, size: usize) -> Position {
    Position::new(random.below(size), random.below(size))
}

fn queens(random: &mut Random, size: usize, style: Style) -> Result<Puzzle> {
    let planted = planted_queens(random, size);
    Ok(restricted(Queens::new(size)?, &planted, random, style))
}

/// Each region grows from a queen of the planted solution, if there is one. Some grow far faster than others, which
/// is what makes solutions few.
fn regions(random: &mut Random, size: usize, style: Style) -> Result<Puzzle> {
    let mut seeds = Position::all(size).collect_vec();
    random.shuffle(&mut seeds);
    let planted = if style == Style::OverConstrained { Vec::new() } else { queens_apart(size, random) };
    let mut numbers = vec![None; size * size];
    let mut edge =
        if planted.is_empty() { &seeds[..size] } else { &planted[..] }.iter().copied().zip(0..).collect_vec();
    edge.iter().for_each(|&(at, region)| numbers[at.index(size)] = Some(region));
    let eagerness = (0..size).map(|_| random.pick(&[3, 3, 10, 100])).collect_vec();
    let is_in_pieces = random.chance(25);
    while !edge.is_empty() {
        let index = random.below(edge.len());
        let (from, region) = edge[index];
        match from.beside(size).find(|at| numbers[at.index(size)].is_none()) {
            None => drop(edge.swap_remove(index)),
            Some(at) if random.chance(eagerness[region]) => {
                let region = if is_in_pieces && random.chance(10) { random.below(size) } else { region };
                numbers[at.index(size)] = Some(region);
                edge.push((at, region));
            }
            Some(_) => {}
        }
    }
    let board = Regions::from_numbers(size, &numbers.into_iter().flatten().collect_vec())?.into();
    Ok(if size <= 10 && random.chance(50) { Puzzle::Queens(board) } else { restricted(board, &planted, random, style) })
}

/// Places some of the planted queens, and blocks some other cells.
fn restricted(board: Queens, planted: &[Position], random: &mut Random, style: Style) -> Puzzle {
    let size = board.size();
    let (placed, blocked) = match style {
        Style::Empty => (0, 0),
        Style::NearlyEmpty => (0, random.below(4)),
        _ if size > 11 => (100 - (600 + random.below(500)) / size, random.below(20)),
        _ => (random.pick(&[0, 0, 10, 30]), random.below(60)),
    };
    let mut facts = some_of(random, planted.iter().copied().map(Fact::Placed), placed);
    facts.extend(some_of(random, Position::all(size).filter(|at| !planted.contains(at)).map(Fact::Blocked), blocked));
    match style {
        Style::Corrupted if !planted.is_empty() => facts.push(Fact::Blocked(random.pick(planted))),
        Style::OverConstrained => facts.push(Fact::Placed(random_position(random, size))),
        _ => {}
    }
    Puzzle::from(board).with(facts)
}

/// The queens of some solution, or none where there is no solution.
fn planted_queens(random: &mut Random, size: usize) -> Vec<Position> {
    if size < 4 {
        return Position::all(usize::from(size == 1)).collect();
    }
    // On a small board a shuffle soon happens to be a solution.
    let mut columns = (0..size).collect_vec();
    for _ in 0..if size <= 9 { 2000 } else { 0 } {
        random.shuffle(&mut columns);
        if (0..size).all(|row| (0..row).all(|above| columns[row].abs_diff(columns[above]) != row - above)) {
            return Position::of_queens(&columns).collect();
        }
    }
    match random.pick(&Symmetry::all().collect_vec()).solution(&Solution::Queens(construct(size))).into() {
        Answer::Queens(queens) => queens,
        Answer::Skyscrapers(_) => Vec::new(),
    }
}
