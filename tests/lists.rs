//! Checking the claim that these are all the solutions, or that there is none.

use crate::support::run;

const FIRST: &str = r#"[".Q..","...Q","Q...","..Q."]"#;
const SECOND: &str = r#"["..Q.","Q...","...Q",".Q.."]"#;

fn check(puzzle: &str, answer: &str) -> (i32, String) {
    let ran = run(&["check", puzzle, "-"], answer);
    (ran.code, ran.out + &ran.err)
}

#[test]
fn a_whole_list_is_correct_however_a_language_prints_it() {
    let json = format!("[{SECOND},{FIRST}]");
    let shapes = [
        json.replace('"', "'").replace(',', ", "),
        json.replace('"', ""),
        json.replace('"', "").replace(',', " "),
        json.replace(',', ",\r\n  "),
        format!("Output: {json}\ntook 3 ms"),
        format!("{FIRST}\n{SECOND}\n"),
        "[[0, 1], [1, 3], [2, 0], [3, 2]]\n[[0, 2], [1, 0], [2, 3], [3, 1]]\n".into(),
        "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)\n".into(),
        "Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2\n".into(),
        "[[1,3,0,2],[2,0,3,1]]".into(),
        "Solution 1\n.Q..\n...Q\nQ...\n..Q.\n\nSolution 2\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n".into(),
        json.replace('.', "'.' ").replace('Q', "'Q' ").replace(" \"", "]").replace('"', "["),
    ];
    for shape in shapes.iter().chain([&json]) {
        assert_eq!(
            check("queens:4", shape),
            (0, "correct: the list has every solution once, 2 in all\n".into()),
            "{shape}"
        );
    }
}

#[test]
fn a_wrong_list_is_told_what_is_wrong_with_it() {
    let all_of_six = run(&["solve", "queens:6", "--limit", "3", "--to", "leetcode"], "").out;
    let cases = [
        ("queens:6", all_of_six, 1, "the list lacks the solution [\""),
        ("queens:4", format!("[{FIRST},{SECOND},{FIRST}]"), 1, "board 3 repeats board 1"),
        ("queens:4", format!("[{FIRST},{}]", SECOND.replace(".Q..", "....")), 1, "in board 2, row 4 has no queen"),
        ("queens:4", format!("[{FIRST},{}]", SECOND.replace(".Q..", "Q...")), 1, "attack each other along a column"),
        ("queens:4", "[[0,1],[1,3]]\n[[2,0],[3,2]]".into(), 1, "in board 1, row 3 has no queen"),
        ("queens:4", "[]".into(), 1, "it overlooks the solution"),
        ("queens:4", format!("[{FIRST},{SECOND}"), 2, "cut short"),
        ("queens:4", format!("[{FIRST},{}]", SECOND.replace(".Q..", ".Q.")), 2, "column 55: expected a row of 4 cells"),
        ("queens:4", format!("[{FIRST},[],{SECOND}]"), 2, "does not have 4 rows"),
        ("queens:4", format!("[{FIRST},{SECOND}]").replace("],[", ","), 2, "does not have 4 rows"),
        ("queens:4", format!("[{FIRST},{SECOND}]\nAlso: QQQQ QQQQ QQQQ QQQQ"), 2, "this is a second board"),
        ("queens:4", format!("[{FIRST}]"), 0, "note: a list of one board is judged as one answer"),
    ];
    for (puzzle, answer, code, words) in cases {
        let (exit, said) = check(puzzle, &answer);
        assert!(exit == code && said.contains(words), "{answer}: {said}");
    }
}

#[test]
fn the_word_that_there_is_no_solution_is_checked() {
    let solvable = "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2";
    let unsolvable = "4 4 2 1 1 2 2 2 4 3 2 1 1 2 2 2";
    assert_eq!(check("queens:3", "[]\n").0, 0);
    assert_eq!(run(&["check", unsolvable, "Error", "--json"], "").json()["status"], "correct");
    let (code, said) = check(solvable, "Error\n");
    assert!(code == 1 && said.contains("overlooks the solution 1 2 3 4 / 2 3 4 1 / 3 4 1 2 / 4 1 2 3"), "{said}");
    assert_eq!(check(unsolvable, "Error\n\nNo solution found\n\0").0, 0);
    assert_eq!(check(unsolvable, "Terror\n").0, 2);
    assert!(run(&["check", unsolvable, "error.log"], "").err.contains("no such file"));
    assert_eq!(check("3:///////////", "1 2 3\n2 3 1\n3 1 2\nError").0, 2);
}
