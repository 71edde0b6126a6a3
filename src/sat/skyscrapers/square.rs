//! The cell variables, and the clauses that make them a Latin square.
//!
//! A cell's *level* is its height, or 0 for a park.

use super::clued_line::{CluedLine, View};
use crate::puzzle::{Position, Rules, Skyscrapers};
use crate::sat::cnf::{AtMostOne, Cnf, Lit};
use crate::sat::encoded::Encoded;
use crate::sat::groups::ClauseGroup;
use crate::support::bits;
use crate::support::prose::counted;

pub(super) struct Square {
    size: usize,
    pub tallest: usize,
    pub rules: Rules,
    /// For each cell, the levels that are not ruled out beforehand, as a bit set.
    pub levels: Vec<u64>,
    /// For each cell, a literal for each level from 0 to the tallest.
    has_level: Vec<Lit>,
    /// For each cell, "at least this level", from 0 to one past the tallest. Empty until it is asked for.
    ladders: Vec<Vec<Lit>>,
}

impl Square {
    pub fn new(
        puzzle: &Skyscrapers,
        houses: &[Vec<usize>],
        levels: Vec<u64>,
        encoded: &mut Encoded,
        at_most_one: AtMostOne,
    ) -> Self {
        let tallest = puzzle.tallest();
        let rules = puzzle.rules();
        let mut has_level = vec![Lit::FALSE; levels.len() * (tallest + 1)];
        for (cell, &possible) in levels.iter().enumerate() {
            for (offset, level) in (1..=tallest).chain([0]).enumerate().filter(|(_, level)| possible >> level & 1 == 1)
            {
                let choice = cell * encoded.layout.slot_width() + offset;
                has_level[cell * (tallest + 1) + level] = encoded.admit(choice, possible == 1 << level);
            }
        }
        let mut square =
            Self { size: puzzle.size(), tallest, rules, ladders: vec![Vec::new(); levels.len()], levels, has_level };

        for cell in 0..square.levels.len() {
            let at = square.position(cell);
            let or_a_park = if rules.parks > 0 { ", or is a park" } else { "" };
            encoded.begin(|| ClauseGroup::new(format!("{} has exactly one height{or_a_park}", at.short_name()), [at]));
            let cnf = &mut encoded.cnf;
            let levels = &square.has_level[cell * (tallest + 1)..][..=tallest];
            match at_most_one {
                // The ladder allows exactly one level, in fewer clauses, and the compact encoding needs it anyway.
                AtMostOne::Auto if square.levels[cell] != 0 => _ = square.ladder(cnf, cell),
                _ => cnf.exactly_one(levels, at_most_one, &format_args!("the height at {at}")),
            }
        }
        for (index, house) in houses.iter().enumerate() {
            let (kind, number) = kind_and_number(index, puzzle);
            let cells = || house.iter().map(|&cell| square.position(cell));
            for height in 1..=tallest {
                encoded.begin(|| ClauseGroup::new(format!("{kind} {number} has exactly one {height}"), cells()));
                let places: Vec<Lit> = house.iter().map(|&cell| square.is(cell, height)).collect();
                encoded.cnf.exactly_one(&places, at_most_one, &format_args!("the {height} of {kind} {number}"));
            }
            // The other clauses imply this, but not by unit propagation.
            let parks: Vec<_> = house.iter().map(|&cell| (square.is(cell, 0), 1)).collect();
            encoded
                .begin(|| ClauseGroup::new(format!("{kind} {number} has {}", counted(rules.parks, "park")), cells()));
            encoded.cnf.sum_is(&parks, rules.parks, |first, least| {
                format!("at least {least} of {kind} {number}'s first {first} cells are parks")
            });
        }
        square
    }

    pub fn position(&self, cell: usize) -> Position {
        Position::from_index(cell, self.size)
    }

    pub fn is(&self, cell: usize, level: usize) -> Lit {
        self.has_level[cell * (self.tallest + 1) + level]
    }

    /// Entry h says that the cell's level is at least h. The four views through a cell share it.
    pub fn ladder(&mut self, cnf: &mut Cnf, cell: usize) -> &[Lit] {
        if self.ladders[cell].is_empty() {
            let mut ladder = vec![Lit::FALSE; self.tallest + 2];
            for level in (0..=self.tallest).rev() {
                let exactly = self.is(cell, level);
                let higher = ladder[level + 1];
                let lower = self.levels[cell] & bits::below(level);
                ladder[level] = if exactly == Lit::FALSE {
                    if lower == 0 { Lit::TRUE } else { higher }
                } else if lower.count_ones() > 1 {
                    cnf.add([!exactly, !higher]);
                    cnf.or(&[exactly, higher], format_args!("{} is at least {level} tall", self.position(cell)))
                } else if lower == 0 {
                    Lit::TRUE
                } else {
                    // Above the lowest level, the rung is just "not that one".
                    let lowest = self.is(cell, lower.ilog2() as usize);
                    cnf.exactly_one(&[lowest, exactly, higher], AtMostOne::Pairwise, &"");
                    !lowest
                };
            }
            self.ladders[cell] = ladder;
        }
        &self.ladders[cell]
    }
}

pub(super) fn houses(puzzle: &Skyscrapers, lines: &[CluedLine]) -> Vec<Vec<usize>> {
    let size = puzzle.size();
    let mut houses: Vec<Vec<usize>> = lines.iter().map(|line| line.cells.clone()).collect();
    if puzzle.rules().diagonals {
        houses.push((0..size).map(|step| step * (size + 1)).collect());
        houses.push((1..=size).map(|step| step * (size - 1)).collect());
    }
    if let Some((high, wide)) = puzzle.rules().boxes {
        let mut boxes = vec![Vec::new(); size];
        for at in Position::all(size) {
            boxes[at.row / high * (size / wide) + at.column / wide].push(at.index(size));
        }
        houses.extend(boxes);
    }
    houses
}

/// For one of the [`houses`].
fn kind_and_number(index: usize, puzzle: &Skyscrapers) -> (&'static str, usize) {
    let size = puzzle.size();
    let diagonals = 2 * usize::from(puzzle.rules().diagonals);
    match index.checked_sub(2 * size) {
        None => (["row", "column"][index / size], index % size + 1),
        Some(rest) if rest < diagonals => ("diagonal", rest + 1),
        Some(rest) => ("box", rest - diagonals + 1),
    }
}

/// Folds in the givens, the heights that they take from their houses, and the height bound of each clue.
pub(super) fn possible_levels(puzzle: &Skyscrapers, lines: &[CluedLine], houses: &[Vec<usize>]) -> Vec<u64> {
    let size = puzzle.size();
    let tallest = puzzle.tallest();
    let rules = puzzle.rules();
    let every_level = bits::below(tallest + 1) & !u64::from(rules.parks == 0);
    let mut levels = vec![every_level; size * size];
    for (at, given) in puzzle.givens().filled() {
        levels[at.index(size)] &= given.level().map_or(every_level, |level| 1 << level);
    }
    if !rules.sums {
        // With i cells before it, a building needs at least clue − 1 − i taller ones behind it.
        for View { clue, cells, .. } in lines.iter().flat_map(CluedLine::views) {
            for (before, &cell) in cells.iter().enumerate().take(clue) {
                levels[cell] &= bits::below((tallest + 2 + before).saturating_sub(clue));
            }
        }
    }
    for house in houses {
        let is_settled = |possible: u64| possible.is_power_of_two();
        let settled = house.iter().map(|&cell| levels[cell]).filter(|&possible| is_settled(possible));
        let heights_taken = settled.fold(0, |all, level| all | level) & !1;
        for &cell in house {
            if !is_settled(levels[cell]) {
                levels[cell] &= !heights_taken;
            }
        }
    }
    levels
}
