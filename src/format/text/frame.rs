//! Cells at known places, and the ways in which a frame can be laid over them.

use itertools::Itertools;

use crate::format::options::ReadOptions;
use crate::format::tokens::{self, Mark};
use crate::puzzle::{Position, Rules, Side, Skyscrapers};
use crate::source::{Blame, Fault, Parsed};

/// A cell that is written out, at a row and column of the text's own lattice.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub row: isize,
    pub column: isize,
    pub word: &'a str,
}

/// One reading of the text: N + 2 rows of N + 2 cells, empty where nothing is written.
pub(super) struct Frame<'a> {
    pub size: usize,
    cells: Vec<&'a str>,
}

impl<'a> Frame<'a> {
    /// The frame with its top left corner at `origin`, unless a cell falls outside it. `size` is at most 32.
    pub fn over(cells: &[Placed<'a>], origin: (isize, isize), size: usize) -> Option<Self> {
        let mut frame = Self { size, cells: vec![""; (size + 2) * (size + 2)] };
        for cell in cells {
            let at = Position::new((cell.row - origin.0).try_into().ok()?, (cell.column - origin.1).try_into().ok()?);
            at.ensure_within(size + 2).ok()?;
            frame.cells[at.index(size + 2)] = cell.word;
        }
        Some(frame)
    }

    /// A corner may hold anything but a number, which would be a clue or a height out of place.
    pub fn number_in_corner(&self) -> Option<&'a str> {
        let corners = [0, self.size + 1].into_iter().cartesian_product([0, self.size + 1]);
        let mut words = corners.map(|(row, column)| self.cells[Position::new(row, column).index(self.size + 2)]);
        words.find(|word| matches!(Mark::of(word), Some(Mark::Number(_) | Mark::Park)))
    }

    pub fn side(&self, side: Side) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.size).map(move |index| self.cells[tokens::frame_cell((side, index), self.size)])
    }

    pub fn inside(&self) -> impl Iterator<Item = &'a str> {
        Position::all(self.size).map(|at| self.cells[Position::new(at.row + 1, at.column + 1).index(self.size + 2)])
    }

    pub fn puzzle(&self, text: &str, options: &ReadOptions) -> Parsed<Skyscrapers> {
        if let Some(corner) = self.number_in_corner() {
            let cause = "a corner of the frame must be blank; a grid needs a border of clues or blanks all round it";
            return Err(Fault::new(corner, cause));
        }
        let mut puzzle = options.skyscrapers(self.size, Rules::default()).blame(text.trim_start())?;
        let clues = Side::ALL.into_iter().flat_map(|side| self.side(side));
        Side::slots(self.size).zip(clues).try_for_each(|(slot, word)| tokens::set_clue(&mut puzzle, slot, word))?;
        Position::all(self.size)
            .zip(self.inside())
            .try_for_each(|(at, word)| tokens::set_given(&mut puzzle, at, word))?;
        Ok(puzzle)
    }
}

/// The one puzzle that the readings give, or `None` if there are no readings. Two different puzzles are an error.
pub(super) fn only_reading(frames: Vec<Frame>, text: &str, options: &ReadOptions) -> Option<Parsed<Skyscrapers>> {
    let fitting = frames.iter().filter(|frame| options.size.is_none_or(|size| size == frame.size));
    let (mut puzzles, faults): (Vec<_>, Vec<_>) = fitting.map(|frame| frame.puzzle(text, options)).partition_result();
    puzzles.dedup();
    let cause = match &puzzles[..] {
        [] => return faults.into_iter().next().map(Err),
        [_] => return puzzles.pop().map(Ok),
        [first, .., last] if first.size() != last.size() => {
            format!("this frame can be of size {} or of size {}; say which with --size", first.size(), last.size())
        }
        [..] => "an outer line of this frame can be a side of clues or a line of the grid; write `.` for each missing \
                 clue, or remove the blank rows round the frame"
            .into(),
    };
    Some(Err(Fault::new(text.trim_start(), cause)))
}
