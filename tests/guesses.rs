//! What the reader says of its guesses, and how sense decides between them.

use serde_json::{Value, json};

use crate::support::{TOWERS, run};

const REGIONS: &str = "1 1 1 1 2 3\n4 1 1 2 2 2\n4 4 1 2 2 2\n4 4 2 2 5 5\n4 4 6 6 5 5\n4 4 4 5 5 5\n";

#[test]
fn a_guess_without_a_solution_says_what_it_was() {
    // Top, left, right, bottom.
    let ran = run(&["solve"], "[2,1,3,3,2]\n[2,4,3,1,3]\n[2,1,2,4,2]\n[2,2,3,1,3]");
    assert_eq!(ran.code, 1);
    assert!(
        ran.err.contains("taken for Skyscrapers of size 5×5") && ran.err.contains("top, left, right, bottom"),
        "{}",
        ran.err
    );
    assert!(!run(&["solve", "3:1/1//////////"], "").err.contains("taken for"));
}

#[test]
fn nonsense_is_never_taken_in_silence_and_a_typo_is_still_read() {
    let frame =
        |rows: [&str; 4]| format!(". 1 . . . .\n{}. . . . . .", rows.map(|row| format!(". {row} .\n")).concat());
    let nonsense = run(&["convert"], &frame(["1 1 2 2", "1 1 2 2", "3 3 . .", "3 3 . ."]));
    assert!(nonsense.code == 0 && nonsense.err.contains("breaks the rules all over"), "{}", nonsense.err);
    let typos = run(&["convert"], &frame(["4 4 . .", ". 4 . .", ". . 1 1", ". . . 1"]));
    assert_eq!((typos.code, typos.err.as_str()), (0, ""));
}

#[test]
fn words_and_numbers_above_regions_are_used_or_named() {
    for (above, code, says) in [
        ("6 6 1", 0, ""),
        ("Puzzle 12, 6x6", 0, ""),
        ("137", 0, "`137` was passed over"),
        ("time: 95", 0, "`time: 95` was taken for a title"),
        ("6 2", 2, "Star Battle with 2 stars"),
        ("stars = 2;", 2, "Star Battle with 2 stars"),
        ("A two-star puzzle", 2, "Star Battle with two stars"),
    ] {
        let ran = run(&["convert"], &format!("{above}\n{REGIONS}"));
        assert!(
            ran.code == code && ran.err.contains(says) && ran.err.is_empty() == says.is_empty(),
            "{above}: {}",
            ran.err
        );
        assert_eq!(ran.out.starts_with("queens size=6 regions"), code == 0, "{above}");
    }
}

#[test]
fn an_unknown_file_gets_one_refusal_that_shows_both_puzzles() {
    let table = "120 340 560 780 900 110\n".repeat(6);
    for text in [&table, "[255, 128, 64, 200, 100, 90, 80, 70]", "name,score\nann,3\nbob,4\n"] {
        let ran = run(&["convert", "--json"], text);
        let error = ran.json()["error"].to_string();
        assert!(error.contains("type Skyscrapers") && error.contains("a letter for each region"), "{error}");
    }
}

fn batch(answers: &[Value]) -> String {
    let puzzle: Value = run(&["convert", TOWERS, "--json"], "").json();
    let record = |(id, answer)| {
        let mut record = puzzle.clone();
        record["id"] = json!(id);
        record["answer"] = Value::clone(answer);
        format!("{record}\n")
    };
    answers.iter().enumerate().map(record).collect()
}

#[test]
fn each_record_of_a_batch_is_judged_by_its_own_answer() {
    let batch = batch(&[
        json!([[1, 5, 3, 4, 2], [3, 4, 2, 1, 5], [2, 1, 5, 3, 4], [5, 3, 4, 2, 1], [4, 2, 1, 5, 3]]),
        json!("Row 2: 3 4 2 1 5\nRow 1: 1 5 3 4 2\nRow 3: 2 1 5 3 4\nRow 4: 5 3 4 2 1\nRow 5: 4 2 1 5 3"),
        json!("1..../...../...../...../....."),
        json!("I give up"),
        json!("51342/34215/21534/53421/42153"),
        json!(null),
    ]);
    let statuses = |command| {
        let ran = run(&[command, "--json"], &batch);
        assert_eq!(ran.code, 2);
        ran.lines()
            .iter()
            .map(|line| format!("{}:{} ", line["id"], line["status"].as_str().unwrap()))
            .collect::<String>()
    };
    assert_eq!(statuses("check"), "0:correct 1:correct 2:partial 3:invalid 4:wrong 5:invalid ");
    assert_eq!(statuses("hint"), "0:correct 1:correct 2:explained 3:invalid 4:wrong 5:invalid ");
    assert!(run(&["check"], &batch).out.starts_with("0: correct: this answer solves the puzzle\n1: correct"));
}

#[test]
fn a_note_names_its_file_and_its_place_there() {
    let folder = tempfile::tempdir().unwrap();
    let clues = "1 2 2 3 2 1 1 2 3 2 2 1\n";
    std::fs::write(folder.path().join("a.txt"), clues.repeat(3)).unwrap();
    std::fs::write(folder.path().join("b.txt"), format!("queens:4\n{clues}")).unwrap();
    let ran = crate::support::run_in(folder.path(), &["count", "a.txt", "b.txt", "--json"], "");
    let places: Vec<_> = ran.err.lines().map(|line| line.split(": the clues were read").next().unwrap()).collect();
    assert_eq!(places, ["note: a.txt", "note: b.txt, puzzle 2"]);
    let noted: Vec<_> = ran.lines().iter().map(|line| line["notes"][0]["code"] == "assumed").collect();
    assert_eq!(noted, [true, true, true, false, true]);
}
