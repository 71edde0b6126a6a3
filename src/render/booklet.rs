//! A booklet to print: the rules, several puzzles a page, and the solutions at the back.

use std::io::{self, Write};

use itertools::Itertools;

use super::drawing::side;
use super::shown::ShownPuzzle;
use crate::puzzle::Puzzle;

/// The page is 180 mm wide and its content at most 245 mm high, which fits both A4 and Letter.
const STYLE: &str = "\
@page { margin: 14mm; }
body { width: 180mm; margin: 0 auto; font: 10.5pt/1.35 Helvetica, Arial, sans-serif; color: #1a1a1a; }
h1 { font-size: 16pt; margin: 0 0 2mm; }
p { margin: 0 0 1.5mm; }
section + section { break-before: page; margin-top: 8mm; }
figure { display: inline-block; vertical-align: top; margin: 3mm 0 0; break-inside: avoid; text-align: center; }
figcaption { font-size: 9.5pt; overflow-wrap: anywhere; }
svg { display: block; width: 92%; margin: 0 auto; }
@media print { section + section { margin-top: 0; } }";

/// A board's share of the page's width, in percent, so that a cell has room for a pencil, or for a printed answer.
fn width(size: usize, is_solution: bool) -> usize {
    match (size, is_solution) {
        (..=6, true) => 25,
        (..=4, false) | (..=12, true) => 33,
        (..=9, false) | (..=20, true) => 50,
        _ => 100,
    }
}

pub(super) fn write(puzzles: &[ShownPuzzle], out: &mut dyn Write) -> io::Result<()> {
    let title = puzzles.iter().map(|shown| name(&shown.puzzle)).unique().join(" and ");
    writeln!(
        out,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <style>\n{STYLE}\n</style>\n\
         </head>\n<body>\n<section>\n<h1>{title}</h1>"
    )?;
    for (_, name, text) in puzzles.iter().flat_map(|shown| rules(&shown.puzzle)).unique().sorted() {
        writeln!(out, "<p><b>{name}.</b> {text}</p>")?;
    }
    puzzles.iter().try_for_each(|shown| figure(shown, None, out))?;
    if puzzles.iter().any(|shown| !shown.solutions.is_empty()) {
        writeln!(out, "</section>\n<section>\n<h1>Solutions</h1>")?;
        for shown in puzzles {
            (0..shown.solutions.len()).try_for_each(|index| figure(shown, Some(index), out))?;
        }
    }
    write!(out, "</section>\n</body>\n</html>")
}

fn name(puzzle: &Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Skyscrapers(_) => "Skyscrapers",
        Puzzle::Queens(_) => "Queens",
    }
}

/// Each rule that applies: its place in the list, its name and its text.
fn rules(puzzle: &Puzzle) -> Vec<(u8, &'static str, &'static str)> {
    if puzzle.regions().is_some() {
        let text = "Put one queen in each row, each column and each region. No two queens may touch, not even by a \
                    corner. Pieces with the same letter are one region.";
        return vec![(6, "Queens with regions", text)];
    }
    let Puzzle::Skyscrapers(puzzle) = puzzle else {
        let text = "Put one queen in each row so that no two share a column or a diagonal. Queens that are shown stay, \
                    and a crossed cell takes none.";
        return vec![(5, "Queens", text)];
    };
    let rules = puzzle.rules();
    let classic = "Fill the grid with buildings so that each row and column has every height once. A clue outside the \
                   grid says how many buildings are seen from there; taller ones hide shorter ones.";
    let all = [
        (true, "Skyscrapers", classic),
        (
            rules.parks > 0,
            "Parks",
            "Each row and column has that many empty cells, which are not seen and hide nothing.",
        ),
        (rules.sums, "Sums", "A clue is the sum of the heights seen, not their number."),
        (rules.diagonals, "Diagonals", "Each of the two shaded diagonals holds the same as a row."),
        (rules.boxes.is_some(), "Boxes", "Each box with a thick border holds the same as a row."),
    ];
    (0..).zip(all).filter(|(_, rule)| rule.0).map(|(place, (_, name, text))| (place, name, text)).collect()
}

/// The bare puzzle, or the solution with this index.
fn figure(shown: &ShownPuzzle, solution: Option<usize>, out: &mut dyn Write) -> io::Result<()> {
    let (number, side) = (shown.number, side(&shown.puzzle));
    let mut caption = format!("<b>{number}.</b> {}", shown.title(""));
    if let (Puzzle::Skyscrapers(puzzle), None) = (&shown.puzzle, solution) {
        let rules = puzzle.rules();
        let parks =
            (rules.parks > 0).then(|| format!("{} park{}", rules.parks, if rules.parks == 1 { "" } else { "s" }));
        let others = [(rules.sums, "sums"), (rules.diagonals, "diagonals"), (rules.boxes.is_some(), "boxes")];
        let others = others.into_iter().filter(|rule| rule.0).map(|rule| rule.1.to_owned());
        let heights = format!("heights 1 to {}", puzzle.tallest());
        caption += &format!(" ({})", [heights].into_iter().chain(parks).chain(others).join(", "));
    }
    let width = width(shown.puzzle.size(), solution.is_some());
    writeln!(out, "<figure style=\"width:{width}%\">\n<figcaption>{caption}</figcaption>")?;
    writeln!(out, "<svg role=\"img\" viewBox=\"0 0 {side} {side}\">")?;
    shown.write_shapes(solution, &format!("Puzzle {number}"), out)?;
    // No white space between figures, which would keep the last of a row from fitting.
    write!(out, "</svg>\n</figure>")
}
