//! Families of queens boards, and folders of formulas.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use itertools::Itertools;
use serde_json::{Value, json};
use skyqueen::jobs::{Control, Generate};
use skyqueen::{Error, Kind, Position, Queens};

use crate::support::{self, run, run_in, shell};

fn restricted(size: usize, placed: usize, blocked: usize) -> Generate {
    Generate::default().kind(Kind::Queens).size([size]).placed(placed).blocked(blocked)
}

fn boards(request: Generate) -> Vec<Queens> {
    support::generated(request).into_iter().map(|made| made.record.puzzle.try_into().unwrap()).collect()
}

#[test]
fn a_random_board_has_what_was_asked_for() {
    for (size, placed, blocked) in
        [(1, 1, 0), (2, 1, 3), (4, 4, 0), (6, 6, 5), (30, 12, 200), (500, 500, 0), (9, 0, 81)]
    {
        for board in boards(restricted(size, placed, blocked).seed(1).count(10)) {
            assert_eq!((board.placed().count(), board.blocked().count()), (placed, blocked));
            let is_attack = |[one, other]: [Position; 2]| {
                let down = one.row.abs_diff(other.row);
                let across = one.column.abs_diff(other.column);
                down == 0 || across == 0 || down == across
            };
            assert!(!board.placed().collect_vec().into_iter().array_combinations().any(is_attack));
        }
    }
}

#[test]
fn a_board_depends_on_its_seed_and_index_and_every_cell_gets_its_turn() {
    let boards = |seed| boards(restricted(5, 1, 1).seed(seed).count(400));
    assert!(boards(1) == boards(1) && boards(1) != boards(2));
    assert_eq!(boards(1).iter().flat_map(|board| board.placed()).unique().count(), 25);
    assert_eq!(boards(1).iter().flat_map(|board| board.blocked()).unique().count(), 25);
}

#[test]
fn a_board_that_cannot_be_is_an_error() {
    let first = restricted(3, 3, 0).run(&Control::default()).unwrap().next().unwrap();
    assert!(matches!(first, Err(Error::Undecided(_))));
    let queens = "--kind queens --size";
    for options in [
        format!("{queens} 8"),
        format!("{queens} 8 --placed 9"),
        format!("{queens} 8 --placed 1 --blocked 64"),
        format!("{queens} 5001 --placed 1"),
        format!("{queens} 8 --placed 1 --sums"),
        format!("{queens} 8 --placed 1 --to towers"),
        "--size 8 --placed 1".into(),
    ] {
        let ran = shell(&format!("skyqueen generate {options}"), support::root());
        assert!(ran.code == 2 && ran.out.is_empty(), "{options}");
    }
}

#[test]
fn a_folder_has_a_formula_for_each_good_record_whatever_its_id() {
    let ids = [
        json!("../../up"),
        json!("/etc/x"),
        json!("same"),
        json!("same"),
        json!("a\nb\\c\0"),
        json!("é".repeat(999)),
        json!(7),
    ];
    let batch = ids.iter().map(|id| json!({"id": id, "kind": "queens", "size": 4}).to_string()).join("\n")
        + "\nqueens:0\nqueens:5";
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), &["encode", "--folder", "out"], &batch);
    assert!(ran.code == 2 && ran.err.contains("line 8"), "{}", ran.err);

    let out = folder.path().join("out");
    let read = |name: &str| std::fs::read_to_string(out.join(name)).unwrap();
    let index: Vec<Value> = read("index.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(index.iter().map(|entry| entry["id"].clone()).collect_vec(), [&ids[..], &[Value::Null]].concat());
    assert_eq!((&index[0]["file"], &index[7]["file"]), (&json!("000001-______up.cnf"), &json!("000009.cnf")));
    for entry in &index {
        assert!(
            read(entry["file"].as_str().unwrap())
                .contains(&format!("\np cnf {} {}\n", entry["variables"], entry["clauses"]))
        );
    }
    assert_eq!((folder.path().read_dir().unwrap().count(), out.read_dir().unwrap().count()), (1, 9));

    assert!(
        run_in(folder.path(), &["encode", "queens:4", "--folder", "out"], "").err.contains("nothing is overwritten")
    );
    assert_eq!(run_in(folder.path(), &["encode", "queens:0", "--folder", "none"], "").code, 2);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert!(run(&["encode", "queens:4", "queens:5"], "").err.contains("--folder takes a batch"));
}

#[test]
fn a_projection_names_the_cell_variables_and_changes_no_clause() {
    let [plain, projected] = [&[][..], &["--project"]]
        .map(|more| run(&[&["encode", "queens:9", "--at-most-one", "product"], more].concat(), "").out);
    let added = projected.lines().filter(|line| !plain.lines().contains(line)).collect_vec();
    assert_eq!(added, ["c t pmc", &format!("c p show {} 0", (1..=81).join(" "))]);
    assert_eq!(projected.lines().count(), plain.lines().count() + 2);
}

#[test]
#[ignore = "needs picosat, cadical, minisat, clasp and z3"]
fn picosat_counts_a_generated_folder_as_we_do() {
    let folder = tempfile::tempdir().unwrap();
    let out = |line: &str| shell(line, folder.path()).out;
    out("skyqueen generate --kind queens --size 9 --placed 1 --blocked 15 --count 25 --seed 1 --json > family");
    out(
        "skyqueen generate --size 5 --count 5 --seed 1 --json >> family; skyqueen encode family --project --folder cnf",
    );
    let ours = shell("skyqueen count family --json", folder.path())
        .lines()
        .iter()
        .map(|line| line["count"].to_string())
        .collect_vec();
    let theirs = out("for file in cnf/*.cnf; do picosat --all -n $file | sed -n 's/^s SOLUTIONS //p'; done");
    assert_eq!(theirs.lines().collect_vec(), ours);
    assert!(ours.len() == 30 && ours.iter().unique().count() > 3);
    for solver in ["cadical --strict", "minisat", "clasp", "z3"] {
        assert!(
            out(&format!("{solver} cnf/000030*.cnf"))
                .lines()
                .any(|line| line.ends_with("SATISFIABLE") && !line.contains("UN")),
            "{solver}"
        );
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_skyqueen"));
    let mut child = command.args(["count", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (size, count) in [(5, 10), (6, 4), (8, 92)] {
        writeln!(questions, r#"{{"kind": "queens", "size": {size}}}"#).unwrap();
        let answer: serde_json::Value = answers.next().unwrap().unwrap().parse().unwrap();
        assert_eq!(answer["count"], count);
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}
