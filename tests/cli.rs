//! The command line's contract: statuses, exit codes, order, and files.

use serde_json::json;

use crate::support::{self, TOWERS, fixture_path, run};

#[test]
fn each_outcome_has_its_status_and_exit_code() {
    let cases: [(&[&str], _); 8] = [
        (&["solve", "queens:6", "--all"], json!(["solved", 4, true, 0])),
        (&["solve", "queens:6", "--limit", "3"], json!(["solved", 3, false, 0])),
        (&["solve", "queens:6", "--unique"], json!(["solved", 2, false, 1])),
        (&["solve", TOWERS, "--unique"], json!(["solved", 1, true, 0])),
        (&["solve", "queens:3"], json!(["unsolvable", 0, true, 1])),
        (&["count", "queens:3"], json!(["unsolvable", 0, true, 0])),
        (&["solve", "queens:30", "--timeout", "0"], json!(["undecided", 0, false, 3])),
        (&["count", "queens:29"], json!(["invalid", null, null, 2])),
    ];
    for (arguments, expected) in cases {
        let ran = run(&[arguments, &["--json"]].concat(), "");
        assert_eq!(
            json!([ran.json()["status"], ran.json()["count"], ran.json()["complete"], ran.code]),
            expected,
            "{arguments:?}"
        );
    }
}

#[test]
fn a_timed_out_count_is_marked_as_a_lower_bound() {
    let ran = run(&["count", "queens:24", "--timeout", "0.05"], "");
    assert!(ran.code == 3 && ran.out.starts_with("at least ") && ran.out.contains("out of time"));
}

#[test]
fn a_batch_goes_on_past_a_bad_record_and_exits_with_the_highest_code() {
    let input = "{\"id\":1,\"kind\":\"queens\",\"size\":3}\n{\"id\":\"b\",\"kind\":\"queens\",\"sise\":4}\nqueens:4\n";
    let ran = run(&["solve", "--json"], input);
    let summary: Vec<_> = ran.lines().iter().map(|line| json!([line["id"], line["status"]])).collect();
    assert_eq!((json!(summary), ran.code), (json!([[1, "unsolvable"], ["b", "invalid"], [null, "solved"]]), 2));
}

#[test]
fn a_listing_that_waits_for_its_turn_keeps_its_time() {
    let ran =
        run(&["solve", "queens:27", "queens:12", "--all", "--engine", "backtrack", "--timeout", "2", "-j", "2"], "");
    assert_eq!(ran.out.matches("queens size=12").count(), 14_200);
}

#[test]
fn output_does_not_depend_on_the_number_of_jobs() {
    let batch = fixture_path("towers-graded");
    let commands: [&[&str]; 4] = [
        &["solve", batch.to_str().unwrap(), "--engine", "backtrack"],
        &["solve", "queens:9", "queens:4", "queens:8", "--all", "--engine", "sat"],
        &["generate", "--size", "5", "--count", "12", "--seed", "3"],
        &["difftest", "--seed", "3", "--cases", "40"],
    ];
    for command in commands {
        let [one, five] = ["1", "5"].map(|jobs| run(&[command, &["-j", jobs]].concat(), ""));
        assert!(one.code == 0 && !one.out.is_empty() && one.out == five.out, "{command:?}");
    }
}

#[test]
fn clues_that_solve_in_the_other_order_are_pointed_out() {
    let clockwise = run(&["convert", TOWERS, "--to", "codewars"], "").out.replace(['[', ']', ','], "");
    let ran = run(&["solve", clockwise.trim()], "");
    assert!(
        ran.code == 2 && ran.err.contains("read clockwise, it has exactly one; say what is meant with --from codewars"),
        "{}",
        ran.err
    );
}

#[test]
fn a_mistyped_file_name_is_a_missing_file() {
    let ran = run(&["solve", "6x6-puzzels.txt"], "");
    assert_eq!((ran.code, ran.err.as_str()), (2, "error: 6x6-puzzels.txt: no such file\n"));
}

#[test]
fn ids_are_escaped_in_pictures() {
    for format in ["svg", "html"] {
        let ran = run(&["solve", "--to", format], r#"{"id":"<script>&\"\u0007","kind":"queens","size":5}"#);
        assert!(
            ran.out.contains("&lt;script&gt;&amp;&quot;") && !ran.out.contains("<script") && !ran.out.contains('\x07')
        );
    }
}

#[test]
fn a_picture_holds_exactly_as_many_boards_as_the_limit_says() {
    for format in ["svg", "html"] {
        let [full, over] =
            ["10000", "10001"].map(|limit| run(&["solve", "queens:12", "--limit", limit, "--to", format], ""));
        assert_eq!((full.code, full.out.matches("<use ").count()), (0, 9_999));
        assert!(over.code == 2 && over.out.is_empty() && over.err.contains("limit of 10000"));
        assert!(
            run(&["generate", "--size", "16", "--count", "10001", "--to", format], "").err.contains("limit of 10000")
        );
    }
}

#[test]
fn a_drawn_solution_grows_with_its_queens_and_not_with_the_board() {
    let ran = run(&["solve", "queens:200", "--limit", "20", "--to", "svg"], "");
    assert!(ran.code == 0 && ran.out.len() < 20 * 200 * 100, "{}", ran.out.len());
}

#[test]
fn a_failed_run_leaves_the_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzles.txt");
    let name = file.to_str().unwrap();
    let original = "queens:4\nqueens:0\n";
    std::fs::write(&file, original).unwrap();
    for arguments in
        [&["convert", name, "-o", name][..], &["solve", "queens:0", "-o", name], &["prove", "queens:4", "-o", name]]
    {
        assert_eq!(run(arguments, "").code, 2);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), original);
    }
    assert_eq!(run(&["prove", "queens:20", "--timeout", "0.05", "-o", &format!("{name}.proof")], "").code, 3);
    assert_eq!(run(&["count", "queens:8", "-o", name], "").code, 0);
    assert_eq!(
        (std::fs::read_to_string(&file).unwrap().as_str(), folder.path().read_dir().unwrap().count()),
        ("92\n", 1)
    );
}

#[test]
fn merging_refuses_a_bad_set_of_shards_by_name() {
    let shard = |puzzle, part| run(&["count", puzzle, "--shard", part, "--json"], "").out;
    let [first, second, third] = ["1/3", "2/3", "3/3"].map(|part| shard("queens:9", part));
    assert_eq!(run(&["merge"], &format!("{third}{first}{second}")).out, "352\n");
    let timed_out = run(&["count", "queens:9", "--shard", "2/3", "--json", "--timeout", "0"], "").out;
    for attempts in [[&timed_out, &timed_out, &second], [&timed_out, &second, &timed_out]] {
        assert_eq!(run(&["merge"], &format!("{first}{}{third}", itertools::join(attempts, ""))).out, "352\n");
    }
    let cases = [
        (format!("{first}{third}"), "shard 2/3"),
        (format!("{first}{second}{third}{second}"), "shard 2/3 is repeated"),
        (format!("{first}{timed_out}{third}"), "line 2: shard 2/3 is unfinished"),
        (format!("{first}{}{third}", shard("queens:8", "2/3")), "shard 2/3 is foreign"),
        (format!("{first}{}{third}", second.replace("\"partition\":2", "\"partition\":9")), "partition 9"),
        (run(&["count", "queens:9", "--json"], "").out, "line 1: this is not the result"),
    ];
    for (input, words) in cases {
        let ran = run(&["merge"], &input);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(words), "{}", ran.err);
    }
}

#[test]
fn a_merged_count_names_the_engine_that_counted_every_shard() {
    let shard = |part, engine| run(&["count", "queens:8", "--shard", part, "--engine", engine, "--json"], "").out;
    for (first, second, whole) in [("both", "both", "both"), ("sat", "both", "sat"), ("backtrack", "both", "backtrack")]
    {
        let merged = run(&["merge", "--json"], &(shard("1/2", first) + &shard("2/2", second)));
        assert_eq!(merged.json()["engine"], whole);
    }
}

/// No time is measured: the neighbours need milliseconds of their seconds, unless they never get a thread.
#[test]
fn a_long_count_does_not_starve_its_neighbours() {
    let (long, short) = ("6:///////////////////////", "5:///////////////////");
    let cases = [("backtrack", "queens:24", "queens:12", "14200"), ("backtrack", long, short, "161280")];
    for (engine, long, short, count) in cases.into_iter().chain([("sat", "queens:24", "queens:8", "92")]) {
        let ran = run(&["count", long, short, short, "--engine", engine, "--timeout", "2", "-j", "2"], "");
        assert_eq!(ran.out.lines().skip(1).collect::<Vec<_>>(), [count; 2], "{long}");
    }
}

#[cfg(unix)]
#[test]
fn a_count_of_zero_is_a_result() {
    for line in ["count queens:3", "prove queens:3 -o c", "count queens:3 --shard 1/1 --json | skyqueen merge"] {
        let ran = support::shell(&format!("skyqueen {line}"), tempfile::tempdir().unwrap().path());
        assert_eq!(ran.code, 0, "{line}: {}", ran.err);
    }
}
