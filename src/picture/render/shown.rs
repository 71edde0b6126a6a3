//! One puzzle of a picture or a book, with the solutions that are to be shown.

use std::io::{self, Write};

use super::drawing::Drawing;
use super::pen::Pen;
use crate::explain::Grade;
use crate::puzzle::{Puzzle, Solution};
use crate::support::error::{Error, Result};
use crate::support::id::{Id, inert};

/// Past this size a board's cells could not be told apart on a page.
const LARGEST: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct ShownPuzzle {
    pub puzzle: Puzzle,
    pub id: Option<Id>,
    pub grade: Option<Grade>,
    pub solutions: Vec<Solution>,
    /// Its place in the gallery, from 1.
    pub number: usize,
}

impl ShownPuzzle {
    /// The shapes of the bare puzzle, or of the solution with this index.
    ///
    /// The board under several solutions is drawn with the first and referred to by the others. So a solution takes no
    /// longer to draw than to verify, however many cells are blocked.
    pub fn write_shapes(&self, solution: Option<usize>, pen: Pen, out: &mut dyn Write) -> io::Result<()> {
        let number = self.number;
        let puzzle = || Drawing::of_puzzle(&self.puzzle, pen);
        match solution.filter(|_| self.solutions.len() > 1) {
            None => write!(out, "{}", puzzle())?,
            Some(0) => writeln!(out, "<g id=\"puzzle-{number}\">\n{}</g>", puzzle())?,
            Some(_) => writeln!(out, "<use href=\"#puzzle-{number}\"/>")?,
        }
        solution
            .map_or(Ok(()), |index| write!(out, "{}", Drawing::of_solution(&self.puzzle, &self.solutions[index], pen)))
    }
}

/// A user's text, safe to put in markup.
pub(super) fn escaped(text: &str) -> String {
    let text = inert(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}

pub(crate) fn ensure_drawable(puzzle: &Puzzle) -> Result<()> {
    match puzzle.size() {
        ..=LARGEST => Ok(()),
        size => Err(Error::Refused(format!("size {size} is over the limit of {LARGEST} for a picture"))),
    }
}
