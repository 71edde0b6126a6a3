//! Pictures: SVG drawings, and HTML booklets to print.

mod booklet;
mod drawing;

use std::fmt::Write;

use self::drawing::Drawing;
use crate::error::{Error, Result};
use crate::id::Id;
use crate::puzzle::{Puzzle, Solution};
use crate::verify::verify;

/// Past this size a board's cells could not be told apart on a page.
const LARGEST: usize = 200;

/// Puzzles, with or without their solutions, gathered for one picture or one booklet.
///
/// ```
/// use skyqueen::{Gallery, Puzzle, Solver};
///
/// let (board, mut gallery): (Puzzle, _) = ("queens:6".parse()?, Gallery::new());
/// gallery.add(&board, None, Solver::new().solutions(&board)?)?;
/// assert!(gallery.to_svg().starts_with("<svg"));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Gallery {
    exhibits: Vec<Exhibit>,
}

#[derive(Clone, Debug)]
struct Exhibit {
    puzzle: Puzzle,
    id: Option<Id>,
    solutions: Vec<Solution>,
}

impl Gallery {
    /// The most boards that one gallery holds, puzzles and solutions together.
    pub const MAX_BOARDS: usize = 10_000;

    /// An empty gallery.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether it has no puzzles.
    pub fn is_empty(&self) -> bool {
        self.exhibits.is_empty()
    }

    /// Adds a puzzle and any of its solutions. Fails if a solution is wrong, or a limit is passed.
    pub fn add(&mut self, puzzle: &Puzzle, id: Option<&Id>, solutions: Vec<Solution>) -> Result<()> {
        ensure_drawable(puzzle)?;
        let boards: usize = self.exhibits.iter().map(|exhibit| 1 + exhibit.solutions.len()).sum();
        if boards + solutions.len() >= Self::MAX_BOARDS {
            return Err(Error::Refused(format!(
                "this is over the limit of {} boards for a picture or booklet",
                Self::MAX_BOARDS
            )));
        }
        if let Some(broken) = solutions.iter().find_map(|solution| verify(puzzle, solution).pop()) {
            return Err(Error::Invalid(format!("this is not a solution: {broken}")));
        }
        self.exhibits.push(Exhibit { puzzle: puzzle.clone(), id: id.cloned(), solutions });
        Ok(())
    }

    /// One SVG picture of each puzzle's solutions, or of the puzzle itself where it has none.
    pub fn to_svg(&self) -> String {
        let mut drawings = Vec::new();
        for exhibit in &self.exhibits {
            let draw = |solution| Drawing::new(&exhibit.puzzle, solution, &exhibit.title("Board"));
            drawings.extend(exhibit.solutions.is_empty().then(|| draw(None)));
            drawings.extend(exhibit.solutions.iter().map(Some).map(draw));
        }
        let pitch = drawings.iter().map(|drawing| drawing.side).max().unwrap_or(0);
        let columns = drawings.len().saturating_sub(1).isqrt() + 1;
        let (width, height) = (columns * pitch, drawings.len().div_ceil(columns) * pitch);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
        );
        for (index, drawing) in drawings.iter().enumerate() {
            let (x, y) = (index % columns * pitch, index / columns * pitch);
            let _ = writeln!(svg, "<g transform=\"translate({x} {y})\">\n{}</g>", drawing.shapes);
        }
        svg + "</svg>"
    }

    /// One self-contained HTML booklet for A4 or Letter paper, with any solutions at the back.
    pub fn to_html(&self) -> String {
        booklet::write(&self.exhibits)
    }
}

impl Exhibit {
    /// The id, or else `untitled`, safe to put in markup.
    fn title(&self, untitled: &str) -> String {
        let text = self.id.as_ref().map_or(untitled.into(), Id::to_string);
        text.replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace('"', "&quot;")
            .replace('\'', "&#39;")
    }
}

pub(crate) fn ensure_drawable(puzzle: &Puzzle) -> Result<()> {
    match puzzle.size() {
        ..=LARGEST => Ok(()),
        size => Err(Error::Refused(format!("size {size} is over the limit of {LARGEST} for a picture"))),
    }
}
