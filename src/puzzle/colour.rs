//! The colours of regions, and what people call them.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// Red, green and blue, in sRGB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Colour(pub [u8; 3]);

/// Light enough for black ink, and far enough apart to be told in a screenshot.
const PALETTE: [u32; 14] = [
    0xbfa6e6, 0xffc48c, 0x94bfff, 0xafe0a0, 0xdedede, 0xff8570, 0xebf284, 0xb8a088, 0xf0a3c8, 0x8fd6cf, 0x6fbf7f,
    0x8f8fd9, 0xd9b640, 0x9fa8b0,
];

impl Colour {
    pub const fn from_hex(hex: u32) -> Self {
        Self([(hex >> 16) as u8, (hex >> 8) as u8, hex as u8])
    }

    /// Past the end of the palette its colours come again, paler and then darker.
    pub fn of_region(region: usize) -> Self {
        let shade = |channel: u8| match region / PALETTE.len() {
            0 => channel,
            1 => channel / 2 + 128,
            _ => channel - channel / 5,
        };
        Self(Self::from_hex(PALETTE[region % PALETTE.len()]).0.map(shade))
    }

    pub fn distance(self, other: Self) -> f32 {
        (0..3).map(|channel| (f32::from(self.0[channel]) - f32::from(other.0[channel])).powi(2)).sum::<f32>().sqrt()
    }

    /// From 0 to 255, as the eye sees it.
    pub fn lightness(self) -> u32 {
        self.0.iter().zip([30, 59, 11]).map(|(&channel, share)| u32::from(channel) * share).sum::<u32>() / 100
    }

    /// Whether white ink shows better on it than black.
    pub fn is_dark(self) -> bool {
        self.lightness() < 120
    }

    /// The angle on the colour wheel, in degrees from red, and how far from grey it is, from 0 to 255.
    fn hue_and_chroma(self) -> (u32, u8) {
        let [red, green, blue] = self.0.map(f32::from);
        let hue = (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees().rem_euclid(360.0);
        let (least, most) = self.0.into_iter().minmax().into_option().unwrap_or_default();
        (hue as u32, most - least)
    }

    /// The everyday word. The bounds are set by eye on the palettes of the common games.
    fn name(self) -> &'static str {
        let (hue, chroma) = self.hue_and_chroma();
        let lightness = self.lightness();
        match (chroma, hue) {
            (..20, _) if lightness > 240 => "white",
            (..20, _) if lightness < 60 => "black",
            (..20, _) | (..35, 195..255) => "grey",
            (..80, 15..45) if lightness > 205 => "peach",
            (..60, 45..70) if lightness > 205 => "cream",
            (..60, 15..70) => "brown",
            (_, 15..45) if lightness < 135 => "brown",
            (..100, ..15 | 345..) if lightness > 170 => "pink",
            (_, ..18 | 345..) => "red",
            (_, 18..42) => "orange",
            (_, 42..78) => "yellow",
            (_, 78..155) => "green",
            (_, 155..195) => "teal",
            (_, 195..238) => "blue",
            (_, 238..300) => "purple",
            _ => "pink",
        }
    }
}

/// `#rrggbb`.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}", self.0.iter().format(""))
    }
}

/// A name for one of these colours that fits none of the others, if there is one.
pub(crate) fn name_among(colours: &[Colour], index: usize) -> Option<String> {
    /// Less than this does not make one of two colours the light one.
    const PLAINLY_LIGHTER: u32 = 15;
    let colour = *colours.get(index)?;
    let namesakes = colours.iter().enumerate().filter(|&(other, same)| other != index && same.name() == colour.name());
    match namesakes.map(|(_, other)| other.lightness()).at_most_one().ok()? {
        None => Some(colour.name().into()),
        Some(other) if other.abs_diff(colour.lightness()) < PLAINLY_LIGHTER => None,
        Some(other) => Some(format!("{} {}", if other < colour.lightness() { "light" } else { "dark" }, colour.name())),
    }
}
