//! Joining the runs of each row to those that they touch in the next.

use std::ops::Range;

/// Pixels that hang together, and the box round them.
#[derive(Clone, Debug)]
pub(super) struct Blob {
    pub across: Range<usize>,
    pub down: Range<usize>,
    pub area: usize,
}

impl Blob {
    pub fn centre(&self) -> [f32; 2] {
        [&self.across, &self.down].map(|range| (range.start + range.end) as f32 / 2.0)
    }

    fn take_in(&mut self, other: &Self) {
        let cover = |one: &Range<usize>, other: &Range<usize>| one.start.min(other.start)..one.end.max(other.end);
        self.across = cover(&self.across, &other.across);
        self.down = cover(&self.down, &other.down);
        self.area += other.area;
    }
}

/// The stretches of a row whose items pass.
pub(super) fn runs<T>(row: &[T], passes: impl Fn(&T) -> bool + Copy) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + row[end..].iter().position(passes)?;
        end = start + row[start..].iter().position(|item| !passes(item)).unwrap_or(row.len() - start);
        Some(start..end)
    })
}

pub(super) fn find(rows: impl Iterator<Item = impl IntoIterator<Item = Range<usize>>>) -> impl Iterator<Item = Blob> {
    let mut blobs = Vec::<Blob>::new();
    let mut joined_to = Vec::new();
    let mut above = Vec::<(Range<usize>, usize)>::new();
    let mut here = Vec::new();
    for (y, row) in rows.enumerate() {
        let mut passed = 0;
        for run in row {
            passed += above[passed..].iter().take_while(|(other, _)| other.end <= run.start).count();
            let mut touching = above[passed..].iter().take_while(|(other, _)| other.start < run.end);
            let new = Blob { across: run.clone(), down: y..y + 1, area: run.len() };
            let kept = touching.next().map_or(blobs.len(), |&(_, first)| root(&mut joined_to, first));
            if kept == blobs.len() {
                joined_to.push(kept);
                blobs.push(new);
            } else {
                blobs[kept].take_in(&new);
            }
            for &(_, other) in touching {
                let other = root(&mut joined_to, other);
                if let Ok([blob, joined]) = blobs.get_disjoint_mut([kept, other]) {
                    blob.take_in(joined);
                    joined_to[other] = kept;
                }
            }
            here.push((run, kept));
        }
        std::mem::swap(&mut above, &mut here);
        here.clear();
    }
    blobs.into_iter().enumerate().filter(move |&(index, _)| joined_to[index] == index).map(|(_, blob)| blob)
}

fn root(joined_to: &mut [usize], mut index: usize) -> usize {
    while joined_to[index] != index {
        joined_to[index] = joined_to[joined_to[index]];
        index = joined_to[index];
    }
    index
}
