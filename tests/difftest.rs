//! The differential tester: it agrees with itself, and it can fail.

use itertools::Itertools;
use skyqueen::jobs::{DiffSummary, Difftest, Examinee, Status, Tally};
use skyqueen::{Puzzle, Rules, Side, Skyscrapers};

use crate::support;

fn cases(test: Difftest) -> Vec<Puzzle> {
    test.cases(&Examinee::engines()).unwrap().map(Result::unwrap).collect()
}

fn summary(examinee: &Examinee, cases: &[Puzzle]) -> DiffSummary {
    let mut tally = Tally::new(examinee, None);
    let _is_over = cases.iter().try_for_each(|case| tally.add(examinee.ask(case).unwrap()));
    tally.finish(Puzzle::to_string).unwrap().found
}

#[test]
fn a_seeded_run_agrees_and_is_not_lopsided() {
    let summary = summary(&Examinee::engines(), &cases(Difftest::default().seed(1).count(500)));
    assert_eq!(summary.status, Status::Agreed, "{summary}");
    assert!([summary.unsolvable, summary.unique, summary.ambiguous].iter().all(|&cases| cases >= 50), "{summary}");
}

/// Boards this small are always within reach of the brute-force voice.
#[test]
fn every_combination_of_rules_matches_brute_force() {
    let mut cases = Vec::new();
    for (parks, sums, diagonals, boxes, clue) in
        itertools::iproduct!(0..4, [false, true], [false, true], [None, Some((2, 2))], 1..=4)
    {
        let rules = Rules::default().parks(parks).sums(sums).diagonals(diagonals).boxes(boxes);
        let mut puzzle = Skyscrapers::new(4, rules).unwrap();
        puzzle.set_clue(Side::Left, 0, if sums { clue + 3 - parks } else { clue }).unwrap();
        puzzle.set_clue(Side::Bottom, 1, if sums { 5 - parks } else { 2 }).unwrap();
        cases.push(puzzle.into());
    }
    let summary = summary(&Examinee::engines(), &cases);
    assert_eq!(summary.status, Status::Agreed, "{summary}");
    assert!(summary.unique + summary.ambiguous > 40);
}

#[test]
fn a_solver_that_always_says_no_is_caught_and_the_case_is_shrunk() {
    let liar = Examinee::sat_solver(|_| Ok(b"s UNSATISFIABLE\n".into()));
    let summary = serde_json::json!(summary(&liar, &[support::puzzle(support::TOWERS)]));
    assert!(summary["status"] == "mismatch" && summary["error"].as_str().unwrap().contains("external"));
    let shrunk = support::puzzle(summary["case"].as_str().unwrap());
    assert_eq!(shrunk, Skyscrapers::new(5, Rules::default()).unwrap().into());
}

#[test]
fn a_wrong_model_is_a_mismatch_and_giving_up_is_not() {
    let verdict =
        |output: &'static str| summary(&Examinee::sat_solver(move |_| Ok(output.into())), &[support::queens(4)]).status;
    assert_eq!(verdict("s SATISFIABLE\nv 1 2 0\n"), Status::Mismatch);
    assert_eq!(verdict("s UNKNOWN\n"), Status::Undecided);
    assert_eq!(verdict(""), Status::Undecided);
}

#[test]
fn the_cases_cover_both_kinds_and_keep_to_the_size() {
    let cases = cases(Difftest::default().seed(2).count(300).max_size(5));
    assert_eq!(cases.iter().map(Puzzle::size).minmax().into_option(), Some((1, 5)));
    assert!(!cases.iter().map(Puzzle::kind).all_equal());
}
