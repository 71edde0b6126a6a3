//! An answer is read in any shape that a person writes or `solve` prints.

use skyqueen::{Answer, Position, Puzzle, Record};

use crate::support::{notes, run};

/// Its one solution has the rows 1 2 3, 3 1 2 and 2 3 1.
const PUZZLE: &str = "3:/2/1/2///3/////2";

fn read(text: &str, puzzle: &str) -> skyqueen::Result<Answer> {
    Answer::read(text.as_bytes(), &puzzle.parse().unwrap())
}

/// The cells row by row, with 0 for a blank.
fn cells(text: &str, puzzle: &str) -> Vec<i16> {
    match read(text, puzzle) {
        Ok(Answer::Skyscrapers(grid)) => grid.rows().flatten().map(|cell| cell.number()).collect(),
        other => panic!("{text} gave {other:?}"),
    }
}

#[test]
fn a_full_grid_in_any_shape() {
    for text in [
        "1 2 3\n3 1 2\n2 3 1\n",
        "123\n312\n231",
        "1 2 3 3 1 2 2 3 1",
        "\u{feff}My answer\r\n\r\n1,2,3\r\n3,1,2\r\n2,3,1\r\n",
        "[1] 2 3\n3 1 2\n2 3 1",
        "+-------+\n| 1 2 3 |\n| 3 1 2 |\n| 2 3 1 |\n+-------+",
        "[[1,2,3],[3,1,2],[2,3,1]]",
        "My answer\n```json\n[[1,2,3],\n [3,1,2],\n [2,3,1]]\n```",
        ". . 2 1 .\n3 1 2 3 .\n. 3 1 2 .\n. 2 3 1 2\n. 2 . . .",
    ] {
        assert_eq!(cells(text, PUZZLE), [1, 2, 3, 3, 1, 2, 2, 3, 1], "{text}");
    }
}

#[test]
fn a_partial_grid_in_any_shape() {
    for text in [
        ". 2 .\n3 . .\n. . .",
        "020\n300\n000",
        ",2,\n3,,\n,,",
        "\t2\t\n3\t\t\n\t\t\n",
        "[[0,2,null],[3,0,0],[0,0,0]]",
        ". . 2 1 .\n3 . 2 . .\n. 3 . . .\n. . . . 2\n. 2 . . .",
        "3:/2/1/2///3/////2,a2a3e",
        r#"{"kind":"skyscrapers","size":3,"givens":[[0,2,0],[0,0,0],[0,0,0]],"entries":[[0,0,0],[3,0,0],[0,0,0]]}"#,
    ] {
        assert_eq!(cells(text, PUZZLE), [0, 2, 0, 3, 0, 0, 0, 0, 0], "{text}");
    }
}

#[test]
fn a_park_is_p_or_minus_one() {
    for text in ["P 1\n1 .", "-1 1\n1 0", "[[-1,1],[1,0]]"] {
        assert_eq!(cells(text, r#"{"kind":"skyscrapers","size":2,"parks":1}"#), [-1, 1, 1, 0], "{text}");
    }
}

#[test]
fn queens_in_any_shape() {
    let queens = [(0, 1), (1, 3), (2, 0), (3, 2)].map(|(row, column)| Position::new(row, column));
    for (text, count) in [
        ("[1,3,0,2]", 4),
        ("columns: 2 4 1 3", 4),
        (".Q..\n...Q\nQ...\n..Q.", 4),
        (r#"[[".Q..","...Q","Q...","..Q."]]"#, 4),
        ("[1,3,null,null]", 2),
        (". Q . .\n. . . Q\nx . . .\n. . . .", 2),
    ] {
        assert_eq!(read(text, "queens:4").unwrap(), Answer::Queens(queens[..count].to_vec()), "{text}");
    }
}

#[test]
fn a_drawing_with_marked_cells_reads_back() {
    for (puzzle, text) in [(PUZZLE, "2 1 .\n3 . .\n. . 1"), ("queens:4", "[0,3,null,2]")] {
        let answer = read(text, puzzle).unwrap();
        let checked = run(&["check", puzzle, text], "").out;
        let drawing = checked.split("\n\n").nth(1).unwrap();
        assert!(drawing.contains('['), "{drawing}");
        assert_eq!(read(drawing, puzzle).unwrap(), answer, "{drawing}");
    }
}

#[test]
fn what_is_no_answer_to_this_puzzle_is_refused() {
    for (puzzle, text, cause) in [
        (PUZZLE, "", "exactly one answer"),
        (PUZZLE, "1 2 3\n3 1 2", "needs 3 rows, and this one has 2"),
        (PUZZLE, "1 2 3\n3 1\n2 3 1", "line 2, column 1: each row of the answer needs 3 cells"),
        (PUZZLE, "1 2 3\n3 1 2\n2 4 1", "line 3, column 3: height 4"),
        (PUZZLE, "3:1///////////,a2a3e", "for another puzzle"),
        (PUZZLE, "skyscrapers size=1\n. 1 .\n1 1 1\n. 1 .", "expected size 3"),
        ("queens:4", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>", "an SVG picture cannot be read"),
        ("queens:4", "1 3 . 2", "from 0 or from 1"),
        ("queens:4", "[1,3,0,4]", "column 8"),
        ("queens:4", r#"[".Z..","...Q","Q...","..Q."]"#, "found `Z`"),
        ("queens:4", "columns: 2 4 1 3\ncolumns: 3 1 4 2", "exactly one"),
        ("queens:4", r#"{"solutions":[[1,3,0,2],[2,0,3,1]]}"#, "exactly one"),
    ] {
        let error = read(text, puzzle).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn check_accepts_whatever_solve_prints() {
    let classic = ["text", "json", "towers", "puzzlink", "rush01", "codewars"];
    let with_rules =
        r#"{"id":"a [b]","kind":"skyscrapers","size":4,"parks":1,"boxes":[2,2],"sums":true,"top":[6,0,0,0]}"#;
    let queens = ["text", "json", "leetcode"];
    for (puzzle, formats) in [
        (PUZZLE, &classic[..]),
        ("1:///", &classic),
        (r#"{"kind":"skyscrapers","size":11}"#, &classic),
        (with_rules, &["text", "json", "rush01", "codewars"]),
        ("queens:1", &queens),
        ("n = 6\nblocks = [[1,2]]", &queens),
        ("queens:150", &queens),
    ] {
        for format in formats {
            let solved = run(&["solve", puzzle, "--engine", "backtrack", "--to", format], "");
            let judged = run(&["check", puzzle, "-"], &solved.out);
            assert!(judged.code == 0 && judged.out.contains("correct: "), "{puzzle} as {format}");
        }
    }
}

#[test]
fn what_was_assumed_of_a_queens_answer_is_noted() {
    let record = Record::new("queens:4".parse::<Puzzle>().unwrap());
    let solution = read("[1,3,0,2]", "queens:4").unwrap();
    let played = |text: &str| record.clone().with_entries(text.as_bytes()).unwrap();
    for (text, note) in [(".X..\n...X\nX...\n..X.", "read as a queen"), ("2 4 1 3", "counted from 1")] {
        assert_eq!(read(text, "queens:4").unwrap(), solution, "{text}");
        assert!(notes(&played(text))[0].contains(note), "{text}");
    }
    let regions = Record::new("AABB AABB CCDB CDDD".parse::<Puzzle>().unwrap());
    let crossed = regions.with_entries("XX..\n....\n....\n....".as_bytes()).unwrap();
    assert!(notes(&crossed)[0].contains("crossed-out"));
    assert!(notes(&played("[1,3,0,2]\nfound in 17 steps"))[0].contains("passed over"));
}

#[test]
fn an_answer_may_be_the_argument_itself() {
    for answer in ["b4 d3 a2 c1", "2 4 1 3", "[1,3,0,2]"] {
        assert_eq!(run(&["check", "queens:4", answer], "").code, 0);
    }
}
