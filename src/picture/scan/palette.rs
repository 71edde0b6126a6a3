//! From the colours of the cells to regions.

use itertools::Itertools;

use crate::puzzle::colour::Colour;
use crate::puzzle::{Position, Regions};
use crate::support::error::{Error, Result};
use crate::support::prose::counted;

/// Colours that are nearer than this are most often the same one, as compression left it.
const NEAREST_APART: f32 = 10.0;

/// The least step from one region's colour to the next, and how many times any step within a region it must be. Where
/// that gives too few regions, nearer colours count if nothing blurs them.
const CLEAR_STEPS: [(f32, f32); 2] = [(NEAREST_APART, 1.6), (4.0, 3.0)];

pub(super) fn regions(size: usize, colours: &[Colour]) -> Result<Regions> {
    let [groups, finer] = CLEAR_STEPS.map(|step| alike(colours, step));
    let mut groups = if groups.len() < size && finer.len() == size { finer } else { groups };
    let found = groups.len();
    // The cell under the cursor, and the one with the keyboard's focus, are darker than their regions.
    let shaded = (0..found).filter_map(|group| Some((group, shadow_of(size, colours, &groups, group)?))).collect_vec();
    if found > size && found - size <= 2 && shaded.len() == found - size {
        for (group, region) in shaded {
            let cell = std::mem::take(&mut groups[group]);
            groups[region].extend(cell);
        }
        groups.retain(|group| !group.is_empty());
    }
    if groups.len() != size {
        let cause = format!(
            "this picture has a {size}×{size} board with {} that can be told apart; Skyscrapers needs clues round it, \
             and queens {size} regions, by their colours or by thick borders",
            counted(found, "colour")
        );
        return Err(Error::Invalid(cause));
    }
    groups.sort_by_key(|group| group.iter().min().copied());
    let mut numbers = vec![0; colours.len()];
    groups.iter().enumerate().for_each(|(region, cells)| cells.iter().for_each(|&cell| numbers[cell] = region));
    Ok(Regions::from_numbers(size, &numbers)?.coloured(groups.iter().map(|cells| mean(colours, cells)).collect()))
}

/// The cells in groups of one colour. They are taken in turn, always the nearest in colour to those so far, and a new
/// group starts at each clear step.
fn alike(colours: &[Colour], (least, times): (f32, f32)) -> Vec<Vec<usize>> {
    let mut waiting = (1..colours.len()).map(|cell| (cell, f32::MAX)).collect_vec();
    let mut order = vec![(0, 0.0)];
    while let Some(&(last, _)) = order.last().filter(|_| !waiting.is_empty()) {
        waiting.iter_mut().for_each(|(cell, step)| *step = step.min(colours[*cell].distance(colours[last])));
        let nearest = waiting.iter().position_min_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or(0);
        order.push(waiting.swap_remove(nearest));
    }
    let steps = order.iter().map(|&(_, step)| step).sorted_by(f32::total_cmp);
    let clear = steps.tuple_windows().find(|&(small, large)| large >= least.max(times * small));
    let groups = order.chunk_by(|_, &(_, step)| clear.is_none_or(|(_, large)| step < large));
    groups.map(|group| group.iter().map(|&(cell, _)| cell).collect()).collect()
}

fn mean(colours: &[Colour], cells: &[usize]) -> Colour {
    Colour([0, 1, 2].map(|channel| {
        (cells.iter().map(|&cell| usize::from(colours[cell].0[channel])).sum::<usize>() / cells.len()) as u8
    }))
}

/// If a group is a single cell, the one neighbouring group that it is a darker shade of.
fn shadow_of(size: usize, colours: &[Colour], groups: &[Vec<usize>], group: usize) -> Option<usize> {
    let [cell] = groups[group][..] else { return None };
    let is_beside =
        |cells: &Vec<usize>| Position::from_index(cell, size).beside(size).any(|at| cells.contains(&at.index(size)));
    let is_shade = |full: Colour| {
        let share = colours[cell].lightness() as f32 / full.lightness() as f32;
        (0.55..0.97).contains(&share)
            && Colour(full.0.map(|channel| (f32::from(channel) * share) as u8)).distance(colours[cell]) < NEAREST_APART
    };
    groups.iter().positions(|cells| is_beside(cells) && is_shade(mean(colours, cells))).exactly_one().ok()
}
