//! What a shard is made of: cubes, which any engine can count.
//!
//! The whole puzzle holds a row of *tickets*. It shares them out evenly among the ways to fill its first slot, each of
//! those among the ways to fill the next, and so on, until a cube has a single ticket. The tickets are dealt to the
//! shards in rounds, so a shard finds its cubes without walking past those of the others.

use std::ops::Range;

use itertools::Itertools;

use super::slots::Slots;
use crate::backtrack::Shard;
use crate::puzzle::{Fact, Puzzle};

/// The version of the split of any puzzle but an empty queens board. It rests on this file and on the slots.
pub(crate) const BY_CUBES: u64 = 4;

/// Cubes differ a hundredfold in what they cost, so it takes this many rounds for the shards to come out even.
const ROUNDS: u128 = 256;

pub(crate) fn cubes_of(puzzle: &Puzzle, shard: Shard) -> Vec<Vec<Fact>> {
    let parts = u128::from(shard.parts());
    let rounds = if parts == 1 { 1 } else { ROUNDS };
    // Each round starts somewhere else, or a shard could get all of one column.
    let start = |round: u128| (round as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    let own = |round: u128| round * parts + (u128::from(start(round)) + u128::from(shard.index() - 1)) % parts;
    let mut deal = Deal { slots: Slots::of(puzzle), own: (0..rounds).map(own).collect_vec(), cubes: Vec::new() };
    deal.share_out(&mut Vec::new(), 0..rounds * parts);
    deal.cubes
}

struct Deal<'a> {
    slots: Slots<'a>,
    /// The shard's tickets, in ascending order.
    own: Vec<u128>,
    cubes: Vec<Vec<Fact>>,
}

impl Deal<'_> {
    fn share_out(&mut self, cube: &mut Vec<Fact>, tickets: Range<u128>) {
        let first_own = self.own.get(self.own.partition_point(|&own| own < tickets.start));
        let Some(&first_own) = first_own.filter(|own| tickets.contains(own)) else { return };
        let held = tickets.end - tickets.start;
        let Some(options) = (held > 1).then(|| self.slots.options_after(cube)).flatten() else {
            // A cube that cannot be split any further goes with its first ticket.
            self.cubes.extend((first_own == tickets.start).then(|| cube.clone()));
            return;
        };
        let first_of = |option: usize| tickets.start + held * option as u128 / options.len() as u128;
        for (option, &fact) in options.iter().enumerate() {
            cube.push(fact);
            // Where the tickets are too few, several cubes have the same one.
            self.share_out(cube, first_of(option)..first_of(option + 1).max(first_of(option) + 1));
            cube.pop();
        }
    }
}
