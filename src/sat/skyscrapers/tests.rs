//! One line's clauses against the verifier, for every pair of clues under every rule and encoding.

use itertools::{Itertools, iproduct};

use super::*;
use crate::puzzle::{Cell, Grid, Position, Rules, Side, Solution};
use crate::sat::cnf::Lit;
use crate::sat::encoded::Style;
use crate::sat::varisat::Varisat;
use crate::search::Deadline;
use crate::verify::clue_shown;

/// The first row of each model. They are blocked on all their variables, so a row with two models comes twice.
fn rows_of_models(encoded: &Encoded, pace: Pace) -> Vec<Vec<Cell>> {
    let mut solver = Varisat::load(&encoded.cnf, pace).unwrap();
    let count = encoded.cnf.variables();
    let next = || {
        let holding = solver.solve(count).unwrap()?;
        let mut values = vec![false; count];
        holding.iter().for_each(|&variable| values[variable] = true);
        solver.add((0..count).map(|variable| Lit::positive(variable).signed(!values[variable])));
        let chosen = holding.iter().filter_map(|&variable| encoded.open.get(variable)).chain(&encoded.settled);
        let Solution::Skyscrapers(grid) = encoded.layout.solution(chosen.copied()) else { unreachable!() };
        Some(grid.rows().next().unwrap().to_vec())
    };
    std::iter::from_fn(next).sorted().collect()
}

fn try_every_line_of(size: usize) {
    let deadline = Deadline::default();
    let pace = Pace::unwatched(&deadline);
    for (parks, sums) in iproduct!(0..size, [false, true]) {
        let blank = Skyscrapers::new(size, Rules { parks, sums, ..Rules::default() }).unwrap();
        let levels = std::iter::repeat_n(0, parks).chain(1..=size - parks);
        let shown = |row: &Vec<Cell>| {
            let grid =
                Grid::empty(size).with(row.iter().zip(0..).map(|(&cell, column)| (Position::new(0, column), cell)));
            [Side::Left, Side::Right].map(|side| clue_shown(&grid, side, 0, sums))
        };
        let rows = levels
            .map(Cell::from_level)
            .permutations(size)
            .sorted()
            .dedup()
            .map(|row| (shown(&row), row))
            .collect_vec();
        let largest = if sums { size * (size + 1) / 2 } else { size };
        for (left, right) in iproduct!(0..=largest, 0..=largest) {
            let mut puzzle = blank.clone();
            puzzle.set_clue(Side::Left, 0, left).and(puzzle.set_clue(Side::Right, 0, right)).unwrap();
            let fitting =
                rows.iter().filter(|(shown, _)| [0, shown[0]].contains(&left) && [0, shown[1]].contains(&right));
            let expected = fitting.map(|(_, row)| row.clone()).collect_vec();
            let line = &CluedLine::all(&puzzle)[..1];
            let encodings = [Encoding::Auto, Encoding::Candidates, Encoding::Compact];
            for (encoding, purpose) in iproduct!(encodings, [Purpose::Solving, Purpose::Export(Style::default())]) {
                let houses = (line, &[line[0].cells.clone()][..]);
                let encoded = encode_houses(&puzzle, houses, (encoding, AtMostOne::Auto), purpose, pace).unwrap();
                assert_eq!(rows_of_models(&encoded, pace), expected, "{encoding} {purpose:?}\n{puzzle}");
            }
        }
    }
}

#[test]
fn a_short_line_has_one_model_for_each_filling_that_the_verifier_accepts() {
    (1..=5).for_each(try_every_line_of);
}

#[test]
#[ignore = "takes a minute"]
fn so_has_a_line_of_six_or_seven() {
    (6..=7).for_each(try_every_line_of);
}
