//! Writing a puzzle in a format, and gathering puzzles for a book.

use std::io::BufRead;
use std::num::NonZeroUsize;
use std::time::Duration;

use serde::Deserialize;

use crate::check::entries_of;
use crate::explain::{self, Grade};
use crate::format::{Format, ReadOptions, Record};
use crate::intake::Reader;
use crate::intake::Several;
use crate::picture::render::{Gallery, Paper, ensure_drawable, in_play};
use crate::puzzle::{Position, Puzzle, Solution};
use crate::solve::Solver;
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};
use crate::support::setters::setters;
use crate::support::status::Status;

/// Drawing a puzzle should not wait long for a search that was not asked for.
const PATIENCE: Duration = Duration::from_secs(10);

impl Format {
    /// The puzzle as text, without a final line break. Fails, saying what would be lost, if the format cannot hold it.
    ///
    /// Only JSON keeps all of a record's `id`, `entries`, `marks` and `meta`; text keeps the `id`.
    pub fn write_puzzle(self, record: &Record) -> Result<String> {
        if self.is_picture() { self.picture(record, Vec::new()) } else { self.puzzle_as_text(record) }
    }

    /// A solution of the record's puzzle as text, without a final line break.
    pub fn write_solution(self, record: &Record, solution: &Solution) -> Result<String> {
        if self.is_picture() {
            self.picture(record, vec![solution.clone()])
        } else {
            self.solution_as_text(record, solution)
        }
    }

    /// Fails if [`write_solution`](Self::write_solution) would fail for this puzzle's solutions.
    pub fn ensure_holds_solutions(self, puzzle: &Puzzle) -> Result<()> {
        if self.is_picture() { ensure_drawable(puzzle) } else { self.ensure_solutions_fit_text(puzzle) }
    }

    fn picture(self, record: &Record, solutions: Vec<Solution>) -> Result<String> {
        let mut gallery = Gallery::new();
        gallery.add(&record.puzzle, record.id.as_ref(), solutions)?;
        Ok(if self == Self::Svg { gallery.to_svg() } else { gallery.to_html() })
    }
}

/// The puzzle in a format, without a final line break, and notes on what that leaves out.
///
/// ```
/// use skyqueen::{Format, Puzzle, Record, jobs};
///
/// let record = Record::new("3:1/2/2/3/2/1/1/2/3/2/2/1".parse::<Puzzle>()?);
/// let (text, _notes) = jobs::convert(&record, Format::Rush01)?;
/// assert_eq!(text, "1 2 2 3 2 1 1 2 3 2 2 1");
/// # Ok::<(), skyqueen::Error>(())
/// ```
pub fn convert(record: &Record, format: Format) -> Result<(String, Vec<Note>)> {
    if format != Format::Html {
        return Ok((format.write_puzzle(record)?, format.left_out(record)));
    }
    let (grade, note) = Book::grade(record)?;
    let mut gallery = Gallery::new();
    gallery.add_graded(&record.puzzle, record.id.as_ref(), grade, Vec::new())?;
    Ok((gallery.to_html(), Vec::from_iter(note)))
}

/// Fails, saying what would be lost, unless the input's puzzles in this format hold all that the input does. Ask before
/// replacing a file with its conversion.
///
/// ```
/// use skyqueen::{Format, ReadOptions, jobs};
///
/// let file = r#"{"kind":"queens","size":4,"meta":"mine"}"#.as_bytes();
/// assert!(jobs::ensure_lossless(file, ReadOptions::default(), Format::Json).is_ok());
/// assert!(jobs::ensure_lossless(file, ReadOptions::default(), Format::Text).is_err());
/// ```
pub fn ensure_lossless(input: impl BufRead + Send, options: ReadOptions, format: Format) -> Result<()> {
    let lose = |what: &str| Err(Error::Refused(format!("in the {format} format it would lose {what}")));
    if !format.is_readable() {
        return lose("its puzzles, since that is not read back");
    }
    let mut reader = Reader::new(input, options);
    for record in &mut reader {
        let record = record?;
        let copy =
            Reader::new(format.write_puzzle(&record)?.as_bytes(), ReadOptions::default().format(format)).only()?;
        let parts = [
            ("an `id`", copy.id == record.id),
            ("its `meta`", copy.meta == record.meta),
            (
                "a player's work",
                (&copy.entries, &copy.marks) == (&record.entries, &record.marks) && copy.answer == record.answer,
            ),
        ];
        if let Some((part, _)) = parts.iter().find(|(_, is_kept)| !is_kept) {
            return lose(part);
        }
    }
    if reader.has_left_something_out() {
        lose("all that is no puzzle, such as titles, comments or a picture")
    } else {
        Ok(())
    }
}

/// An SVG picture of the puzzle with the record's answer, or else its entries, and a frame in each marked cell. Of
/// several boards in the answer, it shows the last.
///
/// ```
/// use skyqueen::{Position, Queens, Record, jobs};
///
/// let picture = jobs::draw(&Record::new(Queens::new(8)?), &[Position::new(0, 0)])?;
/// assert!(picture.contains("<svg"));
/// # Ok::<(), skyqueen::Error>(())
/// ```
pub fn draw(record: &Record, marked: &[Position]) -> Result<String> {
    let puzzle = &record.puzzle;
    let size = record.puzzle.size();
    ensure_drawable(puzzle)?;
    if let Some(Position { row, column }) = marked.iter().find(|at| at.row.max(at.column) >= size) {
        return Err(Error::Invalid(format!("the marked cell [{row}, {column}] is off the {size}×{size} board")));
    }
    Ok(in_play(puzzle, &entries_of(puzzle, &record.played(Several::TakeLast)?.answer)?, marked))
}

/// The design of a book.
///
/// ```
/// use skyqueen::jobs::{Book, Control, Generate};
///
/// let mut gallery = Book::default().title("Sunday".to_owned()).mono(true).gallery();
/// for made in Generate::default().size([4]).count(2).run(&Control::default())? {
///     let made = made?;
///     gallery.add_graded(&made.record.puzzle, None, made.grade, Vec::from_iter(made.solution))?;
/// }
/// assert!(gallery.to_html().contains("Sunday"));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Book {
    /// In place of the kinds of its puzzles. A blank one is none.
    pub title: Option<String>,
    /// For the title page and the copyright page. A blank one is none.
    pub author: Option<String>,
    /// Black ink only. This holds for an SVG picture too.
    pub mono: bool,
    /// The paper.
    pub paper: Paper,
    /// In place of as many puzzles as leave room for pencil marks.
    pub per_page: Option<NonZeroUsize>,
}

setters!(Book {
    title: impl Into<Option<String>>,
    author: impl Into<Option<String>>,
    mono: bool,
    paper: Paper,
    per_page: impl Into<Option<NonZeroUsize>>,
});

impl Book {
    /// An empty gallery of this design.
    pub fn gallery(&self) -> Gallery {
        let [title, author] =
            [&self.title, &self.author].map(|text| text.as_deref().filter(|text| !text.trim().is_empty()));
        let gallery = title.into_iter().fold(Gallery::new().mono(self.mono), Gallery::title);
        let gallery = author.into_iter().fold(gallery, Gallery::author);
        self.per_page.into_iter().fold(gallery, Gallery::per_page).paper(self.paper)
    }

    /// The grade to print a puzzle under, or a note if it is no proper puzzle.
    pub fn grade(record: &Record) -> Result<(Option<Grade>, Option<Note>)> {
        Format::Html.ensure_holds_solutions(&record.puzzle)?;
        let puzzle = &record.puzzle;
        // Nobody takes an empty board for a puzzle with one answer.
        if puzzle.is_empty_board() {
            return Ok((None, None));
        }
        let fault = match status_and_grade(puzzle) {
            Ok((Status::Unique, grade)) => return Ok((grade, None)),
            Ok((Status::Unsolvable, _)) => "has no solution",
            Ok(_) => "is not unique: it has more than one solution",
            Err(Error::Undecided(_)) => "was not graded or shown to be unique in 10 seconds",
            Err(error) => return Err(error),
        };
        Ok((None, Some(Note::new(Code::Improper, format!("this puzzle {fault}")))))
    }
}

/// Far quicker for an expert puzzle than a [`Rate`](super::Rate), which also counts its techniques.
fn status_and_grade(puzzle: &Puzzle) -> Result<(Status, Option<Grade>)> {
    let solver = Solver::new().timeout(PATIENCE).for_one_task();
    let solutions = solver.first(2, puzzle)?;
    let grade = match &solutions[..] {
        [only] if puzzle.can_be_explained() => Some(explain::rating(puzzle, only, &solver.deadline())?.grade),
        _ => None,
    };
    Ok((Status::of_solutions(solutions.len()), grade))
}
