//! Going from patch to neighbouring patch, and counting rows and columns on the way.

use std::collections::BTreeMap;

use super::patches::Patch;
use super::perspective::{Point, distance};

/// Patches by their column and row, counted from any one of them.
pub(super) type Group = BTreeMap<[i32; 2], Patch>;

/// In cells: how far a patch may be from where it is expected. A game that raises its towers moves them by nearly this.
const SLACK: f32 = 0.28;

/// The patches are in order from the top.
pub(super) fn find(patches: &[Patch]) -> Vec<Group> {
    // A patch starts no second group, but it may join one: its first may have begun at a button, with a wrong stride.
    let mut groups = Vec::new();
    let mut was_met = vec![false; patches.len()];
    for start in 0..patches.len() {
        if let Some(strides) = (!was_met[start]).then(|| first_strides(patches, patches[start])).flatten() {
            let members = grow(patches, start, strides);
            members.values().for_each(|&index| was_met[index] = true);
            groups.push(members.into_iter().map(|(place, index)| (place, patches[index])).collect());
        }
    }
    groups
}

/// The nearest patch within `reach` of a point that is like `patch` and passes.
fn nearest(patches: &[Patch], patch: Patch, point: Point, reach: f32, passes: impl Fn(Point) -> bool) -> Option<usize> {
    let [first, last] = [-reach, reach].map(|down| patches.partition_point(|other| other.centre[1] < point[1] + down));
    let near = (first..last).filter(|&index| (patches[index].centre[0] - point[0]).abs() < reach);
    let alike = near.filter(|&index| patches[index].is_like(patch) && passes(patches[index].centre));
    let away = |index: &usize| distance(patches[*index].centre, point);
    alike.min_by(|one, other| away(one).total_cmp(&away(other))).filter(|index| away(index) < reach)
}

/// The steps to the next cell on the right and to the next below, if they are about as long as each other.
fn first_strides(patches: &[Patch], patch: Patch) -> Option<[Point; 2]> {
    let step_to = |other: Point| [0, 1].map(|axis| other[axis] - patch.centre[axis]);
    let stride = |axis: usize| {
        let is_ahead = |other| step_to(other)[axis] > (2.0 * step_to(other)[1 - axis].abs()).max(0.6 * patch.side);
        nearest(patches, patch, patch.centre, 2.4 * patch.side, is_ahead).map(|index| step_to(patches[index].centre))
    };
    let strides = [stride(0)?, stride(1)?];
    let [across, down] = strides.map(|stride| distance(stride, [0.0; 2]));
    (across.min(down) > 0.7 * across.max(down)).then_some(strides)
}

fn grow(patches: &[Patch], start: usize, strides: [Point; 2]) -> BTreeMap<[i32; 2], usize> {
    let mut members = BTreeMap::from([([0, 0], start)]);
    let mut queue = vec![([0, 0], start, strides)];
    let mut done = 0;
    let mut is_member = vec![false; patches.len()];
    is_member[start] = true;
    while let Some(&(place, index, strides)) = queue.get(done) {
        let patch = patches[index];
        let pitch = distance(strides[0], [0.0; 2]).min(distance(strides[1], [0.0; 2]));
        for (axis, way) in [(0, 1), (1, 1), (0, -1), (1, -1)] {
            let mut next = place;
            next[axis] += way;
            if members.contains_key(&next) {
                continue;
            }
            let expected = [0, 1].map(|part| patch.centre[part] + way as f32 * strides[axis][part]);
            let found = nearest(patches, patch, expected, SLACK * pitch, |_| true).filter(|&found| !is_member[found]);
            let Some(found) = found else { continue };
            // At a slant, the stride changes a little from cell to cell.
            let mut strides = strides;
            for part in 0..2 {
                strides[axis][part] += 0.4 * way as f32 * (patches[found].centre[part] - expected[part]);
            }
            is_member[found] = true;
            members.insert(next, found);
            queue.push((next, found, strides));
        }
        done += 1;
    }
    members
}
