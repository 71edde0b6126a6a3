//! A board with regions as text: a label in each cell and lines between the regions, with or without colour.

use std::fmt::Write;

use itertools::Itertools;

use crate::puzzle::colour::Colour;
use crate::puzzle::{Position, Regions};

/// Each line starts with its line break. `sign_at` gives what stands after a cell's label.
pub(super) fn draw(
    regions: &Regions,
    sign_at: impl Fn(Position) -> char,
    marked: &[Position],
    in_colour: bool,
) -> String {
    let size = regions.size();
    let labels = (0..size).map(|region| regions.label(region)).collect_vec();
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(1);
    // Counted from 1, so that the board has a rim of cells in no region.
    let region = |row: usize, column: usize| {
        ((1..=size).contains(&row) && (1..=size).contains(&column))
            .then(|| regions.of(Position::new(row - 1, column - 1)))
    };
    let has_top = |row: usize, column| region(row - 1, column) != region(row, column);
    let has_left = |row, column: usize| region(row, column - 1) != region(row, column);

    let mut text = String::new();
    let mut put =
        |piece: &str, region: Option<usize>| match region.filter(|_| in_colour && !piece.contains(['+', '-', '|'])) {
            Some(region) => drop(write!(text, "{}{piece}\x1b[0m", ansi(regions.colour(region)))),
            None => text += piece,
        };
    for row in 1..=size + 1 {
        put("\n", None);
        for column in 1..=size + 1 {
            let corner = match (
                has_top(row, column - 1) || has_top(row, column),
                has_left(row - 1, column) || has_left(row, column),
            ) {
                (true, true) => "+",
                (true, false) => "-",
                (false, true) => "|",
                (false, false) => " ",
            };
            let top = if has_top(row, column) { "-" } else { " " }.repeat(if column <= size { width + 3 } else { 0 });
            [corner, &top].into_iter().for_each(|piece| put(piece, region(row, column)));
        }
        if row > size {
            break;
        }
        put("\n", None);
        for column in 1..=size {
            let at = Position::new(row - 1, column - 1);
            let (open, close) = if marked.contains(&at) { ('[', ']') } else { (' ', ' ') };
            put(if has_left(row, column) { "|" } else { " " }, Some(regions.of(at)));
            put(&format!("{open}{:>width$}{}{close}", labels[regions.of(at)], sign_at(at)), Some(regions.of(at)));
        }
        put("|", None);
    }
    let key =
        (0..size).filter_map(|region| Some(format!("{} {}", labels[region], regions.colour_name(region)?))).join(", ");
    if key.is_empty() { text } else { format!("{text}\n# {key}") }
}

/// The nearest background of the 6×6×6 cube that every terminal has, and ink that shows on it.
fn ansi(colour: Colour) -> String {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level = |channel: &u8| LEVELS.iter().position_min_by_key(|level| level.abs_diff(*channel)).unwrap_or(0);
    let cube = colour.0.iter().fold(0, |cube, channel| 6 * cube + level(channel));
    format!("\x1b[38;5;{};48;5;{}m", if colour.is_dark() { 231 } else { 16 }, 16 + cube)
}
