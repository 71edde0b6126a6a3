//! A picture as the caller gave it.

use crate::puzzle::colour::Colour;
use crate::support::error::{Error, Result};

/// A phone's screen at three times its size is under this.
const MOST_PIXELS: usize = 50_000_000;

pub(crate) fn ensure_size(width: usize, height: usize) -> Result<()> {
    if width.saturating_mul(height) <= MOST_PIXELS {
        return Ok(());
    }
    let limit = MOST_PIXELS / 1_000_000;
    Err(Error::Refused(format!("{width}×{height} is over the limit of {limit} million pixels for a screenshot")))
}

pub(super) struct Pixels<'a> {
    pub width: usize,
    pub height: usize,
    rgba: &'a [[u8; 4]],
}

impl<'a> Pixels<'a> {
    pub fn new(width: usize, height: usize, bytes: &'a [u8]) -> Result<Self> {
        let (rgba, rest) = bytes.as_chunks();
        ensure_size(width, height)?;
        if rgba.len() != width * height || !rest.is_empty() || rgba.is_empty() {
            return Err(Error::Invalid(format!("{} bytes are not a picture of {width}×{height} pixels", bytes.len())));
        }
        Ok(Self { width, height, rgba })
    }

    pub fn row(&self, y: usize) -> &'a [[u8; 4]] {
        &self.rgba[y * self.width..][..self.width]
    }

    pub fn holds(&self, x: f32, y: f32) -> bool {
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// The pixel nearest to a point, as it looks on white.
    pub fn at(&self, x: f32, y: f32) -> Colour {
        let [red, green, blue, alpha] = self.row((y as usize).min(self.height - 1))[(x as usize).min(self.width - 1)];
        Colour([red, green, blue].map(|channel| 255 - ((255 - u32::from(channel)) * u32::from(alpha) / 255) as u8))
    }
}
