//! The portable path gives what the vector path gives.

use super::*;
use crate::{Position, Queens, Rules, Side, Skyscrapers, Solution};

fn listed_and_counted(vectors: Vectors, puzzle: &Puzzle) -> (Vec<Solution>, u64) {
    let engine = Backtracker { vectors, seed: None };
    let mut solutions = Vec::new();
    let mut collect = |solution| {
        solutions.push(solution);
        Ok(())
    };
    engine.list(puzzle, &Run::default(), &mut collect).unwrap();
    let run = Run::default();
    engine.count(puzzle, &run).unwrap().unwrap();
    (solutions, run.found())
}

#[test]
fn the_portable_path_finds_the_same_solutions_in_the_same_order() {
    let mut board = Queens::new(12).unwrap();
    board.block(Position::new(3, 4)).unwrap();
    let mut towers = Skyscrapers::new(6, Rules::default()).unwrap();
    for (side, index, clue) in [(Side::Top, 0, 4), (Side::Left, 2, 5), (Side::Right, 0, 4), (Side::Bottom, 3, 5)] {
        towers.set_clue(side, index, clue).unwrap();
    }
    for (side, index, clue) in [(Side::Top, 4, 3), (Side::Left, 5, 3), (Side::Right, 4, 2), (Side::Bottom, 1, 2)] {
        towers.set_clue(side, index, clue).unwrap();
    }
    for puzzle in [board.into(), towers.into()] {
        let (solutions, count) = listed_and_counted(Vectors::default(), &puzzle);
        assert!(count > 100 && count == solutions.len() as u64);
        assert_eq!(listed_and_counted(Vectors::portable(), &puzzle), (solutions, count));
    }
}
