//! Files in the shapes that people post in public, with puzzles of our own in them.
//!
//! Each line of a folder's `expected.jsonl` names a file and its puzzle. With a `status` the file is an answer to that
//! puzzle. Without a `puzzle` it must be refused, in words that have what it `says`. A file marked `may_refuse` is in a
//! private format, or can mean two things.

use std::fs;

use serde_json::Value;

use crate::support;

#[test]
fn each_file_is_read_rightly_or_refused_in_one_error() {
    ["tests/reported", "tests/doubtful"].into_iter().for_each(try_folder);
}

fn try_folder(name: &str) {
    let folder = support::root().join(name);
    let cases = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    assert_eq!(cases.lines().count() + 1, fs::read_dir(&folder).unwrap().count());
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let file = case["file"].as_str().unwrap();
        let puzzle = case["puzzle"].to_string();
        let ran = match case.get("status") {
            Some(_) => support::run_in(&folder, &["check", &puzzle, file, "--json"], ""),
            None => support::run_in(&folder, &["convert", file, "--json"], ""),
        };
        assert_eq!(ran.lines().len(), 1, "{file}: {}", ran.err);
        match (case.get("status"), case["says"].as_str()) {
            (_, Some(words)) => {
                let error = ran.json()["error"].to_string().replace(file, "").to_lowercase();
                assert!(ran.code == 2 && error.contains(words.trim_start_matches("(?i)")), "{file}: {error}");
            }
            _ if ran.code == 2 => assert_eq!(case["may_refuse"], true, "{file}: {}", ran.err),
            (Some(status), _) => assert_eq!(&ran.json()["status"], status, "{file}"),
            (None, _) => assert_eq!(support::puzzle(&ran.out), support::puzzle(&puzzle), "{file}"),
        }
    }
}

#[test]
fn no_file_is_answered_as_another_puzzle() {
    run_each_command("tests/guessed");
}

#[test]
fn each_reply_gets_the_verdict_of_its_answer() {
    run_each_command("tests/replies");
}

/// Here each line has a command, what each of its results may be, and words of which the output has one.
fn run_each_command(name: &str) {
    let folder = support::root().join(name);
    let cases = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let arguments = case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let ran = support::run_in(&folder, &arguments.chain(["--json"]).collect::<Vec<_>>(), "");
        let is_given = |result: &Value| {
            let mut allowed = case["gives"].as_array().unwrap().iter().map(|keys| keys.as_object().unwrap());
            allowed.any(|keys| keys.iter().all(|(key, value)| result[key] == *value))
        };
        assert!(!ran.out.is_empty() && ran.lines().iter().all(is_given), "{}: {}", case["args"], ran.out);
        let output = ran.out.replace(case["file"].as_str().unwrap(), "");
        let mut words = case["says"].as_str().unwrap_or_default().split('|');
        assert!(words.any(|words| output.contains(words)), "{}: {output}", case["args"]);
    }
}
