//! Handing a formula to somebody else's SAT solver.

use std::ffi::OsString;
use std::time::Duration;

use skyqueen::Formula;

use crate::exit::Fallible;
use crate::process::{self, Program, Scratch};

pub const SOLVER_HELP: &str =
    "The formula's file is its last argument, or stands for {cnf}; {out} stands for a result file";

#[derive(Clone)]
pub struct External(Program);

impl External {
    pub fn new(command: &str) -> Fallible<Self> {
        let mut program = Program::new(command, "--solver")?;
        if !program.arguments.iter().any(|word| word == "{cnf}") {
            program.arguments.push("{cnf}".into());
        }
        Ok(Self(program))
    }

    /// What the solver printed, or wrote to its result file.
    pub fn solve(&self, formula: &Formula, time_limit: Duration) -> skyqueen::Result<Vec<u8>> {
        let scratch = Scratch::new()?;
        let [cnf, result] = ["formula.cnf", "result"].map(|name| scratch.file(name));
        formula.write_dimacs(fs_err::File::create(&cnf)?)?;
        let argument = |word: &String| match word.as_str() {
            "{cnf}" => cnf.clone().into(),
            "{out}" => result.clone().into(),
            _ => OsString::from(word),
        };
        let arguments: Vec<OsString> = self.0.arguments.iter().map(argument).collect();
        let printed = self.0.run(&arguments, &cnf, &scratch, time_limit)?.into_sat_output()?;
        Ok(if result.exists() { process::read_start(&result)? } else { printed })
    }
}
