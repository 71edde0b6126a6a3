//! Patches of flat colour that could be cells. Rows are cut into flat runs, and runs that touch are joined.

use std::ops::Range;

use super::pixels::Pixels;

/// Less than this leaves no room to tell a colour from its borders.
const SMALLEST: usize = 6;

/// A patch that is about square, and fills at least a third of that square: a crown takes much of the rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub centre: [f32; 2],
    pub side: f32,
}

/// A patch so far, or once it has been joined to another, the way to that one.
#[derive(Clone)]
struct Extent {
    joined_to: usize,
    across: Range<usize>,
    down: Range<usize>,
    area: usize,
}

pub(super) fn find(pixels: &Pixels, tolerance: u8) -> Vec<Patch> {
    let (mut extents, mut above) = (Vec::<Extent>::new(), Vec::<(Range<usize>, usize)>::new());
    for y in 1..pixels.height - 1 {
        let (mut here, mut passed) = (Vec::new(), 0);
        for run in flat_runs(pixels, y, tolerance) {
            passed += above[passed..].iter().take_while(|(other, _)| other.end <= run.start).count();
            let mut touching =
                above[passed..].iter().take_while(|(other, _)| other.start < run.end).map(|&(_, extent)| extent);
            let new = Extent { joined_to: extents.len(), across: run.clone(), down: y..y + 1, area: run.len() };
            let extent = match touching.next() {
                Some(first) => {
                    let first = root(&mut extents, first);
                    extents[first].take_in(&new);
                    first
                }
                None => {
                    extents.push(new);
                    extents.len() - 1
                }
            };
            touching.for_each(|other| join(&mut extents, extent, other));
            here.push((run, extent));
        }
        above = here;
    }
    extents
        .iter()
        .enumerate()
        .filter(|(index, extent)| extent.joined_to == *index)
        .filter_map(|(_, extent)| extent.as_patch())
        .collect()
}

/// A pixel is flat if it is like the four beside it. A single flat pixel is noise.
fn flat_runs(pixels: &Pixels, y: usize, tolerance: u8) -> Vec<Range<usize>> {
    let [above, row, below] = [y - 1, y, y + 1].map(|y| pixels.row(y).as_flattened());
    let inner = 4..row.len().max(8) - 4;
    let (Some(above), Some(below)) = (above.get(inner.clone()), below.get(inner)) else { return Vec::new() };
    // Byte by byte, which compiles to vector code.
    let steps = itertools::izip!(row.iter().skip(4), row, row.iter().skip(8), above, below);
    let is_rough = |(&own, &left, &right, &up, &down): (&u8, &u8, &u8, &u8, &u8)| {
        u8::from(own.abs_diff(left).max(own.abs_diff(right)).max(own.abs_diff(up)).max(own.abs_diff(down)) > tolerance)
    };
    let rough: Vec<u8> = steps.map(is_rough).collect();
    let (mut runs, mut x) = (Vec::new(), 1);
    for run in rough.as_chunks::<4>().0.chunk_by(|one, other| (*one == [0; 4]) == (*other == [0; 4])) {
        runs.extend((run[0] == [0; 4] && run.len() > 1).then_some(x..x + run.len()));
        x += run.len();
    }
    runs
}

fn root(extents: &mut [Extent], mut index: usize) -> usize {
    while extents[index].joined_to != index {
        extents[index].joined_to = extents[extents[index].joined_to].joined_to;
        index = extents[index].joined_to;
    }
    index
}

fn join(extents: &mut [Extent], kept: usize, other: usize) {
    let other = root(extents, other);
    if other != kept {
        let joined = extents[other].clone();
        extents[kept].take_in(&joined);
        extents[other].joined_to = kept;
    }
}

impl Extent {
    fn take_in(&mut self, other: &Self) {
        let cover = |one: &Range<usize>, other: &Range<usize>| one.start.min(other.start)..one.end.max(other.end);
        (self.across, self.down) = (cover(&self.across, &other.across), cover(&self.down, &other.down));
        self.area += other.area;
    }

    fn as_patch(&self) -> Option<Patch> {
        let (short, long) = (self.across.len().min(self.down.len()), self.across.len().max(self.down.len()));
        let middle = |range: &Range<usize>| (range.start + range.end) as f32 / 2.0;
        (short >= SMALLEST && 4 * short >= 3 * long && 3 * self.area >= short * long)
            .then(|| Patch { centre: [middle(&self.across), middle(&self.down)], side: (short + long) as f32 / 2.0 })
    }
}
