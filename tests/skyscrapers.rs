//! Both engines on Skyscrapers puzzles with known answers.

use std::time::Duration;

use skyqueen::parts::{Encoding, verify};
use skyqueen::{Cell, End, Engine, Error, Format, Position, Rules, Skyscrapers, Solver};

use crate::support::{fixture, list, meta, puzzle};

fn both() -> Solver {
    Solver::new().engine(Engine::Both)
}

fn assert_unique(solver: &Solver, set: &str, most: usize) {
    for record in fixture(set).iter().take(most) {
        let (solutions, outcome) = list(&solver.clone().limit(2), &record.puzzle);
        assert_eq!((solutions.len(), outcome.end), (1, End::Complete), "{:?}", record.id);
        if let Some(known) = meta(record).get("solution") {
            assert_eq!(Format::Json.write_solution(record, &solutions[0]).unwrap(), known.to_string());
        }
    }
}

#[test]
fn proper_puzzles_have_their_one_solution() {
    for (set, most) in [("towers-graded", 240), ("towers-9", 5), ("minimal-12", 2), ("minimal-14", 1)] {
        assert_unique(&both(), set, most);
    }
}

#[test]
fn every_encoding_handles_every_rule() {
    for encoding in [Encoding::Auto, Encoding::Candidates, Encoding::Compact] {
        assert_unique(&both().encoding(encoding), "variants", usize::MAX);
        assert_unique(&both().encoding(encoding), "towers-7", 10);
    }
}

#[test]
fn counts_match_the_known_ones() {
    for record in fixture("latin-squares").iter().chain(&fixture("all-clues-7")) {
        let known = meta(record)["count"].as_u64().unwrap();
        let outcome = Solver::new()
            .engine(if known < 700 { Engine::Both } else { Engine::Backtrack })
            .count(&record.puzzle)
            .unwrap();
        assert_eq!((outcome.count, outcome.end), (known, End::Complete), "{:?}", record.id);
    }
}

#[test]
fn sparse_boards_are_counted_without_visiting_their_solutions() {
    for record in fixture("sparse-6") {
        let outcome = Solver::new().count(&record.puzzle).unwrap();
        assert_eq!((Some(outcome.count), outcome.end), (meta(&record)["count"].as_u64(), End::Complete));
    }
    let limited = Solver::new().limit(1_000_000).count(&fixture("sparse-6")[1].puzzle).unwrap();
    assert_eq!((limited.count, limited.end), (1_000_000, End::Stopped));
}

#[test]
fn the_largest_board_is_solved_under_every_engine() {
    let board = Skyscrapers::new(32, Rules::default()).unwrap().into();
    assert!(both().solve(&board).unwrap().is_some());
}

#[test]
fn contradictory_values_are_unsolvable_rather_than_invalid() {
    let contradictions = [
        r#"{"kind":"skyscrapers","size":3,"left":[1,0,0],"right":[1,0,0]}"#,
        r#"{"kind":"skyscrapers","size":2,"givens":[[1,1],[0,0]]}"#,
        r#"{"kind":"skyscrapers","size":3,"parks":1,"givens":[[3,0,0],[0,0,0],[0,0,0]]}"#,
        r#"{"kind":"skyscrapers","size":3,"parks":1,"top":[3,0,0]}"#,
        r#"{"kind":"skyscrapers","size":3,"diagonals":true}"#,
    ];
    for text in contradictions {
        assert_eq!(both().solve(&puzzle(text)).unwrap(), None, "{text}");
    }
}

#[test]
fn candidate_rows_past_the_limit_are_refused_with_advice() {
    let refused =
        Solver::new().engine(Engine::Sat).encoding(Encoding::Candidates).solve(&fixture("minimal-16")[0].puzzle);
    assert!(matches!(refused, Err(Error::Refused(cause)) if cause.contains("compact")));
}

#[test]
fn a_time_limit_stops_each_engine_with_a_lower_bound() {
    let endless = Skyscrapers::new(9, Rules::default()).unwrap().into();
    for engine in [Engine::Sat, Engine::Backtrack, Engine::Both] {
        let outcome = Solver::new().engine(engine).timeout(Duration::from_millis(50)).count(&endless).unwrap();
        assert_eq!(outcome.end, End::TimedOut);
    }
}

#[test]
fn the_verifier_rejects_every_change_of_one_cell() {
    for record in fixture("variants") {
        let Some(skyqueen::Solution::Skyscrapers(grid)) = Solver::new().solve(&record.puzzle).unwrap() else {
            panic!()
        };
        for (at, cell) in
            itertools::iproduct!(grid.filled().map(|(at, _)| at), [Cell::Unknown, Cell::Park, Cell::Height(2)])
        {
            let mut changed = grid.clone();
            changed[at] = cell;
            assert_eq!(verify(&record.puzzle, &skyqueen::Solution::Skyscrapers(changed)).is_empty(), grid[at] == cell);
        }
    }
    assert!(Skyscrapers::new(4, Rules::default()).unwrap().set_given(Position::new(0, 4), Cell::Height(1)).is_err());
}
