//! One puzzle of a picture or a booklet, with the solutions that are to be shown.

use std::io::{self, Write};

use super::drawing::Drawing;
use crate::error::{Error, Result};
use crate::id::Id;
use crate::puzzle::{Puzzle, Solution};

/// Past this size a board's cells could not be told apart on a page.
const LARGEST: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct ShownPuzzle {
    pub puzzle: Puzzle,
    pub id: Option<Id>,
    pub solutions: Vec<Solution>,
    /// Its place in the gallery, from 1.
    pub number: usize,
}

impl ShownPuzzle {
    /// The id, or else `untitled`, safe to put in markup.
    pub fn title(&self, untitled: &str) -> String {
        let text = self.id.as_ref().map_or(untitled.into(), Id::to_string);
        text.replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace('"', "&quot;")
            .replace('\'', "&#39;")
    }

    /// The shapes of the bare puzzle, or of the solution with this index.
    ///
    /// The board under several solutions is drawn with the first and referred to by the others. So a solution takes no
    /// longer to draw than to verify, however many cells are blocked.
    pub fn write_shapes(&self, solution: Option<usize>, untitled: &str, out: &mut dyn Write) -> io::Result<()> {
        let number = self.number;
        writeln!(out, "<title>{}</title>", self.title(untitled))?;
        match solution.filter(|_| self.solutions.len() > 1) {
            None => write!(out, "{}", Drawing::of_puzzle(&self.puzzle))?,
            Some(0) => writeln!(out, "<g id=\"puzzle-{number}\">\n{}</g>", Drawing::of_puzzle(&self.puzzle))?,
            Some(_) => writeln!(out, "<use href=\"#puzzle-{number}\"/>")?,
        }
        solution.map_or(Ok(()), |index| write!(out, "{}", Drawing::of_solution(&self.puzzle, &self.solutions[index])))
    }
}

pub(crate) fn ensure_drawable(puzzle: &Puzzle) -> Result<()> {
    match puzzle.size() {
        ..=LARGEST => Ok(()),
        size => Err(Error::Refused(format!("size {size} is over the limit of {LARGEST} for a picture"))),
    }
}
