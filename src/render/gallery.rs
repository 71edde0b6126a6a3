//! Gathering what a picture or a booklet is to show.

use std::io::{self, BufWriter, Write};

use super::shown::{ShownPuzzle, ensure_drawable};
use super::{booklet, picture};
use crate::error::{Error, Result};
use crate::id::Id;
use crate::puzzle::{Puzzle, Solution};
use crate::verify::verify;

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
    puzzles: Vec<ShownPuzzle>,
    boards: usize,
}

impl Gallery {
    /// The most boards that one gallery holds. Each solution is one, and so is each puzzle without any.
    pub const MAX_BOARDS: usize = 10_000;

    /// An empty gallery.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether it has no puzzles.
    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty()
    }

    /// Adds a puzzle and any of its solutions. Fails if a solution is wrong, or a limit is passed.
    pub fn add(&mut self, puzzle: &Puzzle, id: Option<&Id>, solutions: Vec<Solution>) -> Result<()> {
        ensure_drawable(puzzle)?;
        let boards = self.boards + solutions.len().max(1);
        if boards > Self::MAX_BOARDS {
            return Err(Error::Refused(format!(
                "this is over the limit of {} boards for a picture or booklet",
                Self::MAX_BOARDS
            )));
        }
        if let Some(broken) = solutions.iter().find_map(|solution| verify(puzzle, solution).pop()) {
            return Err(Error::Invalid(format!("this is not a solution: {broken}")));
        }
        let number = self.puzzles.len() + 1;
        self.puzzles.push(ShownPuzzle { puzzle: puzzle.clone(), id: id.cloned(), solutions, number });
        self.boards = boards;
        Ok(())
    }

    /// One SVG picture of each puzzle's solutions, or of the puzzle itself where it has none.
    pub fn to_svg(&self) -> String {
        self.to_text(picture::write)
    }

    /// One self-contained HTML booklet for A4 or Letter paper, with any solutions at the back.
    pub fn to_html(&self) -> String {
        self.to_text(booklet::write)
    }

    /// As [`to_svg`](Self::to_svg), but one board at a time, and with a final line break.
    pub fn write_svg(&self, out: impl Write) -> Result<()> {
        self.write(picture::write, out)
    }

    /// As [`to_html`](Self::to_html), but one board at a time, and with a final line break.
    pub fn write_html(&self, out: impl Write) -> Result<()> {
        self.write(booklet::write, out)
    }

    fn write(&self, layout: Layout, out: impl Write) -> Result<()> {
        let mut out = BufWriter::new(out);
        layout(&self.puzzles, &mut out)?;
        writeln!(out)?;
        Ok(out.flush()?)
    }

    fn to_text(&self, layout: Layout) -> String {
        let mut bytes = Vec::new();
        layout(&self.puzzles, &mut bytes).expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("only text was written")
    }
}

type Layout = fn(&[ShownPuzzle], &mut dyn Write) -> io::Result<()>;
