//! Where a text can mean two puzzles, and nothing in it decides, it is an error that says how to choose.

use itertools::Itertools;
use skyqueen::jobs::{self, Check, Control, Count, Generate};
use skyqueen::parts::{Code, Remedy, SideOrder};
use skyqueen::{Format, Kind, Puzzle, ReadOptions, Reader, Record, Rules, Side, Skyscrapers, Solution, Solver};

use crate::support::{TOWERS, answered, fixture, generated, puzzle};

fn read(text: &str, options: ReadOptions) -> skyqueen::Result<Record> {
    Reader::new(text.as_bytes(), options).only()
}

/// The remedies of a text that is in doubt.
#[track_caller]
fn doubt(text: &str) -> Vec<Remedy> {
    let note = read(text, ReadOptions::default()).unwrap_err().to_note();
    assert_eq!(note.code, Code::Doubtful, "{}", note.text);
    note.remedies
}

fn as_four_lists(puzzle: &Skyscrapers, sides: &[Side]) -> String {
    let list = |&side: &Side| (0..puzzle.size()).map(|index| puzzle.clue(side, index).unwrap_or(0)).join(", ");
    sides.iter().map(|side| format!("[{}]", list(side))).join("\n")
}

fn rows(solution: Solution) -> Vec<Vec<u8>> {
    serde_json::from_value(serde_json::json!(solution)).unwrap()
}

#[test]
fn four_lists_in_any_order_are_solved_rightly_or_refused() {
    let mut read_in_the_usual_order = 0;
    for made in generated(Generate::default().size([5, 6]).no_givens(true).count(12).seed(1)) {
        let original = Skyscrapers::try_from(made.record.puzzle.clone()).unwrap();
        let solution = rows(made.solution.unwrap());
        let size = original.size();
        for sides in Side::ALL.into_iter().permutations(4) {
            let text = as_four_lists(&original, &sides);
            let order: SideOrder = sides.iter().join(",").parse().unwrap();
            assert_eq!(read(&text, ReadOptions::default().sides(order)).unwrap().puzzle, made.record.puzzle);
            let record = match read(&text, ReadOptions::default()) {
                Ok(record) => record,
                Err(error) => {
                    assert_eq!(error.code(), Code::Doubtful, "{text}: {error}");
                    continue;
                }
            };
            // Lists that start at the left or the right are the same lists as those of the mirror image.
            let is_mirrored = matches!(sides[0], Side::Left | Side::Right);
            let cell =
                |row: usize, column: usize| if is_mirrored { solution[column][row] } else { solution[row][column] };
            let expected = (0..size).map(|row| (0..size).map(|column| cell(row, column)).collect_vec()).collect_vec();
            let found = Solver::new().limit(2).solutions(&record.puzzle).unwrap();
            assert_eq!(found.into_iter().map(rows).collect_vec(), [expected], "{text}");
            read_in_the_usual_order += usize::from(sides == Side::ALL);
        }
    }
    assert!(read_in_the_usual_order >= 12, "{read_in_the_usual_order} of 24");
}

#[test]
fn one_list_keeps_its_order_if_that_gives_one_solution_and_names_a_rival() {
    let mut rivals = 0;
    for made in generated(Generate::default().size([4]).no_givens(true).count(60).seed(1)) {
        let text = Format::Rush01.write_puzzle(&made.record).unwrap();
        let record = read(&text, ReadOptions::default().kind(Kind::Skyscrapers)).unwrap();
        assert_eq!(record.puzzle, made.record.puzzle);
        let clockwise = read(&text, ReadOptions::default().format(Format::Codewars)).unwrap().puzzle;
        let others = Solver::new().limit(2).solutions(&clockwise).unwrap();
        let has_rival = others.len() == 1 && others.first() != made.solution.as_ref();
        assert_eq!(record.notes().iter().any(|note| note.code == Code::OtherReading), has_rival, "{text}");
        rivals += usize::from(has_rival);
    }
    assert!(rivals > 0);
}

#[test]
fn an_order_is_stated_once_and_in_full() {
    for order in ["top,left,bottom", "top,top,left,right", "top,left,bottom,up"] {
        assert!(order.parse::<SideOrder>().is_err(), "{order}");
    }
    let options: ReadOptions = serde_json::from_str(r#"{"sides": ["top", "left", "bottom", "right"]}"#).unwrap();
    let error = read("1 2 2 3 2 1 1 2 3 2 2 1", options.format(Format::Codewars)).unwrap_err();
    assert!(error.to_string().contains("takes no other order"), "{error}");
}

#[test]
fn words_that_turn_a_side_round_are_a_doubt() {
    let sides = |bottom| format!("top: 3 . 2 2 .\n{bottom}: . . . . 3\nleft: 2 . 2 . 2\nright: . . . 4 2");
    assert_eq!(puzzle(&sides("bottom (left to right)")), puzzle(TOWERS));
    assert_eq!(doubt(&sides("bottom (right to left)")), [Remedy::Format("rush01")]);
}

#[test]
fn a_rule_above_a_puzzle_is_obeyed_or_is_a_doubt() {
    let rules = |text: &str| Skyscrapers::try_from(puzzle(text)).unwrap().rules();
    assert_eq!(rules(&format!("Skyscrapers diagonals parks=1\n{TOWERS}")), Rules::default().diagonals(true).parks(1));
    let titled = format!("Monday's puzzle, with diagonals\n{TOWERS}");
    assert_eq!(doubt(&titled), [Remedy::Rule("diagonals"), Remedy::Format("towers")]);
    assert_eq!(read(&titled, ReadOptions::default().format(Format::Towers)).unwrap().puzzle, puzzle(TOWERS));
    assert!(read(&titled, ReadOptions::default().rules(Rules::default().diagonals(true))).is_ok());

    let batch = format!("Skyscrapers diagonals\n{TOWERS}\n{TOWERS}\n");
    let codes =
        Reader::new(batch.as_bytes(), ReadOptions::default()).map(|record| record.err().map(|error| error.code()));
    assert_eq!(codes.collect_vec(), [None, Some(Code::Doubtful)]);
}

#[test]
fn a_batch_with_a_board_on_each_line_keeps_its_kind() {
    let line = |record: &Record| {
        let regions: Vec<Vec<u8>> = serde_json::from_value(serde_json::json!(record)["regions"].take()).unwrap();
        regions.concat().iter().join(",")
    };
    let boards = fixture("regions");
    let read_all = |text: String| Reader::new(text.as_bytes(), ReadOptions::default()).collect_vec();
    for separator in ["\n", "\n\n"] {
        let read = read_all(boards.iter().map(line).join(separator)).into_iter().map(|record| record.unwrap().puzzle);
        assert_eq!(read.collect_vec(), boards.iter().map(|record| record.puzzle.clone()).collect_vec());
    }
    let six = line(&generated(crate::support::regions(6, None))[0].record);
    let kinds = |text| {
        read_all(text).iter().map(|record| record.as_ref().ok().map(|record| record.puzzle.kind())).collect_vec()
    };
    let with_a_slip = format!("6{}", &six[1..]);
    assert_eq!(kinds(format!("{six}\n{with_a_slip}\n{six}")), [Some(Kind::Queens), None, Some(Kind::Queens)]);
    let clues = "1 2 2 3 2 1 1 2 3 2 2 1";
    assert_eq!(kinds(format!("{clues}\n{clues}\n{six}")), [Some(Kind::Skyscrapers), Some(Kind::Skyscrapers), None]);
    assert!(doubt("0,0,1,1,0,0,1,1,2,2,3,1,2,3,3,3").contains(&Remedy::Kind("queens")));
}

#[test]
fn regions_in_pieces_break_no_rule() {
    let record = read("ABABAB\nCDCDCD\nEFEFEF\nABABAB\nCDCDCD\nEFEFEF", ReadOptions::default()).unwrap();
    assert_eq!((record.puzzle.size(), record.notes()), (6, &[][..]));
}

#[test]
fn marks_that_can_be_queens_or_free_cells_are_a_doubt() {
    for text in [".x..\n...x\nx...\n..x.", "xQxx\nxxxx\nxxxx\nxxxx"] {
        assert_eq!(doubt(text), [Remedy::Kind("queens")]);
        assert!(read(text, ReadOptions::default().kind(Kind::Queens)).is_ok());
    }
}

#[test]
fn an_error_names_its_own_line_and_cause() {
    for (text, words) in [
        ("top: 3 . 2\nbotom: . . .\nleft: 2 . 2\nright: . . .", "line 2, column 1: `botom` is not the name of a side"),
        ("  1..\n.....\n.….\n.....\n  ...", "line 3, column 2: `…` is one character"),
        ("AAAAB\nAAAAB\nAAABB\nAABBB\nAABBB", "regions"),
        ("1 1 1 1 2\n1 1 1 2 2\n1 1 3 3 2\n1 3 3 3 2\n3 3 3 2 2", "regions"),
        ("%PDF-1.7\n", "take a screenshot"),
        (r#"{"size":4,"top":[1,0,0,0],"placed":[[0,0]]}"#, "has no `placed`"),
    ] {
        let error = read(text, ReadOptions::default()).unwrap_err().to_string();
        assert!(error.contains(words) && !error.contains("any known format"), "{text}: {error}");
    }
}

#[test]
fn an_answer_that_can_mean_two_things_gets_no_verdict() {
    let checked = |text, answer| Check::default().run(&answered(&puzzle(text), answer), &Control::default());
    for (text, answer) in [
        (TOWERS, "[[0,4,2,3,1],[2,3,1,0,4],[1,0,4,2,3],[4,2,3,1,0],[3,1,0,4,2]]"),
        (TOWERS, "Here it is, column by column\n13254\n54132\n32541\n41325\n25413"),
        (TOWERS, "Zeile 2: 34215\nZeile 1: 15342\nZeile 3: 21534\nZeile 4: 53421\nZeile 5: 42153"),
        ("queens:4", "XX..\n...X\n....\n..X."),
        ("queens:4", "0 1\n1 3\n2 O"),
        ("queens:4", "b4\nd3\naa2"),
    ] {
        assert_eq!(checked(text, answer).unwrap_err().code(), Code::Doubtful, "{answer}");
    }
    let lacks_the_tallest = "[[1,0,3,4,2],[3,4,2,1,0],[2,1,0,3,4],[0,3,4,2,1],[4,2,1,0,3]]";
    assert_eq!(checked(TOWERS, lacks_the_tallest).unwrap().status(), jobs::Status::Partial);
}

#[test]
fn a_result_has_its_records_notes() {
    let record = read("1 2 2 3 2 1 1 2 3 2 2 1", ReadOptions::default()).unwrap();
    let reply = Count::default().run(&record, &Control::default()).unwrap();
    assert!(!record.notes().is_empty() && reply.notes == record.notes());
}

#[test]
fn each_other_reading_of_a_doubt_can_be_read() {
    let text = "0 0 2 4 0\n0 2 0 0 0\n3 0 1 0 0\n0 4 0 0 2";
    let readings = Reader::other_readings(text.as_bytes(), ReadOptions::default());
    let puzzles: Vec<Puzzle> = readings.iter().map(|reading| read(text, reading.options).unwrap().puzzle).collect();
    assert!(puzzles.len() > 1 && puzzles.iter().all_unique());
    assert!(readings.iter().any(|reading| reading.label == "Read as top, left, bottom, right"));
}

#[test]
fn a_batch_is_offered_the_readings_of_its_first_doubt() {
    let batch = "1 2 2 3 2 1 1 2 3 2 2 1\n2 2 1 3 2 3 2 1 1 3 2 2 2 2 1 3\n";
    let readings = Reader::other_readings(batch.as_bytes(), ReadOptions::default());
    assert!(readings.iter().any(|reading| reading.label == "Read as top, bottom, left, right"));
    assert!(readings.iter().all(|reading| Reader::new(batch.as_bytes(), reading.options).all(|each| each.is_ok())));
}

#[test]
fn a_text_that_needs_a_rule_is_offered_it() {
    let labels = |text: &str| {
        Reader::other_readings(text.as_bytes(), ReadOptions::default()).into_iter().map(|each| each.label).collect_vec()
    };
    assert_eq!(labels("top: 7 . . .\nbottom: . . . .\nleft: . . . .\nright: . . . 9"), ["With sums"]);
    assert_eq!(
        labels(". 2 . . . .\n. P . . . .\n. . . . . .\n2 . . . . .\n. . . . . .\n. . . . . ."),
        ["With 1 park", "With 2 parks"]
    );
    assert!(labels("no puzzle at all").is_empty());
}
