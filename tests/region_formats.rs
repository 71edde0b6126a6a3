//! The shapes that queens with regions come in.

use itertools::Itertools;
use skyqueen::jobs::{Control, Difftest, Examinee, Hint};
use skyqueen::parts::Remedy;
use skyqueen::{Answer, Cell, Format, Kind, Position, Puzzle, ReadOptions, Reader, Record, Solver};

use crate::support::{self, puzzle};

const ROWS: [&str; 6] = ["AAABBB", "ABBBCC", "ADDEEC", "FFDDEC", "FEEEEC", "FCCCCC"];
const JSON: &str = r#"{"kind":"queens","size":6,"regions":[[0,0,0,1,1,1],[0,1,1,1,2,2],[0,3,3,4,4,2],[5,5,3,3,4,2],[5,4,4,4,4,2],[5,2,2,2,2,2]]}"#;

/// The rows with these marks for A to F.
fn grid(marks: &str, between_cells: &str, between_rows: &str) -> String {
    let marks = marks.split(' ').collect_vec();
    ROWS.iter()
        .map(|row| row.bytes().map(|letter| marks[usize::from(letter - b'A')]).join(between_cells))
        .join(between_rows)
}

fn read(text: &str) -> Vec<Result<Puzzle, String>> {
    let records = Reader::new(text.as_bytes(), ReadOptions::default());
    records.map(|record| record.map(|record| record.puzzle).map_err(|error| error.to_string())).collect()
}

#[test]
fn each_shape_gives_the_same_board_alone_and_in_a_batch() {
    let letters = "A B C D E F";
    let numbers = "0 1 2 3 4 5";
    let quoted = r#""A" "B" "C" "D" "E" "F""#;
    let level = format!("colorRegions: [\n    [{}],\n  ],", grid(quoted, ", ", "],\n    ["));
    let colors = format!(r#""gridSize":6,"colorGrid":[{{"colors":[{}]}}]"#, grid(numbers, ",", r#"]},{"colors":["#));
    let shapes = [
        grid(letters, "", "\n"),
        grid(letters, " ", "\r\n"),
        grid(letters, ",", "\n"),
        grid(letters, "\t", "\n\n"),
        grid(letters, "", " "),
        grid(letters, ",", "\n").replace("\nF,E", "\n  \n,,,,,\nF,E"),
        grid("O P Q X o x", "", "\n"),
        grid(numbers, "", "\n"),
        grid(numbers, "", " "),
        grid("7 8 9 10 11 12", " ", "\n"),
        grid("⬛\u{fe0f} ⬜\u{fe0f} 🟥 🟦 🟧 🟨", "", "\n"),
        grid("⬛ ⬜ 🟥 🟦 🟧 🟨", " ", "\n"),
        format!("Puzzle\n{}", grid(letters, "", "\n")),
        format!("Queens #12\n\n{}", grid(numbers, " ", "\n")),
        format!("queens size=6\n{}", grid(letters, "", "\n")),
        format!("[[{}]]", grid(numbers, ", ", "],\n [")),
        format!("[[{}]]", grid(quoted, ",", "],[").replace('"', "'")),
        format!(r#"["{}"]"#, grid(letters, "", r#"", ""#)),
        level.clone(),
        format!(
            "import {{\n  red,\n}} from \"../colors\";\n\nconst level = {{\n  size: 6,\n  {level}\n  regionColors: {{\n    A: red,\n  }},\n}};\n\nexport default level;"
        ),
        format!("{{{colors}}}"),
        format!(r#"{{"data":[{{"queensGamePuzzle":{{{colors},"solution":[{{"row":0,"col":1}}]}}}}]}}"#),
        "https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou".into(),
        "starbattle/6/6/1/4ilbhgdnmhou".into(),
        puzzle(JSON).to_string(),
    ];
    for shape in shapes {
        assert_eq!(read(&shape), [Ok(puzzle(JSON))], "{shape}");
        let batch = read(&format!("{shape}\n\n{shape}\n\nqueens:4\n"));
        assert_eq!(batch, [JSON, JSON, "queens:4"].map(|text| Ok(puzzle(text))), "{shape}");
    }
    assert_eq!(
        read(&[grid(letters, "", "\n"), grid(letters, "", "\n")].join("\n")),
        [Ok(puzzle(JSON)), Ok(puzzle(JSON))]
    );
}

#[test]
fn any_board_reads_back_from_each_format_that_takes_it() {
    let boards =
        Difftest::default().seed(5).count(1500).max_size(32).cases(&Examinee::engines()).unwrap().map(Result::unwrap);
    let boards = boards.filter(|board| board.to_string().contains("regions")).collect_vec();
    for format in [Format::Text, Format::Json] {
        let written =
            boards.iter().filter_map(|board| Some((board, format.write_puzzle(&Record::new(board.clone())).ok()?)));
        assert!(written.inspect(|(board, text)| assert_eq!(&puzzle(text), *board, "{text}")).count() > 150);
    }
}

#[test]
fn a_slip_is_one_error_that_names_its_place() {
    let letters = grid("A B C D E F", "", "\n");
    let cases = [
        (
            letters.replace("FEEEEC", "FEEeEC"),
            "line 5, column 4: a board of size 6 needs 6 regions, and this one has 7; the likely slip is at row 5, column 4",
        ),
        (
            letters.replace('D', "F").replace("AAABBB", "AAABBF"),
            "has 5; the likely slip is at row 1, column 6, which is apart",
        ),
        (letters.replace("ADDEEC", "ADDEE"), "line 3, column 1: each row of this board needs 6 cells"),
        (letters.replace("ADDEEC", "ADDEE").replace('\n', " "), "column 15: each row of this board needs 6 cells"),
        (letters.replace("ADDEEC\n", ""), "needs 6 rows, and this one has 5"),
        (format!("{letters}\nFCCCCC"), "needs 6 rows, and this one has 7"),
        (letters.replace("ADDEEC", "AD.EEC"), "line 3, column 3: expected a letter"),
        (grid("0 1 2 3 4 5", " ", "\n").replace("5 4 4", "5 9 4"), "line 5, column 3"),
        (JSON.replace("[5,4,4,4,4,2]", "[5,4,6,4,4,2]"), "row 5, column 3 is in region 6"),
        (JSON.replace('3', "4"), "needs 6 regions, and this one has 5"),
        (JSON.replace("]]}", &format!(r#"]],"entries":[[{}]]}}"#, grid("0 1 -1 2 0 0", ",", "],["))), "1 for a queen"),
        ("queens size=33 regions".into(), "over the limit of 32"),
        ("https://puzz.link/p?starbattle/6/6/2/4ilbhgdnmhou".into(), "Star Battle with 2 stars"),
        ("https://puzz.link/p?starbattle/6/6/1/4ilbhgdn".into(), "ends before the last border"),
    ];
    for (text, words) in cases {
        assert!(matches!(&read(&text)[..], [Err(error)] if error.contains(words)), "{text}: {:?}", read(&text));
    }
}

#[test]
fn what_may_be_something_else_is_regions_only_when_that_is_said() {
    let latin = "1 2 3 4 5\n2 3 4 5 1\n3 4 5 1 2\n4 5 1 2 3\n5 1 2 3 4";
    let frame_with_a_slip = "0 1 2 0 0 0\n3 0 0 0 0 4\n0 0 0 0 0 0\n0 0 0 0 0 5\n0 0 0 0 0 0\n0 0 0 0 0 0";
    let clues = "4 3 2 1\n1 2 2 2\n4 3 2 1\n1 2 2 2";
    let mut queens = ReadOptions::default();
    queens.kind = Some(Kind::Queens);
    for text in [latin, frame_with_a_slip, clues, "1 2 2 3\n0 0 0 0\n0 0 0 0\n0 0 0 0"] {
        assert!(read(text).iter().flatten().all(|puzzle| puzzle.kind() == Kind::Skyscrapers), "{text}");
        assert!(Reader::new(text.as_bytes(), queens).only().unwrap().puzzle.to_string().contains("regions"));
    }
    let givens = "1 0 0 0 0\n0 0 0 2 0\n0 0 0 0 0\n0 3 0 0 0\n0 0 0 0 4";
    let mut five = ReadOptions::default();
    five.size = Some(5);
    assert_eq!(Reader::new(givens.as_bytes(), five).only().unwrap().puzzle.kind(), Kind::Skyscrapers);
    assert!(read(givens)[0].is_err());
    let four = Reader::new("0 0 1 1\n0 0 1 1\n2 2 3 1\n2 3 3 3".as_bytes(), ReadOptions::default()).only().unwrap();
    assert!(four.puzzle.kind() == Kind::Queens && four.notes()[0].remedies == [Remedy::Kind("skyscrapers")]);
    assert_eq!(puzzle("queens size=2 regions\n0 1\n0 0").to_string().lines().count(), 6);
}

#[test]
fn an_answer_may_be_a_drawing_or_a_board_with_crosses() {
    let record = Record::new(puzzle(JSON));
    let solution = Solver::new().solve(&record.puzzle).unwrap().unwrap();
    let drawn = Format::Text.write_solution(&record, &solution).unwrap();
    assert_eq!(Answer::read(drawn.as_bytes(), &record.puzzle).unwrap(), solution.into());
    assert!(Answer::read(drawn.replacen("A ", "B ", 1).as_bytes(), &record.puzzle).is_err());

    let Answer::Skyscrapers(marks) =
        Answer::read(format!("xQ....{}", "\n......".repeat(5)).as_bytes(), &record.puzzle).unwrap()
    else {
        panic!()
    };
    assert_eq!(marks.filled().collect_vec(), [(Position::new(0, 0), Cell::CROSS), (Position::new(0, 1), Cell::QUEEN)]);
}

#[test]
fn a_hint_uses_the_users_own_names_for_the_regions() {
    for (marks, words) in [("R S T U V W", "region U"), ("🟥 🟧 🟨 🟩 🟦 🟪", "the green region")] {
        let record = Record::new(puzzle(&grid(marks, "", "\n")));
        assert!(Hint::default().run(&record, &Control::default()).unwrap().to_text(&record).contains(words));
    }
}

#[test]
fn colour_adds_to_a_drawing_and_changes_nothing_in_it() {
    let mut record = Record::new(puzzle(JSON));
    let plain = Format::Text.write_puzzle(&record).unwrap();
    record.in_colour = true;
    let coloured = Format::Text.write_puzzle(&record).unwrap();
    let (codes, pieces): (Vec<_>, String) =
        coloured.split('\x1b').skip(1).map(|piece| piece.split_once('m').unwrap()).unzip();
    assert!(plain.ends_with(&pieces) && codes.iter().unique().count() == 7);
}

#[test]
fn a_puzzle_in_numbers_is_regions_whether_they_count_from_0_or_from_1() {
    for (record, first) in itertools::iproduct!(support::fixture("regions"), 0..2) {
        let rows: Vec<Vec<usize>> =
            serde_json::from_value(serde_json::to_value(&record.puzzle).unwrap()["regions"].take()).unwrap();
        let text = rows.iter().map(|row| row.iter().map(|region| region + first).join(" ")).join("\n");
        assert_eq!(read(&text), [Ok(record.puzzle)], "{text}");
    }
}

#[test]
fn a_square_over_the_size_limit_is_an_error() {
    // With a 0 in each corner it might be a frame, so its regions are looked at closely.
    let mark = |row, column| if row % 39 == 0 || column == 0 { 0 } else { row + usize::from(row == 38 && column > 20) };
    let text = (0..40).map(|row| (0..40).map(|column| mark(row, column)).join(" ")).join("\n");
    assert!(read(&text)[0].is_err());
}
