//! All the cubes that fill a puzzle's first few [slots](super::slots), for cube-and-conquer.

use super::slots::Slots;
use crate::puzzle::{Fact, Puzzle};
use crate::search::{Flow, Halt};

pub(super) struct Cubes<'a> {
    slots: Slots<'a>,
    /// How many slots a cube fills.
    depth: usize,
}

impl<'a> Cubes<'a> {
    /// As few slots as give this many cubes, or else those that give most.
    pub fn at_least(wanted: u64, puzzle: &'a Puzzle) -> Self {
        let mut cubes = Self { slots: Slots::of(puzzle), depth: 0 };
        let mut most = 1;
        let mut best_depth = 0;
        while most < wanted && cubes.depth < cubes.slots.len() {
            cubes.depth += 1;
            let count = cubes.count_up_to(wanted);
            if count > most {
                most = count;
                best_depth = cubes.depth;
            }
        }
        Self { depth: best_depth, ..cubes }
    }

    pub fn count_up_to(&self, most: u64) -> u64 {
        let mut count = 0;
        let _enough = self.for_each(&mut |_| {
            count += 1;
            if count < most { Ok(()) } else { Err(Halt::Enough) }
        });
        count
    }

    pub fn for_each(&self, visit: &mut dyn FnMut(&[Fact]) -> Flow) -> Flow {
        self.extend(&mut Vec::new(), visit)
    }

    fn extend(&self, cube: &mut Vec<Fact>, visit: &mut dyn FnMut(&[Fact]) -> Flow) -> Flow {
        if cube.len() == self.depth {
            return visit(cube);
        }
        for fact in self.slots.options_after(cube).unwrap_or_default() {
            cube.push(fact);
            self.extend(cube, visit)?;
            cube.pop();
        }
        Ok(())
    }
}
