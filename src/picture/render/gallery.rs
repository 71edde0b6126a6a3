//! Gathering what a picture or a book is to show.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;

use super::book;
use super::design::Design;
use super::paper::Paper;
use super::picture;
use super::shown::{ShownPuzzle, ensure_drawable};
use crate::explain::Grade;
use crate::puzzle::{Puzzle, Solution};
use crate::support::error::{Error, Result};
use crate::support::id::Id;
use crate::verify::verify;

/// Puzzles, with or without their solutions, gathered for one picture or one book.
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
    design: Design,
}

impl Gallery {
    /// The most boards that one gallery holds. Each solution is one, and so is each puzzle without any.
    pub const MAX_BOARDS: usize = 10_000;

    /// An empty gallery.
    pub fn new() -> Self {
        Self::default()
    }

    /// The title of the book, in place of the names of its puzzles.
    #[must_use]
    pub fn title(mut self, title: &str) -> Self {
        self.design.title = Some(title.into());
        self
    }

    /// The author of the book, for its title page and its copyright page.
    #[must_use]
    pub fn author(mut self, author: &str) -> Self {
        self.design.author = Some(author.into());
        self
    }

    /// Whether the book or the picture is in black ink only.
    #[must_use]
    pub fn mono(mut self, mono: bool) -> Self {
        self.design.is_mono = mono;
        self
    }

    /// The paper of the book.
    #[must_use]
    pub fn paper(mut self, paper: Paper) -> Self {
        self.design.paper = paper;
        self
    }

    /// Puts this many puzzles on each page of the book, in place of as many as leave room for pencil marks. A page
    /// has fewer if their digits would be too small to print.
    #[must_use]
    pub fn per_page(mut self, puzzles: NonZeroUsize) -> Self {
        self.design.per_page = Some(puzzles);
        self
    }

    /// Whether it has no puzzles.
    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty()
    }

    /// Adds a puzzle and any of its solutions. Fails if a solution is wrong, or a limit is passed.
    pub fn add(&mut self, puzzle: &Puzzle, id: Option<&Id>, solutions: Vec<Solution>) -> Result<()> {
        self.add_graded(puzzle, id, None, solutions)
    }

    /// The same with a grade, by which a book sorts its puzzles into sections.
    pub fn add_graded(
        &mut self,
        puzzle: &Puzzle,
        id: Option<&Id>,
        grade: Option<Grade>,
        solutions: Vec<Solution>,
    ) -> Result<()> {
        ensure_drawable(puzzle)?;
        let boards = self.boards + solutions.len().max(1);
        if boards > Self::MAX_BOARDS {
            return Err(Error::Refused(format!(
                "this is over the limit of {} boards for a picture or book",
                Self::MAX_BOARDS
            )));
        }
        if let Some(broken) = solutions.iter().find_map(|solution| verify(puzzle, solution).pop()) {
            return Err(Error::Invalid(format!("this is not a solution: {broken}")));
        }
        let number = self.puzzles.len() + 1;
        self.puzzles.push(ShownPuzzle { puzzle: puzzle.clone(), id: id.cloned(), grade, solutions, number });
        self.boards = boards;
        Ok(())
    }

    /// One SVG picture of each puzzle's solutions, or of the puzzle itself where it has none.
    pub fn to_svg(&self) -> String {
        self.to_text(|puzzles, out| picture::write(puzzles, self.design.is_mono, out))
    }

    /// One self-contained HTML book, with any solutions at the back.
    pub fn to_html(&self) -> String {
        self.to_text(|puzzles, out| book::write(puzzles, &self.design, out))
    }

    /// As [`to_svg`](Self::to_svg), but one board at a time, and with a final line break.
    pub fn write_svg(&self, out: impl Write) -> Result<()> {
        self.write(|puzzles, out| picture::write(puzzles, self.design.is_mono, out), out)
    }

    /// As [`to_html`](Self::to_html), but one board at a time, and with a final line break.
    pub fn write_html(&self, out: impl Write) -> Result<()> {
        self.write(|puzzles, out| book::write(puzzles, &self.design, out), out)
    }

    fn write(&self, layout: impl Fn(&[ShownPuzzle], &mut dyn Write) -> io::Result<()>, out: impl Write) -> Result<()> {
        let mut out = BufWriter::new(out);
        layout(&self.puzzles, &mut out)?;
        writeln!(out)?;
        Ok(out.flush()?)
    }

    fn to_text(&self, layout: impl Fn(&[ShownPuzzle], &mut dyn Write) -> io::Result<()>) -> String {
        let mut bytes = Vec::new();
        layout(&self.puzzles, &mut bytes).expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("only text was written")
    }
}
