//! What the lines of words above a record mean for it.

use crate::format::notation::header::rules_of_short_header;
use crate::format::{ReadOptions, Record, passed_over};
use crate::intake::cut::lines::InputLine;
use crate::support::error::Result;

/// With the rules of any short header among the titles, such as `Skyscrapers sums`.
pub(super) fn options_under(titles: &[InputLine], mut options: ReadOptions) -> Result<ReadOptions> {
    for rules in titles.iter().filter_map(|title| rules_of_short_header(&title.text)) {
        options.rules = options.rules_with(rules)?;
    }
    Ok(options)
}

pub(super) fn rules_named(titles: &[InputLine]) -> Vec<&'static str> {
    titles.iter().flat_map(|title| passed_over::rules_named(&title.text)).collect()
}

pub(super) fn noting(record: Record, titles: &[InputLine], is_above_a_grid: bool) -> Record {
    let unread = titles.iter().filter(|title| rules_of_short_header(&title.text).is_none());
    unread.fold(record, |record, title| passed_over::noting_title(record, &title.text, is_above_a_grid))
}
