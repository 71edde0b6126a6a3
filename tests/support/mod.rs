//! What the tests and the benchmarks share.
#![allow(dead_code, reason = "the benchmarks use only a part, and so does a build without the command line")]

pub mod camera;
pub mod screen;
pub mod sketch;
pub mod sound;

use std::io::{Seek, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use skyqueen::{
    Engine, Explanation, Outcome, Puzzle, Queens, ReadOptions, Reader, Reasoning, Record, Solution, Solver,
};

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

pub fn explained(puzzle: &Puzzle) -> Explanation {
    match Solver::new().engine(Engine::Backtrack).explain(puzzle).unwrap() {
        Reasoning::Explained(explanation) => explanation,
        other => panic!("{other:?}"),
    }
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
