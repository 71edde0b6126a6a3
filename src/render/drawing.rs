//! One board as SVG shapes.

use std::fmt::Write;

use crate::puzzle::{Cell, Position, Puzzle, Queens, Side, Skyscrapers, Solution};

/// The side of a cell.
const CELL: usize = 40;

const INK: &str = "#1a1a1a";
const ANSWER: &str = "#1f5fbf";

/// A crown on a base, in a cell.
const QUEEN: &str = "M11 28 7 13l6.5 8L14 9l4 11 2-13 2 13 4-11 .5 12L33 13l-4 15zM10 30h20v4H10z";

/// A fir tree, in a cell.
const TREE: &str = "M20 7l7 11h-3l6 10h-8v5h-4v-5h-8l6-10h-3z";

const CROSS: &str = "M11 11l18 18M29 11 11 29";

pub(super) struct Drawing {
    /// The width and height.
    pub side: usize,
    pub shapes: String,
    /// The room round the board.
    margin: usize,
}

impl Drawing {
    /// `title` is already escaped.
    pub fn new(puzzle: &Puzzle, solution: Option<&Solution>, title: &str) -> Self {
        let margin = if matches!(puzzle, Puzzle::Skyscrapers(_)) { CELL } else { CELL / 4 };
        let mut drawing =
            Self { side: puzzle.size() * CELL + 2 * margin, shapes: format!("<title>{title}</title>\n"), margin };
        match puzzle {
            Puzzle::Skyscrapers(puzzle) => drawing.skyscrapers(puzzle, solution),
            Puzzle::Queens(board) => drawing.queens(board, solution),
        }
        let (start, length) = (margin, puzzle.size() * CELL);
        drawing.add(format_args!(
            r#"<rect x="{start}" y="{start}" width="{length}" height="{length}" fill="none" stroke="{INK}" stroke-width="2.5"/>"#
        ));
        drawing
    }

    fn add(&mut self, shape: std::fmt::Arguments) {
        let _ = writeln!(self.shapes, "{shape}");
    }

    fn corner(&self, at: Position) -> (usize, usize) {
        (self.margin + at.column * CELL, self.margin + at.row * CELL)
    }

    fn shade(&mut self, cells: impl Iterator<Item = Position>, colour: &str) {
        let squares = cells.map(|at| self.corner(at)).map(|(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z"));
        let path: String = squares.collect();
        self.add(format_args!(r#"<path d="{path}" fill="{colour}"/>"#));
    }

    fn stamp(&mut self, at: Position, path: &str, style: std::fmt::Arguments) {
        let (x, y) = self.corner(at);
        self.add(format_args!(r#"<path transform="translate({x} {y})" d="{path}" {style}/>"#));
    }

    fn number(&mut self, (x, y): (usize, usize), number: impl std::fmt::Display, style: std::fmt::Arguments) {
        self.add(format_args!(r#"<text x="{}" y="{}" {style}>{number}</text>"#, x + CELL / 2, y + CELL * 7 / 10));
    }

    /// Lines between every `high` rows and every `wide` columns.
    fn rule_off(&mut self, size: usize, (high, wide): (usize, usize), style: std::fmt::Arguments) {
        let (start, length) = (self.margin, size * CELL);
        let across = (high..size).step_by(high).map(|row| format!("M{start} {}h{length}", start + row * CELL));
        let down = (wide..size).step_by(wide).map(|column| format!("M{} {start}v{length}", start + column * CELL));
        let path: String = across.chain(down).collect();
        self.add(format_args!(r#"<path d="{path}" {style}/>"#));
    }

    fn skyscrapers(&mut self, puzzle: &Skyscrapers, solution: Option<&Solution>) {
        let (size, rules) = (puzzle.size(), puzzle.rules());
        if rules.diagonals {
            self.shade(
                Position::all(size).filter(|at| at.row == at.column || at.row + at.column + 1 == size),
                "#e4e4e4",
            );
        }
        self.rule_off(size, (1, 1), format_args!(r##"stroke="#888""##));
        if let Some(boxes) = rules.boxes {
            self.rule_off(size, boxes, format_args!(r#"stroke="{INK}" stroke-width="2.5""#));
        }
        self.add(format_args!(
            r#"<g font-family="Helvetica, Arial, sans-serif" font-size="23" text-anchor="middle" fill="{INK}">"#
        ));
        for (side, index) in Side::slots(size) {
            if let Some(clue) = puzzle.clue(side, index) {
                let at = side.frame_position(index, size);
                self.number((at.column * CELL, at.row * CELL), clue, format_args!(r#"font-size="20""#));
            }
        }
        let grid = if let Some(Solution::Skyscrapers(grid)) = solution { grid } else { puzzle.givens() };
        // Weight as well as colour sets the givens apart, for printing in black and white.
        for (at, cell) in grid.filled() {
            match (cell, puzzle.givens()[at] == cell) {
                (Cell::Park, true) => self.stamp(at, TREE, format_args!(r#"fill="{INK}""#)),
                (Cell::Park, false) => {
                    self.stamp(at, TREE, format_args!(r#"fill="none" stroke="{ANSWER}" stroke-width="1.5""#))
                }
                (_, true) => self.number(self.corner(at), cell, format_args!(r#"font-weight="bold""#)),
                (_, false) => {
                    self.number(self.corner(at), cell, format_args!(r#"fill="{ANSWER}" font-style="italic""#))
                }
            }
        }
        self.add(format_args!("</g>"));
    }

    fn queens(&mut self, board: &Queens, solution: Option<&Solution>) {
        self.shade(Position::all(board.size()).filter(|at| (at.row + at.column) % 2 == 1), "#d9d2c3");
        for at in board.blocked() {
            self.stamp(at, CROSS, format_args!(r##"stroke="#8a3b32" stroke-width="2.5""##));
        }
        if let Some(Solution::Queens(columns)) = solution {
            for at in Position::of_queens(columns).filter(|&at| !board.placed().any(|placed| placed == at)) {
                self.stamp(
                    at,
                    QUEEN,
                    format_args!(r##"fill="#cfe0f7" stroke="{ANSWER}" stroke-width="1.5" stroke-linejoin="round""##),
                );
            }
        }
        for at in board.placed() {
            self.stamp(
                at,
                QUEEN,
                format_args!(r#"fill="{INK}" stroke="{INK}" stroke-width="1.5" stroke-linejoin="round""#),
            );
        }
    }
}
