//! A puzzle as a list of separate statements, for work that drops or moves them one at a time.

use std::fmt;

use super::either::Puzzle;
use super::grid::{Cell, Grid, Position};
use super::house::House;
use super::queens::Queens;
use super::skyscrapers::{Side, Skyscrapers};

/// One thing that a puzzle states. It displays in a player's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// A Skyscrapers clue.
    Clue {
        /// The side it stands on.
        side: Side,
        /// Its place along that side, from 0.
        index: usize,
        /// What it says.
        value: usize,
    },
    /// A filled Skyscrapers cell.
    Given(Position, Cell),
    /// A queen on the board.
    Placed(Position),
    /// A cell that no queen may take.
    Blocked(Position),
}

impl Fact {
    /// The cell that it is about, unless it is a clue.
    pub(crate) fn position(self) -> Option<Position> {
        match self {
            Self::Given(at, _) | Self::Placed(at) | Self::Blocked(at) => Some(at),
            Self::Clue { .. } => None,
        }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Clue { side, index, value } => {
                write!(f, "the {side} clue {value} of {}", House::of_clue(side, index))
            }
            Self::Given(at, Cell::Park) => write!(f, "the park at {at}"),
            Self::Given(at, cell) => write!(f, "the {cell} at {at}"),
            Self::Placed(at) => write!(f, "the queen at {at}"),
            Self::Blocked(at) => write!(f, "the blocked cell at {at}"),
        }
    }
}

const FACTS_FIT: &str = "a fact is only given to a board like the one it came from";

impl Grid {
    /// The filled cells, as givens.
    pub(crate) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.filled().map(|(at, cell)| Fact::Given(at, cell))
    }
}

impl Skyscrapers {
    pub(crate) fn facts(&self) -> Vec<Fact> {
        let clue = |(side, index)| self.clue(side, index).map(|value| Fact::Clue { side, index, value });
        Side::slots(self.size()).filter_map(clue).chain(self.givens().facts()).collect()
    }

    pub(crate) fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        for fact in facts {
            match fact {
                Fact::Clue { side, index, value } => self.set_clue(side, index, value).expect(FACTS_FIT),
                Fact::Given(at, cell) => self.set_given(at, cell).expect(FACTS_FIT),
                Fact::Placed(_) | Fact::Blocked(_) => unreachable!("{FACTS_FIT}"),
            }
        }
        self
    }
}

impl Queens {
    pub(crate) fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        for fact in facts {
            match fact {
                Fact::Placed(at) => self.place(at).expect(FACTS_FIT),
                Fact::Blocked(at) => self.block(at).expect(FACTS_FIT),
                Fact::Clue { .. } | Fact::Given(..) => unreachable!("{FACTS_FIT}"),
            }
        }
        self
    }
}

impl Puzzle {
    pub(crate) fn facts(&self) -> Vec<Fact> {
        match self {
            Self::Skyscrapers(puzzle) => puzzle.facts(),
            Self::Queens(board) => board.placed().map(Fact::Placed).chain(board.blocked().map(Fact::Blocked)).collect(),
        }
    }

    /// The same size and rules, stating nothing.
    pub(crate) fn cleared(&self) -> Self {
        match self {
            Self::Skyscrapers(puzzle) => puzzle.cleared().into(),
            Self::Queens(board) => board.cleared().into(),
        }
    }

    pub(crate) fn with(self, facts: impl IntoIterator<Item = Fact>) -> Self {
        match self {
            Self::Skyscrapers(puzzle) => puzzle.with(facts).into(),
            Self::Queens(board) => board.with(facts).into(),
        }
    }
}
