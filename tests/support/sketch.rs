//! Skyscrapers in the styles of apps and books, in fonts that the reader was not trained on.

use std::collections::HashMap;
use std::sync::LazyLock;

use image::imageops::{self, FilterType};
use image::{GrayImage, Rgb, RgbImage};
use itertools::iproduct;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use skyqueen::{Cell, Grid, Position, Queens, Side, Skyscrapers};

/// A row of the digits from 1 to 9 for each font, the printed ones first. `training/train.py` writes it.
static GLYPHS: LazyLock<GrayImage> =
    LazyLock::new(|| image::load_from_memory(include_bytes!("../pictures/unseen-digits.png")).unwrap().into_luma8());
const PRINTED_FONTS: usize = 10;
pub const HANDS: [usize; 2] = [10, 11];

/// In that picture's pixels: the side of a glyph's square, and about the height of a digit.
const GLYPH: u32 = 96;
const DIGIT: f32 = 40.0;

pub type Colour = [u8; 3];

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cells {
    Ruled,
    /// Each in its own box, with corners of this radius.
    Apart(f32),
    /// Ruled, with each filled cell lifted by its height.
    Raised,
}

/// Lengths are in cells, but for `cell`, which is in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub cell: f32,
    pub cells: Cells,
    pub font: usize,
    pub digit: f32,
    pub line: f32,
    /// From the centre of an outer cell.
    pub clue_distance: f32,
    pub clue_box: Option<Colour>,
    pub paper: Colour,
    pub ink: Colour,
    pub lines: Colour,
    pub pen: Colour,
}

impl Style {
    pub fn printed(dice: &mut Dice) -> Self {
        let cell = dice.between(38.0, 52.0);
        let digit = dice.between(0.33, 0.52);
        let line = dice.between(0.02, 0.04);
        let font = dice.below(PRINTED_FONTS);
        let clue_distance = dice.between(0.88, 1.1);
        let lines = [dice.below(110) as u8; 3];
        let paper = [250; 3];
        let ink = [20; 3];
        let pen = [30, 70, 190];
        Self { cell, cells: Cells::Ruled, font, digit, line, clue_distance, clue_box: None, paper, ink, lines, pen }
    }

    pub fn on_a_screen(dice: &mut Dice) -> Self {
        let mut style = Self { cell: dice.between(28.0, 64.0), ..Self::printed(dice) };
        (style.paper, style.ink, style.lines, style.pen) = [
            ([255; 3], [0; 3], [0; 3], [0, 140, 0]),
            ([244, 240, 230], [40, 44, 52], [190, 186, 176], [36, 88, 179]),
            ([24, 26, 32], [235; 3], [90, 96, 110], [130, 180, 255]),
            ([58, 28, 60], [255; 3], [255; 3], [255, 200, 80]),
        ][dice.below(4)];
        style.cells = [Cells::Ruled, Cells::Ruled, Cells::Apart(0.0), Cells::Apart(0.16), Cells::Raised][dice.below(5)];
        if dice.below(3) == 0 && style.cells != Cells::Raised {
            style.clue_box = Some(style.paper.map(|channel| if channel > 128 { channel - 45 } else { channel + 35 }));
            style.clue_distance = [1.0, 1.2, 1.5][dice.below(3)];
        }
        style
    }
}

/// Its points are in cells, across and down from the centre of the first.
pub struct Sketch {
    pub picture: RgbImage,
    style: Style,
    /// By digit, font and side.
    glyphs: HashMap<(usize, usize, u32), GrayImage>,
}

const MARGIN: f32 = 2.8;

impl Sketch {
    fn blank(size: usize, style: Style) -> Self {
        let side = ((size as f32 - 1.0 + 2.0 * MARGIN) * style.cell) as u32;
        Self { picture: RgbImage::from_pixel(side, side, Rgb(style.paper)), style, glyphs: HashMap::new() }
    }

    /// Puts colour on each pixel near a point, by the share that `cover` gives for its offset in pixels.
    fn paint(&mut self, centre: [f32; 2], reach: [f32; 2], colour: Colour, cover: impl Fn(f32, f32) -> f32) {
        let [x, y] = centre.map(|along| (along + MARGIN) * self.style.cell);
        let near = |middle: f32, reach: f32, most: u32| {
            (middle - reach - 1.0) as u32..((middle + reach + 2.0) as u32).min(most)
        };
        for (row, column) in
            iproduct!(near(y, reach[1], self.picture.height()), near(x, reach[0], self.picture.width()))
        {
            let share = cover(column as f32 + 0.5 - x, row as f32 + 0.5 - y).min(1.0);
            if share <= 0.0 {
                continue;
            }
            let pixel = &mut self.picture[(column, row)].0;
            *pixel =
                [0, 1, 2].map(|part| (f32::from(pixel[part]) * (1.0 - share) + f32::from(colour[part]) * share) as u8);
        }
    }

    pub fn rectangle(&mut self, centre: [f32; 2], sides: [f32; 2], radius: f32, colour: Colour) {
        let reach = sides.map(|side| (side * self.style.cell).max(1.0) / 2.0);
        let radius = radius * self.style.cell;
        self.paint(centre, reach, colour, |x, y| {
            let [x, y] = [x.abs() - reach[0] + radius, y.abs() - reach[1] + radius];
            0.5 + radius - (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt() - x.max(y).min(0.0)
        });
    }

    fn frame(&mut self, centre: [f32; 2], side: f32, radius: f32, inside: Colour) {
        let line = self.style.line.max(1.0 / self.style.cell);
        self.rectangle(centre, [side + line; 2], radius, self.style.lines);
        self.rectangle(centre, [side - line; 2], radius, inside);
    }

    pub fn digit(&mut self, centre: [f32; 2], digit: usize, (font, height): (usize, f32), colour: Colour) {
        let side = (GLYPH as f32 * height * self.style.cell / DIGIT) as u32;
        let scaled = || {
            let glyph = imageops::crop_imm(&*GLYPHS, (digit as u32 - 1) * GLYPH, font as u32 * GLYPH, GLYPH, GLYPH);
            imageops::resize(&*glyph, side, side, FilterType::Triangle)
        };
        let glyph = self.glyphs.entry((digit, font, side)).or_insert_with(scaled).clone();
        let half = side as f32 / 2.0;
        let cover =
            |x: f32, y: f32| glyph.get_pixel_checked((x + half) as u32, (y + half) as u32).map_or(0, |ink| ink[0]);
        self.paint(centre, [half; 2], colour, |x, y| f32::from(cover(x, y)) / 255.0);
    }

    fn rule(&mut self, size: usize) {
        let middle = (size - 1) as f32 / 2.0;
        let Style { line, lines, .. } = self.style;
        for edge in 0..=size {
            let at = edge as f32 - 0.5;
            let width = if edge % size == 0 { 2.5 * line } else { line };
            self.rectangle([at, middle], [width, size as f32 + width], 0.0, lines);
            self.rectangle([middle, at], [size as f32 + width, width], 0.0, lines);
        }
    }

    /// With a number in a title above it.
    pub fn skyscrapers(puzzle: &Skyscrapers, entries: &Grid, style: Style) -> Self {
        let size = puzzle.size();
        let type_face = (style.font, style.digit);
        let mut sketch = Self::blank(size, style);
        if !matches!(style.cells, Cells::Apart(_)) {
            sketch.rule(size);
        }
        for (row, column) in iproduct!(0..size, (0..size).rev()) {
            let at = Position::new(row, column);
            let mut centre = [column as f32, row as f32];
            let height = match (puzzle.givens()[at], entries[at]) {
                (Cell::Height(given), _) => Some((usize::from(given), style.ink)),
                (_, Cell::Height(entry)) => Some((usize::from(entry), style.pen)),
                _ => None,
            };
            match (style.cells, height) {
                (Cells::Apart(radius), _) => sketch.frame(centre, 0.8, radius, style.paper),
                (Cells::Raised, Some((height, _))) => {
                    let lift = height as f32 / size as f32;
                    centre = [centre[0] + 0.1 * lift, centre[1] - 0.2 * lift];
                    sketch.frame(centre, 1.0, 0.0, style.paper);
                }
                _ => {}
            }
            height.into_iter().for_each(|(height, colour)| sketch.digit(centre, height, type_face, colour));
        }
        let before = -style.clue_distance;
        let after = (size - 1) as f32 + style.clue_distance;
        for (side, index) in iproduct!(Side::ALL, 0..size) {
            let Some(clue) = puzzle.clue(side, index) else { continue };
            let centre = match side {
                Side::Top => [index as f32, before],
                Side::Bottom => [index as f32, after],
                Side::Left => [before, index as f32],
                Side::Right => [after, index as f32],
            };
            style.clue_box.into_iter().for_each(|colour| sketch.frame(centre, 0.76, 0.08, colour));
            sketch.digit(centre, clue, (style.font, 0.9 * style.digit), style.ink);
        }
        sketch.digit([1.0, before - 0.9], 2, type_face, style.ink);
        sketch
    }

    /// By thick borders, and in the regions' colours if asked.
    pub fn regions(board: &Queens, in_colour: bool, style: Style) -> Self {
        let size = board.size();
        let mut sketch = Self::blank(size, style);
        let cells = || {
            iproduct!(0..size, 0..size).map(|(row, column)| (Position::new(row, column), [column as f32, row as f32]))
        };
        for (at, centre) in cells().filter(|_| in_colour) {
            sketch.rectangle(centre, [1.0; 2], 0.0, board.region_colour(board.region(at).unwrap()).unwrap());
        }
        sketch.rule(size);
        let thick = 2.5 * style.line;
        for (at, [x, y]) in cells() {
            if board.region(at) != board.region(Position::new(at.row, at.column + 1)) {
                sketch.rectangle([x + 0.5, y], [thick, 1.0 + thick], 0.0, style.ink);
            }
            if board.region(at) != board.region(Position::new(at.row + 1, at.column)) {
                sketch.rectangle([x, y + 0.5], [1.0 + thick, thick], 0.0, style.ink);
            }
        }
        sketch
    }
}
