//! The pages before the puzzles: the title with the contents, the copyright, the rules and the examples.

use std::io::{self, Write};

use itertools::Itertools;

use super::design::Design;
use super::drawing::{Drawing, inked};
use super::example::Example;
use super::figure::svg_opening;
use super::pen::{CELL, Pen};
use super::rules;
use super::shown::{ShownPuzzle, escaped};
use crate::support::prose::counted;

pub(super) const PAGES: usize = 4;

/// In millimetres.
const EXAMPLE_SIDE: f64 = 42.0;

/// A row of the contents: a heading, the numbers of its puzzles, and how many pages it has.
pub(super) type Entry = (&'static str, Vec<usize>, usize);

/// `title` is markup already.
pub(super) fn write(
    title: &str,
    puzzles: &[ShownPuzzle],
    entries: Vec<Entry>,
    design: &Design,
    out: &mut dyn Write,
) -> io::Result<()> {
    let author = design.author.as_deref().map(escaped);
    let by = author.as_ref().map(|author| format!("{author}<br>")).unwrap_or_default();
    let count = counted(puzzles.len(), "puzzle");
    let heading = format!("<h1{}>{title}</h1>", shrunk_to_fit(design.title.as_deref(), 30.0));
    let byline = format!("<p{}>{by}{count}</p>", shrunk_to_fit(design.author.as_deref(), 13.0));
    writeln!(out, "<section>\n{heading}\n{byline}\n{}</section>", contents(entries))?;

    let holder = author.as_deref().unwrap_or("the makers of its puzzles");
    writeln!(out, "<section>\n<aside>{title}<br>Copyright © {holder}<br>All rights reserved.</aside>\n</section>")?;
    writeln!(out, "<section>\n<h2>Rules</h2>\n{}<footer>3</footer>\n</section>", rules::paragraphs(puzzles))?;

    writeln!(out, "<section>\n<h2>Examples</h2>")?;
    for puzzle in puzzles.iter().map(|shown| &shown.puzzle).unique_by(|puzzle| rules::name_of_kind(puzzle)) {
        let name = rules::name_of_kind(puzzle);
        let Example { puzzle, solution, text } = puzzle.example();
        let pen = Pen {
            is_mono: design.is_mono,
            printed_cell: Some(EXAMPLE_SIDE * CELL as f64 / inked(&puzzle).len() as f64),
        };
        let opening = svg_opening(&puzzle, EXAMPLE_SIDE, &format!("An example of {name}"));
        let board = Drawing::of_puzzle(&puzzle, pen);
        let answer = Drawing::of_solution(&puzzle, &solution, Pen { is_mono: true, ..pen });
        writeln!(
            out,
            "<article>\n{opening}\n{board}{answer}</svg>\n<p><b>{name}.</b> {text} {}</p>\n</article>",
            rules::reminder(&puzzle)
        )?;
    }
    writeln!(out, "<footer>{PAGES}</footer>\n</section>")
}

/// An attribute that keeps a long text to the room of a usual one, so that the contents stay on the page.
fn shrunk_to_fit(text: Option<&str>, points: f64) -> String {
    /// In characters. A text's room is about its length times the square of its size.
    const USUAL_LENGTH: f64 = 70.0;
    let length = text.map_or(1, |text| text.chars().count()) as f64;
    let fitting = points * (USUAL_LENGTH / length).sqrt();
    if fitting < points { format!(r#" style="font-size: {fitting:.1}pt""#) } else { String::new() }
}

fn contents(entries: Vec<Entry>) -> String {
    let mut rows = String::new();
    let mut page = 3;
    for (heading, numbers, pages) in [("Rules", Vec::new(), 1), ("Examples", Vec::new(), 1)].into_iter().chain(entries)
    {
        let which = if numbers.is_empty() { String::new() } else { rules::listed(&numbers) };
        rows += &format!("<tr><td>{heading}</td><td>{which}</td><td>page {page}</td></tr>\n");
        page += pages;
    }
    format!("<table>\n{rows}</table>\n")
}
