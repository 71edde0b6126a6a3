//! Boards that no plain search finishes, and counts that are split between machines.

use serde_json::Value;
use skyqueen::jobs::{Check, Control, Count, Shards};
use skyqueen::parts::Shard;
use skyqueen::{Engine, Error, Record, Solver};

use crate::support::{fixture, meta, puzzle};

#[test]
fn shaped_and_sparse_boards_are_answered() {
    for record in ["queens-shapes", "queens-sparse"].into_iter().flat_map(fixture) {
        let solver = Solver::new().engine(Engine::Backtrack);
        let is_solvable = meta(&record)["solvable"] == true;
        assert_eq!(solver.solve(&record.puzzle).unwrap().is_some(), is_solvable, "{:?}", record.id);
        assert!(is_solvable || solver.count(&record.puzzle).unwrap().count == 0);
    }
    let reply = Check::default().run(&fixture("queens-shapes")[1], &Control::default()).unwrap();
    assert!(reply.to_json().contains("some diagonal would hold more than one"));
}

#[test]
fn loose_regions_and_boxes_are_counted_without_visiting_their_solutions() {
    for record in fixture("counts-loose") {
        assert_eq!(Some(Solver::new().count(&record.puzzle).unwrap().count), meta(&record)["count"].as_u64());
    }
}

#[cfg(feature = "cli")]
#[test]
fn the_weights_that_are_written_prove_what_the_manual_says() {
    for record in ["queens-shapes", "queens-crowded"].into_iter().flat_map(fixture) {
        let skyqueen::Puzzle::Queens(board) = &record.puzzle else { panic!() };
        let folder = tempfile::tempdir().unwrap();
        let ran = crate::support::run_in(folder.path(), &["prove", "--weights", "-o", "proof"], &board.to_string());
        let Ok(written) = std::fs::read(folder.path().join("proof/weights.json")) else {
            assert!(ran.code == 3 && meta(&record)["solvable"] == true, "{}", ran.err);
            continue;
        };
        let weights: Value = serde_json::from_slice(&written).unwrap();
        let [rows, columns, sums, differences] = ["rows", "columns", "sums", "differences"]
            .map(|key| serde_json::from_value::<Vec<i64>>(weights[key].clone()).unwrap());
        assert!(ran.code == 0 && sums.iter().chain(&differences).all(|&weight| weight >= 0));
        assert!([&rows, &columns, &sums, &differences].into_iter().flatten().sum::<i64>() < 0);
        let size = board.size();
        let blocked = Vec::from_iter(board.blocked().map(|at| (at.row, at.column)));
        for (row, column) in itertools::iproduct!(0..size, 0..size).filter(|cell| blocked.binary_search(cell).is_err())
        {
            assert!(rows[row] + columns[column] + sums[row + column] + differences[row + size - 1 - column] >= 0);
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let crowded = fixture("queens-crowded")[0].puzzle.to_string();
    assert!(
        crate::support::run_in(folder.path(), &["prove", "--timeout", "0.2", "-o", "proof"], &crowded)
            .err
            .contains("--weights")
    );
}

fn shard_of(text: &str, index: u64, engine: Engine) -> String {
    let mut count = Count::default();
    count.shard = Some(Shard::new(index, 3).unwrap());
    count.search.engine = engine;
    count.run(&Record::new(puzzle(text)), &Control::default()).unwrap().to_json()
}

const SPARSE: &str = r#"{"kind":"skyscrapers","size":5,"top":[3,0,0,0,2],"left":[0,4,0,0,0],"right":[0,0,0,4,0]}"#;
const RESTRICTED: &str = r#"{"kind":"queens","size":10,"blocked":[[0,0]],"placed":[[2,3]]}"#;

#[test]
fn any_engine_counts_a_shard_alike_and_the_shards_add_up() {
    for text in [SPARSE, RESTRICTED, "AAAABB AAAABB CCDDBB CCDDEE CCFFEE FFFFEE", "queens:5", "queens:8", "queens:9"] {
        let mut shards = Shards::new();
        for index in 1..=3 {
            let native = shard_of(text, index, Engine::Backtrack);
            assert_eq!(shard_of(text, index, Engine::Sat), native.replace("backtrack", "sat"));
            shards.read("a shard", native.as_bytes()).unwrap();
        }
        assert_eq!(shards.sum().unwrap().found.count, Solver::new().count(&puzzle(text)).unwrap().count, "{text}");
    }
}

#[test]
fn shards_of_two_puzzles_are_not_merged() {
    let mixture =
        [shard_of(SPARSE, 1, Engine::Auto), shard_of(&SPARSE.replace("[3,", "[2,"), 2, Engine::Auto)].join("\n");
    assert!(
        matches!(Shards::new().read("", mixture.as_bytes()), Err(Error::Invalid(cause)) if cause.contains("foreign"))
    );
}

/// Stored shard results may only be added to new ones while these hold.
#[test]
fn the_split_and_the_fingerprint_of_partition_4_do_not_change() {
    let keys = |text, index| {
        let result: Value = serde_json::from_str(&shard_of(text, index, Engine::Auto)).unwrap();
        format!("{} {} {}", result["partition"], result["fingerprint"].as_str().unwrap(), result["count"])
    };
    assert_eq!(
        [keys(SPARSE, 1), keys(SPARSE, 2), keys(RESTRICTED, 1), keys(RESTRICTED, 2)],
        ["4 03281f34d43074fb 91", "4 03281f34d43074fb 64", "4 9328128afe32b4be 22", "4 9328128afe32b4be 13"]
    );
}

fn counted(puzzle: &skyqueen::Puzzle, request: Count) -> u64 {
    request.engine(Engine::Backtrack).run(&Record::new(puzzle.clone()), &Control::default()).unwrap().found.count
}

#[test]
fn shards_and_limits_of_a_count_that_visits_no_solutions_agree_with_the_whole() {
    for record in [fixture("counts-loose"), fixture("sparse-6")].concat().into_iter().step_by(3) {
        let total = crate::support::meta(&record)["count"].as_u64().unwrap();
        let shard = |index| counted(&record.puzzle, Count::default().shard(Shard::new(index, 2).unwrap()));
        assert_eq!(shard(1) + shard(2), total, "{}", record.puzzle);
        for limit in [total / 2 + 1, total + 1] {
            assert_eq!(counted(&record.puzzle, Count::default().limit(limit)), limit.min(total), "{}", record.puzzle);
        }
    }
}

#[test]
fn very_many_shards_add_up() {
    for text in [
        SPARSE,
        RESTRICTED,
        "AAAABB AAAABB CCDDBB CCDDEE CCFFEE FFFFEE",
        r#"{"kind":"skyscrapers","size":3,"parks":1}"#,
    ] {
        let board = puzzle(text);
        let shards = (1..=101).map(|index| counted(&board, Count::default().shard(Shard::new(index, 101).unwrap())));
        assert_eq!(shards.sum::<u64>(), counted(&board, Count::default()), "{text}");
        assert!(counted(&board, Count::default().shard(Shard::new(u64::MAX, u64::MAX).unwrap())) <= 1, "{text}");
    }
}

#[test]
fn a_cell_is_blocked_or_has_a_queen_in_each_published_solution() {
    for (size, total) in [(13, 73_712), (14, 365_596)] {
        for cell in ["[0,0]", "[6,0]", "[6,6]", "[11,4]"] {
            let board = |key| puzzle(&format!(r#"{{"kind":"queens","size":{size},"{key}":[{cell}]}}"#));
            assert_eq!(
                counted(&board("blocked"), Count::default()) + counted(&board("placed"), Count::default()),
                total
            );
        }
    }
}

#[test]
fn a_loose_7x7_is_counted_as_it_is_listed() {
    let board = puzzle(
        r#"{"kind":"skyscrapers","size":7,"top":[0,0,0,3,0,0,4],"bottom":[4,2,2,2,3,1,0],"left":[3,0,1,4,3,3,0],"right":[0,0,0,1,3,0,2]}"#,
    );
    let listed =
        Solver::new().engine(Engine::Backtrack).for_each(&board, |_| std::ops::ControlFlow::Continue(())).unwrap();
    assert!(listed.count > 20_000, "{}", listed.count);
    assert_eq!(counted(&board, Count::default()), listed.count);
}

#[test]
fn a_wide_board_is_solved_by_repair_and_then_shown_to_have_another_solution() {
    let board = fixture("wide").remove(1).puzzle;
    assert_eq!(Solver::new().engine(Engine::Backtrack).limit(2).solutions(&board).unwrap().len(), 2);
}
