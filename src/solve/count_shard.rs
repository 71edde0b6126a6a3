//! Counting one shard with any engine.

use super::engine::Engine;
use super::outcome::{End, Method, Outcome};
use super::pass::Pass;
use super::shards::cubes_of;
use super::{Solver, ensure_countable};
use crate::backtrack::{Backtracker, Shard};
use crate::puzzle::{Fact, Puzzle};
use crate::search::Halt;
use crate::support::error::{Error, Result};

impl Solver {
    /// Counts one part of a puzzle's solutions. Under `auto`, the backtracker does that alone.
    pub(crate) fn count_shard(&self, puzzle: &Puzzle, shard: Shard) -> Result<Outcome> {
        let (started, deadline) = self.start(puzzle)?;
        if self.fundamental || self.limit.is_some() {
            return Err(Error::Refused("a shard counts all of its solutions: it takes no limit or symmetry".into()));
        }
        let (engine, method) = match self.engine_in_force() {
            Engine::Auto | Engine::Backtrack => (Engine::Backtrack, Method::Backtrack),
            Engine::Sat => (Engine::Sat, Method::Sat),
            Engine::Both => (Engine::Both, Method::Both),
            Engine::Textbook => (Engine::Textbook, Method::Textbook),
        };
        let run = self.run(None, &deadline);
        let of_a_part = Self { engine, progress: None, ..self.clone() }.until(&deadline);
        if let Puzzle::Queens(board) = puzzle {
            ensure_countable(board)?;
        }
        let count_part = |part: &Puzzle, weight: u64, share: f64| {
            let Outcome { count, end, stats, .. } = of_a_part.count(part)?;
            run.record(|all| {
                all.nodes += stats.nodes;
                all.conflicts += stats.conflicts;
                all.blocking_clauses += stats.blocking_clauses;
            });
            run.tally(weight * count)?;
            run.advance(share);
            if end == End::Complete { Ok(()) } else { deadline.check().and(Err(Halt::OutOfTime)) }
        };
        let native = (engine == Engine::Backtrack).then(Backtracker::default);
        let flow = match native {
            Some(native) if puzzle.is_empty_board() => native.count_shard(puzzle.size(), shard, &run),
            None if puzzle.is_empty_board() => shard.boards(puzzle.size()).try_for_each(|part| {
                let (board, weight, share) = part?;
                count_part(&board.into(), weight, share)
            }),
            _ => {
                let cubes = cubes_of(puzzle, shard);
                let share = 1.0 / cubes.len() as f64;
                let count_cube = |cube: &Vec<Fact>| count_part(&puzzle.clone().with(cube.iter().copied()), 1, share);
                let together = native.and_then(|native| native.count_cubes(puzzle, &cubes, &run));
                together.unwrap_or_else(|| cubes.iter().try_for_each(count_cube))
            }
        };
        Ok(Pass::ended(flow, &run)?.outcome(method, started))
    }
}
