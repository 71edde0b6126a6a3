//! One SVG picture of many boards, laid out as near to a square as may be.

use std::io::{self, Write};

use super::drawing::{Ink, side};
use super::shown::{ShownPuzzle, escaped};

pub(super) fn write(puzzles: &[ShownPuzzle], out: &mut dyn Write) -> io::Result<()> {
    let boards = puzzles.iter().flat_map(|shown| {
        let solutions = (0..shown.solutions.len()).map(Some).chain(shown.solutions.is_empty().then_some(None));
        solutions.map(move |solution| (shown, solution))
    });
    let (count, pitch) = (boards.clone().count(), puzzles.iter().map(|one| side(&one.puzzle)).max().unwrap_or(0));
    let columns = count.saturating_sub(1).isqrt() + 1;
    let (width, height) = (columns * pitch, count.div_ceil(columns) * pitch);
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
    )?;
    for (index, (shown, solution)) in boards.enumerate() {
        writeln!(out, "<g transform=\"translate({} {})\">", index % columns * pitch, index / columns * pitch)?;
        writeln!(out, "<title>{}</title>", shown.id.as_ref().map_or("Board".into(), |id| escaped(&id.to_string())))?;
        shown.write_shapes(solution, Ink::Colours, out)?;
        writeln!(out, "</g>")?;
    }
    write!(out, "</svg>")
}
