//! A record's JSON and its extras give it back as it was.

use std::fs;

use serde_json::{from_str, to_string};
use skyqueen::parts::Remedy;
use skyqueen::{Format, Kind, ReadOptions, Reader, Record, Rules};

use crate::support;

/// Every field but those that only the reader uses.
fn fields(record: &Record) -> String {
    let is_kept = |line: &&str| !line.starts_with("    read_as:") && !line.starts_with("    is_abridged:");
    format!("{record:#?}").lines().filter(is_kept).map(str::trim).collect()
}

#[test]
fn each_sample_is_restored() {
    let folders = ["tests/doubtful", "tests/guessed", "tests/reported", "tests/pictures"];
    let files = folders.into_iter().flat_map(|folder| fs::read_dir(support::root().join(folder)).unwrap());
    let mut inputs: Vec<Vec<u8>> = files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    inputs.push(b"W W X X\nW W X X\nY Y Z X\nY Z Z Z".into());
    let read = |input| Reader::new(input, ReadOptions::default()).flatten();
    let mut records: Vec<Record> = inputs.iter().map(Vec::as_slice).flat_map(read).collect();
    records.push(support::answered(&support::queens(4), "1 3 0 2"));
    // No stored picture has handwriting.
    let handwriting = from_str(r#"{"unread_work":{"code":"doubtful","text":"it has handwriting"}}"#).unwrap();
    records.push(Record::restore(r#"{"kind":"queens","size":4}"#, handwriting).unwrap());

    let mut seen = String::new();
    for record in &records {
        let extras = to_string(&record.extras()).unwrap();
        let copy = Record::restore(&to_string(record).unwrap(), from_str(&extras).unwrap()).unwrap();
        assert_eq!(fields(&copy), fields(record));
        seen += &extras;
    }
    let in_pictures = [r#""doubt":{"#, r#""colours":[["#].into_iter().filter(|_| cfg!(feature = "pictures"));
    let in_text = [r#""remedies":["#, r#""answer":{"#, r#""assumed_order":{"#, r#""labels":[""#, r#""unread_work":{"#];
    for extra in in_pictures.chain(in_text) {
        assert!(seen.contains(extra), "no sample has {extra}");
    }
}

#[test]
fn every_name_that_a_remedy_can_hold_is_read_back() {
    let formats = Format::ALL.iter().filter(|format| format.is_readable()).map(|format| Remedy::Format(format.name()));
    let kinds = [Kind::Skyscrapers, Kind::Queens].map(|kind| Remedy::Kind(kind.name()));
    let rules = serde_json::json!(Rules::default());
    let rules = rules.as_object().unwrap().keys().map(|rule| Remedy::Rule(rule.clone().leak()));
    let sides = Remedy::Sides(["top", "left", "bottom", "right"]);
    for remedy in formats.chain(kinds).chain(rules).chain([sides]) {
        assert_eq!(from_str::<Remedy>(&to_string(&remedy).unwrap()).unwrap(), remedy);
    }
}
