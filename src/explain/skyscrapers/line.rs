//! One line's candidates by themselves, as a player holds them in mind to try something out.

use std::ops::Deref;

use super::board::Board;
use super::geometry::{Levels, View};
use crate::puzzle::Skyscrapers;
use crate::support::bits;

/// A set of places in a line, counted from a clue's end.
pub(super) type Places = u64;

/// A level at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub place: usize,
    pub level: usize,
}

/// That one cell has one of some levels, or that one height stands at one of some places. Or, if empty, nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Supposition {
    pub places: Places,
    pub levels: Levels,
}

impl Supposition {
    pub fn of(choices: impl IntoIterator<Item = Choice>) -> Self {
        choices.into_iter().fold(Self::default(), Self::or)
    }

    pub fn or(self, Choice { place, level }: Choice) -> Self {
        Self { places: self.places | 1 << place, levels: self.levels | 1 << level }
    }

    pub fn choices(self) -> impl Iterator<Item = Choice> + Clone {
        bits::ones(self.places).flat_map(move |place| bits::ones(self.levels).map(move |level| Choice { place, level }))
    }
}

/// It dereferences to each cell's candidates, nearest first.
#[derive(Clone, Copy)]
pub(super) struct Line {
    cells: [Levels; Skyscrapers::MAX_SIZE],
    length: usize,
    pub tallest: usize,
    pub sums: bool,
}

impl Deref for Line {
    type Target = [Levels];

    fn deref(&self) -> &[Levels] {
        &self.cells[..self.length]
    }
}

impl Line {
    /// Anything may stand anywhere.
    pub fn blank(board: &Board, view: &View) -> Self {
        let geometry = board.geometry;
        let cells = [geometry.all_levels; Skyscrapers::MAX_SIZE];
        Self { cells, length: view.cells.len(), tallest: geometry.tallest, sums: geometry.rules.sums }
    }

    /// As a player without pencil marks sees it.
    pub fn of_filled_cells(board: &Board, view: &View) -> Self {
        let mut line = Self::blank(board, view);
        for (place, &cell) in view.cells.iter().enumerate() {
            board.level(cell).into_iter().for_each(|level| line.put(Choice { place, level }));
        }
        line
    }

    pub fn of_candidates(board: &Board, view: &View) -> Self {
        let mut line = Self::blank(board, view);
        line.cells.iter_mut().zip(&view.cells).for_each(|(levels, &cell)| *levels = board.candidates[cell]);
        line
    }

    pub fn heights(&self) -> Levels {
        bits::below(self.tallest + 1) & !1
    }

    /// What seeing a building adds to a clue.
    pub fn worth(&self, height: usize) -> usize {
        if self.sums { height } else { 1 }
    }

    pub fn parks(&self) -> usize {
        self.length - self.tallest
    }

    pub fn places(&self, level: usize) -> Places {
        bits::mask(self.iter().map(|levels| levels >> level & 1 == 1))
    }

    /// Whether some cell has no candidate, or some height no place.
    pub fn is_broken(&self) -> bool {
        self.contains(&0) || self.iter().fold(1, |all, levels| all | levels) != self.heights() | 1
    }

    /// From the other end.
    pub fn reversed(mut self) -> Self {
        self.cells[..self.length].reverse();
        self
    }

    pub fn toggle(&mut self, Choice { place, level }: Choice) {
        self.cells[place] ^= 1 << level;
    }

    /// Fills a cell, and rules its level out of the others if the line then has all of it.
    fn put(&mut self, Choice { place, level }: Choice) {
        let only = 1 << level;
        let parks = self.parks();
        self.cells[place] = only;
        if level > 0 {
            self.cells[..self.length].iter_mut().for_each(|levels| *levels &= !only);
            self.cells[place] = only;
        } else if self.iter().filter(|&&levels| levels == only).count() >= parks {
            self.cells.iter_mut().filter(|levels| **levels != only).for_each(|levels| *levels &= !only);
        }
    }

    pub fn with(mut self, choice: Choice) -> Self {
        self.put(choice);
        self
    }

    pub fn supposing(mut self, Supposition { places, levels }: Supposition) -> Self {
        let place = places.trailing_zeros() as usize;
        let level = levels.trailing_zeros() as usize;
        match (places.count_ones(), levels.count_ones()) {
            (0, _) => {}
            (1, 1) => self.put(Choice { place, level }),
            (1, _) => self.cells[place] &= levels,
            _ => bits::ones(bits::below(self.length) & !places).for_each(|other| self.cells[other] &= !levels),
        }
        self
    }

    /// The heights that are a cell's last candidate or have one place left, where that has yet to show in the rest.
    pub fn singles(&self) -> impl Iterator<Item = Choice> {
        let (_, twice) = self.iter().fold((0, 0), |(once, twice), levels| (once | levels, twice | once & levels));
        self.iter().enumerate().flat_map(move |(place, &levels)| {
            let forced = if levels.is_power_of_two() { levels & twice } else { levels & !twice };
            bits::ones(forced & !1).map(move |level| Choice { place, level })
        })
    }
}
