//! The differential tester: it agrees with itself, and it can fail.

use itertools::Itertools;
use skyqueen::{Consensus, DiffTest, Error, Puzzle, Rules, Side, Skyscrapers};

use crate::support;

#[test]
fn a_seeded_run_agrees_and_is_not_lopsided() {
    let outcome = |index| {
        let puzzle = DiffTest::case(1, index, 80).unwrap();
        DiffTest::new().compare(&puzzle).unwrap_or_else(|error| panic!("case {index}: {error}"))
    };
    let outcomes = (0..500).map(outcome).collect_vec();
    for wanted in [Consensus::Unsolvable, Consensus::Unique, Consensus::Ambiguous] {
        assert!(outcomes.iter().filter(|&&outcome| outcome == wanted).count() >= 50, "{wanted:?}");
    }
}

/// Boards this small are always within reach of the brute-force voice.
#[test]
fn every_combination_of_rules_matches_brute_force() {
    let mut solvable = 0;
    for (parks, sums, diagonals, boxes, clue) in
        itertools::iproduct!(0..4, [false, true], [false, true], [None, Some((2, 2))], 1..=4)
    {
        let mut rules = Rules::default();
        rules.parks = parks;
        rules.sums = sums;
        rules.diagonals = diagonals;
        rules.boxes = boxes;
        let mut puzzle = Skyscrapers::new(4, rules).unwrap();
        puzzle.set_clue(Side::Left, 0, if sums { clue + 3 - parks } else { clue }).unwrap();
        puzzle.set_clue(Side::Bottom, 1, if sums { 5 - parks } else { 2 }).unwrap();
        solvable += usize::from(DiffTest::new().compare(&puzzle.into()).unwrap() != Consensus::Unsolvable);
    }
    assert!(solvable > 40);
}

#[test]
fn a_solver_that_always_says_no_is_caught_and_the_case_is_shrunk() {
    let tester = DiffTest::new().external(|_| Ok(b"s UNSATISFIABLE\n".into()));
    let puzzle = support::puzzle(support::TOWERS);
    assert!(matches!(tester.compare(&puzzle), Err(Error::Mismatch(cause)) if cause.contains("external")));
    assert_eq!(tester.shrink(&puzzle), Skyscrapers::new(5, Rules::default()).unwrap().into());
}

#[test]
fn a_wrong_model_is_a_mismatch_and_giving_up_is_not() {
    let verdict =
        |output: &'static str| DiffTest::new().external(move |_| Ok(output.into())).compare(&support::queens(4));
    assert!(matches!(verdict("s SATISFIABLE\nv 1 2 0\n"), Err(Error::Mismatch(_))));
    assert!(matches!(verdict("s UNKNOWN\n"), Err(Error::Undecided(_))));
    assert!(matches!(verdict(""), Err(Error::Undecided(_))));
}

#[test]
fn the_cases_cover_both_kinds_and_keep_to_the_size() {
    let cases = (0..300).map(|index| DiffTest::case(2, index, 5).unwrap()).collect_vec();
    assert_eq!(cases.iter().map(Puzzle::size).minmax().into_option(), Some((1, 5)));
    assert!(!cases.iter().map(Puzzle::kind).all_equal());
}
