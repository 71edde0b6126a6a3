//! One board as SVG shapes, in two layers: the puzzle, and what a solution adds to it.

use std::fmt::{self, Write};
use std::ops::Range;

use itertools::Itertools;

use super::pen::{CELL, Pen};
use crate::puzzle::{Cell, Fact, Family, Position, Puzzle, Queens, Regions, Side, Skyscrapers, Solution};

// Each figure is drawn relative to a cell's corner, so that one path can hold many.

/// A crown on a base.
const QUEEN: &str = "m11 28-4-15 6.5 8 .5-12 4 11 2-13 2 13 4-11 .5 12 6.5-8-4 15zm-1 2h20v4h-20z";

/// A fir tree.
const TREE: &str = "m20 7 7 11h-3l6 10h-8v5h-4v-5h-8l6-10h-3z";

const CROSS: &str = "m11 11 18 18m0-18-18 18";

const FRAME: &str = "m4 4h32v32h-32z";

const FONT: &str = r#"font-family="Helvetica, Arial, sans-serif" text-anchor="middle""#;

/// Times the thinnest line.
const THICK: f64 = 2.5;
const BORDER: f64 = 3.2;

/// In millimetres. A smaller cell has no room for a label that can be printed.
const SMALLEST_LABELLED: f64 = 6.0;

/// The room round the board, which for Skyscrapers holds the clues.
fn margin(puzzle: &Puzzle) -> usize {
    if matches!(puzzle, Puzzle::Skyscrapers(_)) { CELL } else { CELL / 4 }
}

/// The width and height of a puzzle's drawing.
pub(super) fn side(puzzle: &Puzzle) -> usize {
    puzzle.size() * CELL + 2 * margin(puzzle)
}

/// The same, less the blank beyond the clues.
pub(super) fn inked(puzzle: &Puzzle) -> Range<usize> {
    let blank = if matches!(puzzle, Puzzle::Skyscrapers(_)) { CELL / 5 } else { 0 };
    blank..side(puzzle) - blank
}

pub(super) struct Drawing {
    shapes: String,
    margin: usize,
    pen: Pen,
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shapes)
    }
}

impl Drawing {
    pub fn of_puzzle(puzzle: &Puzzle, pen: Pen) -> Self {
        let mut drawing = Self { shapes: String::new(), margin: margin(puzzle), pen };
        match puzzle {
            Puzzle::Skyscrapers(puzzle) => drawing.skyscrapers(puzzle),
            Puzzle::Queens(board) => drawing.queens(board),
        }
        let start = drawing.margin;
        let length = puzzle.size() * CELL;
        let place = format!(r#"x="{start}" y="{start}" width="{length}" height="{length}""#);
        drawing.add(format_args!(r#"<rect {place} fill="none" {}/>"#, pen.stroke(pen.ink(), THICK)));
        drawing
    }

    /// Only what the puzzle does not show already.
    pub fn of_solution(puzzle: &Puzzle, solution: &Solution, pen: Pen) -> Self {
        let found = match (puzzle, solution) {
            (Puzzle::Skyscrapers(puzzle), Solution::Skyscrapers(grid)) => grid
                .filled()
                .filter(|&(at, cell)| puzzle.givens()[at] != cell)
                .map(|(at, cell)| Fact::Given(at, cell))
                .collect(),
            (Puzzle::Queens(board), Solution::Queens(columns)) => {
                Position::of_queens(columns).filter(|&at| !board.is_placed(at)).map(Fact::Placed).collect()
            }
            _ => Vec::new(),
        };
        Self::of_entries(puzzle, &found, pen)
    }

    /// Shape as well as colour sets them apart from the puzzle, for printing in black.
    pub fn of_entries(puzzle: &Puzzle, entries: &[Fact], pen: Pen) -> Self {
        let answer = pen.pick("#1f5fbf", pen.ink());
        let crown = pen.pick("#cfe0f7", "#444");
        let mut heights = Vec::new();
        let mut queens = Vec::new();
        let mut crosses = Vec::new();
        for &entry in entries {
            match entry {
                Fact::Given(at, cell) => heights.push((at, cell)),
                Fact::Placed(at) => queens.push(at),
                Fact::Blocked(at) => crosses.push(at),
                Fact::Clue { .. } => {}
            }
        }
        let mut drawing = Self { shapes: String::new(), margin: margin(puzzle), pen };
        let outline = drawing.outline(answer);
        let parks = format_args!(r#"fill="none" {outline}"#);
        drawing.cells(&heights, format_args!(r#"fill="{answer}" font-style="italic""#), parks);
        drawing.stamp(queens.into_iter(), QUEEN, format_args!(r#"fill="{crown}" {outline}"#));
        drawing.stamp(crosses.into_iter(), CROSS, format_args!("{outline}"));
        drawing
    }

    /// With a frame inside each of some cells.
    pub fn marking(mut self, cells: &[Position]) -> Self {
        let stroke = self.pen.stroke(self.pen.pick("#d9480f", self.pen.ink()), THICK);
        self.stamp(cells.iter().copied(), FRAME, format_args!(r#"fill="none" {stroke}"#));
        self
    }

    fn add(&mut self, shape: fmt::Arguments) {
        let _ = writeln!(self.shapes, "{shape}");
    }

    fn outline(&self, colour: &str) -> String {
        format!(r#"{} stroke-linejoin="round""#, self.pen.stroke(colour, 1.0))
    }

    fn corner(&self, at: Position) -> (usize, usize) {
        (self.margin + at.column * CELL, self.margin + at.row * CELL)
    }

    /// One path, with the figure in each of the cells.
    fn stamp(&mut self, cells: impl Iterator<Item = Position>, figure: &str, style: fmt::Arguments) {
        let mut path = String::new();
        for (x, y) in cells.map(|at| self.corner(at)) {
            let _ = write!(path, "M{x} {y}{figure}");
        }
        if !path.is_empty() {
            self.add(format_args!(r#"<path d="{path}" {style}/>"#));
        }
    }

    /// Each number comes with the corner of its cell.
    fn numbers(&mut self, numbers: &[((usize, usize), usize)], style: fmt::Arguments) {
        if !numbers.is_empty() {
            self.add(format_args!("<g {FONT} {style}>"));
            for ((x, y), number) in numbers {
                self.add(format_args!(r#"<text x="{}" y="{}">{number}</text>"#, x + CELL / 2, y + CELL * 7 / 10));
            }
            self.add(format_args!("</g>"));
        }
    }

    fn cells(&mut self, cells: &[(Position, Cell)], height_style: fmt::Arguments, park_style: fmt::Arguments) {
        let heights = cells.iter().filter_map(|&(at, cell)| Some((self.corner(at), cell.level().filter(|&h| h > 0)?)));
        let size = self.pen.font_size(23.0);
        self.numbers(&heights.collect_vec(), format_args!(r#"font-size="{size}" {height_style}"#));
        self.stamp(cells.iter().filter(|(_, cell)| *cell == Cell::Park).map(|&(at, _)| at), TREE, park_style);
    }

    /// Lines between every `high` rows and every `wide` columns.
    fn rule_off(&mut self, size: usize, (high, wide): (usize, usize), style: &str) {
        let start = self.margin;
        let length = size * CELL;
        let across = (high..size).step_by(high).map(|row| format!("M{start} {}h{length}", start + row * CELL));
        let down = (wide..size).step_by(wide).map(|column| format!("M{} {start}v{length}", start + column * CELL));
        let path: String = across.chain(down).collect();
        self.add(format_args!(r#"<path d="{path}" {style}/>"#));
    }

    fn skyscrapers(&mut self, puzzle: &Skyscrapers) {
        let size = puzzle.size();
        let rules = puzzle.rules();
        let pen = self.pen;
        let ink = self.pen.ink();
        if rules.diagonals {
            let diagonals = Position::all(size).filter(|at| at.row == at.column || at.row + at.column + 1 == size);
            self.stamp(diagonals, &format!("h{CELL}v{CELL}h-{CELL}z"), format_args!(r##"fill="#e4e4e4""##));
        }
        self.rule_off(size, (1, 1), &pen.stroke("#888", 1.0));
        if let Some(boxes) = rules.boxes {
            self.rule_off(size, boxes, &pen.stroke(ink, THICK));
        }
        let clues = Side::slots(size).filter_map(|(side, index)| {
            let at = side.frame_position(index, size);
            Some(((at.column * CELL, at.row * CELL), puzzle.clue(side, index)?))
        });
        self.numbers(&clues.collect_vec(), format_args!(r#"fill="{ink}" font-size="{}""#, pen.font_size(20.0)));
        let givens = puzzle.givens().filled().collect_vec();
        self.cells(&givens, format_args!(r#"fill="{ink}" font-weight="bold""#), format_args!(r#"fill="{ink}""#));
    }

    fn queens(&mut self, board: &Queens) {
        match board.family() {
            Family::Regions(_, regions) => self.regions(regions),
            _ => self.chequers(board.size()),
        }
        let ink = self.pen.ink();
        let cross = self.pen.stroke(self.pen.pick("#8a3b32", ink), THICK);
        let outline = self.outline(ink);
        self.stamp(board.blocked(), CROSS, format_args!("{cross}"));
        self.stamp(board.placed(), QUEEN, format_args!(r#"fill="{ink}" {outline}"#));
    }

    /// Thick borders part the regions, and each piece of one has its label, so that nothing is lost without colour.
    fn regions(&mut self, regions: &Regions) {
        let size = regions.size();
        let pen = self.pen;
        let in_colour = !self.pen.is_mono;
        for region in (0..size).filter(|_| in_colour) {
            let cells = Position::all(size).filter(|&at| regions.of(at) == region);
            self.stamp(
                cells,
                &format!("h{CELL}v{CELL}h-{CELL}z"),
                format_args!(r#"fill="{}""#, regions.colour(region)),
            );
        }
        self.rule_off(size, (1, 1), &pen.stroke("#777", 1.0));
        for (down, across, stroke) in [(1, 0, 'h'), (0, 1, 'v')] {
            let before = |at: Position| Some(Position::new(at.row.checked_sub(down)?, at.column.checked_sub(across)?));
            let parted =
                Position::all(size).filter(|&at| before(at).is_some_and(|other| regions.of(other) != regions.of(at)));
            self.stamp(
                parted,
                &format!("{stroke}{CELL}"),
                format_args!(r#"{} stroke-linecap="square""#, pen.stroke(pen.ink(), BORDER)),
            );
        }
        // On paper nothing cites a label, so it only joins the pieces of a region.
        if pen.printed_cell.is_none_or(|cell| cell >= SMALLEST_LABELLED && !regions.are_connected()) {
            self.labels(regions);
        }
    }

    fn labels(&mut self, regions: &Regions) {
        let pen = self.pen;
        let size = self.pen.font_size(8.0);
        self.add(format_args!(r#"<g {FONT} font-size="{size}">"#));
        for first in regions.pieces().into_iter().map(|piece| piece[0]) {
            let (x, y) = self.corner(first);
            let region = regions.of(first);
            // A label is letters or digits, so it is safe in markup.
            let ink = if !pen.is_mono && regions.colour(region).is_dark() { "#fff" } else { pen.ink() };
            let label = regions.label(region);
            let x = x + size as usize * 3 / 4;
            let y = y + size as usize + 1;
            self.add(format_args!(r#"<text x="{x}" y="{y}" fill="{ink}">{label}</text>"#));
        }
        self.add(format_args!("</g>"));
    }

    fn chequers(&mut self, size: usize) {
        // A row of dark squares is one dashed line, as thick as a cell.
        let start = self.margin;
        let row = |row: usize| {
            let first_dark = start + (row + 1) % 2 * CELL;
            let middle = start + row * CELL + CELL / 2;
            format!("M{first_dark} {middle}H{}", start + size * CELL)
        };
        let rows = (0..size).map(row).join("");
        let dark = self.pen.pick("#d9d2c3", "#ddd");
        self.add(format_args!(r#"<path d="{rows}" stroke="{dark}" stroke-width="{CELL}" stroke-dasharray="{CELL}"/>"#));
    }
}
