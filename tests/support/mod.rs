//! What the tests and the benchmarks share.
#![allow(dead_code, reason = "the benchmarks use only a part, and so does a build without the command line")]

pub mod camera;
pub mod dpll;
pub mod screen;
pub mod sketch;
pub mod sound;

use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use serde_json::Value;
use skyqueen::jobs::{AnswerChecked, Check, Checked, Control, Explain, Explained, Generate, NewPuzzle, Status};
use skyqueen::parts::{Remedy, Technique};
use skyqueen::{Engine, Grade, Kind, Outcome, Puzzle, Queens, ReadOptions, Reader, Record, Solution, Solver};

/// A 5×5 with one solution and no symmetry.
pub const TOWERS: &str = "5:3//2/2//////3/2//2//2////4/2";

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn fixture_path(name: &str) -> PathBuf {
    root().join("fixtures").join(format!("{name}.jsonl"))
}

pub fn fixture(name: &str) -> Vec<Record> {
    let text = std::fs::read(fixture_path(name)).unwrap();
    Reader::new(&text[..], ReadOptions::default()).map(Result::unwrap).collect()
}

pub fn meta(record: &Record) -> Value {
    serde_json::from_str(record.meta().unwrap()).unwrap()
}

pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// The records of a text. If the first doubt is only about its solutions, the text is read as that doubt says it was.
pub fn read_insisting(bytes: &[u8], options: ReadOptions) -> Vec<skyqueen::Result<Record>> {
    let records = Reader::new(bytes, options).collect_vec();
    let as_read = records.iter().find_map(|record| match record {
        Err(skyqueen::Error::Doubtful(doubt)) => doubt.remedies.last(),
        _ => None,
    });
    match as_read {
        Some(Remedy::Format(name)) => Reader::new(bytes, options.format(name.parse().ok())).collect(),
        Some(Remedy::Sides(names)) => Reader::new(bytes, options.sides(names.join(",").parse().ok())).collect(),
        _ => records,
    }
}

pub fn queens(size: usize) -> Puzzle {
    Queens::new(size).unwrap().into()
}

pub fn list(solver: &Solver, puzzle: &Puzzle) -> (Vec<Solution>, Outcome) {
    let mut solutions = Vec::new();
    let outcome = solver.for_each(puzzle, |solution| {
        solutions.push(solution.clone());
        ControlFlow::Continue(())
    });
    (solutions, outcome.unwrap())
}

pub fn explained(puzzle: &Puzzle) -> Explained {
    let explain = Explain::default().engine(Engine::Backtrack);
    let explained = explain.run(&Record::new(puzzle.clone()), &Control::default()).unwrap().found;
    assert_eq!(explained.status, Status::Explained);
    explained
}

/// How often each technique is used, outside the chains of what-ifs.
pub fn techniques(explained: &Explained) -> BTreeMap<Technique, usize> {
    explained.steps.iter().map(|step| step.technique).counts().into_iter().collect()
}

pub fn answered(puzzle: &Puzzle, answer: &str) -> Record {
    Record::new(puzzle.clone()).with_answer("mine", answer.as_bytes()).unwrap()
}

pub fn with_entries(puzzle: &Puzzle, entries: skyqueen::Grid) -> Record {
    let mut record = Record::new(puzzle.clone());
    record.entries = Some(entries);
    record
}

/// The judgement of a record's answer or entries.
pub fn judged(check: Check, record: &Record) -> AnswerChecked {
    let Checked::Answer(checked) = check.run(record, &Control::default()).unwrap().found else { panic!() };
    checked
}

/// All the puzzles of a request.
pub fn generated(request: Generate) -> Vec<NewPuzzle> {
    request.run(&Control::default()).unwrap().map(Result::unwrap).collect()
}

/// A request for queens with regions.
pub fn regions(size: usize, grade: impl Into<Option<Grade>>) -> Generate {
    Generate::default().kind(Kind::Queens).regions(true).size([size]).difficulty(Vec::from_iter(grade.into()))
}

/// The first board of a request for queens.
pub fn generated_board(request: Generate) -> Queens {
    generated(request).remove(0).record.puzzle.try_into().unwrap()
}

/// The sentences of a record's notes.
pub fn notes(record: &Record) -> Vec<&str> {
    record.notes().iter().map(|note| note.text.as_str()).collect()
}

/// What a run of the binary did.
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

#[cfg(feature = "cli")]
pub fn run(arguments: &[&str], input: &str) -> Ran {
    run_in(root(), arguments, input)
}

#[cfg(feature = "cli")]
pub fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Ran {
    feed(Command::new(env!("CARGO_BIN_EXE_skyqueen")).current_dir(folder).args(arguments), input)
}

/// The input comes from a file, so that neither side waits for the other.
pub fn feed(command: &mut Command, input: &str) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    ran(command.stdin(file).output().unwrap())
}

/// A line of shell in a folder, with the binary on the path.
#[cfg(all(feature = "cli", unix))]
pub fn shell_command(line: &str, folder: &Path) -> Command {
    let binaries = Path::new(env!("CARGO_BIN_EXE_skyqueen")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut command = Command::new("sh");
    command.args(["-c", line]).current_dir(folder).env("PATH", path).env("TMPDIR", folder);
    command
}

#[cfg(all(feature = "cli", unix))]
pub fn shell(line: &str, folder: &Path) -> Ran {
    ran(shell_command(line, folder).output().unwrap())
}

fn ran(output: std::process::Output) -> Ran {
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
}
