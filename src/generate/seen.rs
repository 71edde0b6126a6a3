//! What a new puzzle must not be like.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::puzzle::{Family, Position, Puzzle, Solution, Symmetry};

/// Only hashes are kept. Two that happen to be equal cost a puzzle, and never let a repeat through.
#[derive(Debug, Default)]
pub(crate) struct Seen {
    solutions: HashSet<u64>,
    /// Those that were made, and all eight images of each that is excluded.
    puzzles: HashSet<u64>,
    /// A small size soon runs out of solutions.
    pub solutions_may_repeat: bool,
}

impl Seen {
    pub fn add(&mut self, puzzle: &Puzzle, solution: Option<&Solution>) {
        self.solutions.extend(solution.map(hash));
        self.puzzles.insert(key(puzzle));
    }

    pub fn exclude(&mut self, puzzle: &Puzzle) {
        self.puzzles.extend(Symmetry::all().map(|symmetry| key(&symmetry.puzzle(puzzle))));
    }

    pub fn has_solution(&self, solution: &Solution) -> bool {
        !self.solutions_may_repeat && self.solutions.contains(&hash(solution))
    }

    pub fn has_puzzle(&self, puzzle: &Puzzle) -> bool {
        !self.puzzles.is_empty() && self.puzzles.contains(&key(puzzle))
    }

    /// The words for a puzzle that is sought, and must be none of these.
    pub fn besides(&self, sought: String) -> String {
        if self.puzzles.is_empty() { sought } else { format!("{sought} that is new") }
    }
}

/// The numbers of regions are no part of a puzzle, so each goes by its first cell.
fn key(puzzle: &Puzzle) -> u64 {
    let Family::Regions(_, regions) = puzzle.family() else { return hash(puzzle) };
    let mut first_cells = vec![None; regions.size()];
    let shapes: Vec<_> =
        Position::all(regions.size()).map(|at| *first_cells[regions.of(at)].get_or_insert(at)).collect();
    hash((shapes, puzzle.facts()))
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
