//! Whether a board of regions is whole. It has no clues round it to show where it ends, and what is left of one without
//! its last row and column may be a board with one solution too.

use itertools::{Itertools, iproduct};

use super::view::{View, median_colour};
use crate::puzzle::Side;

/// In cells from the centre of an outer one: just short of the thickest border, and just past it.
const INSIDE: f32 = 0.38;
const OUTSIDE: f32 = 0.68;

/// In cells: how finely a line is looked for.
const STEP: f32 = 0.01;

const FAINTEST_LINE: f32 = 30.0;

/// It takes a cut each way to leave a smaller square.
const OPPOSITES: [[Side; 2]; 2] = [[Side::Top, Side::Bottom], [Side::Left, Side::Right]];

/// Whether its lines plainly run on into further cells.
pub(super) fn is_cut_off(view: &View) -> bool {
    let runs_on = |&side: &Side| has_lines(view, side, |along| shown_depth(view, side, along).filter(is_outside));
    OPPOSITES.iter().all(|sides| sides.iter().any(runs_on))
}

/// Whether the picture ends too soon to show that the board does.
pub(super) fn may_be_cut_off(view: &View) -> bool {
    let is_crossed = |side: Side| has_lines(view, side, |along| shown_depth(view, side, along).or(Some(INSIDE)));
    // Such is a picture of the board and nothing else.
    let is_flush = Side::ALL.into_iter().all(|side| ends_on_a_thin_line(view, side));
    let is_open = |&side: &Side| is_crossed(side) || !is_flush && ends_on_a_thin_line(view, side);
    OPPOSITES.iter().all(|sides| sides.iter().any(is_open))
}

fn is_outside(depth: &f32) -> bool {
    *depth > OUTSIDE - STEP
}

/// From the inside of a cell, across its border.
fn depths() -> impl DoubleEndedIterator<Item = f32> + Clone {
    let steps = ((OUTSIDE - INSIDE) / STEP).round() as usize;
    (0..=steps).map(|step| INSIDE + step as f32 * STEP)
}

/// The last of the depths that is in the picture.
fn shown_depth(view: &View, side: Side, along: f32) -> Option<f32> {
    depths().rfind(|&depth| view.shows(view.beside(side, along, depth)))
}

/// Whether most of the lines between the cells of a side are there at some depth.
fn has_lines(view: &View, side: Side, depth_at: impl Fn(f32) -> Option<f32>) -> bool {
    let has_line = |&cell: &usize| {
        let edge = cell as f32 - 0.5;
        let Some(depth) = depth_at(edge) else { return false };
        // A line outlasts the median, and noise does not.
        let colour = |along: f32| {
            median_colour(
                &[-0.04, -0.02, 0.0, 0.02, 0.04].map(|off| view.colour(view.beside(side, along, depth + off))),
            )
        };
        let ground = colour(edge - 0.2);
        (-8..=8).any(|step| colour(edge + step as f32 * STEP).distance(ground) > FAINTEST_LINE)
    };
    3 * (1..view.size).filter(has_line).count() >= 2 * (view.size - 1)
}

/// Whether all that the picture has beyond some cell of a side could be a line within the board.
fn ends_on_a_thin_line(view: &View, side: Side) -> bool {
    let ends_at = |cell: usize| shown_depth(view, side, cell as f32).is_none_or(|depth| !is_outside(&depth));
    let cells = (0..view.size).filter(|&cell| ends_at(cell)).collect_vec();
    let Some(thinnest) = cells.iter().map(|&cell| line_width(view, side, cell, 0)).reduce(f32::min) else {
        return false;
    };
    // Many of a board's lines are within a region.
    let inner = iproduct!([Side::Top, Side::Left], 0..view.size, 1..view.size);
    let widths = inner.map(|(side, cell, inwards)| line_width(view, side, cell, inwards)).sorted_by(f32::total_cmp);
    let thin_line = widths.as_slice()[widths.len() / 4];
    thinnest <= thin_line + 0.5 / view.pitch()
}

/// In cells: how much of the way out of a cell has neither its colour nor that of the next. The cell is `inwards` from
/// the side.
fn line_width(view: &View, side: Side, cell: usize, inwards: usize) -> f32 {
    let point = |depth: f32| view.beside(side, cell as f32, depth - inwards as f32);
    let own = view.colour(point(INSIDE));
    let next = if inwards == 0 { own } else { view.colour(point(OUTSIDE)) };
    let shown = depths().map(point).filter(|&point| view.shows(point)).map(|point| view.colour(point));
    shown.filter(|colour| colour.distance(own).min(colour.distance(next)) > FAINTEST_LINE).count() as f32 * STEP
}
