//! Pipes, signals and child processes.

use crate::support::{self, Ran, shell};

/// Runs a line in an empty folder, which is also its temporary folder, and says how many files it left there.
fn in_empty_folder(line: &str) -> (Ran, usize) {
    let folder = tempfile::tempdir().unwrap();
    (shell(line, folder.path()), folder.path().read_dir().unwrap().count())
}

#[test]
fn a_closed_pipe_ends_an_endless_listing_quietly() {
    let (ran, _) = in_empty_folder("skyqueen solve queens:20 --all | head -1");
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("queens size=20\n", ""));
}

#[test]
fn a_closed_pipe_does_not_hide_an_earlier_failure() {
    let cases = [
        ("solve queens:4 queens:20 --all", "0"),
        ("solve queens:3 queens:20 --all", "1"),
        ("solve queens:0 queens:20 --all", "2"),
        (r#"difftest queens:4 --solver "sh -c 'echo s UNSATISFIABLE'""#, "4"),
    ];
    for (command, code) in cases {
        let (ran, _) = in_empty_folder(&format!("{{ skyqueen {command}; echo $? > code; }} | true; cat code"));
        assert_eq!(ran.out.trim(), code, "{command}");
    }
}

/// Starts an endless run, sends it signals once its temporary file is there, and returns the one that it died by.
#[cfg(target_os = "linux")]
fn signal_that_ends(start: &str, signals: &str) -> Option<i32> {
    use std::os::unix::process::ExitStatusExt;

    let folder = tempfile::tempdir().unwrap();
    let mut run =
        support::shell_command(&format!("ulimit -c 0; exec env --default-signal {start} 2> /dev/null"), folder.path());
    let mut run = run.spawn().unwrap();
    let send = format!("for signal in {signals}; do kill -$signal {}; sleep 0.2; done", run.id());
    shell(&format!("until ls -A | grep -q .; do sleep 0.01; done; {send}"), folder.path());
    let status = run.wait().unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{start} left a file after {signals}");
    status.signal()
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_dies_by_its_signal_and_leaves_nothing_behind() {
    let commands = ["prove queens:20 -o certificate", "prove queens:20 -o .", "count queens:27 -o count"];
    for (command, (name, number)) in itertools::iproduct!(commands, [("HUP", 1), ("INT", 2), ("QUIT", 3), ("TERM", 15)])
    {
        assert_eq!(signal_that_ends(&format!("skyqueen {command}"), name), Some(number), "{command}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_ignored_signal_stays_ignored() {
    assert_eq!(signal_that_ends("--ignore-signal=INT,HUP skyqueen count queens:27 -o count", "INT HUP TERM"), Some(15));
    assert_eq!(signal_that_ends("nohup skyqueen count queens:27 -o count > /dev/null", "HUP INT"), Some(2));
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_count_gives_its_lower_bound() {
    // The first result shows that the program is under way.
    let line = "env --default-signal skyqueen count queens:4 queens:27 -j 1 > out & \
                until [ -s out ]; do sleep 0.01; done; sleep 0.5; kill -INT $!; wait $!";
    let (ran, _) = in_empty_folder(line);
    let bound = ran.err.strip_prefix("at least ").and_then(|rest| rest.strip_suffix(" (interrupted)\n"));
    assert!(ran.code == 128 + 2 && bound.is_some_and(|bound| bound.parse::<u64>().is_ok()), "{}", ran.err);
}

#[test]
#[cfg(target_os = "linux")]
fn help_that_cannot_be_written_is_an_error() {
    for asked in ["--help", "solve -h", "--version", "completions bash"] {
        assert_eq!(in_empty_folder(&format!("skyqueen {asked} > /dev/full")).0.code, 2, "{asked}");
    }
}

#[test]
fn a_program_keeps_its_backslashes_and_gets_a_temporary_folder_by_every_name() {
    let (ran, _) = in_empty_folder(r"skyqueen difftest --protocol count --program '.\rush-01.exe ..\a\ b'");
    assert!(ran.err.contains(r"cannot start `.\rush-01.exe`"), "{}", ran.err);
    let script = r#"[ "$TMP" = "$TMPDIR" ] && [ "$TEMP" = "$TMPDIR" ] && [ "$TMPDIR" != "$PWD" ] && echo 1"#;
    let (ran, _) =
        in_empty_folder(&format!("echo '{script}' > s; skyqueen difftest --protocol count --size 1 --program 'sh s'"));
    assert_eq!(ran.code, 0, "{}", ran.out);
}

#[test]
fn a_replay_has_every_option_of_the_run() {
    let liar = r#"--solver "sh -c 'echo s UNSATISFIABLE'" --engine both"#;
    let (ran, _) = in_empty_folder(&format!(
        r#"echo '{{"kind":"queens","size":4,"answer":"r1c2"}}' | skyqueen count --limit 7 {liar}"#
    ));
    let replay = ran.err.split_once("to replay: ").unwrap().1;
    assert!(replay.contains("--limit 7") && replay.contains(r#""answer":"r1c2""#), "{replay}");
    assert_eq!(in_empty_folder(replay).0.err, ran.err);
}

#[test]
fn an_outside_solver_is_judged_on_what_it_does() {
    let cases = [
        ("echo s UNSATISFIABLE", 4, "to replay: skyqueen difftest --solver"),
        ("kill -ABRT \\$\\$", 3, "crashed"),
        ("echo no licence >&2; exit 1", 3, "crashed (exit code 1); its standard error ends: no licence"),
        ("yes >&2", 3, "printing without end"),
        // The shell's child holds no pipe of ours open, and is ended along with it.
        ("sleep 1000; true", 3, "timed out"),
    ];
    for (script, code, words) in cases {
        let (ran, files_left) = in_empty_folder(&format!(
            "ulimit -c 0; skyqueen difftest queens:4 --timeout 2 --solver \"sh -c '{script}'\""
        ));
        assert!(ran.code == code && files_left == 0 && (ran.out + &ran.err).contains(words), "{script}");
    }
    assert_eq!(in_empty_folder("skyqueen difftest --solver no-such-solver").0.code, 2);
}

#[test]
#[ignore = "needs cadical, picosat, minisat and cryptominisat5"]
fn other_solvers_accept_our_formulas_and_we_read_their_models() {
    let towers = support::TOWERS;
    let cases = [
        ("skyqueen encode queens:8 | picosat --all | skyqueen decode queens:8".into(), "# all 92 solutions"),
        ("skyqueen encode queens:6 | cryptominisat5 --maxsol 9 | skyqueen decode queens:6".into(), "# all 4 solutions"),
        (format!("skyqueen encode {towers} | cadical --strict | skyqueen decode {towers}"), "# 1 solution"),
        (format!("skyqueen encode {towers} -o f; minisat f m > log; skyqueen decode {towers} m"), "# 1 solution"),
        ("skyqueen encode queens:3 | cadical --strict | skyqueen decode queens:3".into(), "# no solution"),
        ("skyqueen difftest --seed 1 --cases 200 --solver 'cadical --strict'".into(), "0 undecided\nno mismatch"),
        ("skyqueen difftest --seed 2 --cases 50 --solver 'minisat {cnf} {out}'".into(), "0 undecided\nno mismatch"),
    ];
    for (line, words) in cases {
        let line: String = line;
        assert!(in_empty_folder(&line).0.out.contains(words), "{line}");
    }
}

#[test]
#[ignore = "needs rate"]
fn an_independent_checker_verifies_certificates() {
    let records = ["towers-9", "variants", "regions"].into_iter().flat_map(support::fixture);
    let puzzles = records.map(|record| skyqueen::Format::Json.write_puzzle(&record).unwrap());
    let others = ["queens:1", "queens:3", "queens:8", r#"{"kind":"queens","size":4,"placed":[[0,0],[1,1]]}"#];
    for puzzle in puzzles.chain(others.map(String::from)) {
        let (ran, _) = in_empty_folder(&format!("skyqueen prove '{puzzle}' -o c && rate c/formula.cnf c/proof.drat"));
        assert!(ran.code == 0 && ran.out.contains("s VERIFIED"), "{puzzle}");
    }
}

#[test]
#[ignore = "needs rate"]
fn a_certificate_fails_without_one_of_its_blocking_clauses() {
    let drop_last_clause = r#"sed '$d' c/formula.cnf | awk '/^p cnf/ { $4 -= 1 } { print }' > short.cnf"#;
    let (ran, _) =
        in_empty_folder(&format!("skyqueen prove queens:8 -o c && {drop_last_clause} && rate short.cnf c/proof.drat"));
    assert!(ran.code == 1 && ran.out.contains("s NOT VERIFIED"), "{}", ran.out);
}
