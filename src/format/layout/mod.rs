//! The ways in which people lay a puzzle out. Each looks at a sheet by itself, and offers the readings that it sees.

mod aligned;
pub(crate) mod board;
pub(crate) mod clues;
mod frame;
pub(crate) mod puzzlekit;
pub(crate) mod regions;
mod sides;
pub(crate) mod solved;
mod spaced;
mod table;
mod written;

use super::offer::{Fit, Layout, Offer, Premise};
use super::options::ReadOptions;
use super::record::Record;
use super::sheet::Sheet;

/// What the layouts make of a sheet as it stands, and of the rest if its first line can be the size.
pub(crate) fn offers(sheet: &Sheet, options: &ReadOptions) -> Vec<Offer<Record>> {
    let mut offers = offers_as_it_stands(sheet, options);
    offers.extend(puzzlekit::offer(sheet, options));
    if let Some((size, rest)) = sheet.split_size().filter(|&(size, _)| options.size.is_none_or(|asked| asked == size)) {
        let below = offers_as_it_stands(&rest, &ReadOptions { size: Some(size), ..*options });
        offers.extend(below.into_iter().map(|offer| Offer { premise: Premise::SizeLine, ..offer }));
    }
    offers
}

fn offers_as_it_stands(sheet: &Sheet, options: &ReadOptions) -> Vec<Offer<Record>> {
    let mut offers = board::offers(sheet, options);
    offers.extend(clues::offer(sheet, options).into_iter().chain(sides::offer(sheet, options)));
    match frame::could_be(sheet, options) {
        Ok(false) => {}
        Err(fault) => offers.push(Layout::Frame.offer(Fit::CLOSE, Err(fault))),
        Ok(true) => {
            for sheet in [sheet].into_iter().chain(&sheet.packed()) {
                let found = [table::frames, written::frames, aligned::frames].map(|find| find(sheet, options));
                offers.extend(found.into_iter().flatten().filter_map(|found| found.offer(sheet, options)));
                offers.extend(spaced::offers(sheet, options));
            }
        }
    }
    offers
}
