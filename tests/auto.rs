//! The default engine: whichever of the two can answer does, and the other confirms where that costs little.

use skyqueen::parts::{Encoding, Method};
use skyqueen::{End, Engine, Solver};

use crate::support::{fixture, list, meta, puzzle, queens};

#[test]
fn a_small_count_or_listing_is_confirmed() {
    for (puzzle, count) in [(queens(8), 92), (queens(3), 0), (fixture("towers-7").remove(0).puzzle, 1)] {
        let outcomes = [Solver::new().count(&puzzle).unwrap(), list(&Solver::new(), &puzzle).1];
        assert_eq!(
            outcomes.map(|found| (found.count, found.end, found.method)),
            [(count, End::Complete, Method::Both); 2]
        );
    }
}

#[test]
fn many_solutions_are_left_to_the_engine_that_is_ahead() {
    for (puzzle, count) in [(queens(10), 724), (puzzle(r#"{"kind":"skyscrapers","size":4}"#), 576)] {
        for found in [Solver::new().count(&puzzle).unwrap(), list(&Solver::new(), &puzzle).1] {
            assert_eq!((found.count, found.end, found.method), (count, End::Complete, Method::Backtrack));
        }
    }
}

#[test]
fn large_puzzles_are_all_solved() {
    for record in fixture("large") {
        assert!(Solver::new().solve(&record.puzzle).unwrap().is_some(), "{:?}", record.id);
    }
}

#[test]
fn a_limited_count_of_a_large_puzzle_does_not_stall() {
    let outcome = Solver::new().limit(150).count(&fixture("large")[2].puzzle).unwrap();
    assert_eq!((outcome.count, outcome.end), (150, End::Stopped));
}

#[test]
fn each_engine_answers_what_the_other_would_not_finish() {
    let stalls_the_backtracker = puzzle(
        r#"{"kind":"skyscrapers","size":20,"sums":true,"boxes":[5,4],
        "top":[0,0,0,46,0,0,50,0,0,25,0,0,34,0,0,0,0,0,0,52],
        "bottom":[0,0,0,36,44,0,0,0,0,0,37,42,58,0,0,0,0,27,0,44],
        "left":[24,0,0,23,0,60,0,0,0,0,0,0,0,52,35,54,49,0,32,0],
        "right":[53,0,0,54,34,57,48,33,0,0,0,23,0,0,0,0,0,0,0,0]}"#,
    );
    let stalls_sat = fixture("large").remove(2).puzzle;
    for (puzzle, count, winner) in [(stalls_the_backtracker, 0, Method::Sat), (stalls_sat, 1, Method::Backtrack)] {
        let outcome = Solver::new().limit(1).count(&puzzle).unwrap();
        assert_eq!((outcome.count, outcome.method), (count, winner));
    }
}

#[test]
fn a_formula_that_is_refused_leaves_the_backtracker() {
    let solver = Solver::new().encoding(Encoding::Candidates);
    let record = fixture("minimal-16").remove(0);
    assert!(solver.clone().engine(Engine::Sat).count(&record.puzzle).is_err());
    let outcome = solver.count(&record.puzzle).unwrap();
    assert_eq!((Some(outcome.count), outcome.method), (meta(&record)["count"].as_u64(), Method::Backtrack));
}

#[test]
fn a_close_race_repeats_exactly() {
    let puzzle = fixture("minimal-16").remove(3).puzzle;
    let run = || {
        let (solutions, outcome) = list(&Solver::new().limit(2), &puzzle);
        (solutions, outcome.method, outcome.stats.nodes, outcome.stats.clauses)
    };
    let first = run();
    assert!(first.2 > 0 && first.3 > 0, "both engines take part");
    assert_eq!(run(), first);
}
