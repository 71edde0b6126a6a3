//! The help texts, one result of each command, and every command that the manual shows.
//!
//! After a deliberate change, `SNAPSHOTS=overwrite cargo test surface` rewrites the snapshots.

use std::fmt::Write;
use std::fs;

use snapbox::{assert_data_eq, file};

use crate::support::{TOWERS, root, run, shell};

const OTHER_PROGRAMS: [&str; 5] = ["cadical", "picosat", "minisat", "rate", "parallel"];

fn help_texts() -> Vec<String> {
    let main = run(&["--help"], "").out;
    let commands =
        main.lines().skip_while(|&line| line != "Commands:").skip(1).map_while(|line| line.split_whitespace().next());
    let commands = commands.filter(|&command| command != "help").map(|command| run(&[command, "--help"], "").out);
    [main.clone()].into_iter().chain(commands).collect()
}

#[test]
fn the_help_texts_do_not_change_by_accident() {
    assert_data_eq!(help_texts().join("\n"), file!["snapshots/help.txt"].raw());
}

#[test]
fn the_results_do_not_change_by_accident() {
    const SMALL: &str = "3:1/2/2/3/2/1/1/2/3/2/2/1";
    let reports = [
        format!("solve {TOWERS} --unique --engine both"),
        "solve queens:4 --all".into(),
        "count queens:8 --fundamental".into(),
        "count queens:9 --shard 1/1".into(),
        "count queens:9 --shard 1/1 --json | skyqueen merge".into(),
        format!("convert {TOWERS}"),
        "encode queens:1 > /dev/null; echo 'v 1 0' | skyqueen decode queens:1".into(),
        "check 2:///////".into(),
        "check 3:1/1//////////".into(),
        format!("check {SMALL} '[[3,2,0],[0,0,0],[0,0,0]]'"),
        format!("hint {SMALL}"),
        format!("hint {TOWERS} --nudge"),
        format!("hint {TOWERS} '[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,4]]'"),
        format!("explain {SMALL}"),
        format!("grade {TOWERS}"),
        format!("minimize {SMALL}"),
        "generate --size 4 --seed 1".into(),
        "hint '000111 011122 033442 553342 544442 522222'".into(),
        "difftest queens:5".into(),
        "solve queens:0".into(),
    ];
    let others = [
        "solve queens:4 --all --to leetcode",
        "solve queens:4 --trace",
        "check queens:3 [] --json",
        "encode queens:2",
        "prove queens:4 -o a",
        "prove queens:4 -o b --json && cat b/solutions.json",
        "completions bash | head -1",
        "convert queens:2 --to svg",
    ];
    let (folder, mut transcript) = (tempfile::tempdir().unwrap(), String::new());
    for command in reports
        .iter()
        .flat_map(|command| [command.clone(), format!("{command} --json")])
        .chain(others.map(String::from))
    {
        let ran = shell(&format!("skyqueen {command}"), folder.path());
        writeln!(transcript, "$ skyqueen {command}\n{}{}exit {}\n", ran.out, ran.err, ran.code).unwrap();
    }
    assert_data_eq!(transcript, file!["snapshots/results.txt"].raw());
}

/// The examples that end each help text, and each `sh` block of the manual. A `console` block is not run: it builds
/// or installs, takes long, or needs other machines.
fn examples() -> Vec<Vec<String>> {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages
        .filter(|page| page.extension().is_some_and(|extension| extension == "md"))
        .chain([root().join("README.md")]);
    let mut blocks: Vec<String> =
        help_texts().iter().map(|help| help.split_once("Examples:\n").unwrap().1.to_owned()).collect();
    for page in pages.map(|page| fs::read_to_string(page).unwrap()) {
        blocks.extend(page.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0.to_owned()));
    }
    blocks.iter().map(|block| block.lines().map(|line| line.trim().to_owned()).collect()).collect()
}

/// A line that is meant to fail ends in `# exit N`.
fn run_examples(with_other_programs: bool) {
    let needs_others = |block: &Vec<String>| {
        block
            .iter()
            .any(|line| OTHER_PROGRAMS.iter().any(|program| line.split([' ', '\'']).any(|word| word == *program)))
    };
    let blocks: Vec<_> = examples().into_iter().filter(|block| needs_others(block) == with_other_programs).collect();
    assert!(blocks.len() > 3);
    for block in blocks {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(root().join("fixtures"), folder.path().join("fixtures")).unwrap();
        for line in block {
            let expected = line.split_once("# exit ").map_or(0, |(_, code)| code.parse().unwrap());
            let ran = shell(&line, folder.path());
            assert_eq!(ran.code, expected, "{line}\n{}", ran.err);
        }
    }
}

#[test]
fn the_examples_work() {
    run_examples(false);
}

#[test]
#[ignore = "needs cadical, picosat, minisat, rate and parallel"]
fn the_examples_with_other_programs_work() {
    run_examples(true);
}
