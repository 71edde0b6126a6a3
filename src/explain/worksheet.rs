//! The board as the reader of some steps has it.

use super::step::Step;
use super::{regions, skyscrapers};
use crate::puzzle::{Answer, Cell, Fact, Family, Grid, Marks, Pieces, Position, Puzzle};

/// A board with what is filled in and ruled out so far, to show beside a [`Step`].
///
/// ```
/// use skyqueen::{Puzzle, Worksheet};
///
/// let explained = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse::<Puzzle>()?.explain()?;
/// let start = explained.start.expect("it has one solution");
/// let solved = explained.steps.iter().fold(start, Worksheet::after);
/// assert_eq!(solved.entries().to_string(), "3 1 2\n2 3 1\n1 2 3");
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    board: Puzzle,
    /// The pencil marks that the reader began with.
    marks: Option<Marks>,
    removed: Vec<(Position, Cell)>,
}

impl Worksheet {
    pub(crate) fn new(board: Puzzle, marks: Option<Marks>) -> Self {
        Self { board, marks, removed: Vec::new() }
    }

    /// The puzzle, with all that has been filled in or crossed out.
    pub fn board(&self) -> &Puzzle {
        &self.board
    }

    /// The board once a step is taken. A step for another board may panic.
    #[must_use]
    pub fn after(self, step: &Step) -> Self {
        self.with(&step.placed, &step.removed)
    }

    /// The board on which a what-if's chain begins. It has the opposite of what the what-if concludes.
    #[must_use]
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

    /// The heights; or [`Cell::QUEEN`] and, where a cell is blocked or crossed out, [`Cell::CROSS`].
    pub fn entries(&self) -> Grid {
        match &self.board {
            Puzzle::Skyscrapers(puzzle) => puzzle.givens().clone(),
            Puzzle::Queens(board) => Pieces::on(board).to_grid(board.size()),
        }
    }

    /// As an answer. Only a board with regions has crosses in that.
    pub(crate) fn to_answer(&self) -> Answer {
        match self.board.family() {
            Family::Regions(board, _) => Pieces::on(board).into_answer(board.size()),
            Family::Skyscrapers(_) | Family::Queens(_) => self.filled(),
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        match &self.board {
            Puzzle::Skyscrapers(puzzle) => puzzle.givens().filled().count() == puzzle.size().pow(2),
            Puzzle::Queens(board) => board.placed().count() == board.size(),
        }
    }

    /// The same without crosses.
    pub(crate) fn filled(&self) -> Answer {
        match &self.board {
            Puzzle::Skyscrapers(puzzle) => Answer::Skyscrapers(puzzle.givens().clone()),
            Puzzle::Queens(board) => Answer::Queens(board.placed().collect()),
        }
    }

    /// The empty cells that some queen attacks.
    pub fn attacked(&self) -> Vec<Position> {
        let Puzzle::Queens(board) = &self.board else { return Vec::new() };
        let in_line = |at: Position, queen: Position| {
            let down = at.row.abs_diff(queen.row);
            let across = at.column.abs_diff(queen.column);
            down == 0 || across == 0 || down == across
        };
        let mut cells = match board.family() {
            Family::Regions(_, regions) => regions::not_free(board, regions),
            _ => Position::all(board.size()).filter(|&at| board.placed().any(|queen| in_line(at, queen))).collect(),
        };
        cells.retain(|&at| !board.is_placed(at) && !board.is_blocked(at));
        cells
    }

    /// For Skyscrapers, what each cell has or may still have.
    pub fn candidates(&self) -> Option<Marks> {
        let Puzzle::Skyscrapers(puzzle) = &self.board else { return None };
        Some(skyscrapers::candidates(puzzle, self.marks.as_ref()).without(&self.removed))
    }
}
