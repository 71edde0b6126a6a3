//! What each release wrote still opens, and what it answered still holds.
//!
//! Each folder under `tests/released` is named for a released commit. It has files that the release wrote, and in
//! `calls.jsonl` some commands with their exit codes and output. None of it may be edited.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support;

fn releases() -> Vec<PathBuf> {
    fs::read_dir(support::root().join("tests/released")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn json_lines(path: PathBuf) -> Vec<Value> {
    fs::read_to_string(path).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A later release may add keys, and `"*"` stands for a value that is allowed to change.
fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, old)| new.get(key).is_some_and(|new| is_kept(old, new))),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == "*" || old == new,
    }
}

#[test]
fn released_calls_get_their_released_answers() {
    for folder in releases() {
        let calls = json_lines(folder.join("calls.jsonl"));
        assert!(!calls.is_empty());
        for call in calls {
            let arguments: Vec<&str> = call["args"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
            let ran = support::run_in(&folder, &arguments, "");
            let kept = match call.get("lines") {
                Some(lines) => *lines == json!(ran.out.lines().collect::<Vec<_>>()),
                None => is_kept(&call["results"], &ran.lines().into()),
            };
            assert!(kept && call["exit"] == ran.code, "{arguments:?}\n{}{}", ran.out, ran.err);
        }
    }
}

/// A set of partition 1 only merges, which the released calls try.
#[test]
fn an_unfinished_set_of_shards_can_be_finished() {
    let stored = releases().into_iter().flat_map(|folder| json_lines(folder.join("shards.jsonl")));
    let stored: Vec<Value> = stored.filter(|shard| shard["partition"] != 1).collect();
    assert!(!stored.is_empty());
    for stored in stored {
        let board = format!("queens:{}", stored["size"]);
        let shard = format!("{}/{}", stored["shard"][0], stored["shard"][1]);
        let fresh = support::run(&["count", &board, "--shard", &shard, "--json"], "").json();
        assert!(is_kept(&stored, &fresh), "{stored} is now {fresh}");
    }
}
