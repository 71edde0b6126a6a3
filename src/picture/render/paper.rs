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
    /// 6 by 9 inches, with a gutter for binding.
    #[cfg_attr(feature = "typescript", ts(rename = "6x9"))]
    SixByNine,
}

/// In millimetres. The inner margin is on the left of an odd page.
pub(super) struct Sheet {
    pub width: f64,
    pub height: f64,
    pub inner: f64,
    pub outer: f64,
}

impl Paper {
    /// Every paper.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter, Self::SixByNine];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::SixByNine => "6x9",
        }
    }

    pub(super) fn sheet(self) -> Sheet {
        match self {
            Self::A4 => Sheet { width: 210.0, height: 297.0, inner: 14.0, outer: 14.0 },
            Self::Letter => Sheet { width: 215.9, height: 279.4, inner: 16.0, outer: 16.0 },
            Self::SixByNine => Sheet { width: 152.4, height: 228.6, inner: 20.0, outer: 11.0 },
        }
    }
}

known_by_name!(Paper, Paper::ALL);
