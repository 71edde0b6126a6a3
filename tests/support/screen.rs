//! Screenshots of a game of queens, drawn here so that the tests need nobody else's pictures.

use image::{DynamicImage, Rgb, RgbImage};
use skyqueen::{Cell, Position, Queens, ReadOptions, Record};

/// Among them are two greys, and a brown that is close to the lighter grey under a cursor.
pub const COLOURS: [[u8; 3]; 12] = [
    [186, 164, 228],
    [253, 200, 148],
    [148, 190, 252],
    [178, 222, 162],
    [224, 224, 224],
    [252, 124, 98],
    [230, 242, 138],
    [186, 178, 158],
    [222, 160, 190],
    [162, 210, 216],
    [118, 118, 122],
    [98, 236, 232],
];

#[derive(Clone, Copy)]
pub struct Screen {
    pub width: u32,
    pub height: u32,
    pub corner: (u32, u32),
    pub cell: u32,
    pub background: [u8; 3],
    pub lines: [u8; 3],
    pub cursor: Option<Position>,
    /// Half the width of a cross, in cells.
    pub cross: f32,
}

impl Default for Screen {
    fn default() -> Self {
        let background = [250; 3];
        let lines = [0; 3];
        Self { width: 640, height: 720, corner: (50, 70), cell: 44, background, lines, cursor: None, cross: 0.08 }
    }
}

impl Screen {
    pub fn draw(&self, board: &Queens, marks: &[(Position, Cell)]) -> RgbImage {
        RgbImage::from_fn(self.width, self.height, |x, y| {
            // A row of square buttons, which are no part of the board.
            let is_button = (10..40).contains(&y) && x % 40 > 9;
            Rgb(self.on_board(board, marks, x, y).unwrap_or(if is_button { [70, 110, 200] } else { self.background }))
        })
    }

    fn on_board(&self, board: &Queens, marks: &[(Position, Cell)], x: u32, y: u32) -> Option<[u8; 3]> {
        let cell_at = |x: u32, y: u32| {
            let x = x.checked_sub(self.corner.0)?;
            let y = y.checked_sub(self.corner.1)?;
            Some(Position::new((y / self.cell) as usize, (x / self.cell) as usize))
        };
        let region_at = |x, y| board.region(cell_at(x, y)?);
        let at = cell_at(x, y)?;
        let region = region_at(x, y)?;
        let right = (x - self.corner.0) % self.cell;
        let down = (y - self.corner.1) % self.cell;
        let is_border =
            [(x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2)].iter().any(|&(x, y)| region_at(x, y) != Some(region));
        if is_border || right == 0 || down == 0 {
            return Some(self.lines);
        }
        let [across, down] = [right, down].map(|offset| offset as f32 / self.cell as f32 - 0.5);
        let is_inked = match marks.iter().find(|mark| mark.0 == at).map(|mark| mark.1) {
            Some(Cell::QUEEN) => {
                across.abs() < 0.26 && (-0.22 + (across.abs() - 0.13).abs().mul_add(-2.0, 0.26)..0.22).contains(&down)
            }
            Some(_) => across.abs() < self.cross && (across.abs() - down.abs()).abs() < 0.035,
            None => false,
        };
        let shade = if self.cursor == Some(at) { 0.8 } else { 1.0 };
        Some(if is_inked { [10; 3] } else { COLOURS[region].map(|channel| (f32::from(channel) * shade) as u8) })
    }
}

pub fn read_picture(picture: &RgbImage) -> skyqueen::Result<Record> {
    let rgba = DynamicImage::from(picture.clone()).into_rgba8();
    Record::from_screenshot(rgba.width() as usize, rgba.height() as usize, &rgba, ReadOptions::default())
}
