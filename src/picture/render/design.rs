//! What the maker of a book chooses.

use std::num::NonZeroUsize;

use super::paper::Paper;

#[derive(Clone, Debug, Default)]
pub(super) struct Design {
    pub title: Option<String>,
    pub author: Option<String>,
    pub paper: Paper,
    pub per_page: Option<NonZeroUsize>,
    pub is_mono: bool,
}
