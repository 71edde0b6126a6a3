//! Regions from what parts each cell from the next: a thick line, or a change of colour.
//!
//! Only neighbours are compared, so uneven light does no harm. A region in pieces cannot be read this way.

use itertools::Itertools;

use super::perspective::Point;
use super::view::{View, centre_of, median, median_colour};
use crate::puzzle::colour::Colour;
use crate::puzzle::{Position, Regions, pieces_by};

/// The weakest border must be this many times as strong as anything within a region.
const CLEAR_GAP: f32 = 1.25;

/// In cells: how far to each side of a line its profile is taken, and in how many steps.
const REACH: f32 = 0.2;
const STEPS: i32 = 12;

/// The colours across the line between two cells, each the median of several along it.
fn profile(view: &View, one: Position, next: Position) -> Vec<Colour> {
    let middle = [0, 1].map(|axis| (centre_of(one)[axis] + centre_of(next)[axis]) / 2.0);
    let point = |across: f32, along: f32| -> Point {
        if one.row == next.row {
            [middle[0] + across, middle[1] + along]
        } else {
            [middle[0] + along, middle[1] + across]
        }
    };
    let at_step = |step: i32| {
        let across = REACH * step as f32 / STEPS as f32;
        median_colour(&[-0.24, -0.16, -0.08, 0.0, 0.08, 0.16, 0.24].map(|along| view.colour(point(across, along))))
    };
    (-STEPS..=STEPS).map(at_step).collect()
}

/// The colours of the two cells.
fn ends(profile: &[Colour]) -> [Colour; 2] {
    [&profile[..3], &profile[profile.len() - 3..]].map(median_colour)
}

/// How much of the line is darker, or lighter, than both of its cells.
fn thickness(profile: &[Colour]) -> f32 {
    let [one, other] = ends(profile).map(|end| end.lightness() as f32);
    let darker = one.min(other);
    let lighter = one.max(other);
    let lightness = profile.iter().map(|colour| colour.lightness() as f32);
    let below: f32 = lightness.clone().map(|line| (darker - line) / (darker + 10.0)).filter(|&part| part > 0.0).sum();
    let above: f32 = lightness.map(|line| (line - lighter) / (265.0 - lighter)).filter(|&part| part > 0.0).sum();
    if darker > 128.0 { below } else { below.max(above) }
}

/// A shadow changes the lightness of a colour more than its hue.
fn change(profile: &[Colour]) -> f32 {
    /// Less than this is noise.
    const LEAST: f32 = 0.02;
    let [one, other] = ends(profile).map(|end| end.0.map(|channel| (f32::from(channel) + 10.0).ln()));
    let ratios = [0, 1, 2].map(|channel| one[channel] - other[channel]);
    let mean = ratios.iter().sum::<f32>() / 3.0;
    (ratios.iter().map(|ratio| (ratio - mean).abs()).sum::<f32>() + 0.3 * mean.abs()).max(LEAST)
}

/// The regions by thick lines, and by changes of colour.
pub(super) fn regions(view: &View) -> [Option<Regions>; 2] {
    let pairs = Position::all(view.size)
        .flat_map(|at| at.beside(view.size).filter(move |&next| next > at).map(move |next| (at, next)));
    let lines = pairs.sorted().map(|(one, next)| ((one, next), profile(view, one, next))).collect_vec();
    [thickness, change].map(|strength| {
        parted(view.size, &lines.iter().map(|(cells, profile)| (*cells, strength(profile))).collect_vec())
    })
}

/// The regions that the strong lines leave, if they are as many as the rows and no strong line is inside one.
fn parted(size: usize, lines: &[((Position, Position), f32)]) -> Option<Regions> {
    let strengths = lines.iter().map(|&(_, strength)| strength).sorted_by(f32::total_cmp).collect_vec();
    // Noise has gaps of its own, far below any real border.
    let least = 0.1 * median(strengths[strengths.len() - size..].iter().copied());
    let gaps = strengths.iter().tuple_windows().filter(|&(&weak, &strong)| strong > least.max(CLEAR_GAP * weak));
    let regions_above = |(&weak, _): (&f32, _)| {
        let walls = lines.iter().filter(|&&(_, strength)| strength > weak).map(|&(cells, _)| cells).collect_vec();
        let pieces = pieces_by(size, |one, other| walls.binary_search(&(one.min(other), one.max(other))).is_err());
        let mut numbers = vec![0; size * size];
        pieces
            .iter()
            .enumerate()
            .for_each(|(region, cells)| cells.iter().for_each(|at| numbers[at.index(size)] = region));
        let all_part = walls.iter().all(|(one, next)| numbers[one.index(size)] != numbers[next.index(size)]);
        (all_part && pieces.len() == size).then(|| Regions::from_numbers(size, &numbers).ok()).flatten()
    };
    { gaps }.find_map(regions_above)
}
