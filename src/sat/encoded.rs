//! A puzzle's formula, and how its models map back to boards.

use crate::puzzle::{Cell, Fact, Grid, Position, Solution};
use crate::sat::cnf::{Cnf, Lit, MAX_CLAUSES};
use crate::search::{Flow, Pace, Stats, Work};
use crate::support::error::Error;

/// The [`Work`] of making a clause.
const WORK_PER_CLAUSE: Work = 30;

/// One thing that could stand on the board: a queen on a cell, or a height in a cell. Numbered by [`Layout`].
pub(crate) type Choice = usize;

/// The numbering of choices. They come in *slots*, and a solution makes exactly one choice in each slot.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Layout {
    /// A slot for each row, with a choice for each column.
    Queens { size: usize },
    /// A slot for each cell, with a choice for each height from 1, and last a park if the rules have parks.
    Skyscrapers { size: usize, tallest: usize },
}

impl Layout {
    pub fn slots(self) -> usize {
        match self {
            Self::Queens { size } => size,
            Self::Skyscrapers { size, .. } => size * size,
        }
    }

    pub fn slot_width(self) -> usize {
        match self {
            Self::Queens { size } => size,
            Self::Skyscrapers { size, tallest } => size.min(tallest + 1),
        }
    }

    pub fn choices(self) -> usize {
        self.slots() * self.slot_width()
    }

    pub fn fact(self, choice: Choice) -> Fact {
        match self {
            Self::Queens { size } => Fact::Placed(Position::from_index(choice, size)),
            Self::Skyscrapers { size, .. } => {
                Fact::Given(Position::from_index(choice / self.slot_width(), size), self.cell(choice))
            }
        }
    }

    /// The inverse of [`fact`](Self::fact), for a queen or a filled cell.
    pub fn choice(self, fact: Fact) -> Option<Choice> {
        let width = self.slot_width();
        match (self, fact) {
            (Self::Queens { size }, Fact::Placed(at)) => Some(at.index(size)),
            (Self::Skyscrapers { size, .. }, Fact::Given(at, Cell::Height(height))) => {
                Some(at.index(size) * width + usize::from(height) - 1)
            }
            (Self::Skyscrapers { size, .. }, Fact::Given(at, Cell::Park)) => Some(at.index(size) * width + width - 1),
            _ => None,
        }
    }

    fn cell(self, choice: Choice) -> Cell {
        match (self, choice % self.slot_width()) {
            (Self::Skyscrapers { tallest, .. }, offset) if offset == tallest => Cell::Park,
            (_, offset) => Cell::Height(offset as u8 + 1),
        }
    }

    /// The board that these choices make. A slot without one is left in a state that the verifier rejects.
    pub fn solution(self, choices: impl Iterator<Item = Choice>) -> Solution {
        match self {
            Self::Queens { size } => {
                let mut columns = vec![size; size];
                choices.for_each(|choice| columns[choice / size] = choice % size);
                Solution::Queens(columns)
            }
            Self::Skyscrapers { size, .. } => {
                let mut grid = Grid::empty(size);
                choices.for_each(|choice| {
                    grid[Position::from_index(choice / self.slot_width(), size)] = self.cell(choice)
                });
                Solution::Skyscrapers(grid)
            }
        }
    }

    /// The choice that a solution makes in each slot.
    pub fn choices_of(self, solution: &Solution) -> Vec<Choice> {
        match solution {
            Solution::Queens(columns) => {
                Position::of_queens(columns).filter_map(|at| self.choice(Fact::Placed(at))).collect()
            }
            Solution::Skyscrapers(grid) => grid.facts().filter_map(|given| self.choice(given)).collect(),
        }
    }
}

/// What a formula is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// It may leave out whatever the encoder can rule out by itself.
    Solving,
    /// It leaves out only what is plain on sight, so that a proof about it rests on little else.
    Export(Style),
}

/// What other programs may want of a formula.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    /// Each at-most-one has only its paper's clauses.
    pub is_loose: bool,
    /// Every variable has its meaning.
    pub is_named: bool,
    /// One solution of an empty queens board stands for its rotations and reflections.
    pub is_fundamental: bool,
}

/// How one Skyscrapers line was encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineEncoding {
    NoClues,
    Candidates { rows: usize },
    Compact,
}

/// A formula in which what the puzzle settles on sight has no variable.
pub(crate) struct Encoded {
    pub cnf: Cnf,
    pub layout: Layout,
    /// The choice behind each of the first variables, ascending.
    pub open: Vec<Choice>,
    /// The choices that every solution makes, ascending. Those in neither list are never made.
    pub settled: Vec<Choice>,
    /// For Skyscrapers, the rows and then the columns.
    pub lines: Vec<LineEncoding>,
    clauses_reported: usize,
}

impl Encoded {
    pub(super) fn new(layout: Layout, purpose: Purpose) -> Self {
        Self {
            cnf: match purpose {
                Purpose::Solving => Cnf::default(),
                Purpose::Export(style) => Cnf::new(style.is_loose, style.is_named),
            },
            layout,
            open: Vec::new(),
            settled: Vec::new(),
            lines: Vec::new(),
            clauses_reported: 0,
        }
    }

    /// The literal of a choice that is possible. Call this in ascending order, before making any helper variable.
    pub(super) fn admit(&mut self, choice: Choice, settled: bool) -> Lit {
        if settled {
            self.settled.push(choice);
            return Lit::TRUE;
        }
        self.open.push(choice);
        self.cnf.fresh()
    }

    /// Reports the work of the clauses that are new since the last call.
    pub(super) fn report(&mut self, pace: Pace) -> Flow {
        let before = std::mem::replace(&mut self.clauses_reported, self.cnf.clause_count());
        pace.spend(WORK_PER_CLAUSE * (self.clauses_reported - before) as Work)
    }

    pub fn literal(&self, choice: Choice) -> Lit {
        match self.open.binary_search(&choice) {
            Ok(variable) => Lit::positive(variable),
            Err(_) => Lit::constant(self.settled.binary_search(&choice).is_ok()),
        }
    }

    pub fn describe(&self, stats: &mut Stats) {
        stats.variables = self.cnf.variables();
        stats.clauses = self.cnf.clause_count();
        stats.compact_lines = self.lines.iter().filter(|&&line| line == LineEncoding::Compact).count();
        stats.candidate_lines =
            self.lines.iter().filter(|line| matches!(line, LineEncoding::Candidates { .. })).count();
    }
}

pub(crate) fn too_many_clauses(advice: &str) -> Error {
    Error::Refused(format!("the formula would pass the limit of {} million clauses; {advice}", MAX_CLAUSES / 1_000_000))
}
