//! One SVG picture of many boards, laid out as near to a square as may be.

use std::io::{self, Write};

use super::drawing::{Drawing, side};
use super::pen::Pen;
use super::shown::{ShownPuzzle, escaped};
use crate::puzzle::{Fact, Position, Puzzle};

pub(super) fn write(puzzles: &[ShownPuzzle], is_mono: bool, out: &mut dyn Write) -> io::Result<()> {
    let boards = puzzles.iter().flat_map(|shown| {
        let solutions = (0..shown.solutions.len()).map(Some).chain(shown.solutions.is_empty().then_some(None));
        solutions.map(move |solution| (shown, solution))
    });
    let count = boards.clone().count();
    let pitch = puzzles.iter().map(|one| side(&one.puzzle)).max().unwrap_or(0);
    let columns = count.saturating_sub(1).isqrt() + 1;
    writeln!(out, "{}", opening(columns * pitch, count.div_ceil(columns) * pitch))?;
    for (index, (shown, solution)) in boards.enumerate() {
        writeln!(out, "<g transform=\"translate({} {})\">", index % columns * pitch, index / columns * pitch)?;
        writeln!(out, "<title>{}</title>", shown.id.as_ref().map_or("Board".into(), |id| escaped(&id.to_string())))?;
        shown.write_shapes(solution, Pen { is_mono, printed_cell: None }, out)?;
        writeln!(out, "</g>")?;
    }
    write!(out, "</svg>")
}

/// One board with a player's entries, and some cells marked.
pub(crate) fn in_play(puzzle: &Puzzle, entries: &[Fact], marked: &[Position]) -> String {
    let board = Drawing::of_puzzle(puzzle, Pen::default());
    let side = side(puzzle);
    format!(
        "{}\n{board}{}</svg>",
        opening(side, side),
        Drawing::of_entries(puzzle, entries, Pen::default()).marking(marked)
    )
}

fn opening(width: usize, height: usize) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
    )
}
