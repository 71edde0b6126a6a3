//! Some layouts take something for granted: an unusual spacing, or that the first line is the size. Such an offer
//! stands only as far as the plainer readings leave room for it.

use crate::format::layout;
use crate::format::offer::{Fit, Layout, Offer, Premise};
use crate::format::sheet::Sheet;
use crate::format::{ReadOptions, Record};
use crate::support::source::Fault;

const SIZE_OR_CLUE: &str = "this can be the size or a clue; write the whole frame, with `.` for each missing clue";

/// The layouts' offers whose premises stand.
pub(in crate::intake) fn offers(sheet: &Sheet, options: &ReadOptions) -> Vec<Offer<Record>> {
    let mut offers = layout::offers(sheet, options);
    let stated_size = sheet.split_size().map(|(size, _)| size);
    let as_towers = best_fit(&offers, |premise| premise == Premise::TowersSpacing);
    offers.retain_mut(|offer| offer.premise != Premise::RareSpacing || keep(offer, rare_spacing(offer.fit, as_towers)));
    if let Some(size) = stated_size {
        offers.iter_mut().filter(|offer| may_take_size_for_clue(offer, sheet, size)).for_each(|offer| {
            offer.reading = Err(Fault::doubt(sheet.start(), SIZE_OR_CLUE, []));
        });
        let as_a_clue = best_fit(&offers, |premise| premise != Premise::SizeLine).filter(|&fit| fit >= Fit::Aligned);
        offers.retain_mut(|offer| offer.premise != Premise::SizeLine || keep(offer, size_line(offer, as_a_clue)));
    }
    offers
}

fn best_fit(offers: &[Offer<Record>], counts: fn(Premise) -> bool) -> Option<Fit> {
    offers.iter().filter(|offer| offer.reading.is_ok() && counts(offer.premise)).map(|offer| offer.fit).max()
}

/// Gives an offer the fit that it stands with, if it stands.
fn keep(offer: &mut Offer<Record>, fit: Option<Fit>) -> bool {
    offer.fit = fit.unwrap_or(offer.fit);
    fit.is_some()
}

/// Whatever Towers copies may also fit a larger hollow frame, so a rarer spacing can at most tie with a poor copy.
fn rare_spacing(own: Fit, as_towers: Option<Fit>) -> Option<Fit> {
    match as_towers {
        None => Some(own),
        Some(fit) => (fit < Fit::Aligned).then_some(fit),
    }
}

/// At the margin, a number that is the frame's size as well is no sure clue.
fn may_take_size_for_clue(offer: &Offer<Record>, sheet: &Sheet, size: usize) -> bool {
    offer.layout == Layout::Frame
        && offer.fit < Fit::Whole
        && offer.reading.as_ref().is_ok_and(|record| record.puzzle.size() == size)
        && sheet.rows().all(|row| row.text == row.start())
}

/// The first line is the size if the rest is whole without it. `as_a_clue` is how well a frame fits that has it for a
/// lone clue.
fn size_line(offer: &Offer<Record>, as_a_clue: Option<Fit>) -> Option<Fit> {
    match (offer.layout, as_a_clue) {
        // The size bears out that a line with dots is a list, and no row of a frame.
        (Layout::Clues, None) if offer.fit == Fit::Aligned => Some(Fit::Whole),
        _ if offer.fit < Fit::Whole || as_a_clue >= Some(Fit::Whole) => None,
        (Layout::Frame, Some(_)) => None,
        // Above a square that may be a queens board, it can be either.
        (Layout::Board, Some(tie)) => Some(tie),
        _ => Some(offer.fit),
    }
}
