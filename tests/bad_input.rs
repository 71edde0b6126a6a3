//! Bad input gets an error that says where and why, and never stops the rest of a batch.

use std::io::{self, BufReader, Read};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use skyqueen::parts::ParseError;
use skyqueen::{Answer, Error, Format, Puzzle, ReadOptions, Reader, Record};

use crate::support::{Ran, feed, run};

const FRAME: &str = ". 1 2 .\n1 . . 2\n2 . . .\n. . 1 .\n";

fn read_all(bytes: &[u8]) -> Vec<Result<Record, Error>> {
    Reader::new(bytes, ReadOptions::default()).collect()
}

/// The one error that the text gives.
#[track_caller]
fn fault(text: &str) -> ParseError {
    match &read_all(text.as_bytes())[..] {
        [Err(Error::Parse(fault))] => fault.clone(),
        other => panic!("{text:.200} gave {other:?}"),
    }
}

fn is_inert(text: &str) -> bool {
    !text.contains(|character: char| character.is_control() || character == '\u{202e}')
}

#[test]
fn an_error_points_at_the_offending_text() {
    for (text, line, column, cause) in [
        ("\n. 1 2 .\n1 . z 2\n2 . . .\n. . 1 .", 3, 5, "found `z`"),
        (". 1 2 .\r\n1 . . 9\r\n2 . . .\r\n. . 1 .", 2, 7, "clue 9 is above the size"),
        (". 1 2 .\n1 P . 2\n2 . . .\n. . 1 .", 2, 3, "a park needs the `parks` rule"),
        (",1,2,\n1,,,2\n,,,n/a\n,,1,", 3, 4, "found `n/a`"),
        ("Monday;;;\n;;;\n;1;2;\n1;;;2\n;;;#DIV/0!\n;;1;", 5, 4, "found `#DIV/0!`"),
        (",1,2,,\n1,,,,2\n,,1,,", 1, 1, "3 rows of 5 cells"),
        (",,,,3\n3\n,2,2", 2, 2, "fewer cells than the widest, 5"),
        (",1,2,\n1,,,2 ish\n,,,\n,,1,", 2, 5, "found `2 ish`"),
        ("skyscrapers size=2 prks=1", 1, 20, "expected size=N"),
        ("Q . .\n. .\n. . .", 2, 1, "this row has 2"),
        ("{\"kind\":\"queens\",\n \"size\":4, \"sum\":true}", 2, 12, "`sum` is not known"),
        (r#"{"id":"é","kind":"queens","size":0}"#, 1, 34, "at least 1"),
        ("2:1/x//////", 1, 5, "found `x`"),
        ("5dh#123", 1, 4, "random seed"),
        ("https://puzz.link/p?skyscrapers/4/5/", 1, 33, "needs a square"),
        ("https://puzz.link/p?nurikabe/4/4/", 1, 21, "not Skyscrapers"),
        ("1 2 2 1 1", 1, 10, "this one has 5"),
        ("top,2,,1,3\nbottom,,2,3,1\nleft,3,1,,2\nright,2,2,,1", 1, 6, "a clue is missing"),
        ("[[,2,1,3],[,2,3,1],[,3,1,2],[,2,2,1]]", 1, 3, "a clue is missing"),
        ("3\n. 2 .\n. . .\n. . 1", 1, 1, "the size or a clue"),
        ("top: 2 0 1 left: 3 1 0 right: 2 2 0", 1, 36, "the bottom clues are missing"),
        ("[]", 1, 3, "this one has 0"),
        ("[[1,1,1,1],[1,1,1,1]]", 1, 13, "one flat list"),
        ("n = 4\nblocks = [[0,1]]", 2, 12, "from 1"),
        ("n = 4\ninit = [[0,1]  \n", 2, 14, "expected `[`"),
        ("[[[[", 1, 1, "not a puzzle"),
    ] {
        let found = fault(text);
        assert_eq!((found.line, found.column), (line, column), "{text}: {found}");
        assert!(found.cause.contains(cause), "{text}: {found}");
        assert_eq!(found.excerpt, text.lines().nth(line - 1).unwrap().trim_end());
    }
}

#[test]
fn a_bad_record_harms_no_other() {
    let json = r#"{"kind":"queens","size":4}"#;
    for (good, bad) in [
        (json, r#"{"kind":"queens","size":"#),
        (json, r#"{"kind":"que"#),
        ("queens:6", r#"{"kind":"queens","size":5"#),
        (json, "oops"),
        ("2:1///////", "2:1//"),
        ("1 2 2 1 1 2 2 1", "1 2 x 1 1 2 2 1"),
        ("[1,2,2,1,1,2,2,1]", "[1,2,2"),
        (FRAME, ". 1 2 .\n1 . z 2\n2 . . .\n. . 1 .\n"),
        ("Q . .\n. . .\n. . .\n", "Q . .\n. .\n. . .\n"),
        ("queens size=1\nQ", "queens size=2\nQ"),
        ("n = 4", "n = 4\ninit = [[9,9]]"),
    ] {
        let records = read_all([good, bad, good].join("\n").as_bytes());
        let puzzles: Vec<_> = records.into_iter().map(|record| record.ok().map(|record| record.puzzle)).collect();
        let expected = Some(good.parse::<Puzzle>().unwrap());
        assert_eq!(puzzles, [expected.clone(), None, expected], "{bad}");
    }
}

#[test]
fn a_file_that_is_no_puzzle_gets_one_error_with_an_example() {
    for text in [
        include_str!("../LICENSE"),
        include_str!("../Cargo.toml"),
        include_str!("../src/lib.rs"),
        include_str!("reported/sides-other-letters.txt"),
        include_str!("reported/other-keys.json"),
        include_str!("reported/essence-skyscrapers.param"),
        "{'rows': [2, 0, 3], 'columns': [1, 0, 0]}",
        "name,age,score\nann,31,4.5\nbob,22,3.1\n",
    ] {
        let cause = fault(text).cause;
        let example = cause.split('`').find(|quoted| quoted.starts_with("top:"));
        assert_eq!(example.unwrap_or_else(|| panic!("{cause}")).parse::<Puzzle>().unwrap().size(), 3);
    }
}

#[test]
fn a_refusal_names_its_limit() {
    for (text, limit) in [
        ("queens:99999999999".into(), "limit of 10000000"),
        ("queens:99999999999999999999999".into(), "over every limit"),
        (r#"{"kind":"skyscrapers","size":1000000000}"#.into(), "limit of 32"),
        (r#"{"kind":"queens","size":1000000000}"#.into(), "limit of 10000000"),
        (r#"{"kind":"queens","size":5001,"placed":[[0,0]]}"#.into(), "limit of 5000"),
        ("n = 9000000\ndiags = [[8999999,1]]".into(), "limit of 5000"),
        ("skyscrapers size=1000000000".into(), "limit of 32"),
        ("1000000000:1/2".into(), "limit of 32"),
        ("https://puzz.link/p?skyscrapers/33/33/".into(), "limit of 32"),
        ("pzprv3/skyscrapers/99999/99999/".into(), "limit of 32"),
        ("1 ".repeat(132), "limit of 32"),
        (format!("{{\"meta\":{}", "[".repeat(100_000)), "limit of 64 levels"),
        ("Q\n".repeat(30_000), "limit of 5000 rows"),
        (",".repeat(2 << 20), "limit of 1 MiB"),
    ] {
        let cause = fault(&text).cause;
        assert!(cause.contains(limit), "{text:.40}: {cause}");
    }
}

#[test]
fn a_stated_size_may_be_any_number() {
    for size in [0, 1 << 16, usize::MAX / 2, usize::MAX - 2, usize::MAX] {
        let mut options = ReadOptions::default();
        options.size = Some(size);
        for text in [".Q.", "Q .\n. .", FRAME, ",1,2,\n1,,,2\n,,,\n,,1,"] {
            assert!(Reader::new(text.as_bytes(), options).only().is_err(), "{size}: {text}");
        }
        assert!(format!("{size}\n.Q.").parse::<Puzzle>().is_err(), "{size}");
    }
}

#[test]
fn an_endless_line_is_refused() {
    let endless = |start: &'static str, byte| BufReader::new(start.as_bytes().chain(io::repeat(byte)));
    let records: Vec<_> = Reader::new(endless("", b','), ReadOptions::default()).collect();
    assert!(matches!(&records[..], [Err(error)] if error.to_string().contains("limit of 64 MiB")));
    let error = Answer::read(endless("[", b'1'), &FRAME.parse().unwrap()).unwrap_err();
    assert!(error.to_string().contains("limit of 64 MiB"));
}

/// Each of these would take minutes if a line or a word were to scan all that follows it.
#[test]
fn long_padding_is_passed_over() {
    for text in [
        format!("Title\n{}queens:4", " \n".repeat(200_000)),
        format!("{}queens:4", ",,,\n".repeat(200_000)),
        format!("n = 4\ninit = [{}]{}", "[0,0],".repeat(50_000), " ".repeat(500_000)),
    ] {
        assert_eq!(text.parse::<Puzzle>().unwrap().size(), 4);
    }
}

#[test]
fn the_command_reports_a_bad_record_and_goes_on() {
    let Ran { code, out: results, err: errors } = run(&["convert", "--json"], "queens:4\nqueens:x\nqueens:5\n");
    assert_eq!(code, 2);
    let results: Vec<_> = results.lines().collect();
    assert!(results[0].contains(r#""size":4"#) && results[1].contains("invalid") && results[2].contains(r#""size":5"#));
    assert!(errors.contains("line 2, column 8: expected a size") && errors.contains("| queens:x"), "{errors}");
}

#[test]
fn a_mistyped_file_name_is_a_missing_file() {
    for name in ["puzle", "6x6", "2024 01.txt", "[old] puzzles.json", "(1).csv"] {
        let ran = run(&["convert", name], "");
        assert_eq!((ran.code, ran.err), (2, format!("error: {name}: no such file\n")));
    }
}

#[test]
fn ids_and_titles_stay_inert() {
    let named = r#"{"id":"a\u001b[2J\u009b\u202e\np cnf 1 1\n1 0","kind":"queens","size":4}"#;
    for input in [named, &named.replace('4', "0"), "Title \x1b]0;x\x07\nqueens:4", "queens:\x1b[2J"] {
        for command in ["solve", "convert", "encode"] {
            // Forced colour keeps the escapes that would otherwise be stripped from a pipe.
            let mut skyqueen = std::process::Command::new(env!("CARGO_BIN_EXE_skyqueen"));
            let ran = feed(skyqueen.arg(command).env("CLICOLOR_FORCE", "1"), input);
            let shown = (ran.out + &ran.err).replace("\x1b[1;31merror:\x1b[0m", "");
            assert!(!shown.is_empty() && shown.split('\n').all(is_inert), "{shown:?}");
            assert!(!shown.lines().any(|line| line.starts_with("p cnf 1 1")), "{shown}");
        }
    }
}

const SAMPLES: [&str; 16] = [
    FRAME,
    "Monday;;;\n;1;2;\n1;;;2\n;;;\n;;1;\n",
    "skyscrapers size=2 parks=1 boxes=1x2 id=\"a\"\n    1 .\n  +-----+\n. | . P | .\n1 | . . | .\n  +-----+\n    . .\n",
    "   1 2\n\n1       2\n     1\n\n   2\n",
    r#"[{"id":1,"kind":"skyscrapers","size":2,"top":[1,null],"givens":[[0,1],[0,0]],"meta":{"a":[]}}]"#,
    r#"{"kind":"queens","size":4,"solutions":[[1,3,0,2]]}"#,
    "2de:1/2//////,a1b\n",
    "SAVEFILE:1:x\nGAME:6:Towers\nCPARAMS:1:2\nDESC:8:/1//////\nSTATEPOS:1:3\nMOVE:6:R1,0,2\nSOLVE:5:S1221\n",
    "https://puzz.link/p?skyscrapers/2/2/1-02lg1h\n",
    "pzprv3\nskyscrapers\n2\n2\n. . 1 .\n. q1 2 .\n. . . .\n. . . .\n",
    "1 2 2 1 1 2 2 1\n[1, 2, 2, 1,\n1, 2, 2, 1]\n",
    "2 2 1 D\n1 -\n- -\n- 1\n- -\n- -\n- 1\n",
    "letting n = 4\nletting blocks = [[1,2],\n[3,1]]\ndiags = [[1,0]]\n",
    ". Q . .\n. . . x\n. . . .\n. . . .\n",
    "columns: 2 4 1 3\n",
    "[[2,1],[1,2]]",
];

/// A sample with a few stretches replaced, by syntax or by any byte.
fn mutated_sample() -> impl Strategy<Value = Vec<u8>> {
    let syntax = "|\n|\r| |\t|,|;|:|/|#|%|\"|[|]|{|}|-|0|9|33|99999999999999999999|é|\u{a0}|\u{feff}|\x1b|Q|P";
    let piece = select(syntax.split('|').map(|piece| piece.as_bytes().to_vec()).collect::<Vec<_>>());
    let edit = (any::<Index>(), 0..4usize, prop_oneof![4 => piece, 1 => any::<u8>().prop_map(|byte| vec![byte])]);
    (select(&SAMPLES[..]), prop::collection::vec(edit, 1..4)).prop_map(|(sample, edits)| {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, length, replacement) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), replacement);
        }
        bytes
    })
}

fn assert_is_fit_to_show(error: &Error, input: &[u8]) {
    assert!(is_inert(&error.to_string()), "{error:?}");
    if let Error::Parse(fault) = error {
        let lines = 1 + input.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
        assert!((1..=lines).contains(&fault.line) && fault.column >= 1 && is_inert(&fault.excerpt), "{fault:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_mutated_sample_gives_sound_puzzles_or_errors(input in mutated_sample()) {
        let records: Vec<_> = Reader::new(&input[..], ReadOptions::default()).take(input.len() + 2).collect();
        prop_assert!((1..=input.len() + 1).contains(&records.len()));
        for record in records {
            match record {
                Ok(record) => {
                    prop_assert!(record.notes().iter().all(|note| is_inert(&note.text)));
                    let again: Puzzle = Format::Json.write_puzzle(&record).unwrap().parse().unwrap();
                    prop_assert_eq!(again, record.puzzle);
                }
                Err(error) => assert_is_fit_to_show(&error, &input),
            }
        }
    }

    #[test]
    fn a_mutated_sample_gives_an_answer_that_fits_or_an_error(input in mutated_sample()) {
        for puzzle in [FRAME, "queens:4"] {
            let record = Record::new(puzzle.parse::<Puzzle>().unwrap());
            match Answer::read(&input[..], &record.puzzle) {
                Ok(answer) => prop_assert!(skyqueen::Worksheet::of(&record.puzzle, &answer, None).is_ok()),
                Err(error) => assert_is_fit_to_show(&error, &input),
            }
        }
    }
}
