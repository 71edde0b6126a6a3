//! A picture at a size that is quick to search, as it looks on white.

use crate::puzzle::colour::Colour;
use crate::support::error::{Error, Result};

/// What is sold as 50 million is a little more, such as 8160×6144 or 8192×6144.
const MOST_PIXELS: usize = 51_000_000;

/// A larger picture is shrunk, which also evens out its noise. A board that is small on a whole page still has 25
/// pixels to a cell.
const MOST_SEARCHED: usize = 3_200_000;

pub(crate) fn ensure_size(width: usize, height: usize) -> Result<()> {
    if width.saturating_mul(height) <= MOST_PIXELS {
        return Ok(());
    }
    let limit = MOST_PIXELS / 1_000_000;
    Err(Error::Refused(format!("{width}×{height} is over the limit of {limit} million pixels for a picture")))
}

pub(crate) struct Pixels {
    pub width: usize,
    pub height: usize,
    /// Row by row. The fourth byte is always 255, and makes for vector code.
    pub rgba: Vec<[u8; 4]>,
}

impl Pixels {
    /// Each pixel is grey or red, green and blue, and if `BYTES` is even, then has its opacity.
    pub fn new<const BYTES: usize>(width: usize, height: usize, bytes: &[u8]) -> Result<Self> {
        ensure_size(width, height)?;
        if bytes.len() != width * height * BYTES || bytes.is_empty() {
            return Err(Error::Invalid(format!("{} bytes are not a picture of {width}×{height} pixels", bytes.len())));
        }
        Ok(Self::shrunk::<BYTES>(width, bytes, ((width * height - 1) / MOST_SEARCHED).isqrt() + 1))
    }

    pub(super) fn halved(&self) -> Self {
        Self::shrunk::<4>(self.width, self.rgba.as_flattened(), 2)
    }

    /// The mean of each square of `factor` pixels.
    fn shrunk<const BYTES: usize>(width: usize, bytes: &[u8], factor: usize) -> Self {
        let bands = bytes.chunks_exact((factor * width * BYTES).max(1));
        let height = bands.len();
        let share = (1u32 << 16).div_ceil((factor * factor) as u32);
        let mut rgba = Vec::with_capacity(width / factor * height);
        let mut sums = Vec::new();
        for band in bands {
            sums.clear();
            sums.resize(width * BYTES, 0u16);
            for row in band.chunks_exact(width * BYTES) {
                sums.iter_mut().zip(row).for_each(|(sum, &byte)| *sum += u16::from(byte));
            }
            rgba.extend(sums.as_chunks::<BYTES>().0.chunks_exact(factor).map(|columns| {
                let total = |byte: usize| columns.iter().map(|column| u32::from(column[byte])).sum::<u32>();
                on_white(std::array::from_fn::<_, BYTES, _>(|byte| (total(byte) * share) >> 16))
            }));
        }
        Self { width: width / factor, height, rgba }
    }

    pub(super) fn row(&self, y: usize) -> &[[u8; 4]] {
        &self.rgba[y * self.width..][..self.width]
    }

    pub(super) fn holds(&self, [x, y]: [f32; 2]) -> bool {
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// The blend of the four pixels round a point. The edge of the picture goes on outside it.
    pub(super) fn at(&self, [x, y]: [f32; 2]) -> Colour {
        let split = |along: f32, length: usize| {
            let sixteenths = (((along - 0.5) * 16.0) as u32 as usize).min(16 * (length - 1));
            (sixteenths / 16, sixteenths.div_ceil(16), sixteenths as u64 % 16)
        };
        let (left, right, across) = split(x, self.width);
        let (top, bottom, down) = split(y, self.height);
        // Each channel has 16 bits of one number, so that all are blended at once.
        let spread = |x: usize, y: usize| {
            let bytes = u64::from(u32::from_le_bytes(self.rgba[y * self.width + x]));
            (bytes | bytes << 24) & 0x00ff_00ff_00ff_00ff
        };
        let blend = |y: usize| spread(left, y) * (16 - across) + spread(right, y) * across;
        let [_, red, _, blue, _, green, ..] = (blend(top) * (16 - down) + blend(bottom) * down).to_le_bytes();
        Colour([red, green, blue])
    }
}

fn on_white<const BYTES: usize>(pixel: [u32; BYTES]) -> [u8; 4] {
    let opacity = if BYTES.is_multiple_of(2) { pixel[BYTES - 1] } else { 255 };
    let seen = |channel: usize| match pixel[if BYTES < 3 { 0 } else { channel }] {
        value if opacity == 255 => value as u8,
        value => 255 - ((255 - value) * opacity / 255) as u8,
    };
    [seen(0), seen(1), seen(2), 255]
}
