//! What `--output` does to whatever is there already.

use std::fs;

use crate::support::{Ran, shell};

fn in_empty_folder(line: &str) -> Ran {
    shell(line, tempfile::tempdir().unwrap().path())
}

#[track_caller]
fn assert_prints(line: &str, expected: &str) {
    let ran = in_empty_folder(line);
    assert_eq!(ran.out, expected, "{line}\n{}", ran.err);
}

#[test]
fn a_stream_that_is_open_already_is_added_to() {
    let streams = [("/dev/stdout", ">>"), ("/dev/stderr", "2>>"), ("/dev/fd/5", "5>>"), ("link", ">>")];
    for (path, redirection) in streams {
        let count = format!("skyqueen count queens:8 -o {path} {redirection} log");
        assert_prints(&format!("ln -s /dev/stdout link; echo first > log; {count}; cat log"), "first\n92\n");
    }
    assert_prints("{ echo a; skyqueen count queens:8 -o /dev/stdout; echo b; } > log; cat log", "a\n92\nb\n");
}

#[test]
fn a_read_only_file_is_left_alone() {
    assert_prints("echo kept > f; chmod 444 f; skyqueen count queens:8 -o f; echo $?; cat f; ls -A", "2\nkept\nf\n");
}

#[test]
fn links_stay_and_lead_to_the_result() {
    let cases = [
        ("mkdir d; ln -s ../new d/f; ln -s d/f f", "test -L f && test -L d/f && cat new"),
        ("echo old > other; ln -s other f", "test -L f && cat other"),
    ];
    for (before, after) in cases {
        assert_prints(&format!("{before}; skyqueen count queens:8 -o f; {after}; ls -A | grep skyq"), "92\n");
    }
}

#[test]
fn a_file_is_replaced_and_never_written_over() {
    assert_prints("echo old > f; ln f other; skyqueen count queens:8 -o f; cat f other", "92\nold\n");
}

#[test]
fn a_pipe_is_written_to_and_stays() {
    assert_prints("mkfifo f; skyqueen count queens:8 -o f & cat f; wait; test -p f && echo pipe", "92\npipe\n");
}

#[test]
fn a_new_file_or_folder_has_the_usual_permissions() {
    let make = "umask 027; skyqueen count queens:8 -o f; skyqueen prove queens:4 -o c > /dev/null";
    assert_prints(&format!("{make}; ls -ld c f | cut -c 1-10"), "drwxr-x---\n-rw-r-----\n");
}

#[test]
fn a_file_keeps_its_owner_and_permissions() {
    // Only root can give a file away. For anyone else the owner is their own, before and after.
    let show = "ls -ln f | awk '{ print $1, $3, $4 }'";
    let ran = in_empty_folder(&format!(
        "echo old > f; chmod 640 f; chown 12345:23456 f; {show}; skyqueen count queens:8 -o f; {show}; cat f"
    ));
    let lines: Vec<&str> = ran.out.lines().collect();
    assert_eq!((lines[0], lines[2]), (lines[1], "92"));
}

#[test]
fn a_certificate_fills_an_empty_folder_however_it_is_named() {
    let cases = [
        "mkdir c; cd c; skyqueen prove queens:4 -o . > /dev/null; ls -A",
        "mkdir c; ln -s c link; skyqueen prove queens:4 -o link > /dev/null; test -L link && ls -A c",
        "ln -s c link; skyqueen prove queens:4 -o link/ > /dev/null; test -L link && ls -A c",
        "skyqueen prove queens:4 -o c/. > /dev/null; ls -A c",
    ];
    for line in cases {
        assert_prints(line, "formula.cnf\nproof.drat\nsolutions.json\n");
    }
}

/// Each of these searches is endless, so the refusal has to come first.
#[test]
fn a_path_that_cannot_be_written_is_named_before_any_work() {
    let long = "x".repeat(300);
    let files = ["missing/f", "new/", "new/.", "full", "loop", &long].map(|path| ("count", path));
    let folders = ["missing/c", "missing/..", "full", "full/f", ".", "loop", &long].map(|path| ("prove", path));
    for (command, path) in files.into_iter().chain(folders) {
        let ran = in_empty_folder(&format!(
            "mkdir full; : > full/f; ln -s loop loop; skyqueen {command} queens:27 -o {path}"
        ));
        assert!(ran.code == 2 && ran.err.starts_with(&format!("error: {path}: ")), "{path}: {}", ran.err);
    }
}

#[test]
fn a_write_that_fails_names_its_file() {
    let cases = [
        ("encode queens:30 -o f", "f"),
        ("prove queens:9 -o c", "failed to write to file `c/solutions.json`"),
        ("encode queens:30 > f", "standard output"),
    ];
    for (command, place) in cases {
        let ran = in_empty_folder(&format!("trap '' XFSZ; ulimit -f 1; skyqueen {command}"));
        assert!(ran.code == 2 && ran.err.starts_with(&format!("error: {place}: ")), "{}", ran.err);
    }
}

#[test]
fn a_file_is_kept_when_a_failure_would_lose_what_is_in_it() {
    for command in
        ["convert f -o link", "convert -o f < f", "convert - -o link < f", "grade 2:1/////// --timeout 0 -o f"]
    {
        assert_prints(
            &format!("echo queens:1 > f; echo oops >> f; ln f link; skyqueen {command}; cat f"),
            "queens:1\noops\n",
        );
    }
}

#[test]
fn an_input_is_never_replaced_by_less() {
    const KEPT: &str = r#"{"kind":"queens","size":2,"entries":[[1,0],[0,0]],"meta":1}"#;
    let folder = tempfile::tempdir().unwrap();
    let files =
        [("a.json", KEPT), ("b.txt", "# mine\nqueens:4"), ("c.txt", "[1,3,0,2]"), ("d.txt", "queens:4\nqueens:0")];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    for line in [
        "convert a.json -o a.json --to text",
        "convert -o ./a.json --to svg < a.json",
        "convert b.txt -o b.txt",
        "convert d.txt -o d.txt",
        "solve a.json -o a.json",
        "minimize a.json -o a.json",
        "encode b.txt -o b.txt",
        "check queens:4 c.txt -o c.txt",
        "generate --size 4 --exclude a.json -o a.json",
        "difftest b.txt -o b.txt",
        "merge a.json -o a.json",
    ] {
        let ran = shell(&format!("skyqueen {line}"), folder.path());
        assert!(ran.code == 2 && ran.err.contains("also an input"), "{line}: {}", ran.err);
    }
    files.iter().for_each(|(name, text)| assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), *text));
    let ran = shell("skyqueen convert a.json queens:1 -o a.json && cat a.json", folder.path());
    assert_eq!(ran.out, format!("{KEPT}\n{{\"kind\":\"queens\",\"size\":1}}\n"));
}

#[test]
fn a_files_name_chooses_its_format() {
    let folder = tempfile::tempdir().unwrap();
    let ran = |command: &str, name: &str| {
        shell(&format!("skyqueen {command} queens:4 -o {name} && cat {name}"), folder.path())
    };
    for (name, start) in [("a.json", "{"), ("a.JSONL", "{"), ("a.svg", "<svg"), ("a.html", "<!"), ("a.txt", "queens")] {
        assert!(ran("solve", name).out.starts_with(start), "{name}");
    }
    assert!(ran("solve --to text", "a.json").out.starts_with("queens"));
    for (command, name, advice) in
        [("solve", "b.pdf", ".html"), ("solve", "b.png", ".svg"), ("count", "b.html", "json")]
    {
        let refused = ran(command, name);
        assert!(refused.code == 2 && refused.err.contains(advice) && !folder.path().join(name).exists(), "{name}");
    }
}
