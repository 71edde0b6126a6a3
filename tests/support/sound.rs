//! Holding a Skyscrapers explanation against the solution.

use skyqueen::parts::{Step, Technique};
use skyqueen::{Cell, Engine, Grade, Puzzle, Solution, Solver};

use super::{explained, techniques};

/// What-ifs end in a contradiction, and a single's sentence names its own cell alone.
fn assert_well_formed(steps: &[Step]) {
    for step in steps {
        assert_eq!(
            step.technique == Technique::WhatIf,
            step.chain.last().is_some_and(|last| last.technique == Technique::Contradiction)
        );
        if let (Technique::HiddenSingle, [(at, Cell::Height(_))]) = (step.technique, &step.placed[..]) {
            assert!(step.text.contains(&format!("only at r{}c{}. ", at.row + 1, at.column + 1)), "{}", step.text);
        }
        assert_well_formed(&step.chain);
    }
}

pub fn assert_sound(puzzle: &Puzzle) -> Grade {
    let Puzzle::Skyscrapers(skyscrapers) = puzzle else { panic!() };
    let solved = Solver::new().engine(Engine::Backtrack).solve(puzzle).unwrap();
    let Some(Solution::Skyscrapers(solution)) = solved else { panic!() };
    let explanation = explained(puzzle);
    let mut grid = skyscrapers.givens().clone();
    for step in &explanation.steps {
        assert!(step.removed.iter().all(|&(at, cell)| solution[at] != cell), "{}", step.text);
        step.placed.iter().for_each(|&(at, cell)| assert_eq!(std::mem::replace(&mut grid[at], cell), Cell::Unknown));
    }
    assert_eq!(grid, solution);
    assert_well_formed(&explanation.steps);
    let hardest = techniques(&explanation).into_keys().map(Technique::grade).max().unwrap_or(Grade::Easy);
    assert_eq!(Some(hardest), explanation.grade);
    hardest
}
