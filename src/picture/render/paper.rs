//! The sizes of paper that a book can have.

use crate::support::names::known_by_name;

/// The paper that a book is laid out for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
    /// 6 by 9 inches.
    #[cfg_attr(feature = "typescript", ts(rename = "6x9"))]
    SixByNine,
    /// 148 by 210 mm.
    A5,
    /// 7 by 10 inches.
    #[cfg_attr(feature = "typescript", ts(rename = "7x10"))]
    SevenByTen,
    /// 8½ by 11 inches too, with the margins of a bound book.
    #[cfg_attr(feature = "typescript", ts(rename = "8.5x11"))]
    BoundLetter,
}

/// The most pages of a book, and in millimetres the inner margin that it then needs. Each is 4 mm over what
/// print-on-demand presses ask for, from ⅜ to ⅞ of an inch.
pub(super) const GUTTERS: [(usize, f64); 5] = [(150, 13.6), (300, 16.7), (500, 19.9), (700, 23.1), (usize::MAX, 26.3)];

/// In millimetres. The inner margin is on the left of an odd page.
pub(super) struct Sheet {
    pub width: f64,
    pub height: f64,
    pub inner: f64,
    pub outer: f64,
}

impl Paper {
    /// Every paper.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter, Self::SixByNine, Self::A5, Self::SevenByTen, Self::BoundLetter];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::SixByNine => "6x9",
            Self::A5 => "a5",
            Self::SevenByTen => "7x10",
            Self::BoundLetter => "8.5x11",
        }
    }

    pub(super) fn sheet(self, gutter: f64) -> Sheet {
        let (width, height, inner, outer) = match self {
            Self::A4 => (210.0, 297.0, 14.0, 14.0),
            Self::Letter => (215.9, 279.4, 16.0, 16.0),
            Self::SixByNine => (152.4, 228.6, 16.0, 11.0),
            Self::A5 => (148.0, 210.0, 15.0, 11.0),
            Self::SevenByTen => (177.8, 254.0, 16.0, 12.0),
            Self::BoundLetter => (215.9, 279.4, 19.0, 13.0),
        };
        Sheet { width, height, inner: gutter.max(inner), outer }
    }
}

known_by_name!(Paper, Paper::ALL);
