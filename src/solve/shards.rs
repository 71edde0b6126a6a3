//! What a shard is made of: smaller puzzles, which any engine can count.

use super::cubes::Cubes;
use crate::backtrack::Shard;
use crate::puzzle::Puzzle;
use crate::search::Flow;

/// The version of the split of any puzzle but an empty queens board.
pub(crate) const BY_CUBES: u64 = 3;
/// Cubes differ a hundredfold in what they cost, so it takes this many for the shards to come out even.
const CUBES_PER_SHARD: u64 = 256;
/// Each shard walks past all the cubes.
const MOST_CUBES: u64 = 1 << 22;

/// Takes a part, how many solutions each of its own stands for, and how much of the shard it is.
pub(super) type CountPart<'a> = &'a mut dyn FnMut(&Puzzle, u64, f64) -> Flow;

pub(super) fn for_each_part(puzzle: &Puzzle, shard: Shard, count: CountPart) -> Flow {
    if puzzle.is_empty_board() {
        return shard.boards(puzzle.size()).try_for_each(|part| {
            let (board, weight, share) = part?;
            count(&board.into(), weight, share)
        });
    }
    let parts = shard.parts();
    let cubes = Cubes::at_least(parts.saturating_mul(CUBES_PER_SHARD).min(MOST_CUBES), puzzle);
    let share = 1.0 / cubes.count_up_to(u64::MAX).div_ceil(parts) as f64;
    let mut index = 0u64;
    cubes.for_each(&mut |cube| {
        // They are dealt out in turn, and each round starts somewhere else, or a shard could get all of one height.
        let start = (index / parts).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let is_ours = (index + start) % parts + 1 == shard.index();
        index += 1;
        if is_ours { count(&puzzle.clone().with(cube.iter().copied()), 1, share) } else { Ok(()) }
    })
}
