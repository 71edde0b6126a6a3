//! Files in the shapes that people post in public, with puzzles of our own in them.
//!
//! Each line of `tests/reported/expected.jsonl` names a file and its puzzle. With a `status` the file is an answer to
//! that puzzle. A file marked `may_refuse` is in a private format, or can mean two things.

use std::fs;

use serde_json::Value;

use crate::support;

#[test]
fn each_file_is_read_rightly_or_refused_in_one_error() {
    let folder = support::root().join("tests/reported");
    let cases = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    assert_eq!(cases.lines().count() + 1, fs::read_dir(&folder).unwrap().count());
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let (file, puzzle) = (case["file"].as_str().unwrap(), case["puzzle"].to_string());
        let ran = match case.get("status") {
            Some(_) => support::run_in(&folder, &["check", &puzzle, file, "--json"], ""),
            None => support::run_in(&folder, &["convert", file, "--json"], ""),
        };
        assert_eq!(ran.lines().len(), 1, "{file}: {}", ran.err);
        match case.get("status") {
            _ if ran.code == 2 => assert_eq!(case["may_refuse"], true, "{file}: {}", ran.err),
            Some(status) => assert_eq!(&ran.json()["status"], status, "{file}"),
            None => assert_eq!(support::puzzle(&ran.out), support::puzzle(&puzzle), "{file}"),
        }
    }
}
