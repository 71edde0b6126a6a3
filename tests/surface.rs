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
    let folder = tempfile::tempdir().unwrap();
    let mut transcript = String::new();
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

struct Example {
    lines: Vec<String>,
    /// What the manual says that the lines print.
    shown: Option<String>,
}

/// The examples that end each help text, and each `sh` block of the manual, with any block of output right under it. A
/// `console` block is not run: it builds or installs, takes long, or needs other machines.
fn examples() -> Vec<Example> {
    let example = |block: &str, shown| Example { lines: block.lines().map(|line| line.trim().into()).collect(), shown };
    let mut examples: Vec<_> =
        help_texts().iter().map(|help| example(help.split_once("Examples:\n").unwrap().1, None)).collect();
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    for page in pages.chain([root().join("README.md")]).map(|page| fs::read_to_string(page).unwrap()) {
        for (block, after) in page.split("```sh\n").skip(1).map(|rest| rest.split_once("```\n").unwrap()) {
            let shown = after.strip_prefix("\n```").and_then(|rest| rest.split_once('\n')?.1.split_once("```"));
            examples.push(example(block, shown.map(|(shown, _)| shown.to_owned())));
        }
    }
    examples
}

/// A line that is meant to fail ends in `# exit N`. Returns how many outputs were compared.
fn run_examples(with_other_programs: bool) -> usize {
    let needs_others = |example: &Example| {
        example.lines.iter().flat_map(|line| line.split([' ', '\''])).any(|word| OTHER_PROGRAMS.contains(&word))
    };
    let mut compared = 0;
    for Example { lines, shown } in
        examples().into_iter().filter(|example| needs_others(example) == with_other_programs)
    {
        let folder = tempfile::tempdir().unwrap();
        let mut printed = String::new();
        std::os::unix::fs::symlink(root().join("fixtures"), folder.path().join("fixtures")).unwrap();
        for line in &lines {
            let expected = line.split_once("# exit ").map_or(0, |(_, code)| code.parse().unwrap());
            let ran = shell(line, folder.path());
            assert_eq!(ran.code, expected, "{line}\n{}", ran.err);
            printed += &ran.out;
        }
        let has_written = folder.path().read_dir().unwrap().count() > 1;
        assert!(has_written || !printed.is_empty() || lines.iter().all(|line| line.contains("# exit")), "{lines:?}");
        assert!(shown.as_ref().is_none_or(|shown| is_shown_by(&printed, shown)), "{lines:?}\n{printed}");
        compared += usize::from(shown.is_some());
    }
    compared
}

/// `…` stands for any text.
fn is_shown_by(printed: &str, shown: &str) -> bool {
    let mut pieces = shown.split('…');
    let rest = printed.strip_prefix(pieces.next().unwrap());
    let rest = rest.and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)));
    rest.is_some_and(|rest| rest.is_empty() || shown.trim_end().ends_with('…'))
}

#[test]
fn the_examples_work() {
    assert!(run_examples(false) >= 10);
}

#[test]
#[ignore = "needs cadical, picosat, minisat, rate and parallel"]
fn the_examples_with_other_programs_work() {
    assert!(run_examples(true) >= 2);
}
