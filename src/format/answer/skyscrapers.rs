//! A Skyscrapers answer as the rows of its grid, without the clues.

use super::played::Played;
use crate::format::layout::puzzlekit::Heading;
use crate::format::offer::{Fit, Layout, Offer};
use crate::format::sheet::Sheet;
use crate::format::tokens;
use crate::puzzle::{Answer, Cell, Grid, Position, Skyscrapers};
use crate::support::source::Parsed;

pub(crate) fn offers(sheet: &Sheet, puzzle: &Skyscrapers) -> Vec<Offer<Played>> {
    let size = puzzle.size();
    // The size may come first, by itself or as puzzlekit's heading.
    let is_headed = sheet.split_size().map(|(stated, _)| stated).or_else(|| Heading::of(sheet.rows().next()?)?.size())
        == Some(size);
    let below_heading = sheet.split_first().filter(|_| is_headed).map(|(_, rest)| rest);
    let offer = |sheet: &Sheet| match sheet.square(size, "the answer") {
        Ok(cells) => Layout::Rows.offer(Fit::Whole, read(cells, puzzle)),
        Err((fit, fault)) => Layout::Rows.offer(fit, Err(fault)),
    };
    [sheet].into_iter().chain(&below_heading).map(offer).collect()
}

fn read<'a>(cells: impl Iterator<Item = (Position, &'a str)> + Clone, puzzle: &Skyscrapers) -> Parsed<Played> {
    let mut grid = Grid::empty(puzzle.size());
    let mut dashes = Vec::new();
    for (at, word) in cells.clone() {
        let mark = tokens::bare(word);
        grid[at] = match mark.parse() {
            Ok(cross) if tokens::is_cross(cross) && puzzle.rules().parks > 0 => Cell::Park,
            _ => tokens::cell(puzzle, word)?,
        };
        dashes.extend(matches!(mark, "-" | "–" | "—").then_some((at, Cell::Park)));
    }
    // A dash is a blank, until every height is in. What is left can then only be parks.
    let heights = grid.filled().filter(|(_, cell)| matches!(cell, Cell::Height(_))).count();
    let is_finished = heights == puzzle.size() * puzzle.tallest() && puzzle.rules().parks > 0;
    let answer = Answer::Skyscrapers(if is_finished { grid.with(dashes) } else { grid });
    Ok(Played { marks: tokens::marks(puzzle, cells.map(|(_, word)| word))?, ..Played::new(answer, None) })
}
