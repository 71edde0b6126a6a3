//! A file as an editor, a spreadsheet or a web page saves it gives the same puzzle as the clean one.

use skyqueen::parts::Remedy;
use skyqueen::{Format, Id, Puzzle, ReadOptions, Reader, Record};

use crate::support::run;

const FRAME: &str = ". . . 2 3 .\n4 . . . . .\n. . . 1 . 3\n2 . . . . .\n. . 3 . . .\n. 1 . . 2 .\n";
const SHEET: &str = ",,,2,3,\n4,,,,,\n,,,1,,3\n2,,,,,\n,,3,,,\n,1,,,2,\n";
const BY_POSITION: &str =
    "       2 3   \n\n4            \n       1    3\n2            \n     3       \n\n   1     2   \n";
const GAME_ID: &str = "4de://2/3/1///2/4//2///3//,f1f3b\n";
const ADDRESS: &str = "https://puzz.link/p?skyscrapers/4/4/h231h24g2h3hl1l3h\n";

const SAMPLES: [&str; 15] = [
    FRAME,
    SHEET,
    BY_POSITION,
    GAME_ID,
    ADDRESS,
    "skyscrapers size=2 parks=1 sums\n    1 .\n  +-----+\n. | . P | .\n1 | . . | .\n  +-----+\n    . .\n",
    "{\n  \"kind\": \"queens\",\n  \"size\": 4,\n  \"placed\": [[0, 1]]\n}\n",
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :6:Towers\nCPARAMS :1:2\n\
     DESC    :8:/1//////\nSTATEPOS:1:2\nMOVE    :6:R1,0,2\n",
    "pzprv3\nskyscrapers\n2\n2\n. . 1 .\n. q1 2 .\n. . . .\n. . . .\n",
    "3 0 2 2 0 0 0 0 0 3 2 0 2 0 2 0 0 0 4 2\n",
    "[3, 0, 2, 2, 0, 0, 0, 0, 4, 2,\n 3, 0, 0, 0, 0, 2, 0, 2, 0, 2]\n",
    "3 3 2 D\n1 - -\n- - -\n- 2 -\n- - -\n- - -\n- - 1\n- - -\n",
    "letting n = 4\nletting blocks = [[1,2],\n[3,1]]\n",
    ". Q . .\n. . . x\n. . . .\n. . . .\n",
    "queens:5\n",
];

/// The record without its notes.
fn read(bytes: &[u8]) -> Record {
    let read = Reader::new(bytes, ReadOptions::default()).only();
    let read = read.unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(bytes)));
    let mut record: Record = serde_json::from_value(serde_json::json!(read)).unwrap();
    record.puzzle = read.puzzle;
    record
}

#[track_caller]
fn assert_harmless<T: AsRef<[u8]>>(samples: &[&str], change: impl Fn(&str) -> T) {
    for sample in samples {
        let changed = change(sample);
        assert_eq!(read(changed.as_ref()), read(sample.as_bytes()), "{}", String::from_utf8_lossy(changed.as_ref()));
    }
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn line_endings() {
    assert_harmless(&SAMPLES, |text| text.replace('\n', "\r\n"));
    assert_harmless(&SAMPLES, |text| text.replace('\n', "\r"));
    assert_harmless(&SAMPLES, |text| text.trim_end().to_owned());
}

#[test]
fn encodings() {
    assert_harmless(&SAMPLES, |text| format!("\u{feff}{text}"));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_harmless(&SAMPLES, |text| {
            format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()
        });
    }
    assert_harmless(&SAMPLES, |text| [b"\xc7\xe0\xe4\xe0\xf7\xe0\n# \xe9\n", text.as_bytes()].concat());
    assert_harmless(&SAMPLES, |text| [b"Gratte-ciel d'\xe9t\xe9\n", text.as_bytes()].concat());
}

#[test]
fn a_byte_that_is_not_utf8_is_an_error_wherever_it_would_be_kept_or_read() {
    let without_mark: Vec<u8> = "queens:4".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, place) in [
        (&b"{\"kind\":\"queens\",\"size\":4,\n\"meta\":\"Zo\xeb\"}"[..], "line 2, column 11"),
        (b"queens size=1 id=\"#\xe9\"\n.", "line 1, column 20"),
        (b"\xa0\xa01 2 3\n. . . . .\n. . . . .\n. . . . .\n  . . .", "line 1, column 1"),
        (b"  1 . .\n. . . . .\n\xb7 \xb7 \xb7 \xb7 \xb7\n. . . . .\n  . . .", "line 3, column 1"),
        (b"AABB\nAABB\nCC\xc4B\nCCCB", "line 3, column 3"),
        (&without_mark, "line 1, column 2"),
    ] {
        let error = Reader::new(bytes, ReadOptions::default()).only().unwrap_err().to_string();
        assert!(error.starts_with(&format!("{place}: this is not UTF-8")), "{error}");
    }
    let replacement = read("queens size=1 id=\"\u{fffd}\"\n.".as_bytes());
    assert_eq!(replacement.id, Some(Id::Text("\u{fffd}".into())));
}

#[test]
fn spaces() {
    assert_harmless(&SAMPLES, |text| text.replace(' ', "\u{a0}"));
    assert_harmless(&SAMPLES, |text| each_line(text, |line| line.trim_end().into()));
    assert_harmless(&SAMPLES, |text| each_line(text, |line| format!("{line}  ")));
    assert_harmless(&SAMPLES, |text| each_line(text, |line| format!("    {line}")));
}

#[test]
fn tabs() {
    let samples: Vec<_> = SAMPLES.into_iter().filter(|&sample| sample != BY_POSITION).collect();
    assert_harmless(&samples, |text| each_line(text, |line| line.split_whitespace().collect::<Vec<_>>().join("\t")));
}

#[test]
fn letter_case() {
    assert_harmless(&SAMPLES, str::to_uppercase);
    assert_harmless(&SAMPLES, str::to_lowercase);
}

#[test]
fn surroundings() {
    assert_harmless(&SAMPLES, |text| format!("\n\n\n{text}\n\n\n"));
    assert_harmless(&SAMPLES, |text| format!("Puzzle of the day, no. 12\n{text}"));
    assert_harmless(&SAMPLES, |text| format!("Monday 6x6\n\n{text}"));
    assert_harmless(&SAMPLES, |text| format!("# before\n{text}# after\n"));
    assert_harmless(&SAMPLES, |text| format!("```text\n{text}```\n"));
}

#[test]
fn spreadsheets() {
    let quoted = |line: &str| format!("\"{}\"", line.replace(',', "\",\""));
    assert_harmless(&[SHEET], |text| text.replace(',', ";"));
    assert_harmless(&[SHEET], |text| text.replace(',', "\t"));
    assert_harmless(&[SHEET], |text| text.replace('3', "3.0"));
    assert_harmless(&[SHEET], |text| each_line(text, quoted));
    assert_harmless(&[SHEET], |text| each_line(text, |line| line.trim_end_matches(',').into()));
    assert_harmless(&[SHEET], |text| each_line(text, |line| format!("{line},,")));
    assert_harmless(&[SHEET], |text| format!("Monday,,,,,\n,,,,,\n{text},,,,,\n"));
    assert_harmless(&[FRAME], |text| each_line(text, |line| quoted(&line.replace(' ', ","))));
    assert_harmless(&[GAME_ID, ADDRESS], |text| format!(",,\n\"{}\",,\n,,\n", text.trim()));
}

#[test]
fn an_id_survives_a_spreadsheet_and_a_comment() {
    for header in [r#""queens size=2 id=""a, #1""","#, r#"queens size=2 id="a, #1" # easy"#] {
        assert_eq!(read(format!("{header}\nQ,\n,\n").as_bytes()).id, Some(Id::Text("a, #1".into())));
    }
}

#[test]
fn a_blank_row_and_column_that_make_a_larger_frame_need_the_size() {
    let text = format!(",,,,,,\n{}", each_line(SHEET, |line| format!("{line},")));
    let fault = text.parse::<Puzzle>().unwrap_err().to_note();
    assert!(fault.text.contains("size 4 or of size 5"), "{fault:?}");
    assert_eq!(fault.remedies, [Remedy::Size(Some(4)), Remedy::Size(Some(5))]);
    let of_size = |size| {
        let mut options = ReadOptions::default();
        options.size = Some(size);
        Reader::new(text.as_bytes(), options).only().unwrap().puzzle
    };
    assert_eq!(of_size(4), SHEET.parse().unwrap());
    assert_eq!(of_size(5).size(), 5);
}

#[test]
fn a_title_that_names_a_rule_sets_none_and_says_so() {
    let text = format!("With parks\n{FRAME}");
    let doubt = text.parse::<skyqueen::Puzzle>().unwrap_err().to_note();
    assert_eq!(doubt.remedies, [Remedy::Rule("parks"), Remedy::Format("text")]);
    let record = Reader::new(text.as_bytes(), ReadOptions::default().format(Format::Text)).only().unwrap();
    assert_eq!(record.puzzle, FRAME.parse().unwrap());
}

#[test]
fn a_file_standard_input_and_the_argument_agree() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle");
    for sample in SAMPLES {
        std::fs::write(&file, sample).unwrap();
        let expected = Format::Json.write_puzzle(&read(sample.as_bytes())).unwrap() + "\n";
        let ran = run(&["convert", "--json", "-", sample.trim_end(), file.to_str().unwrap()], sample);
        assert_eq!((ran.code, ran.out), (0, expected.repeat(3)));
    }
}

#[test]
fn an_empty_row_of_a_trimmed_sheet_is_still_a_row() {
    let sheet = "\t\t1\t\t\n2\t\t\t\t\n\t\t\t\t\n\t\t\t\t3\n\t2\t\t\t\n";
    assert_harmless(&[sheet], |text| each_line(text, |line| line.trim_end().into()));
}

#[test]
fn three_top_clues_are_not_a_puzzlekit_heading() {
    let sheet = ",,1,3,2,\n,,4,,3,1\n2,,,,,\n,1,3,,,3\n3,,1,,,4\n,3,2,4,,\n";
    assert_harmless(&[sheet], |text| text.replace(',', "\t"));
    assert_harmless(&[sheet], |_| "     1 3 2\n\n     4   3  1\n2\n   1 3      3\n3    1      4\n\n   3 2 4\n");
}
