//! The board as the reader of some steps has it.

use super::step::Step;
use super::{regions, skyscrapers};
use crate::puzzle::{Answer, Cell, Fact, Grid, Marks, Position, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Worksheet {
    /// The puzzle, with all that has been filled in or crossed out.
    pub board: Puzzle,
    /// The pencil marks that the reader began with.
    pub marks: Option<Marks>,
    removed: Vec<(Position, Cell)>,
}

impl Worksheet {
    pub fn new(board: Puzzle, marks: Option<Marks>) -> Self {
        Self { board, marks, removed: Vec::new() }
    }

    pub fn after(self, step: &Step) -> Self {
        self.with(&step.placed, &step.removed)
    }

    /// The board on which a what-if's chain begins. It has the opposite of what the what-if concludes.
    pub fn supposing(&self, what_if: &Step) -> Self {
        self.clone().with(&what_if.removed, &what_if.placed)
    }

    fn with(mut self, placed: &[(Position, Cell)], removed: &[(Position, Cell)]) -> Self {
        self.board = match self.board {
            Puzzle::Skyscrapers(_) => {
                self.removed.extend(removed);
                self.board.with(placed.iter().map(|&(at, cell)| Fact::Given(at, cell)))
            }
            Puzzle::Queens(_) => {
                let queens = placed.iter().map(|&(at, _)| Fact::Placed(at));
                self.board.with(queens.chain(removed.iter().map(|&(at, _)| Fact::Blocked(at))))
            }
        };
        self
    }

    /// The heights or the queens.
    pub fn filled(&self) -> Answer {
        match &self.board {
            Puzzle::Skyscrapers(puzzle) => Answer::Skyscrapers(puzzle.givens().clone()),
            Puzzle::Queens(board) => Answer::Queens(board.placed().collect()),
        }
    }

    /// The same, and with regions, a cross on each cell that is crossed out, or `also_attacked`.
    pub fn with_crosses(&self, also_attacked: bool) -> Answer {
        let Puzzle::Queens(board) = &self.board else { return self.filled() };
        let crossed = board.blocked().chain(also_attacked.then(|| regions::not_free(board)).into_iter().flatten());
        let crosses = Grid::empty(board.size()).with(crossed.map(|at| (at, Cell::CROSS)));
        Answer::of_entries(crosses.with(board.placed().map(|at| (at, Cell::QUEEN))))
    }

    /// For Skyscrapers, what each cell has or may still have.
    pub fn candidates(&self) -> Option<Marks> {
        let Puzzle::Skyscrapers(puzzle) = &self.board else { return None };
        Some(skyscrapers::candidates(puzzle, self.marks.as_ref()).without(&self.removed))
    }
}
