//! The two articles' backtrackers, and their trace.

use std::ops::ControlFlow::Continue;
use std::time::Duration;

use skyqueen::parts::Method;
use skyqueen::{End, Engine, Error, Record, Scene, Solver};

use crate::support::{TOWERS, fixture, puzzle, queens};

fn textbook() -> Solver {
    Solver::new().engine(Engine::Textbook)
}

fn trace(text: &str) -> String {
    let record = Record::new(puzzle(text));
    let mut lines = Vec::new();
    let listen = |scene: &Scene| {
        lines.push(scene.to_text(&record));
        Continue(())
    };
    textbook().narrate(&record.puzzle, listen, |_| Continue(())).unwrap();
    lines.join("\n")
}

#[test]
fn it_proves_the_graded_puzzles_unique() {
    for record in fixture("towers-graded").iter().filter(|record| record.puzzle.size() <= 6) {
        let outcome = textbook().count(&record.puzzle).unwrap();
        assert_eq!((outcome.count, outcome.end, outcome.method), (1, End::Complete, Method::Textbook));
    }
}

#[test]
fn it_makes_the_textbook_number_of_choices_for_eight_queens() {
    let outcome = textbook().count(&queens(8)).unwrap();
    assert_eq!((outcome.count, outcome.stats.nodes), (92, 2056));
}

#[test]
fn givens_that_break_a_rule_leave_no_solution() {
    for rest in [r#""givens":[[1,2],[1,2]]"#, r#""givens":[[1,2],[2,1]],"left":[1,0]"#] {
        assert_eq!(textbook().solve(&puzzle(&format!(r#"{{"kind":"skyscrapers","size":2,{rest}}}"#))).unwrap(), None);
    }
}

#[test]
fn what_is_beyond_the_articles_is_refused_by_name() {
    let cases = [
        (r#"{"kind":"skyscrapers","size":5,"parks":1}"#, "`parks=1`"),
        (r#"{"kind":"skyscrapers","size":4,"sums":true}"#, "`sums`"),
        (r#"{"kind":"skyscrapers","size":10}"#, "9×9"),
        ("queens:10000000", "32×32"),
    ];
    for (text, words) in cases {
        assert!(
            matches!(textbook().solve(&puzzle(text)), Err(Error::Refused(cause)) if cause.contains(words)),
            "{text}"
        );
    }
}

#[test]
fn it_obeys_the_time_limit() {
    let outcome = textbook().timeout(Duration::from_millis(10)).count(&queens(28)).unwrap();
    assert_eq!(outcome.end, End::TimedOut);
}

#[test]
fn the_trace_gives_the_options_the_board_and_the_reason_for_a_dead_end() {
    let cases = [
        ("queens:4", "# try a queen at row 1, column 1\n#     Q . . .\n"),
        ("queens:4", "dead end: row 3 has no safe cell\n#         r3c1 shares a column with the queen at r1c1\n"),
        (TOWERS, "# row 4 has the fewest candidates, 10\n#     1 5 4 3 2\n"),
        (TOWERS, ". | 1 5 4 3 2 | 4\n"),
        ("3:1/1//////////", "dead end: column 2 has no candidate left\n#       with 3 1 2, row 1 would have 3 twice"),
    ];
    for (text, words) in cases {
        assert!(trace(text).contains(words), "{words}");
    }
}

#[test]
fn the_native_engine_also_says_why_it_is_at_a_dead_end() {
    let dead_ends = |text: &str| {
        let mut told = Vec::new();
        let listen = |scene: &Scene| {
            told.extend(scene.text.strip_prefix("dead end: ").map(String::from));
            Continue(())
        };
        Solver::new().engine(Engine::Backtrack).narrate(&text.parse().unwrap(), listen, |_| Continue(())).unwrap();
        told
    };
    assert_eq!(dead_ends("queens:4")[0], "the next row has no safe cell");
    assert_eq!(dead_ends("3://////3/////,3h"), ["with all that follows from the choices, row 1 cannot be filled"]);
    let in_regions = "with a chosen or forced queen at r1c1, region C has no cell left to try";
    assert_eq!(dead_ends("ABBB BCBB DDDD DDDD"), [in_regions]);
}
