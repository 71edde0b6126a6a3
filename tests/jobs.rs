//! The layer that every front end calls: requests from JSON, and replies as data.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use skyqueen::jobs::{self, Check, Control, Count, Generate, Hint, Minimize, Reply, Solve, Status};
use skyqueen::parts::{Cancel, Code, Ending, Kind, Remedy};
use skyqueen::{Engine, Error, Puzzle, Reader, Record, Solver};

use crate::support::{self, TOWERS, fixture, puzzle, queens};

fn from_json<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn answered(text: &str, answer: &str) -> Record {
    support::answered(&puzzle(text), answer)
}

fn hint(record: &Record) -> Value {
    json!(Hint::default().run(record, &Control::default()).unwrap())
}

#[test]
fn a_request_takes_its_own_keys_and_the_searchs_and_no_others() {
    let solve: Solve = from_json(json!({"all": true, "engine": "sat", "at_most_one": "product", "timeout": 60}));
    let found = solve.run(&Record::new(queens(6)), &Control::default()).unwrap().found;
    assert_eq!((found.solutions.unwrap().len(), found.engine.name()), (4, "sat"));
    for bad in [json!({"al": true}), json!({"timeout": -1}), json!({"engine": "fast"})] {
        assert!(serde_json::from_value::<Solve>(bad.clone()).is_err(), "{bad}");
    }
}

#[test]
fn generating_takes_one_value_or_several() {
    let made = |request| -> Vec<(Kind, usize)> {
        let series = from_json::<Generate>(request).run(&Control::default()).unwrap();
        series.map(|made| made.unwrap().record.puzzle).map(|puzzle| (puzzle.kind(), puzzle.size())).collect()
    };
    assert_eq!(made(json!({"size": 4, "difficulty": "easy", "clues": "all", "sums": true})), [(Kind::Skyscrapers, 4)]);
    assert_eq!(
        made(json!({"kind": "queens", "regions": true, "size": [7, 6]})),
        [(Kind::Queens, 6), (Kind::Queens, 7)]
    );
    assert!(Generate::default().run(&Control::default()).is_err());
}

#[test]
fn hints_finish_a_board_on_which_no_step_is_forced() {
    for (text, status, moves) in [("queens:8", "explained", 8), ("3:///////////", "ambiguous", 9)] {
        let size = puzzle(text).size();
        let mut record = json!(puzzle(text));
        record["entries"] = json!(vec![vec![0; size]; size]);
        for _ in 0..moves {
            let reply = hint(&from_json(record.clone()));
            assert_eq!((&reply["status"], &reply["steps"][0]["technique"]), (&json!(status), &json!("suggestion")));
            let placed: Vec<usize> = from_json(reply["steps"][0]["placed"][0].clone());
            record["entries"][placed[0]][placed[1]] = json!(placed.get(2).unwrap_or(&1));
        }
        assert!(jobs::look(&from_json(record)).unwrap().is_solved, "{text}");
    }
    assert_eq!(hint(&answered("queens:4", "r1c1"))["wrong"], json!([[0, 0]]));
    assert_eq!(hint(&answered("queens:4", "[1,3,0,2]"))["status"], "correct");
    assert_eq!(hint(&Record::new(queens(3)))["status"], "unsolvable");
    assert_eq!(Hint::default().run(&Record::new(queens(5001)), &Control::default()).unwrap_err().code(), Code::Refused);
}

#[test]
fn the_wrong_cells_of_a_full_board_are_found_where_it_has_one_solution() {
    let wrong = |record| json!(Check::default().run(&record, &Control::default()).unwrap())["wrong"].clone();
    assert_eq!(wrong(answered(TOWERS, "51342 34215 21534 53421 42153")), json!([[0, 0], [0, 1]]));
    assert_eq!(wrong(answered("queens:4", "[0,1,2,3]")), json!([]));
}

#[test]
fn a_thorough_check_has_the_grade_or_the_unfixed_cells() {
    let check: Check = from_json(json!({"thorough": true}));
    let checked = |text| json!(check.run(&Record::new(puzzle(text)), &Control::default()).unwrap());
    assert_eq!(checked("3:1/2/2/3/2/1/1/2/3/2/2/1")["grade"], "easy");
    assert_eq!(checked("queens:4")["unfixed"].as_array().unwrap().len(), 8);
}

#[test]
fn a_fault_has_a_code_and_says_what_would_settle_it() {
    let error = ". . . .\n".repeat(4).parse::<Puzzle>().unwrap_err();
    let failure = json!(Reply::failure(None, &error));
    assert_eq!(
        (&failure["code"], &failure["remedies"][0]),
        (&json!("doubtful"), &json!({"type": "kind", "value": "queens"}))
    );

    let clockwise = Reader::new("2 2 1 3 2 2 3 1 1 2 2 3 3 2 1 3".as_bytes(), Default::default()).only();
    let doubt = clockwise.unwrap_err().to_note();
    assert_eq!((doubt.code, doubt.remedies[0]), (Code::Doubtful, Remedy::Format("codewars")));
}

#[test]
fn another_solver_is_asked_under_the_default_engine() {
    let liar = |_: &_, _| Ok(b"s UNSATISFIABLE".to_vec());
    assert_eq!(Solver::new().external(liar).solve(&queens(4)).unwrap(), None);
    let board = Record::new(queens(4));
    let control = Control::default().with_solver(liar);
    assert_eq!(Count::default().run(&board, &control).unwrap().found.count, 0);
    let mut native = Count::default();
    native.search.engine = Engine::Backtrack;
    assert!(matches!(native.run(&board, &control), Err(Error::Invalid(_))));
}

#[test]
fn a_cancelled_count_says_so() {
    let board = Record::new(queens(20));
    let mut control = Control::default();
    control.cancel.insert(Cancel::new()).cancel();
    assert_eq!(Count::default().run(&board, &control).unwrap().summary(&board), "at least 0 (cancelled)");
}

#[test]
fn waiting_off_the_clock_uses_up_no_time() {
    let solve = from_json::<Solve>(json!({"all": true, "timeout": 1, "engine": "sat"}));
    let control = Control::default();
    let mut wait = Some(Duration::from_millis(1100));
    let reply = solve.stream(&Record::new(queens(6)), &control, |_| {
        control.off_the_clock(|| wait.take().map(std::thread::sleep));
        ControlFlow::Continue(())
    });
    assert_eq!((reply.unwrap().status(), control.progress.found()), (Status::Solved, 4));
}

#[test]
fn minimizing_that_is_cut_short_keeps_a_proper_puzzle() {
    let record = &fixture("minimal-12")[0];
    let mut full = json!(record.puzzle);
    full["givens"] = json!(Solver::new().solve(&record.puzzle).unwrap());
    let full = from_json::<Record>(full);
    let mut minimize = Minimize::default();
    minimize.search.engine = Engine::Backtrack;
    // The limit grows until the job is cut short after it has begun to drop givens.
    let pared = (1..).find_map(|milliseconds| {
        minimize.search.timeout = Some(Duration::from_millis(2 * milliseconds));
        let found = minimize.run(&full, &Control::default()).ok()?.found;
        assert_eq!((found.status, found.code), (Status::Undecided, Some(Code::Undecided)));
        found.puzzle.filter(|pared| *pared != full)
    });
    assert_eq!(Solver::new().count(&pared.unwrap().puzzle).unwrap().count, 1);
}

#[test]
fn a_generator_that_runs_out_of_time_says_what_it_sought() {
    let generate: Generate = from_json(json!({"size": 9, "difficulty": "hard", "timeout": 0}));
    let error = generate.run(&Control::default()).unwrap().next().unwrap().unwrap_err().to_string();
    assert!(error.contains("before the first attempt was over; no hard 9×9 puzzle was found"), "{error}");
}

#[test]
fn a_header_may_repeat_a_word_but_not_change_it() {
    for words in ["size=3 size=2", "size=2 queens", "size=2 boxes=1x2 boxes=2x1", "size=2 parks=1 parks=0"] {
        let error = format!("skyscrapers {words}\n{}", ". . . .\n".repeat(4)).parse::<Puzzle>().unwrap_err();
        assert!(error.to_string().contains("contradicts the earlier"), "{words}: {error}");
    }
    assert_eq!(puzzle("queens size=1 size=1 queens\n."), queens(1));
}

#[test]
fn a_crash_on_windows_is_no_exit_code() {
    assert!(matches!(Ending::of_exit_code(0xc000_0005_u32.cast_signed()), Ending::Crashed(_)));
    assert_eq!([1, -1].map(Ending::of_exit_code), [Ending::Exited(1), Ending::Exited(-1)]);
}
