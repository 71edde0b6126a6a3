//! Testing somebody else's puzzle solver. The programs here are lines of shell round our own binary.

use itertools::Itertools;
use serde_json::{Value, json};
use skyqueen::jobs::{Difftest, Examinee};
use skyqueen::{Ending, Error, Protocol, Solver, Transcript};

use crate::support::{self, puzzle, shell};

const RUSH01: &str = r#"skyqueen solve "$1" --from rush01 --to rush01 || { echo Error; exit 1; }"#;
const CODEWARS: &str = "skyqueen solve --from codewars --to codewars | tr '[]' '()'";
const LEETCODE: &str = "skyqueen solve queens:$1 --all --to leetcode";
const COUNT: &str = "echo Solutions: $(skyqueen count queens:$1)";
const PAIRS: &str = r#"skyqueen solve queens:$1 --all | awk '/Q/ {
    printf "%s[%d, %d]%s", row ? ", " : "[", row, index($0, "Q") / 2, row + 1 == NF ? "]\n" : ""; row = (row + 1) % NF }'"#;
const JSON: &str = "skyqueen solve --json --engine backtrack";

/// The exit code and the summary, once any replay has been seen to end in the same way.
fn tested(protocol: &str, script: &str, options: &str) -> (i32, Value) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("it's mine"), script).unwrap();
    let ran = shell(
        &format!(
            r#"ulimit -c 0; skyqueen difftest --program "sh \"it's mine\"" --protocol {protocol} {options} --json"#
        ),
        folder.path(),
    );
    let summary = ran.json();
    if let Some(replay) = summary["replay"].as_str() {
        let again = shell(&format!("ulimit -c 0; {replay} --json"), folder.path());
        assert_eq!((again.code, &again.json()["case"]), (ran.code, &summary["case"]), "{replay}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    (ran.code, summary)
}

#[test]
fn a_right_program_passes_each_protocol() {
    let cases = [
        ("rush01", RUSH01, "", 876),
        ("rush01", RUSH01, "--size 5 --cases 10", 10),
        ("codewars", CODEWARS, "--cases 20", 20),
        ("codewars", CODEWARS, "--size 6 --cases 3", 3),
        ("leetcode", LEETCODE, "", 9),
        ("leetcode", LEETCODE, "--strict --max-size 6", 6),
        ("codewars", CODEWARS, "--strict --cases 3", 3),
        ("pairs", PAIRS, "--strict", 6),
        ("count", COUNT, "", 12),
        ("count", COUNT, "--size 5", 1),
        ("json", JSON, "--cases 30 --size 6", 30),
        ("dimacs", "skyqueen encode queens:$1 --at-most-one binary --loose", "", 8),
        ("dimacs", "skyqueen encode --encoding compact", "--kind skyscrapers --cases 10", 10),
        ("dimacs", "grep -v givens | skyqueen encode", "--kind skyscrapers --size 5 --no-givens --cases 9", 9),
    ];
    for (protocol, script, options, count) in cases {
        let (code, summary) = tested(protocol, script, options);
        assert_eq!((code, &summary["status"], &summary["cases"]), (0, &json!("agreed"), &json!(count)), "{summary}");
        assert!(summary["slowest"]["case"].is_string() && summary["slowest"]["seconds"].is_f64());
    }
}

#[test]
fn a_program_that_is_wrong_on_a_single_board_is_caught() {
    let clues = "1 2 2 2 4 1 2 3 1 2 2 2 4 1 2 3";
    let (code, summary) = tested("rush01", &format!(r#"[ "$1" = "{clues}" ] && echo Error && exit; {RUSH01}"#), "");
    assert_eq!((code, &summary["case"], &summary["got"]), (4, &json!(clues), &json!("Error\n")));
    assert_eq!(summary["error"], "it overlooks the solution 4 3 2 1 / 3 2 1 4 / 2 1 4 3 / 1 4 3 2");
}

#[test]
fn a_wrong_answer_is_a_mismatch_on_the_smallest_case() {
    let always = "echo '[[1,2,3,4],[2,3,4,1],[3,4,1,2],[4,1,2,3]]'";
    let ignores_blocks = r#"echo "$1" | sed 's/,"blocked".*/}/' | skyqueen solve --json"#;
    let cases = [
        ("rush01", always, "", None, "and the clue is"),
        ("codewars", always, "", None, "and the clue is"),
        ("leetcode", "skyqueen solve queens:$1 --limit 9 --to leetcode", "", Some("5"), "the list lacks the solution"),
        (
            "leetcode",
            "skyqueen solve queens:$1 --all --to leetcode | sed 's/^\\[\\(..*\\)]$/[\\1,\\1]/'",
            "",
            Some("1"),
            "repeats",
        ),
        ("count", "skyqueen count queens:$1 --fundamental", "", Some("4"), "is 2, not 1"),
        ("dimacs", "skyqueen encode queens:$1 --fundamental", "", Some("4"), "loses a solution"),
        ("dimacs", "skyqueen encode queens:$1", "--numbering 'n*n + n*r + c'", Some("1"), "admits a board"),
        ("json", ignores_blocks, "--kind queens --cases 50", None, "stands on a blocked cell"),
        ("json", "skyqueen solve --json | sed s/false/true/", "--cases 100", None, "the list lacks"),
    ];
    for (protocol, script, options, case, words) in cases {
        let (code, summary) = tested(protocol, script, options);
        assert!(code == 4 && summary["error"].as_str().unwrap().contains(words), "{script}: {summary}");
        assert!(case.is_none_or(|case| summary["case"] == case), "{summary}");
        assert_eq!(summary["got"].is_string(), protocol != "dimacs", "{summary}");
    }
}

#[test]
fn a_program_without_an_answer_leaves_the_test_undecided() {
    let cases = [
        ("sleep 1000; true", "--timeout 0.3", "timed out after 300ms"),
        ("yes", "", "printing without end"),
        ("yes >&2", "", "printing without end"),
        ("echo 1; kill -SEGV $$", "", "crashed (signal: 11"),
        ("seq 100 >&2; exit 3", "", "crashed (exit code 3)"),
        ("echo hello", "", "no answer"),
        ("true", "", "printed nothing"),
        ("echo Error: index 5; exit 1", "", "crashed, or chose exit code 1"),
        ("echo error at line 1", "", "it reports an error"),
    ];
    for (script, options, words) in cases {
        let (code, summary) = tested("count", script, options);
        assert!(code == 3 && summary["error"].as_str().unwrap().contains(words), "{script}: {summary}");
        assert!(summary["case"] == "1" && summary["cases"] == 1 && summary.to_string().len() < 2000, "{script}");
    }
    assert_eq!(tested("count", "seq 100 >&2; exit 3", "").1["stderr"], (93..=100).join("\n"));
}

#[test]
fn the_advice_for_an_error_on_standard_error_works() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("rush-01"),
        format!("#!/bin/sh\n{}", RUSH01.replace("echo Error", "echo Error >&2").replace("||", "2>/dev/null ||")),
    )
    .unwrap();
    let test = |program: &str| {
        shell(
            &format!("chmod +x rush-01; skyqueen difftest --protocol rush01 --cases 4 --json {program}"),
            folder.path(),
        )
    };
    let error = test("--program ./rush-01").json()["error"].as_str().unwrap().to_owned();
    assert_eq!(test(&format!("--program {}", error.split_once("run it as ").unwrap().1)).code, 0);
    assert!(test("--program rush-01").err.contains("write `./rush-01`"));
}

#[test]
fn a_run_that_compared_nothing_never_says_no_mismatch() {
    for options in ["--cases 0", "--cases 2 --solver false", "--cases 0 --program true --protocol count"] {
        let ran = shell(&format!("skyqueen difftest {options}"), support::root());
        assert!(ran.code == 3 && !ran.out.contains("no mismatch"), "{}", ran.out);
    }
}

#[test]
fn what_a_program_prints_cannot_drive_the_terminal() {
    let ran = shell(
        r#"skyqueen difftest --protocol json --program "sh -c 'printf \"a\033[2J\" | tee /dev/stderr'" queens:1"#,
        support::root(),
    );
    assert!(ran.out.contains("  | a\u{fffd}[2J") && !ran.out.contains('\x1b'), "{}", ran.out);
}

#[test]
fn the_usual_cases_are_what_the_manual_says() {
    let solutions = |protocol: Protocol| {
        let program = Examinee::program(protocol, |_| unreachable!());
        let cases = Difftest::default().cases(&program).unwrap().map(Result::unwrap).collect_vec();
        assert!(cases.iter().all(|case| case.size() == 4));
        cases.iter().unique().counts_by(|case| Solver::new().limit(2).count(case).unwrap().count)
    };
    let rush01 = solutions(Protocol::Rush01);
    assert_eq!((rush01[&0], rush01[&1] + rush01[&2]), (438, 438));
    assert_eq!(solutions(Protocol::Codewars).into_keys().collect_vec(), [1]);
}

#[test]
fn a_json_result_that_contradicts_itself_is_no_answer() {
    for line in [
        r#"{"status":"unsolvable","solutions":[[0]]}"#,
        r#"{"solutions":[[0]],"count":2}"#,
        "{}",
        "[[0]]",
        r#"{"solutions":[],"complete":false}"#,
        r#"{"status":"unsolvable","count":5}"#,
    ] {
        let verdict = Protocol::Json.judge(&puzzle("queens:1"), &Transcript::new(Ending::Exited(0), line));
        assert!(matches!(verdict, Err(Error::Undecided(_))), "{line}");
    }
}

#[test]
fn a_right_answer_in_the_wrong_form_gets_a_note_or_strictly_a_mismatch() {
    let rush01 = |change: &str| format!("({RUSH01}) | sed '{change}'");
    for (protocol, script, words) in [
        ("rush01", rush01("s/[0-9]$/& /"), r" \n`"),
        ("rush01", rush01("s/ //g"), "line 1 should be"),
        ("rush01", rush01("s/Error/error/"), r"should be `Error\n`, and is `error\n`"),
        ("rush01", format!("{RUSH01}; echo"), r"line 5 should be nothing, and is `\n`"),
        ("leetcode", format!(r#"{LEETCODE} | sed 's/"\([.Q]*\)"/[\1]/g; s/[.Q]/"&",/g'"#), r#"should be `[["Q"]]`"#),
        ("pairs", format!("{PAIRS} | tr -d ' '"), "and is `[[0,1],"),
        ("count", COUNT.into(), "should be `1`"),
    ] {
        let (code, summary) = tested(protocol, &script, "--cases 4");
        assert!(code == 0 && summary["notes"][0]["remedies"][0]["type"] == "strict", "{script}: {summary}");
        let (code, summary) = tested(protocol, &script, "--cases 4 --strict");
        assert!(code == 4 && summary["error"].as_str().unwrap().contains(words), "{script}: {summary}");
    }
}

#[test]
fn strictly_malformed_input_must_get_an_error() {
    let guarded = |pattern: &str| {
        format!(r#"echo "$1" | grep -Eqx '{pattern}' || {{ echo Error; exit; }}; set -- "${{1#-}}"; {RUSH01}"#)
    };
    let (code, summary) = tested("rush01", &guarded("([1-4] ){15}[1-4]"), "--cases 2 --strict");
    assert_eq!((code, &summary["cases"], summary.get("notes")), (0, &json!(13), None), "{summary}");
    let (code, summary) =
        tested("rush01", &guarded("-?([1-4] ){15}[1-4]").replace("-Eqx", "-Eqx --"), "--cases 2 --strict");
    assert!(code == 4 && summary["case"].as_str().unwrap().starts_with('-'), "{summary}");
}

#[test]
#[ignore = "needs python3 and node"]
fn the_manuals_glue_runs_a_solution_as_the_site_shows_it() {
    const PYTHON: &str = "class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        print('trying', n)
        safe = lambda p: all(len({c + way * r for r, c in enumerate(p)}) == n for way in (1, -1))
        return [['.' * c + 'Q' + '.' * (n - 1 - c) for c in p] for p in permutations(range(n)) if safe(p)]
";
    const JAVASCRIPT: &str = "var solveNQueens = function(n, queens = []) {
    console.log('trying', queens);
    if (queens.length === n) return [queens.map(c => '.'.repeat(c) + 'Q' + '.'.repeat(n - 1 - c))];
    const isSafe = c => queens.every((q, r) => q !== c && Math.abs(q - c) !== queens.length - r);
    return [...Array(n).keys()].filter(isSafe).flatMap(c => solveNQueens(n, [...queens, c]));
};";
    let folder = tempfile::tempdir().unwrap();
    let manual = std::fs::read_to_string(support::root().join("docs/trust.md")).unwrap();
    for (language, command, solution) in [("python", "python3 glue.py", PYTHON), ("js", "node glue.cjs", JAVASCRIPT)] {
        let glue = manual.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap();
        std::fs::write(folder.path().join(command.split_once(' ').unwrap().1), glue).unwrap();
        std::fs::write(folder.path().join("solution"), solution).unwrap();
        let line = format!(
            "skyqueen difftest --program '{command} solution solveNQueens' --protocol leetcode --strict --max-size 7"
        );
        let ran = shell(&line, folder.path());
        assert_eq!(ran.code, 0, "{}", ran.out);
    }
}
