//! Patches that line up in rows and columns.

use itertools::Itertools;

use super::patches::Patch;
use super::pixels::Pixels;
use crate::puzzle::{Position, Regions};

/// No smaller board has a puzzle on it.
const SMALLEST: usize = 4;

/// Where the cells of a board are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    pub size: usize,
    /// Across and down: the centre of the first cell, and the distance from each to the next.
    axes: [(f32, f32); 2],
}

impl Lattice {
    pub fn pitch(&self) -> f32 {
        self.axes[0].1
    }

    pub fn side(&self) -> f32 {
        self.pitch() * self.size as f32
    }

    /// Whether it is only a part of a board whose lines are partly lost: more cells line up beyond it, both ways.
    pub fn goes_on<'a>(&self, patches: impl Iterator<Item = &'a Patch>) -> bool {
        const NEAR: f32 = 3.0;
        let last = (self.size - 1) as f32;
        let place = |patch: &Patch| [0, 1].map(|axis| (patch.centre[axis] - self.axes[axis].0) / self.axes[axis].1);
        let lines_up = |steps: &f32| (steps - steps.round()).abs() < 0.15 && (-NEAR..last + NEAR).contains(steps);
        let cells = patches.filter(|patch| (0.55..1.0).contains(&(patch.side / self.pitch()))).map(place);
        let cells = cells.filter(|place| place.iter().all(lines_up)).collect_vec();
        [0, 1].iter().all(|&axis| cells.iter().any(|place| !(0.0..=last).contains(&place[axis].round())))
    }

    /// Whether its lines run on past its edge, both ways, as when a picture cuts through a board's last cells.
    pub fn is_cut_off(&self, pixels: &Pixels) -> bool {
        /// In cells from the centre of an outer one: just past the thickest border.
        const OUTSIDE: f32 = 0.68;
        const FAINTEST_LINE: f32 = 30.0;
        let runs_on = |axis: usize, depth: f32| {
            let colour = |along: f32| {
                let [across, down] = if axis == 0 { [depth, along] } else { [along, depth] };
                let (x, y) = self.point(Position::new(0, 0), across, down);
                pixels.holds(x, y).then(|| pixels.at(x, y))
            };
            let has_line = |&cell: &usize| {
                let (edge, beside) = (cell as f32 - 0.5, colour(cell as f32 - 0.7));
                let mut near = (-8..=8).filter_map(|step| colour(edge + step as f32 / 100.0).zip(beside));
                near.any(|(one, other)| one.distance(other) > FAINTEST_LINE)
            };
            3 * (1..self.size).filter(has_line).count() >= 2 * (self.size - 1)
        };
        (0..2).all(|axis| runs_on(axis, -OUTSIDE) || runs_on(axis, (self.size - 1) as f32 + OUTSIDE))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|axis| (self.axes[axis].0 - other.axes[axis].0).abs() < self.side() / 2.0)
    }

    /// A point in a cell, given in cells from its centre.
    pub fn point(&self, at: Position, across: f32, down: f32) -> (f32, f32) {
        let along = |axis: usize, steps: f32| self.axes[axis].0 + self.axes[axis].1 * steps;
        (along(0, at.column as f32 + across), along(1, at.row as f32 + down))
    }
}

/// Goes from patch to neighbouring patch, and keeps the groups that make a square with few cells missing.
pub(super) fn find(patches: &[Patch]) -> Vec<Lattice> {
    let patches =
        patches.iter().copied().sorted_by(|one, other| one.centre[1].total_cmp(&other.centre[1])).collect_vec();
    let (mut lattices, mut is_seen) = (Vec::new(), vec![false; patches.len()]);
    for start in 0..patches.len() {
        let (mut group, mut done) = (Vec::from_iter((!is_seen[start]).then_some((patches[start], [0, 0]))), 0);
        is_seen[start] = true;
        while let Some(&(patch, place)) = group.get(done) {
            let [first, last] = [-2.0, 2.0]
                .map(|sides| patches.partition_point(|other| other.centre[1] < patch.centre[1] + sides * patch.side));
            for index in first..last {
                if let Some(step) = step_between(patch, patches[index]).filter(|_| !is_seen[index]) {
                    is_seen[index] = true;
                    group.push((patches[index], [place[0] + step[0], place[1] + step[1]]));
                }
            }
            done += 1;
        }
        lattices.extend(fit(&group));
    }
    lattices
}

/// One cell across or down, if the second patch is the next cell to the first.
fn step_between(one: Patch, other: Patch) -> Option<[i32; 2]> {
    let (side, offset) = (one.side.max(other.side), [0, 1].map(|axis| other.centre[axis] - one.centre[axis]));
    let along = usize::from(offset[1].abs() > offset[0].abs());
    let is_next = (side..2.0 * side).contains(&offset[along].abs()) && offset[1 - along].abs() < 0.25 * side;
    (is_next && one.side.min(other.side) > 0.7 * side)
        .then(|| [0, 1].map(|axis| if axis == along { offset[axis].signum() as i32 } else { 0 }))
}

fn fit(group: &[(Patch, [i32; 2])]) -> Option<Lattice> {
    let [across, down] = [0, 1].map(|axis| fit_axis(group, axis));
    let ((columns, across), (rows, down)) = (across?, down?);
    let is_square = rows == columns && (across.1 / down.1 - 1.0).abs() < 0.1;
    (is_square && (SMALLEST..=Regions::MAX_SIZE).contains(&rows) && 3 * group.len() >= 2 * rows * rows)
        .then_some(Lattice { size: rows, axes: [across, down] })
}

/// The number of lines, the centre of the first, and their pitch. `None` unless they are evenly spaced.
fn fit_axis(group: &[(Patch, [i32; 2])], axis: usize) -> Option<(usize, (f32, f32))> {
    let lines = group.iter().map(|(patch, place)| (place[axis], patch.centre[axis])).into_group_map();
    // Square buttons beside the board make a line that has few patches in it, or is at another distance.
    let lines = lines.into_iter().filter(|(_, centres)| centres.len() > 1).sorted_by_key(|&(place, _)| place);
    let centres = lines.map(|(_, centres)| centres.iter().sum::<f32>() / centres.len() as f32).collect_vec();
    let usual = centres
        .windows(2)
        .map(|pair| pair[1] - pair[0])
        .sorted_by(f32::total_cmp)
        .nth(centres.len().checked_sub(1)? / 2)?;
    let centres =
        centres.chunk_by(|one, next| (next - one - usual).abs() < 0.15 * usual).max_by_key(|run| run.len())?;
    let [first, .., last] = *centres else { return None };
    let pitch = (last - first) / (centres.len() - 1) as f32;
    let is_even = (0..).zip(centres).all(|(line, centre)| (first + line as f32 * pitch - centre).abs() < 0.12 * pitch);
    is_even.then_some((centres.len(), (first, pitch)))
}
